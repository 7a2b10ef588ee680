"""Sittings and their candidates: rosters, access codes, accommodations, the live board and erasure."""
