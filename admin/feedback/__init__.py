"""What a report says about a candidate's own answers."""
