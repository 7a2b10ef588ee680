"""Refitting a rater on an institution's own rated interviews."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

import numpy as np

from mensetsu.admin.calibration.comparison import fair_comparison, unseen
from mensetsu.admin.calibration.fitting import FOLDS, stratified_folds
from mensetsu.admin.calibration.records import LEAST_INTERVIEWS
from mensetsu.data.errors import InputError
from mensetsu.data.fingerprints import Fingerprint, fingerprint_of
from mensetsu.data.interviews import LabelledInterview
from mensetsu.data.levels import Level
from mensetsu.data.scales import Scale
from mensetsu.lab.metrics import agreement
from mensetsu.lab.progress import track
from mensetsu.lab.train.rater import Case, cases_of, fit_correction, fit_from_scratch, human_score
from mensetsu.language.language import Language
from mensetsu.runtime.engines import ErrorDetector
from mensetsu.scoring.rater.level_model import LevelModel
from mensetsu.scoring.rater.scale import scaled_scores

MIN_FOR_NEW_MODEL = 300
"""The minimum number of interviews for also trying a model trained from scratch."""
MIN_QWK = 0.5
"""The minimum quadratic weighted kappa at which a refitted model can count as better."""


class Refit(NamedTuple):
    """A refitted rater, with its training interviews and the agreement figures before and after."""

    model: LevelModel
    interviews: list[LabelledInterview]
    before: dict[str, float]
    """The current rater's agreement with the human levels."""
    after: dict[str, float]
    """The refitted rater's agreement with the human levels, cross-validated."""

    @property
    def better(self) -> bool:
        """Whether the refitted rater beats the current one: a lower RMSE, and a kappa that is no lower.

        The kappa must also reach a minimum, because a model that always predicts the mean can have a small error too.
        """
        return self.after["rmse"] < self.before["rmse"] and self.after["qwk"] >= max(self.before["qwk"], MIN_QWK)


def _figures(cases: Sequence[Case], models: Sequence[LevelModel], scale: Scale | None = None) -> dict[str, float]:
    """Return the agreement figures and the RMSE, scoring each case with the model for its fold."""
    truth = np.array([case.score for case in cases])
    scores = np.array([models[case.fold].score(case.features) for case in cases])
    scores = scaled_scores(scale, scores) if scale else scores
    levels = ([Level.nearest(score).score for score in each] for each in (truth, scores))
    return {**agreement(*levels), "rmse": float(np.sqrt(np.mean((scores - truth) ** 2)))}


def refit(
    interviews: Iterable[LabelledInterview],
    language: Language,
    detector: ErrorDetector,
    current: LevelModel,
    shipped: LevelModel,
    seed: int,
    learned: Sequence[Fingerprint] = (),
    scale: Scale | None = None,
) -> Refit:
    """Refit the rater on interviews that people have rated, and cross-validate it against the current rater.

    A correction to the shipped model is tried and, with enough interviews, a new model too. The one with the lower
    error is returned. Only human levels are trained on, since an export keeps the machine's under `machine`.
    The interviews that the current rater has `learned` from would flatter it, so the two are compared on the others,
    if there are enough of those. The current rater is scored on the institution's `scale`, which the new one replaces.
    """
    rated = ((each, score) for each in interviews if each.language == language.code and (score := human_score(each)))
    used = [
        (each, cases)
        for each, score in track(rated, "measuring")
        if (cases := cases_of(each, score, 0, language, detector, seed))
    ]
    groups = [cases for _, cases in used]
    if len(groups) < LEAST_INTERVIEWS:
        need = f"at least {LEAST_INTERVIEWS} interviews with speech and a person's `level` or `sst_level`"
        raise InputError(f"refitting needs {need}, and the file has {len(groups)} in {language.name}")
    # Interviews with the same id (one speaker's) share a fold, and the folds are stratified by level.
    scores = {cases[0].interview: cases[0].score for cases in groups}
    if len({Level.nearest(score) for score in scores.values()}) < 3 or len(scores) < LEAST_INTERVIEWS:
        raise InputError(f"refitting needs {LEAST_INTERVIEWS} different ids, at three or more different levels")
    folds = stratified_folds(scores, seed)
    cases = [case._replace(fold=folds[case.interview]) for group in groups for case in group]
    fair = fair_comparison(unseen([fingerprint_of(turn.response for turn in each.turns) for each, _ in used], learned))
    compared = {each.id for (each, _), chosen in zip(used, fair, strict=True) if chosen}
    whole = [case for case in cases if case.part == "whole" and case.interview in compared]
    config = shipped.config.model_copy(update={"trained_to": max(shipped.config.trained_to, *scores.values())})
    ways: list[Callable[[Sequence[Case]], LevelModel]] = [
        lambda some: fit_correction(some, LevelModel(config, shipped.tensors))
    ]
    if len(groups) >= MIN_FOR_NEW_MODEL:
        ways.append(lambda some: fit_from_scratch(some, config))
    results = [
        _figures(
            whole, [fit([case for case in cases if case.fold != fold]) for fold in track(range(FOLDS), "validating")]
        )
        for fit in ways
    ]
    best = int(np.argmin([figures["rmse"] for figures in results]))
    return Refit(
        ways[best](cases), [each for each, _ in used], _figures(whole, [current] * FOLDS, scale), results[best]
    )
