"""Tracks the wait for the recogniser, so that live answers are transcribed in fewer, longer pieces when it grows."""

from __future__ import annotations

import math
import threading
import time
from collections.abc import Callable

TIME_CONSTANT_S = 10
"""The time constant of the exponential moving averages."""
SHORT_WAIT_S, LONG_WAIT_S = 0.7, 2.5
"""The mean waits at which backpressure starts and peaks."""
SHORT_PIECE_S, LONG_PIECE_S = 6, 26
"""The min piece length at those waits. A second of speech costs about half as much in a long piece."""


class Backpressure:
    """A context manager to enter around each recogniser call. It estimates how long calls wait for each other.

    The number of calls alone says nothing: a GPU answers dozens at once in less time than a CPU takes for one.
    """

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock, self._lock, self._at = clock, threading.Lock(), clock()
        self._calls, self._mean_calls, self._calls_per_s = 0, 0.0, 0.0

    def __enter__(self) -> None:
        self._step(1)

    def __exit__(self, *_: object) -> None:
        self._step(-1)

    def min_piece_s(self) -> float:
        """Return how many seconds of audio must collect before a live transcription. It is 0 while waits are short."""
        if (share := (self._step(0) - SHORT_WAIT_S) / (LONG_WAIT_S - SHORT_WAIT_S)) < 0:
            return 0
        return SHORT_PIECE_S + min(share, 1) * (LONG_PIECE_S - SHORT_PIECE_S)

    def _step(self, change: int) -> float:
        """Update the averages, add `change` to the number of calls in progress, and return the mean wait.

        Little's law gives the time that a call takes. In a queue that holds n calls, n / (n + 1) of that is waiting.
        """
        with self._lock:
            moment = self._clock()
            kept, self._at = math.exp((self._at - moment) / TIME_CONSTANT_S), moment
            self._mean_calls = mean = self._calls + (self._mean_calls - self._calls) * kept
            self._calls_per_s = self._calls_per_s * kept + (change > 0) / TIME_CONSTANT_S
            self._calls += change
            return mean / max(self._calls_per_s, 1e-6) * mean / (mean + 1)
