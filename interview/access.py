"""FastAPI dependencies for the rule that one page holds an interview at a time: the one with the newest token."""

from __future__ import annotations

from typing import Annotated

from fastapi import Header, HTTPException, Request

from mensetsu.data.refusals import RefusedError
from mensetsu.data.store import Store
from mensetsu.web.access import COOKIE, Bearer, Cookie, Stored, caller_of, require_session_token
from mensetsu.web.rate_limit import candidate_with_code

REVOKED = {
    "taken_over": "the interview has been opened again elsewhere, and only its newest token may answer",
    "new_code": "the staff have replaced the access code: go on with the new one",
}


def _refuse(store: Store, bearer: Bearer, *reasons: str) -> None:
    if bearer and (reason := store.sessions.revocation(bearer.credentials)) and reason in reasons:
        raise RefusedError(reason, REVOKED[reason])


def refuse_revoked(store: Stored, bearer: Bearer) -> None:
    """Refuse with 409 a session's token that is not its newest, or whose access code has been replaced."""
    _refuse(store, bearer, *REVOKED)


def refuse_replaced_code(store: Stored, bearer: Bearer) -> None:
    """Refuse with 409 a session's token whose access code has been replaced."""
    _refuse(store, bearer, "new_code")


def require_holder(session_id: str, request: Request, store: Stored, bearer: Bearer) -> None:
    """Refuse the request unless it comes from the page that holds the interview."""
    refuse_revoked(store, bearer)
    require_session_token(session_id, caller_of(request, store, bearer, request.cookies.get(COOKIE)))


def require_token_or_code(
    session_id: str,
    request: Request,
    store: Stored,
    bearer: Bearer,
    cookie: Cookie,
    x_candidate_code: Annotated[str | None, Header()] = None,
) -> None:
    """Refuse the request unless it carries a token of the session or, once that has finished, its candidate's code."""
    if not x_candidate_code:
        require_session_token(session_id, caller_of(request, store, bearer, cookie))
    elif session_id not in store.sessions.endings_of(candidate_with_code(x_candidate_code, request)):
        raise HTTPException(403, "X-Candidate-Code: this is not a finished interview of that candidate")
