"""Stores the times that candidates can book, and their bookings."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import UTC, datetime
from itertools import accumulate
from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, func, select

from mensetsu.data.clock import in_zone
from mensetsu.data.errors import NotFoundError
from mensetsu.data.records import Record, State
from mensetsu.data.store.schema import candidates, sessions
from mensetsu.data.store.schema.proctoring_tables import booking_times, bookings
from mensetsu.data.terms import Sitting

OF_CANDIDATE = (sessions.c.sitting_id == candidates.c.sitting_id) & (sessions.c.candidate_id == candidates.c.id)
STANDING = sessions.c.state.is_distinct_from(State.FINISHED) | (sessions.c.active_at >= booking_times.c.starts_at)
"""The condition that a booking takes a place. It does not if its holder finished before the time began."""

Span = tuple[datetime, datetime, int]
"""A start, an end, and a number of seats that are needed in between."""


class BookingTime(Record):
    """A time that candidates can book."""

    id: str
    starts_at: datetime
    ends_at: datetime
    places: int
    booked: int

    @property
    def period(self) -> tuple[datetime, datetime]:
        """The start and the end in UTC, where they compare rightly even on the night that the clocks go back."""
        return self.starts_at.astimezone(UTC), self.ends_at.astimezone(UTC)

    def local(self, sitting: Sitting) -> BookingTime:
        """Return the time on the clocks of the sitting's zone."""
        edges = {name: in_zone(getattr(self, name), sitting.time_zone) for name in ("starts_at", "ends_at")}
        return self.model_copy(update=edges)

    def fits(self, sitting: Sitting) -> bool:
        """Return whether the sitting is open when this time begins."""
        early = sitting.opens_at and self.starts_at < sitting.opens_at
        return not (early or (sitting.closes_at and self.starts_at >= sitting.closes_at))


def booking_rows(*columns: Any) -> Select[*tuple[Any, ...]]:
    """Select from the bookings, each with its time, its candidate and the session of their current attempt, if any."""
    held = bookings.join(booking_times).join(candidates, candidates.c.key == bookings.c.candidate_key)
    current = OF_CANDIDATE & (sessions.c.attempt == candidates.c.attempt)
    return select(*columns).select_from(held.outerjoin(sessions, current))


def times_in(connection: Connection, *which: ColumnElement[bool]) -> list[BookingTime]:
    """Return the times that meet the conditions, earliest first."""
    counts = booking_rows(bookings.c.time_id, func.count()).where(STANDING, *which).group_by(bookings.c.time_id)
    booked = {row[0]: row[1] for row in connection.execute(counts)}
    query = select(booking_times).where(*which).order_by(*booking_times.c["starts_at", "id"])
    return [BookingTime(**row, booked=booked.get(row["id"], 0)) for row in connection.execute(query).mappings()]


def time_in(connection: Connection, sitting_id: str, time_id: str) -> BookingTime:
    if not (found := times_in(connection, booking_times.c.sitting_id == sitting_id, booking_times.c.id == time_id)):
        raise NotFoundError("time_id: the sitting has no such time", "no_time")
    return found[0]


def overlapping(connection: Connection, start: datetime, end: datetime) -> list[BookingTime]:
    """Return the times of every sitting that overlap a period."""
    return times_in(connection, booking_times.c.starts_at < end, booking_times.c.ends_at > start)


def peak(spans: Iterable[Span], start: datetime, end: datetime) -> int:
    """Return the most seats that the spans need at any one moment of a period."""
    inside = [(first, last, seats) for first, last, seats in spans if first < end and last > start]
    steps = sorted(step for first, last, seats in inside for step in ((first, seats), (last, -seats)))
    return max(accumulate(seats for _, seats in steps), default=0)
