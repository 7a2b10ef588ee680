"""The gain between two scores, and the mean gain of a group, each with its uncertainty."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple

from mensetsu.data.records import Record

Z_90 = 1.645
"""The standard deviations on either side of a normal estimate that hold 90% of its errors."""
Verdict = Literal["gain", "loss", "within_uncertainty"]


class Change(NamedTuple):
    """A later score minus an earlier one, with the variance of its error."""

    levels: float
    variance: float

    @property
    def verdict(self) -> Verdict:
        levels, margin = self.rounded
        return "gain" if levels > margin else "loss" if levels < -margin else "within_uncertainty"

    @property
    def rounded(self) -> tuple[float, float]:
        """The change and its margin as they are shown, so that the verdict agrees with the numbers beside it."""
        return round(self.levels, 1) + 0.0, math.ceil(10 * Z_90 * math.sqrt(self.variance)) / 10


class Gain(Record):
    """A change in levels. The true change lies within `margin` of it with a probability of about 90%."""

    levels: float
    margin: float
    verdict: Verdict

    @classmethod
    def of(cls, change: Change) -> Gain:
        levels, margin = change.rounded
        return cls(levels=levels, margin=margin, verdict=change.verdict)


def mean_change(changes: Sequence[Change]) -> Change:
    """Return a group's mean change. Its error is the ratings' own, or else the students' scatter if that is larger."""
    count = len(changes)
    mean = sum(each.levels for each in changes) / count
    scatter = sum((each.levels - mean) ** 2 for each in changes) / max(count - 1, 1)
    return Change(mean, max(sum(each.variance for each in changes) / count, scatter) / count)
