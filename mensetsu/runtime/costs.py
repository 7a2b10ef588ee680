"""A running estimate of what a call to one method of an engine costs."""

from __future__ import annotations

import math
from collections import deque
from statistics import fmean, linear_regression

REMEMBERED_CALLS = 32
CEILING_GROWTH = 1.005
"""What each successful call multiplies the memory ceiling by, since the shortage may have been another program's."""


class Cost:
    """Fits the recent calls to `fixed_s + per_unit_s * size`, where a batch's size is the sum of its items'."""

    def __init__(self) -> None:
        self._calls = deque[tuple[float, float]](maxlen=REMEMBERED_CALLS)
        self._warm, self._ceiling, self._largest = False, math.inf, 0.0
        self.fixed_s = self.per_unit_s = 0.0
        self.mean_s = 0.0
        """The seconds for a unit of size, with its share of the fixed cost, in batches like the recent ones."""

    def add(self, size: float, seconds: float) -> None:
        """Record a call. The first is left out, because it may have loaded or compiled something."""
        if not self._warm:
            self._warm = True
            return
        self._calls.append((size, seconds))
        sizes, times = zip(*self._calls, strict=True)
        self.mean_s, self._largest = sum(times) / sum(sizes), max(sizes)
        # Sizes that hardly differ cannot tell the two costs apart. Then none is taken to be fixed.
        slope = linear_regression(sizes, times).slope if self._largest > 1.2 * min(sizes) else self.mean_s
        self.per_unit_s = min(max(slope, 0), self.mean_s)
        self.fixed_s = fmean(times) - self.per_unit_s * fmean(sizes)
        self._ceiling *= CEILING_GROWTH

    def too_large(self, size: float) -> None:
        """Record that a batch of this size did not fit in memory."""
        self._ceiling = size / 2

    def size_within(self, seconds: float) -> float:
        """Return the size of the largest batch that takes this long. It is at most twice the largest recent one."""
        affordable = (seconds - self.fixed_s) / self.per_unit_s if self.per_unit_s else math.inf
        return min(affordable, 2 * self._largest, self._ceiling)
