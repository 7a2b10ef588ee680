"""The code that only Japanese needs."""
