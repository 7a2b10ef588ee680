"""Gives live interview turns priority: other work waits, slows down or steps aside while a turn is processed."""

from __future__ import annotations

import math
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from mensetsu.runtime.engines import BusyError

MAX_WAIT_S = 3.0
"""The longest that a request or a chunk of a download waits for live work to end."""
MAX_IDLE_WAIT_S = 30.0
"""The longest that a step of a job waits for live work to end. A full server is never idle."""
WAIT_PER_WORK_RATIO = 9
"""How many seconds a throttled download waits for each second that it works."""
SLICE_S = 0.1
"""How long an engine works on a call that can wait before it looks for a more urgent one."""

PATIENCE: ContextVar[float] = ContextVar("patience", default=0.0)
"""The seconds for which each call that this thread or task makes to an engine gives way to others. 0 is live."""
_PAUSE: ContextVar[Callable[[], None]] = ContextVar("pause", default=lambda: None)


@contextmanager
def patience(seconds: float = math.inf) -> Iterator[None]:
    """Make each call to an engine during the block give way to live calls, until it has waited this long."""
    token = PATIENCE.set(seconds)
    try:
        yield
    finally:
        PATIENCE.reset(token)


def pause_point() -> None:
    """Let more urgent calls run now. An engine calls this between the steps of a long call, holding no lock.

    They run on the same engine, in this thread, so torch's inference mode must be off too. Where the engine has no
    queue, nothing happens.
    """
    _PAUSE.get()()


@contextmanager
def pausing(run_others: Callable[[], None]) -> Iterator[None]:
    """Make the pause points in the block call `run_others`, at most once for each slice of work."""
    resumed = time.monotonic()

    def pause() -> None:
        nonlocal resumed
        if time.monotonic() - resumed >= SLICE_S:
            run_others()
            resumed = time.monotonic()

    token = _PAUSE.set(pause)
    try:
        yield
    finally:
        _PAUSE.reset(token)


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

    def wait_until_idle(self, timeout_s: float = MAX_IDLE_WAIT_S) -> bool:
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
