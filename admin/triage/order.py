"""The order of the review queue."""

from __future__ import annotations

from mensetsu.admin.review.results import Stage
from mensetsu.data.rating_summary import Concern

DOUBTFUL = 0.2
"""The gain from which a review comes before mild flags and blind ratings."""
FIRST = {Stage.REQUESTED: 0, Stage.REOPENED: 1, Stage.ADJUDICATION: 2, Stage.MARKING: 3}
SERIOUS, AUDIT, IN_DOUBT, FLAGGED, BLIND, ROUTINE = range(len(FIRST), len(FIRST) + 6)


def place_in_queue(stage: Stage, concern: int | None, audit: bool, gain: float) -> tuple[int, float]:
    """Return an interview's sort key: its claim on an examiner, then how likely a review is to put its class right.

    All blind ratings tie, so their order reveals nothing of the machine's rating.
    """
    if stage != Stage.UNREVIEWED:
        return FIRST.get(stage, BLIND), 0
    if concern == Concern.SERIOUS:
        return SERIOUS, -gain
    if audit:
        return AUDIT, 0
    return IN_DOUBT if gain >= DOUBTFUL else FLAGGED if concern else ROUTINE, -gain
