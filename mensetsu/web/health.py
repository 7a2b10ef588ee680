"""The check behind /health: whether an answer could be stored at this moment."""

from __future__ import annotations

import asyncio
import logging
import time
from concurrent.futures import Future, ThreadPoolExecutor

from mensetsu.data.store import Store
from mensetsu.data.store.probe import probe, probes
from mensetsu.web.errors import HttpError

FRESH_S = 1.0
"""The seconds for which one check answers every caller, so that a flood of requests makes few writes."""
TIMEOUT_S = 5.0

log = logging.getLogger(__name__)


class StorageCheck:
    """Tries a small write to the database and to the recordings, in a thread of its own, one at a time."""

    def __init__(self, store: Store) -> None:
        self._store, self._thread = store, ThreadPoolExecutor(1)
        self._latest: Future[str | None] | None = None
        self._ended_at, self._failed = 0.0, False

    def _failing_part(self) -> str | None:
        """Return what cannot be written, or None. Log a failure when it begins and when it ends."""
        part: str | None = "the recordings"
        try:
            self._store.recordings.probe()
            part = "the database"
            with self._store.database.write(probes.name) as connection:
                probe(connection)
            part = None
        except Exception:
            if not self._failed:
                log.exception("/health answers 503, because %s cannot be written.", part)
        if self._failed and not part:
            log.info("The database and the recordings can be written again.")
        self._ended_at, self._failed = time.monotonic(), bool(part)
        return part

    async def require_writable(self) -> None:
        """Refuse the request with 503 if the database or the recordings cannot be written."""
        if not self._latest or (self._latest.done() and time.monotonic() - self._ended_at >= FRESH_S):
            self._latest = self._thread.submit(self._failing_part)
        try:
            part = await asyncio.wait_for(asyncio.shield(asyncio.wrap_future(self._latest)), TIMEOUT_S)
        except TimeoutError:
            part = "the database or the recordings"
        if part:
            message = f"{part} cannot be written, so no answer can be stored: the server's log says why"
            raise HttpError(503, message, "storage_failed", {"Retry-After": "5"})
