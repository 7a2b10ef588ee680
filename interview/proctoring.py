"""Checks the start code and the network of someone who begins an interview, and records a change of device or network.

Neither check can stop a page that holds an interview, so a reload or a dropped Wi-Fi connection costs no answer.
"""

from __future__ import annotations

import hmac
import ipaddress
import unicodedata
from typing import Annotated

from fastapi import Request
from pydantic import ConfigDict, Field

from mensetsu.data.clock import now
from mensetsu.data.records import Record, Session, State
from mensetsu.data.store import Store
from mensetsu.data.store.database import hashed
from mensetsu.data.store.proctoring import (
    EntryRules,
    Event,
    PageKind,
    Proctoring,
    add_events,
    device_in,
    new_event,
    rules_in,
    set_device,
)
from mensetsu.data.store.results import result_row
from mensetsu.data.store.throttle import Limit
from mensetsu.data.terms import Candidate
from mensetsu.interview.planning.planner import MAX_TURNS
from mensetsu.web.errors import HttpError
from mensetsu.web.rate_limit import WINDOW_S, client_address, refuse_if_limited

START_CODE_TRIES = 8
"""The wrong start codes that one candidate may give in `WINDOW_S`. A room shares an address, so that is not limited."""
DEVICE_HEADER = "X-Device"


class PageEvent(Record):
    """An event as the candidate's page reports it. One that is sent again with the same `id` is stored once."""

    model_config = ConfigDict(allow_inf_nan=False)

    id: str = Field(pattern=r"^[A-Za-z0-9-]{1,64}$")
    kind: PageKind
    turn: int = Field(ge=1, le=MAX_TURNS)
    seconds: float | None = Field(default=None, ge=0, le=10**8)
    characters: int | None = Field(default=None, ge=0, le=10**9)


class PageEvents(Record):
    events: Annotated[list[PageEvent], Field(max_length=50)]


class Barriers(Record):
    """What stands between a candidate and their interview, on this device and network."""

    needs_start_code: bool = False
    outside_networks: bool = False


def _device_of(request: Request) -> str:
    """Return a hash of the random id that the page keeps in its browser, or else of the client's name for itself."""
    return hashed(request.headers.get(DEVICE_HEADER) or request.headers.get("user-agent", ""))


def is_outside(rules: EntryRules, request: Request) -> bool:
    """Return whether a sitting lists networks, and the request comes from none of them."""
    address = client_address(request)
    return bool(rules.networks) and not (address and any(address in ipaddress.ip_network(n) for n in rules.networks))


def _barriers(store: Store, rules: EntryRules, candidate: Candidate, request: Request) -> Barriers:
    session_id, state = store.candidates.session_of(candidate) or (None, None)
    if state is State.FINISHED:
        return Barriers()
    # Otherwise someone could start in the room, and pass their own code to a helper elsewhere.
    returning = session_id and Proctoring(store.database).device(session_id) in (None, _device_of(request))
    return Barriers(
        needs_start_code=bool(rules.start_code) and not returning, outside_networks=is_outside(rules, request)
    )


def barriers_for(store: Store, candidate: Candidate, request: Request) -> Barriers:
    return _barriers(store, Proctoring(store.database).rules(candidate.sitting_id), candidate, request)


def require_entry(store: Store, candidate: Candidate, start_code: str | None, request: Request) -> None:
    """Refuse with 403 someone who is outside the sitting's networks, or lacks its start code."""
    rules = Proctoring(store.database).rules(candidate.sitting_id)
    barriers = _barriers(store, rules, candidate, request)
    if barriers.outside_networks:
        raise HttpError(403, "this sitting cannot be taken from the network that you are on", "outside_networks")
    if not barriers.needs_start_code:
        return
    if not (typed := "".join(filter(str.isalnum, unicodedata.normalize("NFKC", start_code or "")))):
        raise HttpError(403, "start_code: give the code that the proctor gives out", "start_code_needed")
    # The count belongs to one start code, so a proctor frees a candidate by renewing it.
    limit = Limit(f"start code {rules.start_code} by {candidate.key}", START_CODE_TRIES, WINDOW_S)
    refuse_if_limited(store.throttle.spend(limit), "start_code: you have given too many wrong ones")
    if not hmac.compare_digest(typed.encode(), str(rules.start_code).encode()):
        raise HttpError(403, "start_code: this is not the code that the proctor gives out", "wrong_start_code")
    store.throttle.refund(limit)


def note_caller(store: Store, session: Session, request: Request, opening: bool = False) -> None:
    """Record if a candidate's request comes from another device than the last, or from outside the sitting's networks.

    `opening` says that the request opens the interview, which is recorded too if a question has been asked.
    """
    if not session.candidate_id or session.state is State.FINISHED:
        return
    device, turn = _device_of(request), len(session.turns)
    with store.database.read() as connection:
        last, outside = device_in(connection, session.id), is_outside(rules_in(connection, session.sitting_id), request)
    seen = [new_event("outside_network", turn, f"network {turn}")] if outside else []
    if last not in (None, device):
        seen.append(new_event("device_changed", turn))
    elif opening and turn:
        seen.append(new_event("reopened", turn, f"reopened {turn}"))
    if seen or not last:
        with store.database.write(session.id) as connection:
            result_row(connection, session.id)
            set_device(connection, session.id, device)
            add_events(connection, session.id, seen)


def note_page_events(store: Store, session: Session, reported: PageEvents) -> None:
    """Record what a candidate's page reports of the questions that have been asked. A trial records nothing."""
    asked = [each for each in reported.events if session.candidate_id and each.turn <= len(session.turns)]
    if asked:
        store.sessions.add_events(session.id, [Event(at=now(), **each.model_dump()) for each in asked])
