"""The recipes that produce the weights in data/weights."""
