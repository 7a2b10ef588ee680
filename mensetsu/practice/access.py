"""Access to practice: who may use it, its rate limit, and the tested level from which a learner starts."""

from __future__ import annotations

from typing import NamedTuple

from fastapi import Request

from mensetsu.admin.placement.release import Releases
from mensetsu.data.levels import Level
from mensetsu.data.records import State
from mensetsu.data.refusals import RefusedError
from mensetsu.data.store import Store
from mensetsu.data.store.accounts import User
from mensetsu.data.store.throttle import Limit
from mensetsu.data.terms import Candidate
from mensetsu.web.access import Bearer, Cookie, caller_of
from mensetsu.web.errors import HttpError
from mensetsu.web.rate_limit import address_of, candidate_with_code

REQUESTS_PER_MINUTE = 120


class Learner(NamedTuple):
    """The caller of a practice route."""

    key: str
    """The key under which the caller's requests are counted for the rate limit."""
    language: str | None = None
    level: Level | None = None
    """The caller's tested level, but only if it has already been shown to them."""


def _require_finished(state: State | None) -> None:
    if state is not State.FINISHED:
        raise HttpError(403, "practice opens when your interview is finished", "practice_not_open")


def _candidate_learner(store: Store, candidate: Candidate) -> Learner:
    begun = store.candidates.session_of(candidate)
    _require_finished(begun[1] if begun else None)
    try:
        level = Releases(store).announced(candidate.key)[0].level
    except RefusedError:
        level = None
    return Learner(f"candidate {candidate.key}", store.sittings.get(candidate.sitting_id).language, level)


def learner_of(request: Request, code: str | None, bearer: Bearer, cookie: Cookie, may_try: bool) -> Learner:
    """Identify the caller by candidate code, session token or staff sign-in, or as an anonymous trial user.

    Raises a 403 error for a candidate whose interview is not finished.
    """
    store: Store = request.app.state.store
    if code:
        return _candidate_learner(store, candidate_with_code(code, request))
    if may_try and not bearer:
        return Learner(f"trial from {address_of(request)}")
    caller = caller_of(request, store, bearer, cookie)
    if isinstance(caller, User):
        return Learner(f"staff {caller.name}")
    session = store.sessions.get(caller)
    if session.candidate_id:
        return _candidate_learner(store, store.candidates.with_id(session.sitting_id, session.candidate_id))
    _require_finished(session.state)
    return Learner(
        f"trial from {address_of(request)}", session.language, next((r.level for r in session.ratings), None)
    )


def count_request(store: Store, learner: Learner) -> None:
    """Count one request against the learner's rate limit, and raise a 429 error if it is exceeded."""
    if wait_s := store.throttle.spend(Limit(f"practice {learner.key}", REQUESTS_PER_MINUTE, 60)):
        problem = f"practice allows {REQUESTS_PER_MINUTE} requests a minute: try again in {wait_s} s"
        raise HttpError(429, problem, "practice_too_fast", {"Retry-After": str(wait_s)})
