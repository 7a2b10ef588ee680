"""Benchmarks of a real server: the turn gap, memory, load and the staff lists."""
