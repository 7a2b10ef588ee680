"""Training, evaluation and simulation. Serving never imports this."""
