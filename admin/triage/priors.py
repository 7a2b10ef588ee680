"""What is believed of the machine's errors before a sitting's first review, by how far people have checked it."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import Literal

import numpy as np

from mensetsu.admin.triage.error_model import KNOTS, Prior, belief
from mensetsu.data.rating_summary import SERIOUS_FLAGS

Evidence = Literal["corpus", "school", "none"]
"""Whose levels the scores have been checked against: a corpus's raters', the school's own teachers', or no one's."""
CORPUS_SHAPE = np.array(
    [
        [0.12, 0.11, 0.13, 0.0, -0.11, -0.13, -0.13, -0.07, -0.04, -0.02],
        [-0.36, -0.54, -0.71, -0.29, 0.46, 0.41, 0.12, -0.02, -0.06, -0.07],
    ]
)
"""The bias, and the logarithm of the multiple of the spread, at each level of the rater that reports SST levels.

They are fitted to the corpus's out-of-fold ratings. `mensetsu evaluate --only triage` prints them.
"""
THIN_EVIDENCE = frozenset({"not_ratable", "outside_floor_and_ceiling", "criteria_disagree", "little_speech"})
THIN_SPREAD, UNSOUND_SPREAD = 0.5, 1.5
"""The error, in levels, that is added for thin evidence, and for answers that may be lost, misheard or another's.

Both are assumptions, since the corpus has few interviews of the first kind and none of the second.
"""
UNSOUND = SERIOUS_FLAGS - THIN_EVIDENCE


def prior_for(evidence: Evidence, shape: np.ndarray = CORPUS_SHAPE) -> Prior:
    """Return the prior for a sitting. It allows for a school with standards of its own, which a few reviews reveal."""
    mean = np.append(shape[0], np.zeros(len(KNOTS))) if evidence == "corpus" else None
    own_standards = belief(shift=0.8, local=0.3, width=0.35, mean=mean)
    if evidence == "none":
        return ((1, own_standards),)
    usual = belief(0.04, 0.04, 0.12, mean) if evidence == "corpus" else belief(0.1, 0.15, 0.25)
    return ((0.99, usual), (0.01, own_standards))


def _added_spread(flags: Collection[str]) -> float:
    if not UNSOUND.isdisjoint(flags):
        return UNSOUND_SPREAD
    return 0 if THIN_EVIDENCE.isdisjoint(flags) else THIN_SPREAD


def spreads(
    stated: np.ndarray, corpus_score: np.ndarray, flags: Sequence[Collection[str]], shape: np.ndarray = CORPUS_SHAPE
) -> np.ndarray:
    """Return each rating's spread, corrected by what the corpus shows at its score and widened for its flags.

    `corpus_score` is the score before any calibration, or NaN for a rater that was not trained on the corpus.
    """
    multiple = np.exp(np.nan_to_num(np.interp(corpus_score, KNOTS, shape[1])))
    return np.hypot(stated * multiple, list(map(_added_spread, flags)))
