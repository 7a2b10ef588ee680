"""FastAPI dependencies that identify the caller and check that they may use a route."""

from __future__ import annotations

import hmac
from dataclasses import dataclass
from typing import Annotated
from urllib.parse import urlsplit

from fastapi import Depends, Request
from fastapi.security import APIKeyCookie, HTTPAuthorizationCredentials, HTTPBearer

from mensetsu.data.store import Store
from mensetsu.data.store.accounts import Role, User
from mensetsu.data.store.audit import CANDIDATE, Detail
from mensetsu.data.store.credentials import Kind
from mensetsu.data.store.database import hashed
from mensetsu.web.errors import HttpError
from mensetsu.web.reach import require_given

COOKIE, CSRF_HEADER = "mensetsu_staff", "X-CSRF-Token"
PROXY_HEADERS = ("forwarded", "via", "x-forwarded-", "x-real-ip")
LOCAL = ("localhost", "127.0.0.1", "::1")


async def _store(request: Request) -> Store:
    store: Store = request.app.state.store
    return store


Stored = Annotated[Store, Depends(_store)]
"""A route parameter that receives the application's `Store`."""
Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]
Cookie = Annotated[str | None, Depends(APIKeyCookie(name=COOKIE, auto_error=False))]


def csrf_token(cookie: str) -> str:
    """Derive the CSRF token from a sign-in cookie.

    Another site can make a browser send the cookie, but cannot read the cookie or this token.
    """
    return hashed(f"csrf {cookie}")


def require_same_origin(request: Request) -> None:
    """Refuse a request from another site with 403, so that it cannot sign a browser in to an account of its choice."""
    if request.headers.get("sec-fetch-site") in ("cross-site", "same-site"):
        raise HttpError(403, "this request came from another site", "other_site")


def _authenticated(request: Request, store: Store, bearer: Bearer, cookie: str | None) -> User | str:
    if bearer:
        if caller := store.sessions.opened_by(bearer.credentials) or store.accounts.holder(bearer.credentials):
            return caller
        problem, code = "this token is not known", "unknown_token"
    elif cookie:
        if user := store.accounts.holder(cookie, Kind.COOKIE):
            sent = request.headers.get(CSRF_HEADER, "").encode()
            if request.method not in ("GET", "HEAD") and not hmac.compare_digest(sent, csrf_token(cookie).encode()):
                raise HttpError(403, f"{CSRF_HEADER}: send the csrf_token that /me gives, or reload the page", "csrf")
            return user
        problem, code = "your sign-in has ended: sign in again", "signed_out"
    else:
        problem, code = "sign in, or send a token as Authorization: Bearer TOKEN", "signed_out"
    raise HttpError(401, problem, code, {"WWW-Authenticate": "Bearer"})


def caller_of(request: Request, store: Stored, bearer: Bearer, cookie: Cookie) -> User | str:
    """Authenticate a request, and return the member of staff or the id of the candidate's session.

    A bearer token takes precedence over a cookie, even if the token is wrong. Staff get a 404 if the request names a
    sitting, session or candidate that they have not been given, so no route needs a check of its own.
    """
    caller = _authenticated(request, store, bearer, cookie)
    if isinstance(caller, User):
        require_given(store, caller, [*request.path_params.items(), *request.query_params.multi_items()])
    return caller


Caller = Annotated[User | str, Depends(caller_of)]


def any_staff(caller: Caller) -> User:
    """Return the calling member of staff, who may be a teacher, or refuse the request with 403."""
    if not isinstance(caller, User):
        raise HttpError(403, "this needs a staff token or sign-in", "staff_only")
    return caller


def staff(caller: Caller) -> User:
    """Return the calling examiner or admin, or refuse the request with 403."""
    if (user := any_staff(caller)).role is Role.TEACHER:
        raise HttpError(403, "a teacher sees only the released results of their own classes", "not_for_teachers")
    return user


def admin(caller: Caller) -> User:
    """Return the calling admin, or refuse the request with 403."""
    if (user := any_staff(caller)).role is not Role.ADMIN:
        raise HttpError(403, "only an admin may do this", "admins_only")
    return user


AnyStaff = Annotated[User, Depends(any_staff)]
Staff = Annotated[User, Depends(staff)]
Admin = Annotated[User, Depends(admin)]


@dataclass(frozen=True)
class Auditor:
    """A callable that writes an audit entry in the name of the request's caller.

    To audit a change, pass `actor` to the store instead, so that the entry is written in the same transaction.
    """

    store: Store
    actor: str

    def __call__(
        self, action: str, sitting_id: str | None = None, subject: str | None = None, **details: Detail
    ) -> None:
        self.store.audit.record(self.actor, action, sitting_id, subject, **details)


def _auditor(store: Stored, caller: Caller) -> Auditor:
    return Auditor(store, caller.name if isinstance(caller, User) else CANDIDATE)


Audited = Annotated[Auditor, Depends(_auditor)]
"""A route parameter that receives an `Auditor` for the caller."""


def require_session_token(session_id: str, caller: Caller) -> None:
    """Refuse the request with 403 unless it carries the token of the session in its path."""
    if caller != session_id:
        raise HttpError(403, "this needs the session's own token", "not_your_session")


def require_session_token_or_staff(session_id: str, caller: Caller) -> None:
    """Refuse the request with 403 unless it comes from staff or carries the token of the session in its path."""
    if isinstance(caller, User):
        staff(caller)
    else:
        require_session_token(session_id, caller)


def is_local(request: Request) -> bool:
    """Return whether a request comes from this machine and through no proxy.

    An unconfigured nginx adds no proxy header, but gives itself away by using HTTP/1.0 and passing Origin on.
    """
    if any(name.startswith(PROXY_HEADERS) for name in request.headers) or request.scope["http_version"] == "1.0":
        return False
    addresses = [f"//{request.headers.get('host')}", *(request.headers.get(name) for name in ("origin", "referer"))]
    try:
        hosts = [urlsplit(address).hostname for address in addresses if address]
    except ValueError:
        return False
    return request.client is not None and all(host in LOCAL for host in (request.client.host, *hosts))


def may_try(request: Request, trial: str) -> bool:
    """Return whether the MENSETSU_TRIAL setting, given as `trial`, lets this caller take a trial interview."""
    return trial == "on" or (trial == "local" and is_local(request))
