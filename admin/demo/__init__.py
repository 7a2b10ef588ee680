"""The data for `mensetsu demo`: sample sittings filled with model-written interviews."""
