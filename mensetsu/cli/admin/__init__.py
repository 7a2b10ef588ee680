"""The commands that administer a home's accounts, sittings and backups."""
