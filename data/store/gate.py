"""A first-come, first-served limit on concurrent use of a database or server, which fails fast during an outage."""

from __future__ import annotations

import contextlib
import threading
import time
from collections import deque
from collections.abc import Iterator

from mensetsu.data.errors import UnavailableError

WAIT_TIMEOUT_S = 30
"""The longest that a thread waits to enter a gate, in seconds."""
FAIL_FAST_S = 2
"""A failure that takes longer than this many seconds closes the gate for the same length of time."""


class Gate:
    """A fair semaphore with a circuit breaker: it admits a few threads at a time, in order of arrival.

    A plain semaphore, SQLAlchemy's pool and SQLite's busy handler all let a newcomer overtake, so under load some
    threads would wait until they time out.
    """

    def __init__(self, slots: int, name: str) -> None:
        self._free, self._name = slots, name
        self._lock, self._waiting = threading.Lock(), deque[threading.Event]()
        self._succeeded, self._closed_until, self._reason = 0.0, 0.0, ""

    @contextlib.contextmanager
    def passed(self) -> Iterator[None]:
        """Hold one of the gate's slots during the block. Raise UnavailableError on a timeout or if the gate is closed.

        If the block fails slowly while no other thread succeeds, the gate closes briefly, so that the queued threads
        fail at once instead of each waiting for the same outage.
        """
        turn = threading.Event()
        try:
            with self._lock:
                self._waiting.append(turn)
                self._admit()
            if not turn.wait(WAIT_TIMEOUT_S):
                raise UnavailableError(f"{self._name} has been busy for {WAIT_TIMEOUT_S} s")
            if (began := time.monotonic()) < self._closed_until:
                raise UnavailableError(self._reason)
            try:
                yield
                self._succeeded = time.monotonic()
            except UnavailableError as error:
                if (failed := time.monotonic()) - max(began, self._succeeded) > FAIL_FAST_S:
                    self._reason, self._closed_until = str(error), failed + FAIL_FAST_S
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
