"""Estimating how hard a word, a sentence or a text is to read."""
