"""Readers and writers for the tables and text files that users import and export."""
