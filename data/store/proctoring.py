"""Stores who may start a sitting's interviews, and what happened during each besides its answers."""

from __future__ import annotations

import secrets
from collections.abc import Sequence
from datetime import datetime
from typing import Literal

from sqlalchemy import Connection, func, select

from mensetsu.data.clock import now
from mensetsu.data.records import Record
from mensetsu.data.store.database import Database, upsert
from mensetsu.data.store.schema.proctoring_tables import devices, entry_rules, events

MAX_EVENTS = 300
"""How many events of each kind an interview keeps."""

PageKind = Literal["left_page", "pasted", "text_shown"]
"""The events that only the candidate's page can report. `text_shown` is a question read because its sound failed."""
Kind = Literal[PageKind, "device_changed", "reopened", "outside_network"]


class EntryRules(Record):
    """What a candidate needs besides their own code in order to start."""

    start_code: str | None = None
    networks: tuple[str, ...] = ()
    """The networks that interviews may be started from. If there are none, any will do."""


class Event(Record):
    """Something that happened during an interview."""

    id: str
    kind: Kind
    turn: int
    """The latest question at the time, or 0 before the first."""
    at: datetime
    """When the server learned of it."""
    seconds: float | None = None
    """How long the page was left for."""
    characters: int | None = None
    """How much was pasted."""


def new_event(kind: Kind, turn: int, event_id: str | None = None) -> Event:
    return Event(id=event_id or secrets.token_hex(8), kind=kind, turn=turn, at=now())


def rules_in(connection: Connection, sitting_id: str) -> EntryRules:
    row = connection.execute(select(entry_rules).where(entry_rules.c.sitting_id == sitting_id)).mappings().first()
    return EntryRules.model_validate(row or {})


def events_in(connection: Connection, session_id: str) -> list[Event]:
    """Return a session's events, in the order of its turns."""
    query = select(events).where(events.c.session_id == session_id).order_by(*events.c["turn", "at", "id"])
    return list(map(Event.model_validate, connection.execute(query).mappings()))


def add_events(connection: Connection, session_id: str, new: Sequence[Event]) -> None:
    """Add events to a session. One whose id it has already is left out, as are those past `MAX_EVENTS`."""
    count = select(func.count()).select_from(events).where(events.c.session_id == session_id)
    for event in new:
        if connection.execute(count.where(events.c.kind == event.kind)).scalar_one() < MAX_EVENTS:
            row = {"session_id": session_id, **event.model_dump()}
            connection.execute(upsert(connection, events).on_conflict_do_nothing(), row)


def device_in(connection: Connection, session_id: str) -> str | None:
    """Return the hash of the device that was last used for a session."""
    return connection.scalar(select(devices.c.device).where(devices.c.session_id == session_id))


def set_device(connection: Connection, session_id: str, device: str) -> None:
    insert = upsert(connection, devices).values(session_id=session_id, device=device)
    connection.execute(insert.on_conflict_do_update(index_elements=["session_id"], set_={"device": device}))


class Proctoring:
    """Reads a sitting's entry rules and a session's device."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def rules(self, sitting_id: str) -> EntryRules:
        with self._database.read() as connection:
            return rules_in(connection, sitting_id)

    def device(self, session_id: str) -> str | None:
        with self._database.read() as connection:
            return device_in(connection, session_id)
