"""The commands that train, evaluate, simulate and benchmark."""
