"""Backs up an installation's data, restores it, and moves it to PostgreSQL and S3."""
