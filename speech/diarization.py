"""Tells two speakers apart on one microphone, by clustering their voices and smoothing over time.

It learns the two voices from the recording itself, so it needs no model, and works in any language.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from scipy.special import expit

from mensetsu.speech.voice_features import Voices

SHRINKAGE = 0.7
"""How far the covariance of one voice's chunks is shrunk towards a sphere."""
STAY_IN_RUN, STAY_AFTER_PAUSE = 0.97, 0.75
"""The prior probability that the next chunk has the same speaker."""
STARTS, ROUNDS = 3, 8
"""How many principal components are each tried as the first split, and how often that split is refined."""
TEMPERING, MAX_LOG_ODDS = 0.5, 6
"""Neighbouring chunks err together, so each one's evidence is limited, and in the end counts for less than in full."""
MARKED_LOG_ODDS = 30


class Diarization(NamedTuple):
    """Who speaks in each chunk of a recording."""

    first: np.ndarray
    """The probability that each chunk is the first of the two voices."""
    separation: float
    """How many standard deviations lie between the two voices."""


def _smoothed(evidence: np.ndarray, stay: np.ndarray) -> np.ndarray:
    """Return each chunk's probability under a two-state hidden Markov model, given each one's own log odds."""

    def carried(own: np.ndarray, staying: np.ndarray) -> np.ndarray:
        odds = [1.0]
        for ratio, same in zip(np.exp(own[:-1]).tolist(), staying.tolist(), strict=True):
            odds.append((odds[-1] * ratio * same + 1 - same) / (odds[-1] * ratio * (1 - same) + same))
        return np.log(odds)

    return expit(carried(evidence, stay) + evidence + carried(evidence[::-1], stay[::-1])[::-1])


def _whitened(voices: Voices, weights: np.ndarray) -> np.ndarray:
    """Scale the vectors by how they vary between neighbours in a run, which nearly always have one speaker."""
    steps = np.diff(voices.vectors, axis=0)[np.diff(voices.runs) == 0]
    identity = np.eye(voices.vectors.shape[1])
    spread = (steps.T @ steps + 1e-3 * identity) / (2 * len(steps) + 1)
    sizes, directions = np.linalg.eigh((1 - SHRINKAGE) * spread + SHRINKAGE * spread.diagonal().mean() * identity)
    return (voices.vectors - np.average(voices.vectors, 0, weights)) @ (directions / sizes**0.5)


def _centres(vectors: np.ndarray, weights: np.ndarray, runs: np.ndarray) -> np.ndarray:
    """Return a voice's centre for each chunk, leaving out the chunk's own run so that it cannot vote for itself."""
    weighted = weights[:, None] * np.column_stack([vectors, np.ones(len(vectors))])
    by_run = np.zeros((runs.max() + 1, weighted.shape[1]))
    np.add.at(by_run, runs, weighted)
    others = by_run.sum(axis=0) - by_run[runs]
    return others[:, :-1] / (others[:, -1:] + 1)


def diarize(voices: Voices, marks: np.ndarray | None = None) -> Diarization:
    """Divide a recording's chunks between two voices. `marks` is 1 or -1 where a person has said first or second."""
    weights = np.diff(voices.times)[:, 0].clip(0.01)
    vectors, stay = _whitened(voices, weights), np.where(np.diff(voices.runs), STAY_AFTER_PAUSE, STAY_IN_RUN)
    known = np.zeros(len(weights)) if marks is None else marks

    def judged(evidence: np.ndarray) -> np.ndarray:
        return _smoothed(np.where(known, MARKED_LOG_ODDS * known, evidence.clip(-MAX_LOG_ODDS, MAX_LOG_ODDS)), stay)

    def refined(start: np.ndarray) -> tuple[float, Diarization]:
        evidence = start / (start.std() + 1e-9)
        for _ in range(ROUNDS):
            first = judged(evidence)
            shares = weights * np.array([first, 1 - first]) + 1e-9
            one, other = (_centres(vectors, share, voices.runs) for share in shares)
            leaning = ((vectors - (one + other) / 2) * (one - other)).sum(axis=1)
            means = shares @ leaning / shares.sum(axis=1)
            variance = (shares * (leaning - means[:, None]) ** 2).sum() / weights.sum() + 1e-9
            distance = max(means[0] - means[1], 0)
            evidence = weights * (leaning - means.mean()) * distance / variance
        found = Diarization(judged(TEMPERING * evidence), float(distance / variance**0.5))
        return distance * shares.sum(axis=1).prod(), found

    axes = np.linalg.svd(vectors * weights[:, None] ** 0.5, full_matrices=False)[2]
    starts = [*(axes[:STARTS] @ vectors.T), voices.vectors[:, -1]]
    if known.any():
        starts.append(vectors @ (vectors[known > 0].mean(axis=0) - vectors[known < 0].mean(axis=0)))
        starts = [each * np.sign(each @ known) for each in starts]
    return max(map(refined, starts), key=lambda each: each[0])[1]
