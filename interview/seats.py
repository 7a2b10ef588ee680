"""The queue for speaking seats, which limit how many spoken interviews run at once.

The queue is in the database, so that every web process sees the same one.
"""

from __future__ import annotations

from datetime import timedelta

from sqlalchemy import ColumnElement, Connection, func, select

from mensetsu.data.clock import now
from mensetsu.data.records import Seating, State
from mensetsu.data.store import Store
from mensetsu.data.store.bookings import OF_CANDIDATE, booking_rows, peak
from mensetsu.data.store.schema import candidates, sessions
from mensetsu.data.store.schema.proctoring_tables import booking_times, bookings

ABSENT_AFTER = timedelta(minutes=2)
"""A candidate who is inactive for this long is not counted as seated or queued, until they return."""
HEARTBEAT = timedelta(seconds=30)
"""How often a queued candidate's polling is written to the database as activity."""
EARLY, LATE = timedelta(minutes=5), timedelta(minutes=10)
"""How long before and after the start of a booked time its seat is kept empty for someone who has not come."""


def _present(seating: Seating) -> ColumnElement[bool]:
    """Return the SQL condition for sessions that have this seating, are in progress and were recently active."""
    going_on = sessions.c.state.in_((State.ASKING, State.WAITING))
    # A time in the future was written before the clock was set back.
    recent = sessions.c.active_at.between(now() - ABSENT_AFTER, now() + ABSENT_AFTER)
    return going_on & (sessions.c.seating == seating) & recent


def _count(connection: Connection, *conditions: ColumnElement[bool]) -> int:
    return connection.execute(select(func.count()).select_from(sessions).where(*conditions)).scalar_one()


def _has_booked() -> ColumnElement[bool]:
    """Return the SQL condition for sessions whose booked time has come, and which began before it was over."""
    theirs = (
        select(bookings.c.time_id).join(booking_times).join(candidates, candidates.c.key == bookings.c.candidate_key)
    )
    come = (booking_times.c.starts_at <= now() + EARLY) & (booking_times.c.ends_at > sessions.c.started_at)
    return theirs.where(OF_CANDIDATE, come).correlate(sessions).exists()


def _free_of_bookings(connection: Connection, capacity: int, seated: int, length: timedelta) -> int:
    """Return how many seats can be given for `length` from now, and still leave one for everyone who has booked."""
    moment, starts_at = now(), booking_times.c.starts_at
    awaited = booking_rows(starts_at, booking_times.c.ends_at, func.count()).where(sessions.c.id.is_(None))
    soon = starts_at.between(moment - LATE, moment + length) & (booking_times.c.ends_at > moment)
    spans = [tuple(row) for row in connection.execute(awaited.where(soon).group_by(starts_at, booking_times.c.ends_at))]
    if not spans:
        return capacity - seated
    # Those who are seated by a booking will have gone when their time is over.
    unbooked = _count(connection, _present(Seating.SEATED), ~_has_booked())
    return capacity - max(seated + peak(spans, moment, moment + EARLY), unbooked + peak(spans, moment, moment + length))


def _place(connection: Connection, session_id: str, capacity: int) -> int:
    """Return a session's place in the queue, from 1, or 0 if a seat is free for it."""
    query = select(sessions.c.started_at, sessions.c.time_limit_s, _has_booked()).where(sessions.c.id == session_id)
    own, limit_s, booked = connection.execute(query).one()
    earlier = (sessions.c.started_at < own) | ((sessions.c.started_at == own) & (sessions.c.id < session_id))
    seated = _count(connection, _present(Seating.SEATED))
    free = capacity - seated if booked else _free_of_bookings(connection, capacity, seated, timedelta(seconds=limit_s))
    ahead = earlier & _has_booked() if booked else earlier | _has_booked()
    return max(_count(connection, _present(Seating.QUEUED), ahead) + 1 - max(free, 0), 0)


class Seats:
    """Counts the seated and queued candidates, and gives free seats to those who booked, then in order of arrival."""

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
