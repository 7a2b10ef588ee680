"""Gives live interview turns priority: background work waits or slows down while a candidate's turn is processed."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable, Iterator

from mensetsu.runtime.engines import BusyError

MAX_WAIT_S = 3.0
"""The longest that a request or a chunk of a download waits for live work to end."""
WAIT_PER_WORK_RATIO = 9
"""How many seconds a throttled download waits for each second that it works."""


class LivePriority:
    """A context manager to enter around each piece of live work, so that other work can wait until there is none.

    `on_change` is called with True when the first piece begins, and with False when the last one ends.
    """

    def __init__(self, on_change: Callable[[bool], None] = lambda _: None) -> None:
        self._on_change, self._count, self._changed = on_change, 0, threading.Condition()

    def __enter__(self) -> None:
        with self._changed:
            self._count += 1
            if self._count == 1:
                self._on_change(True)

    def __exit__(self, *_: object) -> None:
        with self._changed:
            self._count -= 1
            if not self._count:
                self._on_change(False)
                self._changed.notify_all()

    def wait_until_idle(self, timeout_s: float | None = None) -> bool:
        """Block until no live work is running, and return True. Return False if the timeout passes first."""
        with self._changed:
            return self._changed.wait_for(lambda: not self._count, timeout_s)

    def slowed(self, pieces: Iterator[bytes]) -> Iterator[bytes]:
        """Yield a download's chunks, throttled to a tenth of the time while live work is running.

        Pausing the download altogether would break its connection.
        """
        began = time.monotonic()
        for piece in pieces:
            self.wait_until_idle(min(WAIT_PER_WORK_RATIO * (time.monotonic() - began), MAX_WAIT_S))
            yield piece
            began = time.monotonic()

    def give_way(self) -> None:
        """Wait briefly for live work to end, and raise BusyError if it is still running.

        This suits a request with a user behind it, who is better told to retry than left waiting.
        """
        if not self.wait_until_idle(MAX_WAIT_S):
            raise BusyError("interviews are going on, and they come first")
