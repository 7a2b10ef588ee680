"""Finds the evidence behind a released result."""

from __future__ import annotations

from sqlalchemy import select

from mensetsu.admin.feedback.points import Feedback, feedback_of
from mensetsu.data.records import Rating
from mensetsu.data.store import Store
from mensetsu.data.store.schema import candidates, ratings
from mensetsu.language.language import Language


def released_feedback(store: Store, key: str, language: Language) -> Feedback:
    """Return the feedback for a candidate's released level, from the rating that stood when it was released."""
    query = select(ratings.c.session_id, ratings.c.rating, candidates.c.released_level).where(
        candidates.c.key == key,
        ratings.c.session_id == candidates.c.released_session,
        ratings.c.created_at <= candidates.c.released_at,
    )
    with store.database.read() as connection:
        row = connection.execute(query.order_by(ratings.c.number.desc()).limit(1)).first()
    if not (row and row.released_level):
        return Feedback()
    session = store.sessions.get(row.session_id)
    return feedback_of(session, Rating.model_validate(row.rating), row.released_level, language)
