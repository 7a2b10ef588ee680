"""Middleware that makes every log line of a request name its route, and the session or candidate that it is about."""

from __future__ import annotations

import re
from http import HTTPMethod

from starlette.types import ASGIApp, Receive, Scope, Send

from mensetsu.runtime.logs import WORK
from mensetsu.web.errors import route_of

OPAQUE_IDS = {"session_id": "session", "sitting_id": "sitting"}
OWN_ID = re.compile(r"[0-9a-f]{12}|[0-9a-f]{16}|trial-\w\w")
"""The form of the ids that the server makes. Anything else in a path was typed by someone, and is not logged."""


def _describe(scope: Scope) -> str:
    route, given = route_of(scope), scope.get("path_params", {})
    # Elsewhere a `key` in a path is a secret.
    names = {**OPAQUE_IDS, "key": "candidate"} if route.startswith("/candidates/") else OPAQUE_IDS
    ids = [f"{names[name]} {given[name]}" for name in names if OWN_ID.fullmatch(str(given.get(name)))]
    method = scope["method"] if scope["method"] in HTTPMethod.__members__ else "other"
    return ", ".join([f"{method} {route}", *ids])


class LogContext:
    """ASGI middleware that names the request for the log. The name outlasts it, since uvicorn logs a crash after."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            WORK.set(lambda: _describe(scope))  # The route is not known yet.
        await self._app(scope, receive, send)
