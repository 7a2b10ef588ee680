"""What a test taker meets: the turn service, the planner and the question generator."""
