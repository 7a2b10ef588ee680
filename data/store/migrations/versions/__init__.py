"""The schema revisions, one per module."""
