"""Finding grammatical errors in a transcript, for the rater's criterion of accuracy."""
