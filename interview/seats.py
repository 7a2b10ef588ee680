"""The queue for a speaking seat. It is in the database, so every web process gives the same answer."""

from __future__ import annotations

from datetime import timedelta

from sqlalchemy import ColumnElement, Connection, func, select

from mensetsu.data.clock import now
from mensetsu.data.records import Seating, State
from mensetsu.data.store import Store
from mensetsu.data.store.schema import sessions

ABSENT = timedelta(minutes=2)
"""After this long with no sign of life, a seat or a place is passed over. Its holder gets it back on returning."""
HEARTBEAT = timedelta(seconds=30)


def _present(seating: Seating) -> ColumnElement[bool]:
    going_on = sessions.c.state.in_((State.ASKING, State.WAITING))
    return going_on & (sessions.c.seating == seating) & (sessions.c.active_at > now() - ABSENT)


def _count(connection: Connection, *conditions: ColumnElement[bool]) -> int:
    return connection.execute(select(func.count()).select_from(sessions).where(*conditions)).scalar_one()


def _place(connection: Connection, session_id: str, capacity: int) -> int:
    own = connection.scalar(select(sessions.c.started_at).where(sessions.c.id == session_id))
    earlier = (sessions.c.started_at < own) | ((sessions.c.started_at == own) & (sessions.c.id < session_id))
    free = max(capacity - _count(connection, _present(Seating.SEATED)), 0)
    return max(_count(connection, _present(Seating.QUEUED), earlier) + 1 - free, 0)


class Seats:
    def __init__(self, store: Store) -> None:
        self._database = store.database

    def count(self, seating: Seating) -> int:
        """Of those who are present, in all sittings."""
        with self._database.read() as connection:
            return _count(connection, _present(seating))

    def claim(self, session_id: str, capacity: int) -> int:
        """Seat a queued session if its turn has come, and give 0. Otherwise give its place, from 1."""
        queued = (sessions.c.id == session_id) & (sessions.c.seating == Seating.QUEUED)
        # A whole intake asks every few seconds, and most of them need no write.
        with self._database.read() as connection:
            if not (active_at := connection.scalar(select(sessions.c.active_at).where(queued))):
                return 0
            if (place := _place(connection, session_id, capacity)) and active_at > now() - HEARTBEAT:
                return place
        with self._database.write() as connection:
            if not _count(connection, queued):
                return 0
            place = _place(connection, session_id, capacity)
            seating = Seating.QUEUED if place else Seating.SEATED
            connection.execute(sessions.update().where(queued).values(seating=seating, active_at=now()))
            return place
