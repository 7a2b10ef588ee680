"""Knowing who spoke: start codes, networks, what a page recorded, and booked times."""
