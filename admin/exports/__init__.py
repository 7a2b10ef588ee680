"""Exporting a sitting's results, interviews and recordings."""
