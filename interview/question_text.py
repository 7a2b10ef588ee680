"""Decides whether a candidate's answers so far are a Novice's, who is shown each question's text in any sitting."""

from __future__ import annotations

from collections.abc import Sequence

from mensetsu.data.levels import Major
from mensetsu.data.records import Move, Turn

MIN_TURNS = 2
"""How many turns it takes to tell, since anyone's answer to a greeting is short."""
SHOW_NOTHING = (Move.FAULT, Move.REPEAT, Move.SLOWER, Move.DECLINE)
"""The moves that anyone may make, which do not count among those turns."""


def seems_novice(earlier: Sequence[Turn]) -> bool:
    """Return whether the candidate has had `MIN_TURNS` turns, and said nothing or only what scores below Intermediate.

    It follows the latest estimate, so someone who feigns it loses the text as soon as their answers are good.
    """
    analyses = [turn.analysis for turn in earlier if turn.analysis and turn.analysis.move not in SHOW_NOTHING]
    estimate = next((each.language for each in reversed(analyses) if each.language), None)
    return len(analyses) >= MIN_TURNS and (not estimate or estimate.score < Major.INTERMEDIATE.lowest_score)
