"""Simulated candidates, interviewed by the real turn service."""
