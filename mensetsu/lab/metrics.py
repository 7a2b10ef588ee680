"""Statistics shared by the evaluation reports. docs/figures.md defines each one."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from scipy.stats import binomtest, bootstrap
from sklearn.metrics import cohen_kappa_score, f1_score

RESAMPLES = 500
"""The number of bootstrap resamples behind each confidence interval."""


class Row(NamedTuple):
    """One row of a results table: the table's title, the row's name, and its figures by column."""

    table: str
    name: str
    figures: dict[str, Any]


def macro_f1(truth: ArrayLike, guess: ArrayLike, interviews: Sequence[str]) -> dict[str, Any]:
    """Return the macro-F1 score and its 95% bootstrap interval.

    `interviews` gives each example's interview id. Whole interviews are resampled, because the turns of one interview
    are not independent.
    """
    names, groups = np.unique(interviews, return_inverse=True)

    def score(drawn: np.ndarray) -> float:
        return f1_score(truth, guess, average="macro", sample_weight=np.bincount(drawn, minlength=len(names))[groups])

    everyone = np.arange(len(names))
    interval = bootstrap([everyone], score, n_resamples=RESAMPLES, method="percentile", vectorized=False, rng=0)
    return {
        "macro_f1": score(everyone),
        "low": interval.confidence_interval.low,
        "high": interval.confidence_interval.high,
    }


def mcnemar(truth: ArrayLike, one: ArrayLike, other: ArrayLike) -> float:
    """Return the p-value of McNemar's exact test that two lists of predictions are equally accurate."""
    first, second = np.equal(one, truth), np.equal(other, truth)
    differing = int(np.sum(first != second))
    return binomtest(int(np.sum(first & ~second)), differing).pvalue if differing else 1.0


def agreement(truth: ArrayLike, guess: ArrayLike) -> dict[str, float]:
    """Compare two lists of integer levels: exact and adjacent agreement, quadratic weighted kappa, mean error."""
    errors = np.subtract(guess, truth)
    return {
        "exact": float(np.mean(errors == 0)),
        "adjacent": float(np.mean(np.abs(errors) <= 1)),
        "qwk": float(cohen_kappa_score(truth, guess, labels=range(1, 11), weights="quadratic")),
        "mean_error": float(errors.mean()),
    }
