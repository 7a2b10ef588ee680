"""Finds the repetitions in a text that may be a decoding loop."""

from __future__ import annotations

import re

LOOP = re.compile(r"(.{2,120}?)\1{3,}|(.{16,120}?)\2{2,}")
"""Matches a phrase repeated four times or more, or a long phrase repeated three times or more."""
MIN_LOOP_CHARS = 25
"""The min length of a repetition that counts as a loop, so that a learner's "no, no, no, no" is kept."""


def without_loops(text: str) -> str:
    """Collapse each phrase that is repeated over and over, as when Whisper loops, into one occurrence."""
    once = LOOP.sub(lambda found: found[0] if len(found[0]) < MIN_LOOP_CHARS else found[1] or found[2], f"{text} ")[:-1]
    return text if once == text else without_loops(once)
