"""Fits a scale to teachers' levels, by an ordered probit regression whose priors keep it near a plain shift."""

from __future__ import annotations

import random
from collections.abc import Mapping
from typing import NamedTuple, get_args

import numpy as np
from scipy.optimize import minimize
from scipy.special import ndtr

from mensetsu.data.scales import Method, Scale
from mensetsu.scoring.rater.scale import BORDERS, scaled_scores

FOLDS = 5
SHIFT_PRIOR, WIDTH_PRIOR, SLOPE_PRIOR, CUT_PRIOR = 3, 0.35, 0.25, 0.25
"""The standard deviations of the priors: on the shift in levels, and on the logarithms of the other parameters."""
SLIP = 0.003
"""The probability of any level whatever the score, so that one mistyped level does not drag the scale."""
LEAST_GAIN = 0.5
"""The log likelihood by which a richer method must beat a simpler one on held-out interviews."""
GAPS = len(BORDERS) - 1


class Sample(NamedTuple):
    """Interviews as arrays: the rater's own scores and spreads, the teachers' levels from 1 to 10, and the ids."""

    scores: np.ndarray
    spreads: np.ndarray
    levels: np.ndarray
    people: np.ndarray

    def part(self, chosen: np.ndarray) -> Sample:
        return Sample(*(each[chosen] for each in self))


def stratified_folds(scores: Mapping[str, float], seed: int = 0) -> dict[str, int]:
    """Give each person, by id, a fold of a cross-validation, so that every fold has the same mix of levels."""
    order = sorted(random.Random(seed).sample(sorted(scores), len(scores)), key=scores.__getitem__)
    return {name: position % FOLDS for position, name in enumerate(order)}


def held_out_parts(sample: Sample) -> list[np.ndarray]:
    """Return a mask of each fold's interviews. One person's interviews share a fold."""
    folds = stratified_folds(dict(zip(sample.people, sample.levels, strict=True)))
    numbers = np.array([folds[each] for each in sample.people])
    return [numbers == fold for fold in np.unique(numbers)]


def _borders(cuts: np.ndarray, width: float, sample: Sample) -> np.ndarray:
    """Return how many standard deviations each teacher's level begins (row 0) and ends (row 1) from the score."""
    edges = np.concatenate([[-1e3], cuts, [1e3]])
    return (edges[[sample.levels - 1, sample.levels]] - sample.scores) / (width * sample.spreads)


def _likelihoods(borders: np.ndarray) -> np.ndarray:
    return ndtr(borders[1]) - ndtr(borders[0]) + SLIP


def _shifted_beyond(scale: Scale, scores: np.ndarray) -> Scale:
    """Return the scale with every level as wide as the rater's own, below the lowest score and above the highest.

    No interview speaks for a slope there, and one that went on could put the top levels out of everyone's reach.
    """
    cuts, ends = np.array(scale.cuts), np.array([scores.min(), scores.max()])
    below, above = (BORDERS + shift for shift in ends - scaled_scores(scale, ends))
    cuts = np.select([cuts < ends[0], cuts > ends[1]], [below, above], cuts)
    return scale.model_copy(update={"cuts": tuple(cuts.round(3).tolist())})


def fit(sample: Sample, method: Method) -> Scale:
    """Return the likeliest scale of one method.

    Its parameters are a shift, the logarithm of the width, that of all the gaps between cuts, and that of each gap.
    """
    priors = np.array([SHIFT_PRIOR, WIDTH_PRIOR, SLOPE_PRIOR, *[CUT_PRIOR] * GAPS])
    free, centre = {"shift": 2, "slope": 3, "cuts": len(priors)}[method], float(sample.levels.mean())
    # How much of each gap lies between the teachers' mean level and each cut.
    between = (BORDERS[:, None] - BORDERS[:-1]).clip(0, 1) - (centre - BORDERS[:-1]).clip(0, 1)

    def unpacked(values: np.ndarray) -> tuple[np.ndarray, np.ndarray, float]:
        shift, width, slope, *own = np.concatenate([values, np.zeros(len(priors) - free)])
        gaps = np.exp(slope + np.array(own))
        return np.clip(centre, BORDERS[0], BORDERS[-1]) + shift + between @ gaps, gaps, float(np.exp(width))

    def loss(values: np.ndarray) -> tuple[float, np.ndarray]:
        cuts, gaps, width = unpacked(values)
        likelihoods = _likelihoods(borders := _borders(cuts, width, sample))
        pulls = np.array([[1], [-1]]) * np.exp(-(borders**2) / 2) / (2 * np.pi) ** 0.5 / likelihoods
        edges = np.concatenate([sample.levels - 1, sample.levels])
        by_cut = np.bincount(edges, (pulls / (width * sample.spreads)).ravel(), len(BORDERS) + 2)[1:-1]
        by_gap = by_cut @ between * gaps
        gradient = np.array([by_cut.sum(), -(pulls * borders).sum(), by_gap.sum(), *by_gap])[:free]
        pull = values / priors[:free] ** 2
        return float(values @ pull / 2 - np.log(likelihoods).sum()), gradient + pull

    start = np.pad([np.median(sample.scores - sample.levels)], (0, free - 1))
    bounds = [(-9, 9), *[(-2, 2)] * (free - 1)]
    cuts, _, width = unpacked(minimize(loss, start, jac=True, bounds=bounds, tol=1e-7).x)
    # The cuts are uncertain too, the more so the fewer the interviews.
    width *= (1 + min(free, 6) / len(sample.levels)) ** 0.5
    scale = Scale(cuts=tuple(cuts.round(3).tolist()), width=round(width, 3), method=method)
    return scale if method == "shift" else _shifted_beyond(scale, sample.scores)


def _held_out_likelihood(sample: Sample, method: Method) -> float:
    total = 0.0
    for held in held_out_parts(sample):
        scale = fit(sample.part(~held), method)
        total += np.log(_likelihoods(_borders(np.array(scale.cuts), scale.width, sample.part(held)))).sum()
    return total


def learn(sample: Sample) -> Scale:
    """Fit a scale by the simplest method that cross-validation does not find clearly worse than a richer one.

    More interviews both show a richer method's worth and outweigh its priors, so more of it is used as they grow.
    """
    methods = get_args(Method)
    merits = [_held_out_likelihood(sample, method) - LEAST_GAIN * rank for rank, method in enumerate(methods)]
    return fit(sample, methods[int(np.argmax(merits))])
