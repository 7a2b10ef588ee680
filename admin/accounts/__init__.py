"""Staff accounts, passwords, sign-in and the audit log."""
