"""Loading and checking the interviewer's questions and phrases, whose files are in data/packs."""
