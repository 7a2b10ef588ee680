"""The queue for speaking seats, which limit how many spoken interviews run at once.

The queue is in the database, so that every web process sees the same one.
"""

from __future__ import annotations

from datetime import timedelta

from sqlalchemy import ColumnElement, Connection, func, select

from mensetsu.data.clock import now
from mensetsu.data.records import Seating, State
from mensetsu.data.store import Store
from mensetsu.data.store.schema import sessions

ABSENT_AFTER = timedelta(minutes=2)
"""A candidate who is inactive for this long is not counted as seated or queued, until they return."""
HEARTBEAT = timedelta(seconds=30)
"""How often a queued candidate's polling is written to the database as activity."""


def _present(seating: Seating) -> ColumnElement[bool]:
    """Return the SQL condition for sessions that have this seating, are in progress and were recently active."""
    going_on = sessions.c.state.in_((State.ASKING, State.WAITING))
    # A time in the future was written before the clock was set back.
    recent = sessions.c.active_at.between(now() - ABSENT_AFTER, now() + ABSENT_AFTER)
    return going_on & (sessions.c.seating == seating) & recent


def _count(connection: Connection, *conditions: ColumnElement[bool]) -> int:
    return connection.execute(select(func.count()).select_from(sessions).where(*conditions)).scalar_one()


def _place(connection: Connection, session_id: str, capacity: int) -> int:
    """Return a session's place in the queue, from 1, or 0 if a seat is free for it."""
    own = connection.scalar(select(sessions.c.started_at).where(sessions.c.id == session_id))
    earlier = (sessions.c.started_at < own) | ((sessions.c.started_at == own) & (sessions.c.id < session_id))
    free = max(capacity - _count(connection, _present(Seating.SEATED)), 0)
    return max(_count(connection, _present(Seating.QUEUED), earlier) + 1 - free, 0)


class Seats:
    """Counts the seated and queued candidates, and gives free seats to queued ones in order of arrival."""

    def __init__(self, store: Store) -> None:
        self._database = store.database

    def count(self, seating: Seating) -> int:
        """Return how many recently active candidates have this seating, across all sittings."""
        with self._database.read() as connection:
            return _count(connection, _present(seating))

    def claim(self, session_id: str, capacity: int) -> int:
        """Seat a queued session if its turn has come. Return its place in the queue, or 0 if it need not wait."""
        queued = (sessions.c.id == session_id) & (sessions.c.seating == Seating.QUEUED)
        # Every queued candidate polls every few seconds, and most polls need no write.
        with self._database.read() as connection:
            if not (active_at := connection.scalar(select(sessions.c.active_at).where(queued))):
                return 0
            if (place := _place(connection, session_id, capacity)) and abs(now() - active_at) < HEARTBEAT:
                return place
        with self._database.write() as connection:
            if not _count(connection, queued):
                return 0
            place = _place(connection, session_id, capacity)
            seating = Seating.QUEUED if place else Seating.SEATED
            connection.execute(sessions.update().where(queued).values(seating=seating, active_at=now()))
            return place
