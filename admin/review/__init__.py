"""Examiners' review of interviews: the queue, blind rating, corrections, and which level is final."""
