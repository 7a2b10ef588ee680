"""Whether a candidate is being kept waiting. Work that can wait gives way while one is."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable, Iterator

from mensetsu.runtime.engines import BusyError

COURTESY_S = 3.0
SLOWED = 9


class LivePriority:
    """Entered for each piece of live work. `on_change` hears when the first begins and when the last ends."""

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

    def wait_until_idle(self, patience_s: float | None = None) -> bool:
        with self._changed:
            return self._changed.wait_for(lambda: not self._count, patience_s)

    def slowed(self, pieces: Iterator[bytes]) -> Iterator[bytes]:
        """A download, which takes a tenth of the time while live work goes on. A halt would break its connection."""
        began = time.monotonic()
        for piece in pieces:
            self.wait_until_idle(min(SLOWED * (time.monotonic() - began), COURTESY_S))
            yield piece
            began = time.monotonic()

    def give_way(self) -> None:
        """For one who waits for a reply too, and had better be told to come back than be left waiting."""
        if not self.wait_until_idle(COURTESY_S):
            raise BusyError("interviews are going on, and they come first")
