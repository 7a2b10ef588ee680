"""Waiting one's turn for a disk or a server, and not waiting for one that is down."""

from __future__ import annotations

import contextlib
import threading
import time
from collections import deque
from collections.abc import Iterator

from mensetsu.data.errors import UnavailableError

PATIENCE_S, MOST_CLOSED_S = 30, 2


class Gate:
    """Lets a few threads through at a time, in the order in which they came.

    A semaphore, SQLAlchemy's pool and SQLite's busy handler all let a newcomer overtake, so under load some would
    wait until they time out.
    """

    def __init__(self, places: int, name: str) -> None:
        self._free, self._name = places, name
        self._lock, self._waiting = threading.Lock(), deque[threading.Event]()
        self._succeeded, self._closed_until, self._reason = 0.0, 0.0, ""

    @contextlib.contextmanager
    def passed(self) -> Iterator[None]:
        """A slow failure, with no success beside it, closes the gate for a moment: those behind need not wait too."""
        turn = threading.Event()
        try:
            with self._lock:
                self._waiting.append(turn)
                self._admit()
            if not turn.wait(PATIENCE_S):
                raise UnavailableError(f"{self._name} has been busy for {PATIENCE_S} s")
            if (began := time.monotonic()) < self._closed_until:
                raise UnavailableError(self._reason)
            try:
                yield
                self._succeeded = time.monotonic()
            except UnavailableError as error:
                if (failed := time.monotonic()) - max(began, self._succeeded) > MOST_CLOSED_S:
                    self._reason, self._closed_until = str(error), failed + MOST_CLOSED_S
                raise
        finally:
            with self._lock:
                if turn.is_set():
                    self._free += 1
                    self._admit()
                elif turn in self._waiting:
                    self._waiting.remove(turn)

    def _admit(self) -> None:
        if self._free and self._waiting:
            self._free -= 1
            self._waiting.popleft().set()
