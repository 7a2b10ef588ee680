"""Benchmarks of a real server: the delay between turns, memory, load, and the cost of the staff's lists."""
