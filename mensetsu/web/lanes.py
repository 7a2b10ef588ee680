"""Keeps staff and practice requests from taking the threads and the engines that live turns need."""

from __future__ import annotations

from collections.abc import AsyncIterator

from anyio import Semaphore
from fastapi import Request
from starlette.types import ASGIApp, Receive, Scope, Send

from mensetsu.runtime.priority import PATIENCE
from mensetsu.web.guards import MAX_JSON_BYTES

AT_ONCE = 4
"""How many of a lane's requests are worked on at once, and how many uploads besides. The rest hold no thread."""
PATIENCE_S = 10
"""How long their calls to an engine give way to live ones."""


class LiveByDefault:
    """ASGI middleware that makes each request live. It may have inherited the context of its connection's last one."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        PATIENCE.set(0)
        await self._app(scope, receive, send)


class Lane:
    """A dependency, of function scope, for routes whose work can wait."""

    def __init__(self) -> None:
        self._requests, self._uploads = Semaphore(AT_ONCE), Semaphore(AT_ONCE)

    async def enter(self, request: Request) -> AsyncIterator[None]:
        PATIENCE.set(PATIENCE_S)  # It outlasts the route, as a download does.
        headers = request.headers
        # An upload may be slow to arrive, and must not hold up the pages meanwhile.
        is_upload = "transfer-encoding" in headers or int(headers.get("content-length", 0)) > MAX_JSON_BYTES
        async with self._uploads if is_upload else self._requests:
            yield
