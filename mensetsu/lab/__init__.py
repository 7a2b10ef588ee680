"""Training, evaluation, simulation and benchmarks. The serving code never imports this package."""
