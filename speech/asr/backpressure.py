"""Tracks the recogniser's load, so that live answers are transcribed in fewer, longer pieces when it is busy."""

from __future__ import annotations

import math
import threading
import time
from collections.abc import Callable

import numpy as np

TIME_CONSTANT_S = 10
"""The time constant of the load's exponential moving average."""
LOW_LOAD, HIGH_LOAD = 0.8, 2.0
"""The loads at which backpressure starts and peaks. Load is the mean number of calls running or waiting."""
PIECE_S = (6, 24)
"""The min piece length at low load and at high load. A second of speech costs about half as much in a long piece."""


class Backpressure:
    """A context manager to enter around each recogniser call. It tracks their number, like a Unix load average."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock, self._lock = clock, threading.Lock()
        self._calls, self._load, self._at = 0, 0.0, clock()

    def __enter__(self) -> None:
        self._step(1)

    def __exit__(self, *_: object) -> None:
        self._step(-1)

    def min_piece_s(self) -> float:
        """Return how many seconds of audio must collect before a live transcription. It is 0 while the load is low."""
        return float(np.interp(self._step(0), (LOW_LOAD, HIGH_LOAD), PIECE_S, left=0))

    def _step(self, change: int) -> float:
        """Update the load average, add `change` to the number of calls in progress, and return the load."""
        with self._lock:
            moment = self._clock()
            self._load = self._calls + (self._load - self._calls) * math.exp((self._at - moment) / TIME_CONSTANT_S)
            self._calls, self._at = self._calls + change, moment
            return self._load
