"""Readers and writers of the tables and text files that users bring and take away."""
