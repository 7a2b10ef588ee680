"""Opening, changing and closing the times that candidates can book, and listing who has booked."""

from __future__ import annotations

import math
import secrets
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta

from pydantic import ConfigDict, Field
from sqlalchemy import Connection, func

from mensetsu.admin.edits import Seen, require_unchanged
from mensetsu.admin.proctoring.entry_rules import sitting_with_roster
from mensetsu.admin.review.listings import Page, Paging, Short
from mensetsu.data.clock import in_zone, now
from mensetsu.data.errors import InputError, TooLargeError
from mensetsu.data.records import Record, State
from mensetsu.data.refusals import RefusedError
from mensetsu.data.store import Store
from mensetsu.data.store.audit import record
from mensetsu.data.store.bookings import STANDING, BookingTime, booking_rows, overlapping, peak, time_in, times_in
from mensetsu.data.store.portable import matching
from mensetsu.data.store.schema import candidates, sessions
from mensetsu.data.store.schema.proctoring_tables import booking_times, bookings
from mensetsu.data.store.sittings import MAX_CANDIDATES
from mensetsu.data.terms import Sitting, When

MAX_TIMES = 500
SETTLING_MINUTES = 5
"""What a time lasts by default beyond the sitting's time limit, for the consent and the microphone check."""


class NewTimes(Record):
    """Times that follow one another without a gap."""

    model_config = ConfigDict(extra="forbid")

    starts_at: When
    """When the first begins. With no offset from UTC, it is in the sitting's zone."""
    minutes: int | None = Field(default=None, ge=1, le=24 * 60)
    """The length of each, which is at least the sitting's time limit."""
    places: int | None = Field(default=None, ge=1, le=MAX_CANDIDATES)
    """The places in each. By default, all the seats that are free then."""
    count: int = Field(default=1, ge=1, le=100)


class BookingSearch(Paging):
    q: Short | None = None
    time_id: Short | None = None


class Booked(Record):
    """A candidate who has booked a time."""

    key: str
    id: str
    name: str
    time_id: str
    starts_at: datetime
    state: State | None
    """The state of their interview, or null if they have not begun."""


def _free_seats(time: BookingTime, others: Sequence[BookingTime], capacity: int) -> int:
    """Return the seats that no other time, of any sitting, has taken at any moment of this one."""
    spans = [(*each.period, each.places) for each in others if each.id != time.id]
    return max(capacity - peak(spans, *time.period), 0)


def _require_seats(sitting: Sitting, time: BookingTime, free: int, capacity: int) -> None:
    if time.places > free:
        when = f"{time.local(sitting).starts_at:%Y-%m-%d %H:%M}"
        message = f"places: the server has {capacity} seats, and at {when} other times leave {free} of them free"
        raise RefusedError("too_few_seats", message, seats=capacity, free=free, time=when)


def _laid_out(sitting: Sitting, new: NewTimes) -> list[BookingTime]:
    """Return the times that a request asks for. Each has one place if it names no number."""
    shortest = math.ceil(sitting.time_limit_s / 60)
    if (minutes := new.minutes or shortest + SETTLING_MINUTES) < shortest:
        raise InputError(f"minutes: an interview may take {shortest}", "time_too_short", minutes=shortest)
    try:
        first, length = in_zone(new.starts_at, sitting.time_zone).astimezone(UTC), timedelta(minutes=minutes)
    except ValueError as error:
        raise InputError(f"starts_at: {error}", "time_unclear") from None
    starts = [first + number * length for number in range(new.count)]
    times = [
        BookingTime(id=secrets.token_hex(6), starts_at=start, ends_at=start + length, places=new.places or 1, booked=0)
        for start in starts
    ]
    if times[0].ends_at <= now():
        raise InputError("starts_at: that time is over", "time_past")
    if not all(each.fits(sitting) for each in times):
        raise InputError("starts_at: every time must begin while the sitting is open", "time_outside_window")
    return times


def _of_sitting(connection: Connection, sitting_id: str) -> list[BookingTime]:
    return times_in(connection, booking_times.c.sitting_id == sitting_id)


class Times:
    """Changes and lists a sitting's times. `capacity` is the server's number of seats, and `by` is the actor to log."""

    def __init__(self, store: Store) -> None:
        self._database = store.database

    def of(self, sitting: Sitting) -> list[BookingTime]:
        with self._database.read() as connection:
            return [each.local(sitting) for each in _of_sitting(connection, sitting.id)]

    def beyond_seats(self, times: Sequence[BookingTime], capacity: int) -> list[str]:
        """Return the ids of the coming times that have more places than there are seats for, as after a card fails."""
        if not (coming := [each for each in times if each.ends_at > now()]):
            return []
        with self._database.read() as connection:
            others = overlapping(connection, now(), max(each.ends_at for each in coming))
        return [each.id for each in coming if each.places > _free_seats(each, others, capacity)]

    def open(self, by: str, sitting_id: str, new: NewTimes, capacity: int) -> list[BookingTime]:
        """Open all the times that are asked for, or none."""
        with self._database.write() as connection:
            sitting, opened = sitting_with_roster(connection, sitting_id), []
            times = _laid_out(sitting, new)
            if len(_of_sitting(connection, sitting_id)) + len(times) > MAX_TIMES:
                message = f"count: a sitting may have at most {MAX_TIMES} times"
                raise TooLargeError(message, "too_many_times", limit=MAX_TIMES)
            others = overlapping(connection, times[0].starts_at, times[-1].ends_at)
            for time in times:
                _require_seats(sitting, time, free := _free_seats(time, others, capacity), capacity)
                opened.append(time.model_copy(update={"places": new.places or free}))
            rows = [{"sitting_id": sitting_id, **each.model_dump(exclude={"booked"})} for each in opened]
            connection.execute(booking_times.insert(), rows)
            record(connection, by, "times.open", sitting_id, count=len(rows))
        return [each.local(sitting) for each in opened]

    def resize(
        self, by: str, sitting_id: str, time_id: str, places: int, capacity: int, seen: Seen | None = None
    ) -> BookingTime:
        """Change a time's number of places, to no fewer than are booked."""
        with self._database.write() as connection:
            sitting, old = sitting_with_roster(connection, sitting_id), time_in(connection, sitting_id, time_id)
            require_unchanged(seen or {}, dict(old), {"places": places})
            if places < old.booked:
                raise RefusedError("places_booked", f"places: {old.booked} are booked already", booked=old.booked)
            new = old.model_copy(update={"places": places})
            if places > old.places:
                _require_seats(sitting, new, _free_seats(new, overlapping(connection, *new.period), capacity), capacity)
            connection.execute(booking_times.update().where(booking_times.c.id == time_id).values(places=places))
            record(connection, by, "times.resize", sitting_id, count=places)
        return new.local(sitting)

    def close(self, by: str, sitting_id: str, time_id: str, cancel_bookings: bool, seen: Seen | None = None) -> int:
        """Remove a time, and return how many bookings that cancelled."""
        with self._database.write() as connection:
            require_unchanged(seen or {}, dict(time := time_in(connection, sitting_id, time_id)))
            if time.booked and not cancel_bookings:
                message = f"cancel_bookings: {time.booked} have booked this time, and would lose their booking"
                raise RefusedError("time_booked", message, booked=time.booked)
            connection.execute(bookings.delete().where(bookings.c.time_id == time_id))
            connection.execute(booking_times.delete().where(booking_times.c.id == time_id))
            record(connection, by, "times.close", sitting_id, count=time.booked)
        return time.booked

    def booked(self, sitting: Sitting, search: BookingSearch) -> Page[Booked]:
        """Return one page of the candidates who have booked, by time."""
        rows = booking_rows(*candidates.c["key", "id", "name"], bookings.c.time_id, booking_times.c.starts_at)
        rows = rows.add_columns(sessions.c.state).where(booking_times.c.sitting_id == sitting.id, STANDING)
        rows = matching(rows.where(bookings.c.time_id == search.time_id) if search.time_id else rows, search.q)
        page = rows.order_by(booking_times.c.starts_at, candidates.c.position).offset(search.offset).limit(search.limit)
        with self._database.read() as connection:
            total = connection.execute(rows.with_only_columns(func.count())).scalar_one()
            found = connection.execute(page).mappings().all()
        items = [Booked(**{**row, "starts_at": in_zone(row["starts_at"], sitting.time_zone)}) for row in found]
        return Page[Booked](total=total, items=items)
