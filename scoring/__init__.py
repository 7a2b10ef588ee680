"""Models that score text: the judge of each answer, the rater of a whole interview, and integrity checks."""
