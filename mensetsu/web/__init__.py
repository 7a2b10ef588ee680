"""What both sets of pages share: sign-in checks, styles and translations."""
