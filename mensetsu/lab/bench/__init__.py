"""Benchmarks of a real server and of the commands, each beside its baseline."""
