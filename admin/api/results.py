"""A sitting's lists, from the live board to the release of its results."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query

from mensetsu.admin.api.common import Served, TheSitting, audit_once
from mensetsu.data.store.board import BoardSearch, Seats, Status
from mensetsu.data.store.listings import Page, Queued, QueueSearch, Result, Search
from mensetsu.data.store.placements import Choice, Placement, Released
from mensetsu.interview.capacity import Forecast, wait_s
from mensetsu.web.access import Admin, Audited, Staff, Stored, admin

router = APIRouter(prefix="/sittings/{sitting_id}")
Searched = Annotated[Search, Query()]


@router.get("/board")
def board(sitting: TheSitting, search: Annotated[BoardSearch, Query()], audit: Audited) -> Seats:
    """Who has not started, is queuing, is speaking, is stuck, has audio trouble or has finished."""
    audit_once(audit, "board.view", sitting.id)
    return audit.store.board.of(sitting, search)


@router.get("/forecast")
def forecast(sitting: TheSitting, server: Served, store: Stored) -> Forecast:
    """How long those on the roster who have not finished will take, at this server's speed."""
    capacity, counts = server.when_ready().capacity, store.board.of(sitting, BoardSearch(limit=1)).counts
    remaining = sum(counts.values()) - counts[Status.FINISHED]
    return Forecast(capacity=capacity, remaining_s=wait_s(remaining, capacity, sitting.time_limit_s))


@router.get("/queue")
def queue(sitting: TheSitting, search: Annotated[QueueSearch, Query()], user: Staff, audit: Audited) -> Page[Queued]:
    """What awaits a person, with whatever could change a placement first."""
    # A view can cost a later rating its blindness. A bare count shows no level, unless it is a count by level or class.
    if search.limit or search.level or search.class_name:
        audit("queue.view", sitting.id)
    return audit.store.listings.queue(sitting, user, search)


@router.get("/results")
def results(sitting: TheSitting, search: Searched, user: Staff, audit: Audited) -> Page[Result]:
    """Everyone on the roster, with their final level and class."""
    audit("results.view", sitting.id)
    return audit.store.listings.results(sitting, user, search)


@router.get("/placement", dependencies=[Depends(admin)])
def placement(sitting: TheSitting, audit: Audited) -> Placement:
    """The classes' sizes, and how far the review and the release have come."""
    audit("placement.view", sitting.id)
    return audit.store.placements.of(sitting)


@router.post("/release")
def release(sitting_id: str, body: Choice, user: Admin, store: Stored) -> Released:
    return store.placements.release(user.name, sitting_id, body)
