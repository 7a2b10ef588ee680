"""How crowded the recogniser is, and so how long a piece of a live answer should be."""

from __future__ import annotations

import math
import threading
import time
from collections.abc import Callable

import numpy as np

MEMORY_S = 10
CALM, FULL = 0.8, 2.0
"""Calls that run or wait, on average."""
PIECE_S = (6, 24)
"""From calm to full. A second of speech costs about half as much in a long piece as in a short one."""


class Backpressure:
    """Entered for each call. It keeps a fading average of how many are in hand, like a system's load."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock, self._lock = clock, threading.Lock()
        self._calls, self._load, self._at = 0, 0.0, clock()

    def __enter__(self) -> None:
        self._step(1)

    def __exit__(self, *_: object) -> None:
        self._step(-1)

    def least_piece_s(self) -> float:
        """0 while there is time to hear every pause."""
        return float(np.interp(self._step(0), (CALM, FULL), PIECE_S, left=0))

    def _step(self, change: int) -> float:
        with self._lock:
            moment = self._clock()
            self._load = self._calls + (self._load - self._calls) * math.exp((self._at - moment) / MEMORY_S)
            self._calls, self._at = self._calls + change, moment
            return self._load
