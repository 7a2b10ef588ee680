"""Readers that convert published corpora and spreadsheets into labelled interviews."""
