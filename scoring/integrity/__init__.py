"""Detecting speech that must not be rated: echoes of the question, recitals and memorized answers."""
