"""Refitting a rater on an institution's own rated interviews."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

import numpy as np

from mensetsu.data.errors import InputError
from mensetsu.data.interviews import LabelledInterview
from mensetsu.data.levels import Level
from mensetsu.lab.metrics import agreement
from mensetsu.lab.progress import track
from mensetsu.lab.train.rater import FOLDS, Case, cases_of, fit_correction, fit_whole, human_score
from mensetsu.language.language import Language
from mensetsu.scoring.rater.level_model import LevelModel

LEAST_INTERVIEWS, LEAST_FOR_NEW_MODEL = 30, 300
LEAST_QWK = 0.5


class Refit(NamedTuple):
    model: LevelModel
    interviews: int
    before: dict[str, float]
    after: dict[str, float]
    """Cross-validated."""

    @property
    def better(self) -> bool:
        """A model that only guesses the mean has a small error too, so the kappa must hold as well."""
        return self.after["rmse"] < self.before["rmse"] and self.after["qwk"] >= max(self.before["qwk"], LEAST_QWK)


def _figures(cases: Sequence[Case], models: Sequence[LevelModel]) -> dict[str, float]:
    truth = np.array([case.score for case in cases])
    scores = np.array([models[case.fold].score(case.features) for case in cases])
    levels = ([Level.nearest(score).score for score in each] for each in (truth, scores))
    return {**agreement(*levels), "rmse": float(np.sqrt(np.mean((scores - truth) ** 2)))}


def refit(
    interviews: Iterable[LabelledInterview], language: Language, current: LevelModel, shipped: LevelModel, seed: int
) -> Refit:
    """Only people's levels are learned from: an export keeps the machine's under `machine`."""
    rated = ((each, score) for each in interviews if each.language == language.code and (score := human_score(each)))
    groups = [cases for each, score in track(rated, "measuring") if (cases := cases_of(each, score, 0, language, seed))]
    if len(groups) < LEAST_INTERVIEWS:
        need = f"at least {LEAST_INTERVIEWS} interviews with speech and a person's `level` or `sst_level`"
        raise InputError(f"refitting needs {need}, and the file has {len(groups)} in {language.name}")
    # One speaker's interviews share a fold, and the folds share the levels out evenly.
    scores = {cases[0].interview: cases[0].score for cases in groups}
    if len({Level.nearest(score) for score in scores.values()}) < 3 or len(scores) < LEAST_INTERVIEWS:
        raise InputError(f"refitting needs {LEAST_INTERVIEWS} different ids, at three or more different levels")
    order = sorted(random.Random(seed).sample(sorted(scores), len(scores)), key=scores.__getitem__)
    folds = {name: position % FOLDS for position, name in enumerate(order)}
    cases = [case._replace(fold=folds[case.interview]) for group in groups for case in group]
    whole = [case for case in cases if case.part == "whole"]
    config = shipped.config.model_copy(update={"trained_to": max(shipped.config.trained_to, *scores.values())})
    ways: list[Callable[[Sequence[Case]], LevelModel]] = [
        lambda some: fit_correction(some, LevelModel(config, shipped.tensors))
    ]
    if len(groups) >= LEAST_FOR_NEW_MODEL:
        ways.append(lambda some: fit_whole(some, config))
    results = [
        _figures(
            whole, [fit([case for case in cases if case.fold != fold]) for fold in track(range(FOLDS), "validating")]
        )
        for fit in ways
    ]
    best = int(np.argmin([figures["rmse"] for figures in results]))
    return Refit(ways[best](cases), len(groups), _figures(whole, [current] * FOLDS), results[best])
