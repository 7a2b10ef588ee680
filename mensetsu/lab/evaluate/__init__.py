"""The parts of `mensetsu evaluate`, with a module for each model or feature that is measured."""
