"""Language in, judgement out: the two-stage model, the rater, floor and ceiling."""
