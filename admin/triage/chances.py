"""The probability that a class is right, and what a review would add to it, as pure functions of arrays.

The right class is the one that an examiner's judgement of the interview would give, with the sitting's weights and
cuts. An examiner gives a whole level, so where a cut falls inside one, a review settles only part of the doubt.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from mensetsu.admin.triage.error_model import FAR, KNOTS, LEVEL_EDGES, LOGISTIC_SCALE, ErrorModel, logistic
from mensetsu.data.terms import CUT_TOLERANCE

TINY = 1e-12


class Chances(NamedTuple):
    """Three probabilities for each candidate."""

    right: np.ndarray
    """That their class is right."""
    gain: np.ndarray
    """How much a review is expected to add to `right`. Where cuts lie between levels, that is all that it lacks."""
    change: np.ndarray
    """That a review would change their class."""


class Classing(NamedTuple):
    """How interview scores become classes: the cuts, and what each candidate's interview is weighed with."""

    borders: Sequence[float]
    share: np.ndarray
    other: np.ndarray

    def classes(self, scores: np.ndarray) -> np.ndarray:
        """Return the index of the class for each interview score. `scores` has a row for each candidate."""
        combined = self.other[:, None] + self.share[:, None] * (scores - self.other[:, None])
        return np.searchsorted(self.borders, combined + CUT_TOLERANCE, side="right")

    def edges(self, classes: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Return the lowest and the highest interview score that lead to each of these classes."""
        cuts, other = np.array([-FAR, *self.borders, FAR]) - CUT_TOLERANCE, self.other[:, None]
        low, high = (other + (cuts[classes + side] - other) / self.share[:, None].clip(TINY) for side in (0, 1))
        # No examiner's score lies off the scale, so a cut that only such a score would cross is out of reach.
        return np.where(low <= 0.5, -FAR, low.clip(max=FAR)), np.where(high >= 10.5, FAR, high.clip(-FAR))


def scores_after_review(score: np.ndarray) -> np.ndarray:
    """Return the interview's score under each of the ten levels, by the rule of `combined.interview_score`."""
    return np.where((score[:, None] >= KNOTS - 0.5) & (score[:, None] < KNOTS + 0.5), score[:, None], KNOTS)


def chances(model: ErrorModel, classing: Classing, score: np.ndarray, spread: np.ndarray, level: np.ndarray) -> Chances:
    """Return each candidate's chances. `level` is the one that a person gave, from 1 to 10, or else 0."""
    centre, width = (each[:, None] for each in model.predict(score, spread))

    def mass(low: np.ndarray, high: np.ndarray) -> np.ndarray:
        below = [logistic((edge - centre) / (LOGISTIC_SCALE * width)) for edge in (low, high)]
        return (below[1] - below[0]).clip(0)

    now, after = classing.classes(score[:, None]), classing.classes(scores_after_review(score))
    low, high = classing.edges(after)
    low, high = np.maximum(low, LEVEL_EDGES[:-1]), np.minimum(high, LEVEL_EDGES[1:])
    levels, right_after, right = mass(LEVEL_EDGES[:-1], LEVEL_EDGES[1:]), mass(low, high), mass(*classing.edges(now))
    # A level that the model all but ruled out says nothing of where in it the candidate stands.
    evenly = (high.clip(max=10.5) - low.clip(0.5)).clip(0, 1)
    given = ((right_after + TINY * evenly) / (levels + TINY))[np.arange(len(score)), level - 1]
    unreviewed = level == 0
    return Chances(
        right=np.where(unreviewed, right[:, 0], given),
        gain=(right_after.sum(1) - right[:, 0]).clip(0) * unreviewed,
        change=(levels * (after != now)).sum(1) * unreviewed,
    )
