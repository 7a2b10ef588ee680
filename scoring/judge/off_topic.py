"""Finds the answers of an imported interview that have nothing to do with their questions.

The linear models that read imports see only an answer's form, so any well-formed sentence would pass them.
"""

from __future__ import annotations

from collections.abc import Sequence

from mensetsu.data.interviews import Exchange
from mensetsu.runtime.engines import Judge

MAX_P_APPROPRIATE = 0.35
"""Only an answer that the judge rejects this clearly is marked, since people's questions are often fragments."""
TURNS_PER_CALL = 6
"""Each call is kept short enough not to hold up a live turn."""


def clearly_rejected(turns: Sequence[Exchange], language: str, judge: Judge) -> list[bool]:
    """Return, for each turn, whether the judge, with its topic check, clearly rejects the answer."""
    rejected = []
    for start in range(0, len(turns), TURNS_PER_CALL):
        first = max(start - 1, 0)
        verdicts = judge.judge(turns[first : start + TURNS_PER_CALL], language, start - first)
        rejected += [each.p_appropriate < MAX_P_APPROPRIATE for each in verdicts]
    return rejected
