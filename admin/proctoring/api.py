"""Routes for start codes, networks and bookings."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request
from pydantic import ConfigDict, Field, StrictBool

from mensetsu.admin.dependencies import Served, TheSitting, audit_once
from mensetsu.admin.edits import Seen
from mensetsu.admin.proctoring.entry_rules import change_rules, renew_start_code
from mensetsu.admin.proctoring.times import Booked, BookingSearch, NewTimes, Times
from mensetsu.admin.review.listings import Page, Short
from mensetsu.data.records import Record
from mensetsu.data.store.bookings import BookingTime
from mensetsu.data.store.proctoring import EntryRules, Proctoring
from mensetsu.data.store.sittings import MAX_CANDIDATES
from mensetsu.interview.proctoring import is_outside
from mensetsu.web.access import Admin, Audited, Staff, Stored, staff
from mensetsu.web.rate_limit import client_address

router = APIRouter(prefix="/sittings/{sitting_id}", dependencies=[Depends(staff)])


class Rules(EntryRules):
    """A sitting's start code and networks, with how the caller's own address fares under them."""

    needs_start_code: bool
    your_address: str | None
    you_are_outside: bool


class Guarded(Record):
    """The body of a request that may say what its caller has seen."""

    model_config = ConfigDict(extra="forbid")

    seen: Seen = {}


class ChangedRules(Guarded):
    """Only the fields that are sent change."""

    needs_start_code: StrictBool | None = None
    networks: list[str] | None = None


class Places(Guarded):
    places: int = Field(ge=1, le=MAX_CANDIDATES)


class Closing(Guarded):
    cancel_bookings: StrictBool = False


class Closed(Record):
    cancelled: int


class Timetable(Record):
    """A sitting's times, in its zone."""

    times: list[BookingTime]
    seats: int | None
    """How many can speak at once on this server, or null while its models load."""
    beyond_seats: list[str]
    """The ids of the times that have more places than the server has seats for today."""


def _shown(rules: EntryRules, request: Request) -> Rules:
    address = client_address(request)
    return Rules(
        **dict(rules),
        needs_start_code=bool(rules.start_code),
        your_address=str(address) if address else None,
        you_are_outside=is_outside(rules, request),
    )


@router.get("/proctoring")
def entry_rules(sitting: TheSitting, request: Request, audit: Audited) -> Rules:
    """Return the start code to give out in the room, and the networks that interviews may be started from."""
    audit_once(audit, "proctoring.view", sitting.id)
    return _shown(Proctoring(audit.store.database).rules(sitting.id), request)


@router.patch("/proctoring")
def change_entry_rules(user: Admin, sitting: TheSitting, body: ChangedRules, request: Request, store: Stored) -> Rules:
    """Turn the start code on or off, or replace the list of networks."""
    return _shown(change_rules(store, user.name, sitting.id, body.needs_start_code, body.networks, body.seen), request)


@router.post("/start-code")
def renew(sitting: TheSitting, user: Staff, request: Request, store: Stored, body: Guarded | None = None) -> Rules:
    """Replace the start code. `seen` may name the `start_code`."""
    return _shown(renew_start_code(store, user.name, sitting.id, body.seen if body else None), request)


@router.get("/times")
def timetable(sitting: TheSitting, server: Served, store: Stored) -> Timetable:
    """List the times that candidates can book, with how many have."""
    times, seats = Times(store).of(sitting), server.service.capacity if server.ready.is_set() else None
    return Timetable(times=times, seats=seats, beyond_seats=Times(store).beyond_seats(times, seats) if seats else [])


@router.post("/times")
def open_times(user: Admin, sitting: TheSitting, body: NewTimes, server: Served, store: Stored) -> list[BookingTime]:
    """Open times for booking. With those of every other sitting, their places must fit the server's seats."""
    return Times(store).open(user.name, sitting.id, body, server.when_ready().capacity)


@router.patch("/times/{time_id}")
def resize_time(
    user: Admin, sitting: TheSitting, time_id: Short, body: Places, server: Served, store: Stored
) -> BookingTime:
    """Change a time's number of places."""
    return Times(store).resize(user.name, sitting.id, time_id, body.places, server.when_ready().capacity, body.seen)


@router.delete("/times/{time_id}")
def close_time(user: Admin, sitting: TheSitting, time_id: Short, store: Stored, body: Closing | None = None) -> Closed:
    """Remove a time. One that anyone has booked needs `cancel_bookings`."""
    body = body or Closing()
    return Closed(cancelled=Times(store).close(user.name, sitting.id, time_id, body.cancel_bookings, body.seen))


@router.get("/bookings")
def list_bookings(sitting: TheSitting, search: Annotated[BookingSearch, Query()], audit: Audited) -> Page[Booked]:
    """List who has booked which time, and whether they have begun."""
    audit_once(audit, "bookings.view", sitting.id)
    return Times(audit.store).booked(sitting, search)
