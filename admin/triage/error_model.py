"""A model of how far examiners' levels lie from the machine's scores, which learns from a sitting's reviews.

It is an ordinal regression: the examiner's score is the machine's, plus a bias, plus a logistic error that is a
multiple of the rating's spread. The bias and the multiple vary smoothly along the scale, under a Gaussian prior.

Reviews are chosen by doubt, so they disagree more often than the rest would. That misleads no fit here, since each
counts by its likelihood given its own score and spread, which are all that chose it. An examiner who saw the machine's
level may have deferred to it, so such an agreement counts for less than a blind one.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

KNOTS = np.arange(1.0, 11)
"""The scores at which the bias and the multiple of the spread are kept. Between them, both are interpolated."""
BIAS, WIDTH, DEFERENCE = slice(0, 10), slice(10, 20), 20
"""The parameters' places: the biases, the logarithms of the multiples, and the log-odds that an examiner defers."""
USUAL_DEFERENCE, DEFERENCE_SD = -2.5, 1.2
"""The prior on those log-odds, which is 8%, and from 1% to 46%. It is an assumption, which blind ratings correct."""
LOGISTIC_SCALE = 0.588
"""The scale of the logistic distribution that lies closest to the standard normal one."""
FAR = 1000.0
"""A score beyond either end of the scale."""
LEVEL_EDGES = np.array([-FAR, *np.arange(1.5, 10), FAR])
MAX_STEPS, TOLERANCE = 40, 1e-3


class Reviewed(NamedTuple):
    """Interviews that have both a machine's score and a person's level, as parallel arrays."""

    score: np.ndarray
    spread: np.ndarray
    low: np.ndarray
    high: np.ndarray
    """`low` and `high` are the edges of the level that the person gave."""
    saw_level: np.ndarray
    """Whether the person could see the machine's level."""

    @classmethod
    def of(cls, score: np.ndarray, spread: np.ndarray, level: np.ndarray, saw_level: np.ndarray) -> Reviewed:
        """Build it from levels that are numbers from 1 to 10."""
        return cls(score, spread, LEVEL_EDGES[level - 1], LEVEL_EDGES[level], saw_level)


def logistic(values: np.ndarray) -> np.ndarray:
    return 0.5 + 0.5 * np.tanh(values / 2)


def _knot_weights(scores: np.ndarray) -> np.ndarray:
    return np.maximum(1 - np.abs(scores.clip(KNOTS[0], KNOTS[-1])[:, None] - KNOTS), 0)


class ErrorModel(NamedTuple):
    """A Gaussian belief about the parameters."""

    mean: np.ndarray
    covariance: np.ndarray

    @property
    def deference(self) -> float:
        """The share of reviews in which an examiner who sees the machine's level keeps it whatever they heard."""
        return float(logistic(self.mean[DEFERENCE]))

    def predict(self, score: np.ndarray, spread: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Return the centre and the spread of an examiner's score, which includes what is unknown of the parameters."""
        weights = _knot_weights(score)
        bias_variance, width_variance = (
            ((weights @ self.covariance[part, part]) * weights).sum(1) for part in (BIAS, WIDTH)
        )
        own = spread * np.exp(weights @ self.mean[WIDTH] + width_variance / 2)
        return score + weights @ self.mean[BIAS], np.sqrt(own**2 + bias_variance)


Prior = tuple[tuple[float, ErrorModel], ...]
"""The kinds of school that a sitting may belong to, each with its probability."""


def belief(shift: float, local: float, width: float, mean: np.ndarray | None = None) -> ErrorModel:
    """Return a belief with these standard deviations: of a shared bias, a local one, and the logarithm of the spread.

    `mean` has the biases and the logarithms that are expected, which are 0 by default.
    """
    near = np.exp(-np.abs(KNOTS[:, None] - KNOTS) / 2)
    covariance = np.zeros((DEFERENCE + 1, DEFERENCE + 1))
    covariance[BIAS, BIAS] = shift**2 + local**2 * near
    covariance[WIDTH, WIDTH] = width**2 * (1 + near) / 2
    covariance[DEFERENCE, DEFERENCE] = DEFERENCE_SD**2
    return ErrorModel(np.append(np.zeros(DEFERENCE) if mean is None else mean, USUAL_DEFERENCE), covariance)


def _likelihood(theta: np.ndarray, reviews: Reviewed, weights: np.ndarray) -> tuple[float, np.ndarray]:
    """Return the reviews' log-likelihood, and each review's gradient of it."""
    centre = reviews.score + weights @ theta[BIAS]
    scale = LOGISTIC_SCALE * reviews.spread * np.exp(weights @ theta[WIDTH])
    edges = (np.stack([reviews.low, reviews.high]) - centre) / scale
    below = logistic(edges)
    own, density = below[1] - below[0], below * (1 - below)
    defers = logistic(theta[DEFERENCE]) * reviews.saw_level
    agrees = (reviews.low <= reviews.score) & (reviews.score < reviews.high)
    # The floor keeps a slip of the hand, many levels away, from moving everyone else.
    chance = (1 - defers) * own + defers * agrees + 1e-5
    by_bias = (1 - defers) * (density[0] - density[1]) / scale / chance
    by_width = (1 - defers) * (density[0] * edges[0] - density[1] * edges[1]) / chance
    by_deference = defers * (1 - defers) * (agrees - own) / chance
    gradients = np.column_stack([weights * by_bias[:, None], weights * by_width[:, None], by_deference])
    return float(np.log(chance).sum()), gradients


def _fit(prior: ErrorModel, reviews: Reviewed) -> tuple[ErrorModel, float]:
    """Return the Laplace approximation of the posterior, and the logarithm of the evidence for this prior."""
    precision, weights = np.linalg.inv(prior.covariance), _knot_weights(reviews.score)

    def at(theta: np.ndarray) -> tuple[float, np.ndarray]:
        fit, gradients = _likelihood(theta, reviews, weights)
        return fit - (theta - prior.mean) @ precision @ (theta - prior.mean) / 2, gradients

    shifted = prior.mean.copy()
    shifted[BIAS] += np.median((reviews.low.clip(0.5) + reviews.high.clip(max=10.5)) / 2 - reviews.score)
    theta = max(prior.mean, shifted, key=lambda each: at(each)[0])
    (best, gradients), size = at(theta), 1.0
    for _ in range(MAX_STEPS):
        slope = gradients.sum(0) - precision @ (theta - prior.mean)
        step = size * np.linalg.solve(precision + gradients.T @ gradients, slope)
        if step @ slope < TOLERANCE:
            break
        if (tried := at(theta + step))[0] > best:
            theta, (best, gradients), size = theta + step, tried, min(2 * size, 1)
        else:
            size /= 2
    covariance = np.linalg.inv(precision + gradients.T @ gradients)
    return ErrorModel(theta, covariance), best + np.linalg.slogdet(covariance @ precision)[1] / 2


def learn(prior: Prior, reviews: Reviewed) -> ErrorModel:
    """Return the belief after the reviews, in which each kind of school counts by how well it explains them."""
    fits = [_fit(kind, reviews) if len(reviews.score) else (kind, 0.0) for _, kind in prior]
    odds = np.log([share for share, _ in prior]) + [evidence for _, evidence in fits]
    shares = np.exp(odds - odds.max())
    means = np.array([each.mean for each, _ in fits])
    mean = np.average(means, 0, shares)
    covariances = [each.covariance + np.outer(each.mean - mean, each.mean - mean) for each, _ in fits]
    return ErrorModel(mean, np.average(covariances, 0, shares))
