"""The commands that administer an installation's accounts, sittings and backups."""
