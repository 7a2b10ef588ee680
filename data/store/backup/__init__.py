"""Backing up a home, restoring it, and moving it to PostgreSQL and S3."""
