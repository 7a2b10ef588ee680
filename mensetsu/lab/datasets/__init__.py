"""Readers for the research datasets, and the model-written and synthetic data that supplements them."""
