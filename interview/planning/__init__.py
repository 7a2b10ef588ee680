"""Deciding what to ask next and when to stop. Everything here is a pure function of the stored turns."""
