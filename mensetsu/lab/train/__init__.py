"""Training code, with a module for each model."""
