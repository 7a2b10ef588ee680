"""A demonstration home, filled with model-written interviews."""
