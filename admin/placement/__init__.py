"""Placing candidates in classes, releasing results, and the report that a candidate sees."""
