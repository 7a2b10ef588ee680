"""The evaluations behind `mensetsu evaluate` and `mensetsu questions read-back`, with a module for each subject."""
