"""Keeps the flag `far_from_scores` true to a sitting's other scores, which often arrive after the interviews."""

from __future__ import annotations

from sqlalchemy import Connection, select

from mensetsu.admin.proctoring.conduct import FAR_FLAG, comparable_score, is_far
from mensetsu.admin.review.results import update_result
from mensetsu.data.store.schema import results
from mensetsu.data.store.schema.placement_tables import placements


def reflag_far_scores(connection: Connection, sitting_id: str) -> None:
    """Raise or clear the flag on each of a sitting's results. Call it in the transaction that changed the scores."""
    query = select(*results.c["session_id", "score", "flags"], comparable_score(sitting_id)).select_from(results)
    query = query.outerjoin(placements, placements.c.candidate_key == results.c.candidate_key)
    for session_id, score, flags, other in connection.execute(query.where(results.c.sitting_id == sitting_id)).all():
        if is_far(score, other) != (FAR_FLAG in (flags or ())):
            update_result(connection, session_id)
