"""Statistics of the agreement between two raters' levels, with 95% confidence intervals.

scikit-learn's metrics take a millisecond each, and a report's bootstrap needs thousands. Interviews with the same
levels are interchangeable, so a resample is only new counts in the confusion matrix, and all resamples are one matrix
product.
"""

from __future__ import annotations

import numpy as np
import scipy  # It loads `stats`, which takes half a second, only at first use.

from mensetsu.admin.validation.records import Agreement, Comparison, Figure, Placements
from mensetsu.data.levels import Level

RESAMPLES = 1000
SCORES = {level: level.score for level in Level}
DIGITS = 6
"""The decimal places kept in a figure: enough for any real difference, but too few for float error to matter."""


def resampled(*ratings: np.ndarray) -> tuple[np.ndarray, tuple[np.ndarray, ...]]:
    """Bootstrap the joint table of several raters' levels, given one array of levels per rater.

    Return each non-empty cell's share of the interviews, in the sample (row 0) and in each resample (the other rows).
    Also return, for each rater, an array of the level that each cell stands for.
    """
    shape = (len(Level) + 1,) * len(ratings)
    cells, counts = np.unique(np.ravel_multi_index(ratings, shape), return_counts=True)
    total = counts.sum()
    draws = np.random.default_rng(0).multinomial(total, counts / total, RESAMPLES)
    return np.vstack([counts, draws]) / total, np.unravel_index(cells, shape)


def _ratio(top: np.ndarray, bottom: np.ndarray) -> np.ndarray:
    return np.divide(top, bottom, out=np.full_like(top, np.nan), where=bottom > 0)


def measures(
    shares: np.ndarray, reference: np.ndarray, rater: np.ndarray, deviation: float | None = None
) -> dict[str, np.ndarray]:
    """Compute each agreement measure, by name, for every row of the `shares` that `resampled` returned.

    `reference` and `rater` hold each cell's levels. `deviation`, if given, replaces the pooled standard deviation in
    the standardised mean difference (SMD).
    """
    means = shares @ reference, shares @ rater
    first, second = (
        np.round(shares @ levels**2 - mean**2, 10) for levels, mean in zip((reference, rater), means, strict=True)
    )
    covariance = shares @ (reference * rater) - means[0] * means[1]
    difference = np.round(means[1] - means[0], 10)
    return {
        "exact": shares @ (reference == rater),
        "adjacent": shares @ (np.abs(reference - rater) <= 1),
        "qwk": _ratio(2 * covariance, first + second + difference**2),
        "pearson": _ratio(covariance, np.sqrt(first * second)),
        "smd": _ratio(
            difference, np.sqrt((first + second) / 2) if deviation is None else np.full_like(first, deviation)
        ),
    }


def _rounded(*values: float) -> Figure:
    value, low, high = (round(float(each), DIGITS) for each in values)
    return Figure(value=value, low=low, high=high)


def figure_of(values: np.ndarray) -> Figure | None:
    """Return a measure with its 95% bootstrap interval, or None if the measure is undefined.

    `values` holds the measure in the sample, followed by the measure in each resample.
    """
    if np.isnan(values[0]):
        return None
    return _rounded(values[0], *np.percentile(values[~np.isnan(values)], [2.5, 97.5]))


def agreement_of(reference: np.ndarray, rater: np.ndarray, deviation: float | None = None) -> Agreement:
    """Compute the agreement between two raters, from their levels (1 to 10) for the same interviews."""
    if not len(reference):
        return Agreement(count=0, exact=None, adjacent=None, qwk=None, pearson=None, smd=None)
    shares, (rows, columns) = resampled(reference, rater)
    figures = {name: figure_of(values) for name, values in measures(shares, rows, columns, deviation).items()}
    return Agreement(count=len(reference), **figures)


def comparison_of(reference: np.ndarray, rater: np.ndarray) -> Comparison:
    """Compute the agreement between two raters, together with their confusion matrix."""
    confusion = np.zeros((len(Level), len(Level)), int)
    np.add.at(confusion, (reference - 1, rater - 1), 1)
    return Comparison(**dict(agreement_of(reference, rater)), confusion=confusion.tolist())


def share_of(hits: np.ndarray) -> Figure:
    """Return the share of true values in `hits`, with its 95% Wilson interval."""
    # A bootstrap would give 50 out of 50 an interval of zero width, and agreement at a cut is often that high.
    return _rounded(hits.mean(), *scipy.stats.binomtest(int(hits.sum()), len(hits)).proportion_ci(method="wilson"))


def placements_of(reference: np.ndarray, rater: np.ndarray, cuts: list[int]) -> Placements | None:
    """Compute how often `rater` puts an interview in the same class as `reference`, a higher one or a lower one.

    Each of `cuts` is a class's lowest level. Return None if there are no interviews or no cuts.
    """
    if not len(reference) or not cuts:
        return None
    moved = np.digitize(rater, cuts) - np.digitize(reference, cuts)
    return Placements(
        count=len(moved), same=share_of(moved == 0), higher=share_of(moved > 0), lower=share_of(moved < 0)
    )
