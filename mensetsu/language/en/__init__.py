"""The code that only English needs."""
