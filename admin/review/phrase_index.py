"""An index of the hashed phrases in each interview, used to find answers that several candidates share.

Each row describes one interview only. Who else gave an answer is never stored, so erasing a person leaves no trace.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from typing import Any

from sqlalchemy import Row, select

from mensetsu.data.records import Rating, Session
from mensetsu.data.store import Store
from mensetsu.data.store.database import upsert
from mensetsu.data.store.results import result_row
from mensetsu.data.store.schema import ratings, wordings


class PhraseIndex:
    """Access to the `wordings` table, which holds each interview's phrase hashes and its shared turns' numbers."""

    def __init__(self, store: Store) -> None:
        self._database, self._sessions = store.database, store.sessions

    def put(self, session: Session, phrases: bytes) -> Sequence[Row[Any]]:
        """Store a session's phrase hashes, and return the rows of the other candidates in its sitting.

        The read follows the write, so if two sessions are stored at once, at least one of them sees the other.
        """
        with self._database.write() as connection:
            key = result_row(connection, session.id).candidate_key
            row = {"session_id": session.id, "sitting_id": session.sitting_id, "candidate_key": key, "shared": []}
            insert = upsert(connection, wordings).values(phrases=phrases, **row)
            connection.execute(insert.on_conflict_do_update(index_elements=["session_id"], set_={"phrases": phrases}))
        others = select(wordings).where(wordings.c.sitting_id == session.sitting_id, wordings.c.candidate_key != key)
        with self._database.read() as connection:
            return connection.execute(others).all()

    def mark(self, session_id: str, turns: Collection[int], revised: Callable[[Rating, list[int]], Rating]) -> None:
        """Record that other candidates gave the same answers as these turns of a session.

        `revised` takes the latest rating and all the shared turns. If it returns a different rating, that is appended.
        """
        own = wordings.c.session_id == session_id
        latest = select(ratings.c.rating).where(ratings.c.session_id == session_id).order_by(ratings.c.number.desc())
        with self._database.write() as connection:
            result_row(connection, session_id)
            shared = sorted({*turns, *connection.execute(select(wordings.c.shared).where(own)).scalar_one()})
            connection.execute(wordings.update().where(own).values(shared=shared))
            last = Rating.model_validate(connection.scalar(latest.limit(1)))
            if (rating := revised(last, shared)) != last:
                self._sessions.insert_rating(connection, session_id, rating)
