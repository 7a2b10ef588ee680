"""The live board, which shows staff the status of each candidate's current attempt during a sitting.

The board shows no levels, so it is the same for all staff, including blind raters.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection
from datetime import datetime, timedelta
from enum import StrEnum
from typing import Any, Literal

from sqlalchemy import Connection, Select, case, func, select

from mensetsu.admin.review.listings import Page, Paging, Short
from mensetsu.data.clock import now
from mensetsu.data.records import Record, Seating, State, Turn
from mensetsu.data.store import Store
from mensetsu.data.store.portable import matching
from mensetsu.data.store.schema import candidates, sessions, turns
from mensetsu.data.terms import Sitting, Window, window_of
from mensetsu.interview.planning.progress import elapsed_s
from mensetsu.interview.seats import ABSENT_AFTER

IDLE, SERVER_SLOW = timedelta(minutes=3), timedelta(minutes=1)
"""How long a candidate may be inactive, and an answer may wait for the server, before the board shows `stuck`."""


class Status(StrEnum):
    """A candidate's status on the live board. The board lists candidates in the order of these values."""

    AUDIO_TROUBLE = "audio_trouble"
    STUCK = "stuck"
    SPEAKING = "speaking"
    QUEUED = "queued"
    NOT_STARTED = "not_started"
    FINISHED = "finished"


UNDER_WAY = (Status.AUDIO_TROUBLE, Status.STUCK, Status.SPEAKING)

Cause = Literal["paused", "fault", "silence", "idle", "absent", "server", "server_slow"]
"""The reason that a candidate's status is `audio_trouble` or `stuck`."""


class BoardSearch(Paging):
    """Filters and paging for the live board. `q` is part of a name or an id."""

    q: Short | None = None
    status: Status | None = None


class BoardRow(Record):
    """One candidate on the live board."""

    key: str
    id: str
    name: str
    status: Status
    cause: Cause | None
    session_id: str | None
    attempt: int
    asked: int | None
    """The number of questions asked so far."""
    started_at: datetime | None
    active_at: datetime | None
    time_limit_s: float | None
    """The interview's time limit, with any extra time."""
    used_s: float | None
    """How much of the limit the answered turns have taken. It is null unless the interview is under way."""


class BoardPage(Page[BoardRow]):
    """One page of the live board."""

    counts: dict[Status, int]
    """The number of candidates with each status in the whole sitting, regardless of the filters."""
    window: Window
    now: datetime


def _board_rows(sitting_id: str, moment: datetime) -> Select[Any]:
    """Build a query with a row for each candidate, giving the status of their current attempt at `moment`."""
    state, queued = sessions.c.state, sessions.c.seating == Seating.QUEUED
    cause = case(
        ((state == State.FINISHED) | queued, None),
        ((state == State.PAUSED) & sessions.c.trouble.in_(("absent", "server")), sessions.c.trouble),
        (state == State.PAUSED, "paused"),
        ((state == State.WAITING) & (sessions.c.active_at < moment - SERVER_SLOW), "server_slow"),
        (sessions.c.trouble.is_not(None), sessions.c.trouble),
        (sessions.c.active_at < moment - IDLE, "idle"),
    )
    status = case(
        (state.is_(None), Status.NOT_STARTED.value),
        (state == State.FINISHED, Status.FINISHED.value),
        (queued & (sessions.c.active_at > moment - ABSENT_AFTER), Status.QUEUED.value),
        (queued, Status.NOT_STARTED.value),
        (cause.is_(None), Status.SPEAKING.value),
        (cause.in_(("idle", "absent", "server", "server_slow")), Status.STUCK.value),
        else_=Status.AUDIO_TROUBLE.value,
    )
    theirs = (sessions.c.sitting_id == candidates.c.sitting_id) & (sessions.c.candidate_id == candidates.c.id)
    rows = select(
        *candidates.c["key", "id", "name", "attempt", "position"],
        *sessions.c["asked", "started_at", "active_at", "time_limit_s"],
        *(sessions.c.id.label("session_id"), status.label("status"), cause.label("cause")),
    ).outerjoin(sessions, theirs & (sessions.c.attempt == candidates.c.attempt))
    return select(rows.where(candidates.c.sitting_id == sitting_id).subquery())


def _time_used(connection: Connection, session_ids: Collection[str]) -> dict[str, float]:
    """Return the seconds on each interview's own clock, which stops for faults and pauses."""
    columns = turns.c["session_id", "number", "plan", "question", "asked_at", "answered_at", "recording", "analysis"]
    found = defaultdict[str, list[Turn]](list)
    for row in connection.execute(select(*columns).where(turns.c.session_id.in_(session_ids))).mappings():
        found[row["session_id"]].append(Turn.model_validate(row))
    return {session_id: elapsed_s(found[session_id]) for session_id in session_ids}


class Board:
    """The reader of a sitting's live board."""

    def __init__(self, store: Store) -> None:
        self._database = store.database

    def of(self, sitting: Sitting, search: BoardSearch) -> BoardPage:
        """Return one page of a sitting's live board, with the candidates who need help first."""
        everyone = _board_rows(sitting.id, moment := now())
        status, position = everyone.selected_columns["status", "position"]
        query = matching(everyone.where(status == search.status) if search.status else everyone, search.q)
        rank = case({each.value: place for place, each in enumerate(Status)}, value=status)
        with self._database.read() as connection:
            counts = {row[0]: row[1] for row in connection.execute(select(status, func.count()).group_by(status))}
            total = connection.execute(select(func.count()).select_from(query.subquery())).scalar_one()
            page = query.order_by(rank, position).offset(search.offset).limit(search.limit)
            rows = connection.execute(page).mappings().all()
            used = _time_used(connection, [row["session_id"] for row in rows if row["status"] in UNDER_WAY])
            return BoardPage(
                total=total,
                items=[BoardRow(**row, used_s=used.get(row["session_id"])) for row in rows],
                counts={each: counts.get(each, 0) for each in Status},
                window=window_of(sitting),
                now=moment,
            )
