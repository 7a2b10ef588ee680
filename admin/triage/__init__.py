"""Spends examiners' time where it changes a class: probabilities, the review queue, its forecast, and audits."""
