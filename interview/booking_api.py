"""The routes by which a candidate books, changes or cancels a time."""

from __future__ import annotations

import threading
from datetime import datetime

from fastapi import APIRouter, Request
from pydantic import Field
from sqlalchemy import Connection, select

from mensetsu.data.clock import now
from mensetsu.data.records import Record
from mensetsu.data.refusals import RefusedError
from mensetsu.data.store import Store
from mensetsu.data.store.audit import CANDIDATE, record
from mensetsu.data.store.bookings import STANDING, booking_rows, overlapping, peak, time_in, times_in
from mensetsu.data.store.candidates import candidate_in, current_attempt
from mensetsu.data.store.schema import sessions
from mensetsu.data.store.schema.proctoring_tables import booking_times, bookings
from mensetsu.data.store.sittings import sitting_in
from mensetsu.data.terms import NO_NUL, Candidate, Sitting
from mensetsu.interview.seats import EARLY
from mensetsu.interview.service import TurnService
from mensetsu.web.errors import require_ready
from mensetsu.web.rate_limit import Code, candidate_with_code


class OfferedTime(Record):
    id: str
    starts_at: datetime
    ends_at: datetime
    places_left: int


class Booking(Record):
    """The times that a candidate can book, and the one that they have. All are in the sitting's zone."""

    time_zone: str
    times: list[OfferedTime]
    """The times that are not over. There are none for someone who has begun."""
    booked: OfferedTime | None
    due: bool
    """Whether the booked time has come."""


class Choice(Code):
    time_id: str | None = Field(max_length=64, pattern=NO_NUL)
    """The time to book in place of any other, or null to cancel."""


def _booked_id(connection: Connection, candidate: Candidate) -> str | None:
    return connection.scalar(select(bookings.c.time_id).where(bookings.c.candidate_key == candidate.key))


def _has_begun(connection: Connection, candidate: Candidate) -> bool:
    return bool(connection.scalar(select(sessions.c.id).where(current_attempt(candidate))))


def booking_of(store: Store, sitting: Sitting, candidate: Candidate) -> Booking:
    with store.database.read() as connection:
        coming = booking_times.c.sitting_id == sitting.id, booking_times.c.ends_at > now()
        times = [] if _has_begun(connection, candidate) else times_in(connection, *coming)
        booked_id = _booked_id(connection, candidate)
    offered = [
        OfferedTime(**dict(each.local(sitting)), places_left=max(each.places - each.booked, 0))
        for each in times
        if each.fits(sitting)
    ]
    booked = next((each for each in offered if each.id == booked_id), None)
    due = bool(booked and booked.starts_at <= now() + EARLY)
    return Booking(time_zone=sitting.time_zone, times=offered, booked=booked, due=due)


def _take_place(connection: Connection, candidate: Candidate, time_id: str, capacity: int) -> None:
    time = time_in(connection, candidate.sitting_id, time_id)
    if time.ends_at <= now() or not time.fits(sitting_in(connection, candidate.sitting_id)):
        raise RefusedError("time_over", "time_id: this time is over, or the sitting is not open then")
    # The server may have fewer seats than it had when the time was opened.
    spans = [(*each.period, each.booked) for each in overlapping(connection, *time.period)]
    if time.booked >= time.places or peak(spans, *time.period) >= capacity:
        raise RefusedError("time_full", "time_id: this time has no place left")
    # A retake would otherwise bring back a booking whose place has been given away.
    unused = booking_rows(bookings.c.candidate_key).where(bookings.c.time_id == time_id, ~STANDING)
    connection.execute(bookings.delete().where(bookings.c.candidate_key.in_(connection.scalars(unused).all())))
    connection.execute(bookings.insert().values(candidate_key=candidate.key, time_id=time_id))


def book(store: Store, key: str, time_id: str | None, capacity: int) -> None:
    """Give a candidate this time, or none, in place of the one that they have. If it is refused, they keep that."""
    with store.database.write() as connection:
        candidate = candidate_in(connection, key)
        if _booked_id(connection, candidate) == time_id:
            return
        if _has_begun(connection, candidate):
            raise RefusedError("begun_already", "you have begun your interview, so there is nothing to book")
        connection.execute(bookings.delete().where(bookings.c.candidate_key == key))
        if time_id is not None:
            _take_place(connection, candidate, time_id, capacity)
        record(
            connection, CANDIDATE, "booking.cancel" if time_id is None else "booking.make", candidate.sitting_id, key
        )


def booking_routes(service: TurnService, ready: threading.Event) -> APIRouter:
    router, store = APIRouter(), service.store

    @router.put("/booking")
    def choose_time(body: Choice, request: Request) -> Booking:
        """Book, change or cancel a time. `/codes/check` lists the times."""
        candidate = candidate_with_code(body.code, request)
        require_ready(ready)
        book(store, candidate.key, body.time_id, service.capacity)
        return booking_of(store, store.sittings.get(candidate.sitting_id), candidate)

    return router
