"""A candidate's combined score, which decides their class: the weighted mean of the interview and their other scores.

All scores here are on the interview's scale, from 1 (NL) to 10 (S). `equating` puts the roster's columns on it.
"""

from __future__ import annotations

from math import floor
from typing import Any, NamedTuple, TypeVar

from sqlalchemy import ColumnElement, Connection, Float, case, cast, func, select

from mensetsu.data.store.schema import results
from mensetsu.data.store.schema.placement_tables import placements
from mensetsu.data.terms import CUT_TOLERANCE, Sitting

DISAGREEMENT = 2.0
"""The distance, in levels, from which two of a candidate's scores disagree."""
Score = TypeVar("Score", float, ColumnElement[Any])


def _weighted(interview: Score, share: Score, other: Score) -> Score:
    return other + share * (interview - other)


def shown(score: float | None) -> float | None:
    """Return a combined score to two decimals. It is rounded down, so that it never seems to reach a cut above it."""
    return None if score is None else floor((score + CUT_TOLERANCE) * 100) / 100


class Weighing(NamedTuple):
    """What one candidate's interview is weighed with. The default is for someone who has no other score."""

    interview_share: float = 1.0
    other_score: float | None = None
    """The weighted mean of the candidate's other scores."""

    def combined(self, interview: float) -> float:
        """Return the combined score for an interview score. It is linear, with the slope `interview_share`."""
        return interview if self.other_score is None else _weighted(interview, self.interview_share, self.other_score)


def weighings_in(connection: Connection, sitting_id: str) -> dict[str, Weighing]:
    """Return the `Weighing` of each candidate who has a weighted score besides the interview, by their key."""
    query = select(*placements.c["candidate_key", "interview_share", "other_score"])
    rows = connection.execute(query.where(placements.c.sitting_id == sitting_id, placements.c.other_score.is_not(None)))
    return {key: Weighing(share, other) for key, share, other in rows}


def interview_score() -> ColumnElement[Any]:
    """Build the SQL expression for the machine's score if it lies in the final level, or else that level's middle."""
    middle, score = cast(results.c.level, Float), results.c.score
    return case(((score >= middle - 0.5) & (score < middle + 0.5), score), else_=middle)


def combined_score(sitting: Sitting, interview: ColumnElement[Any]) -> ColumnElement[Any]:
    """Build the SQL expression for the combined score. If one of its two parts is missing, the other decides."""
    if not sitting.weights:
        return interview
    share, other = placements.c["interview_share", "other_score"]
    return func.coalesce(_weighted(interview, share, other), interview, other)


def score_gap() -> ColumnElement[Any]:
    """Build the SQL expression for the number of levels by which the interview lies above the other scores."""
    return interview_score() - placements.c.other_score


def scores_disagree() -> ColumnElement[bool]:
    """Build the SQL condition that the interview is far from the other scores, or those are far from each other."""
    far = (func.abs(score_gap()) >= DISAGREEMENT) | (placements.c.other_range >= DISAGREEMENT)
    return far.is_(True)
