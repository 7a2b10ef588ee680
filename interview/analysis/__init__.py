"""Turning one transcribed answer into an Analysis: its move, verdict, facts and topics."""
