"""Readers of the research data, and the model-written and perturbed data that adds to it."""
