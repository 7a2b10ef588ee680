"""Speech synthesis: the interviewer's voices."""
