"""Putting a planned question into words, and prefetching its audio."""
