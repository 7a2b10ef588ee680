"""Fits the line that takes a column of scores to the interview's scale, by linear equating.

A column is given the mean and the standard deviation of the interviews, among the candidates who have both. Its range
then plays no part, and those who skipped the interview are measured against those who sat it.
"""

from __future__ import annotations

from collections.abc import Collection, Mapping
from math import sqrt
from statistics import fmean, quantiles
from typing import NamedTuple

ENOUGH_PAIRS, FEWEST_PAIRS = 10, 3
"""The number of candidates with both scores that always links a column, and the number that does if it is half."""
MIN_SPREAD = 0.5
"""The least standard deviation that a column is given, so that it still separates candidates of one level."""
WHOLE_SCALE = (5.5, 2.6)
"""The mean and the standard deviation of scores that are spread evenly from 1 to 10."""
LOWEST, HIGHEST = 0.5, 10.49
FENCE = 3
"""The distance from the quartiles, in interquartile ranges, past which a score such as a mistyped one is not fitted."""


class Link(NamedTuple):
    """The line that takes a column's scores to the interview's scale."""

    slope: float
    intercept: float
    pairs: int
    """The number of candidates with both scores on whom it was last fitted or checked, or 0 if too few."""

    def at(self, score: float) -> float:
        return min(max(self.intercept + self.slope * score, LOWEST), HIGHEST)


def _moments(values: Collection[float]) -> tuple[float, float]:
    mean = fmean(values)
    return mean, sqrt(fmean((each - mean) ** 2 for each in values))


def _without_outliers(scores: Mapping[str, float]) -> Mapping[str, float]:
    if len(scores) < ENOUGH_PAIRS:
        return scores
    low, _, high = quantiles(scores.values())
    reach = FENCE * (high - low)
    return {whose: score for whose, score in scores.items() if low - reach <= score <= high + reach or not reach}


def fit(scores: Mapping[str, float], interviews: Mapping[str, float]) -> Link | None:
    """Return the link of a column to the interviews, both by id, or None if its scores do not differ.

    If too few have both, the column is matched to all the interviews or, without enough of those, to the whole scale.
    """
    scores = _without_outliers(scores)
    if len(set(scores.values())) < 2:
        return None
    both = {whose: score for whose, score in scores.items() if whose in interviews}
    if len(both) >= min(ENOUGH_PAIRS, max(FEWEST_PAIRS, len(scores) / 2)) and len(set(both.values())) > 1:
        scores, target, pairs = both, _moments([interviews[whose] for whose in both]), len(both)
    else:
        target, pairs = _moments(interviews.values()) if len(interviews) >= ENOUGH_PAIRS else WHOLE_SCALE, 0
    mean, spread = _moments(scores.values())
    slope = max(target[1], MIN_SPREAD) / spread
    return Link(slope, target[0] - slope * mean, pairs)
