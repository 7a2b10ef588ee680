"""The rater, which gives a whole interview its level. Start at rating.py."""
