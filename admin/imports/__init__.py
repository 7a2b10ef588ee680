"""Importing interviews that people held: accept.py stores an upload, and job.py transcribes and rates it."""
