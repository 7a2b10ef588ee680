"""Simulates reviewing the doubtful third of intakes drawn from the English corpus, whose raters act as examiners.

An intake is two of the five folds. Each score is out of fold, and the correction of its spread is fitted to the other
three. The corpus has one human level for each interview, so an examiner is taken to be right.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np

from mensetsu.admin.calibration.comparison import compare
from mensetsu.admin.calibration.records import Example, Examples, Reading
from mensetsu.admin.review.results import Stage
from mensetsu.admin.triage.chances import Chances, Classing, chances, scores_after_review
from mensetsu.admin.triage.error_model import FAR, KNOTS, Reviewed, belief, learn
from mensetsu.admin.triage.order import place_in_queue
from mensetsu.admin.triage.priors import Evidence, prior_for, spreads
from mensetsu.data.levels import Level
from mensetsu.data.provenance import Provenance
from mensetsu.data.rating_summary import SERIOUS_FLAGS, Concern
from mensetsu.lab.evaluate.rater import RaterEvaluator
from mensetsu.lab.metrics import Row
from mensetsu.lab.train.rater import human_score
from mensetsu.lab.train.shipped.raters import fold_of
from mensetsu.scoring.rater.scale import scaled_scores, score_of_sst

BATCH, BANDS = 15, 4
"""The number of reviews between two fits, and of the bands in which probabilities are checked."""
CALIBRATE_AFTER = 45
"""The number of reviews after which a school calibrates, if it does."""
SST_EDGES = np.array([-FAR, *(score_of_sst(level + 0.5) for level in range(1, 9)), FAR])
SIX = (2.5, 3.5, 4.5, 5.5, 6.5)


class Rated(NamedTuple):
    """An interview's out-of-fold rating, and its human score."""

    score: float
    spread: float
    flags: tuple[str, ...]
    fold: int
    human: float


class School(NamedTuple):
    """How a simulated school differs from the corpus's raters, and how it places."""

    borders: tuple[float, ...] = SIX
    stricter: float = 0
    deference: float = 0
    """The share of reviews in which the examiner keeps the machine's level."""
    interview_share: float = 1
    """The interview's weight beside a written score, which is the human score with an error of 0.7 levels."""
    calibrates: bool = False
    """Whether it calibrates on its first reviews."""


SCHOOLS = {
    "cuts at NH, IL, IM, IH, AL": School(),
    "cuts at NM, NH, IL, IM, IH": School((1.5, 2.5, 3.5, 4.5, 5.5)),
    "cuts at NM, IL, IM, IH, AL": School((1.5, 3.5, 4.5, 5.5, 6.5)),
    "two cuts inside levels": School((3.5, 4, 4.5, 5, 5.5)),
    "half the weight on a written score": School(interview_share=0.5),
    "examiners defer in a fifth of reviews": School(deference=0.2),
    "half a level stricter": School(stricter=0.5),
    "half a level stricter, and calibrates": School(stricter=0.5, calibrates=True),
    "a level stricter": School((1.5, 2.5, 3.5, 4.5, 5.5), stricter=1),
    "a level stricter, and calibrates": School((1.5, 2.5, 3.5, 4.5, 5.5), stricter=1, calibrates=True),
}


def out_of_fold(trials: RaterEvaluator) -> list[Rated]:
    """Return each rated English interview's rating by a rater that has not learned from it."""
    interviews = trials.interviews_with_levels("en")
    return [
        Rated(rating.score, rating.spread, rating.flags, fold_of(each), human)
        for each, rating in zip(interviews, trials.rate(interviews), strict=True)
        if rating.score and rating.spread and (human := human_score(each))
    ]


def fit_shape(rated: Sequence[Rated]) -> np.ndarray:
    """Fit `priors.CORPUS_SHAPE` to the human SST levels."""
    score, spread, human = np.array([(each.score, each.spread, each.human) for each in rated]).T
    sst = np.searchsorted(SST_EDGES, human)
    reviews = Reviewed(score, spread, SST_EDGES[sst - 1], SST_EDGES[sst], np.zeros(len(score), bool))
    return learn(((1, belief(0.1, 0.15, 0.4)),), reviews).mean[:-1].reshape(2, len(KNOTS))


def _levels(scores: np.ndarray) -> np.ndarray:
    return np.array([Level.nearest(each).score for each in scores])


class Intake:
    """One simulated sitting, which is reviewed in the product's own order."""

    def __init__(self, rated: Sequence[Rated], shape: np.ndarray, school: School, rng: np.random.Generator) -> None:
        self._rated, self._shape, self._school = rated, shape, school
        self._score, self._stated, human = np.array([(each.score, each.spread, each.human) for each in rated]).T
        self._corpus_score, self._truth = self._score, (human - school.stricter).clip(1)
        written = rng.normal(self._truth, 0.7)
        self._classing = Classing(school.borders, np.full(len(rated), school.interview_share), written)
        self._defers = rng.random(len(rated)) < school.deference
        self._serious = np.array([not SERIOUS_FLAGS.isdisjoint(each.flags) for each in rated])
        self._evidence: Evidence = "corpus"
        self.level = np.zeros(len(rated), int)

    def wrong(self, level: np.ndarray | None = None) -> np.ndarray:
        """Return who is in the wrong class, after the reviews so far or with these levels."""
        level = self.level if level is None else level
        reviewed = scores_after_review(self._score)[np.arange(len(level)), level - 1]
        classes = self._classing.classes(np.column_stack([np.where(level, reviewed, self._score), self._truth]))
        return classes[:, 0] != classes[:, 1]

    def examiners_levels(self) -> np.ndarray:
        return _levels(np.where(self._defers, self._score, self._truth))

    def chances(self) -> Chances:
        spread = spreads(self._stated, self._corpus_score, [each.flags for each in self._rated], self._shape)
        used = (self.level > 0) & ~self._serious
        reviews = Reviewed.of(self._score[used], spread[used], self.level[used], np.ones(used.sum(), bool))
        model = learn(prior_for(self._evidence, self._shape), reviews)
        return chances(model, self._classing, self._score, spread, self.level)

    def review(self, count: int) -> None:
        gain, waiting = self.chances().gain, np.flatnonzero(self.level == 0)
        concerns = [Concern.SERIOUS if self._serious[at] else bool(self._rated[at].flags) for at in range(len(gain))]
        first = sorted(waiting, key=lambda at: place_in_queue(Stage.UNREVIEWED, concerns[at], False, gain[at]))[:count]
        self.level[first] = self.examiners_levels()[first]

    def calibrate(self) -> None:
        """Learn a scale from the reviews so far, and put the sitting on it if it is better."""
        examples = []
        for at in np.flatnonzero(self.level):
            level = Level.nearest(self._score[at])
            reading = Reading(score=self._score[at], spread=self._stated[at], interval=(level, level))
            examples.append(Example(str(at), Level.nearest(self.level[at]), reading, np.array([at], np.uint32)))
        found = compare(Examples(examples), "en", Provenance({}), None, ())
        if found.outcome == "better" and (scale := found.scale):
            reach = scale.width * self._stated
            low, self._score, high = (scaled_scores(scale, self._score + side * reach) for side in (-1, 0, 1))
            self._stated, self._evidence = ((high - low) / 2).clip(0.1), "school"


def _worst_band(stated: np.ndarray, right: np.ndarray) -> float:
    """Return the largest gap between the stated and the true share, among equal bands of the stated probability."""
    bands = np.array_split(np.argsort(stated), BANDS)
    return max(abs(float(stated[band].mean() - right[band].mean())) for band in bands)


def _simulate(held_out: Sequence[tuple[Sequence[Rated], np.ndarray]], school: School, seed: int) -> dict[str, float]:
    rng, counts, before, after = np.random.default_rng(seed), [], [], []
    for rated, shape in held_out:
        intake, third = Intake(rated, shape, school, rng), len(rated) // 3
        before.append((intake.chances().right, ~(wrong := intake.wrong())))
        for done in range(0, third, BATCH):
            if school.calibrates and done == CALIBRATE_AFTER:
                intake.calibrate()
            intake.review(min(BATCH, third - done))
        rest = intake.level == 0
        after.append((intake.chances().right[rest], ~intake.wrong()[rest]))
        counts.append((wrong.sum(), intake.wrong().sum(), intake.wrong(intake.examiners_levels()).sum()))
    (first, left, beyond), (stated, right) = np.sum(counts, 0), np.concatenate(after, 1)
    stated_first, right_first = np.concatenate(before, 1)
    return {
        "misplaced": 1 - right_first.mean(),
        "stated_at_first": 1 - stated_first.mean(),
        "worst_band_at_first": _worst_band(stated_first, right_first),
        "removed": 1 - left / first,
        "removed_by_reviewing_all": 1 - beyond / first,
        "rest_right": right.mean(),
        "rest_stated": stated.mean(),
        "worst_band": _worst_band(stated, right),
    }


def report(rated: Sequence[Rated], seed: int) -> Iterator[Row]:
    """Yield what reviewing a third achieves at each school, and the shape that the whole corpus gives.

    `removed` is the share of the machine's misplacements. `rest_*` and `worst_band` are of those left unreviewed.
    """
    held_out = [
        ([each for each in rated if each.fold in pair], fit_shape([each for each in rated if each.fold not in pair]))
        for pair in combinations(sorted({each.fold for each in rated}), 2)
    ]
    title = f"A third reviewed, with six classes, in {len(held_out)} intakes drawn from {len(rated):,} interviews"
    for name, school in SCHOOLS.items():
        yield Row(title, name, _simulate(held_out, school, seed))
    for name, values in zip(("bias", "logarithm of the multiple"), fit_shape(rated), strict=True):
        yield Row("The corpus's shape", name, dict(zip(Level, values.tolist(), strict=True)))
