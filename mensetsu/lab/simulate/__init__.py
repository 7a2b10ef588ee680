"""The `mensetsu simulate` command's logic: simulated candidates are interviewed by the real turn service."""
