"""The two-stage model, which judges each answer and picks the difficulty of the next question."""
