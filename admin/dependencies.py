"""What the staff's routes share."""

import threading
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import dataclass
from datetime import timedelta
from typing import Annotated, Any

from fastapi import Depends, Request
from fastapi.responses import StreamingResponse

from mensetsu.data.clock import now
from mensetsu.data.terms import Sitting
from mensetsu.interview.service import TurnService
from mensetsu.interview.speaker import Speaker
from mensetsu.settings import Settings
from mensetsu.web.access import Auditor, Staff, Stored
from mensetsu.web.errors import require_ready
from mensetsu.web.guards import read_file

SAME_VIEW = timedelta(minutes=10)
MEDIA_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "jsonl": "application/x-ndjson",
    "zip": "application/zip",
}
FILE: dict[str, Any] = {"requestBody": {"required": True, "content": {"application/octet-stream": {}}}}


@dataclass(frozen=True)
class Server:
    settings: Settings
    service: TurnService
    speaker: Speaker
    ready: threading.Event

    def when_ready(self) -> TurnService:
        require_ready(self.ready)
        return self.service


def _server(request: Request) -> Server:
    server: Server = request.app.state.server
    return server


def _sitting(sitting_id: str, store: Stored, _: Staff) -> Sitting:
    return store.sittings.get(sitting_id)


Served = Annotated[Server, Depends(_server)]
TheSitting = Annotated[Sitting, Depends(_sitting)]


def file_of(most_bytes: int) -> Callable[[Request], Awaitable[bytes]]:
    async def read(request: Request) -> bytes:
        return await read_file(request, most_bytes)

    return read


def download(pieces: Iterator[bytes], what: str, sitting: Sitting, form: str, **headers: str) -> StreamingResponse:
    name = f"{'demo-' * sitting.demo}{what}-{sitting.id}.{form}"
    headers = {"Content-Disposition": f'attachment; filename="{name}"', **headers}
    return StreamingResponse(pieces, 200, headers, MEDIA_TYPES[form])


def audit_once(audit: Auditor, action: str, sitting_id: str, subject: str | None = None) -> None:
    """For what a page asks for again and again, such as the board or the next seconds of an answer."""
    same = {"subject": subject, "sitting_id": sitting_id, "actor": audit.actor, "action": action}
    if not audit.store.audit.page(1, None, now() - SAME_VIEW, None, **same):
        audit(action, sitting_id, subject)
