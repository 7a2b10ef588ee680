"""FastAPI dependencies and helpers that the staff routes share."""

import threading
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import timedelta
from typing import Annotated, Any

from fastapi import Depends, Request

from mensetsu.data.clock import now
from mensetsu.data.terms import Sitting
from mensetsu.interview.service import TurnService
from mensetsu.settings import Settings
from mensetsu.web.access import Auditor, Staff, Stored
from mensetsu.web.errors import require_ready
from mensetsu.web.guards import read_file

REPEAT_VIEW_WINDOW = timedelta(minutes=10)
"""The period within which `audit_once` does not log the same view again."""
FILE_BODY: dict[str, Any] = {"requestBody": {"required": True, "content": {"application/octet-stream": {}}}}
"""The `openapi_extra` of a route whose request body is the raw bytes of a file."""


@dataclass(frozen=True)
class Server:
    """The running server's settings and services, as the staff routes reach them."""

    settings: Settings
    service: TurnService
    ready: threading.Event
    """An event that is set once the models have loaded."""

    def when_ready(self) -> TurnService:
        """Return the turn service, or refuse the request if the models are still loading."""
        require_ready(self.ready)
        return self.service

    def address(self, request: Request) -> str:
        """Return the server's base URL, with its final slash: MENSETSU_PUBLIC_URL, or else the request's own host."""
        return str(self.settings.public_url or request.base_url)


def _server(request: Request) -> Server:
    server: Server = request.app.state.server
    return server


def _sitting(sitting_id: str, store: Stored, _: Staff) -> Sitting:
    return store.sittings.get(sitting_id)


Served = Annotated[Server, Depends(_server)]
"""A route parameter that receives the `Server`."""
TheSitting = Annotated[Sitting, Depends(_sitting)]
"""A route parameter that receives the sitting named by `sitting_id` in the path. The caller must be staff."""


def body_reader(max_bytes: int) -> Callable[[Request], Awaitable[bytes]]:
    """Return a dependency that reads the request body as a file of at most `max_bytes`."""

    async def read(request: Request) -> bytes:
        return await read_file(request, max_bytes)

    return read


def audit_once(audit: Auditor, action: str, sitting_id: str | None, subject: str | None = None) -> None:
    """Write an audit entry, unless the same one was written within `REPEAT_VIEW_WINDOW`.

    Pages request some things repeatedly, such as the live board or the next seconds of an answer's audio.
    """
    same: dict[str, Any] = {"subject": subject, "sitting_id": sitting_id, "actor": audit.actor, "action": action}
    if not audit.store.audit.page(1, None, now() - REPEAT_VIEW_WINDOW, now() + REPEAT_VIEW_WINDOW, **same):
        audit(action, sitting_id, subject)
