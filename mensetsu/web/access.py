"""Who may use a route."""

from __future__ import annotations

from typing import Annotated
from urllib.parse import urlsplit

from fastapi import Depends, HTTPException, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from mensetsu.data.store import Store
from mensetsu.data.store.accounts import Role, User

PROXY_HEADERS = ("forwarded", "via", "x-forwarded-", "x-real-ip")
LOCAL = ("localhost", "127.0.0.1", "::1")


def _store(request: Request) -> Store:
    store: Store = request.app.state.store
    return store


Stored = Annotated[Store, Depends(_store)]
Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


def _caller(store: Stored, bearer: Bearer) -> User | str:
    """A member of staff, or the id of a candidate's session."""
    if bearer and (caller := store.sessions.opened_by(bearer.credentials) or store.accounts.holder(bearer.credentials)):
        return caller
    problem = "this token is not known" if bearer else "send a token, as Authorization: Bearer TOKEN"
    raise HTTPException(401, problem, {"WWW-Authenticate": "Bearer"})


Caller = Annotated[User | str, Depends(_caller)]


def staff(caller: Caller) -> User:
    if not isinstance(caller, User):
        raise HTTPException(403, "this needs a staff token")
    return caller


def admin(caller: Caller) -> None:
    if staff(caller).role is not Role.ADMIN:
        raise HTTPException(403, "this needs an admin's token")


def its_candidate(session_id: str, caller: Caller) -> None:
    if caller != session_id:
        raise HTTPException(403, "this needs the session's own token")


def its_candidate_or_staff(session_id: str, caller: Caller) -> None:
    if not isinstance(caller, User):
        its_candidate(session_id, caller)


def is_local(request: Request) -> bool:
    """From this machine, through no proxy. A bare nginx adds no header, but speaks HTTP/1.0 and passes Origin on."""
    if any(name.startswith(PROXY_HEADERS) for name in request.headers) or request.scope["http_version"] == "1.0":
        return False
    addresses = [f"//{request.headers.get('host')}", *(request.headers.get(name) for name in ("origin", "referer"))]
    try:
        hosts = [urlsplit(address).hostname for address in addresses if address]
    except ValueError:
        return False
    return request.client is not None and all(host in LOCAL for host in (request.client.host, *hosts))
