"""Training of the rater's level model: from scratch on a large corpus, or as a correction on a small one."""

from __future__ import annotations

import hashlib
import random
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple, TypeVar

import numpy as np
from scipy.optimize import nnls
from scipy.sparse import vstack
from sklearn.linear_model import Ridge
from sklearn.svm import SVR

from mensetsu.data.interviews import LabelledInterview
from mensetsu.data.levels import SST_POINTS, Level
from mensetsu.language.language import Language
from mensetsu.scoring.rater.level_model import BIAS, PHRASE_BUCKETS, Features, LevelConfig, LevelModel, weighted
from mensetsu.scoring.rater.rating import interval_of
from mensetsu.scoring.rater.sample import Sample

T = TypeVar("T")
FOLDS = 5
WEIGHTS = {"whole": 6.0, "alternate": 0.6, "start": 0.6, "few": 0.6, "stretch": 0.6}
"""The sample weight of each kind of excerpt that `cases_of` makes.

Interviews vary in length, so the model is trained on parts of each interview as well as on the whole.
"""
PHRASE_MODELS = ((("whole",), 0.1), (("whole", "alternate", "start"), 1.0))
"""For each ridge regression on phrases, the kinds of excerpt that it is trained on, and its penalty."""
EMPHASIS = {"reading": 3, "size": 4, "answers": 4}
"""The inputs that weigh most in the support vector regression's distance between samples, with their weights."""
TRANSFERABLE_MEASURES = ("answer_length", "typical_answer", "long_answers", "word_variety", "grammar_variety")
"""The measures that transfer between languages. A rater for another language starts from a model of these alone."""
COVERAGE = 0.91
"""The share of held-out cases whose reference level the calibrated interval must contain."""
MAX_SUPPORT_CASES = 8_000
"""The maximum number of cases on which the support vector regression is trained."""


class Case(NamedTuple):
    """One training example for the rater: the features of an interview or of an excerpt, and its reference score."""

    interview: str
    part: str
    """The kind of excerpt, which is a key of `WEIGHTS`."""
    features: Features
    score: float
    fold: int


def first_words(answers: Sequence[list[T]], count: int) -> list[list[T]]:
    """Cut a list of tokenised answers down to the first `count` words in all. Later answers become empty."""
    before = np.cumsum([0, *map(len, answers)])
    return [answer[: max(count - used, 0)] for answer, used in zip(answers, before, strict=False)]


def human_score(interview: LabelledInterview) -> float | None:
    """Return an interview's reference level as a score from 1 (NL) to 10 (S), or None if it has no level."""
    if interview.sst_level:
        return float(np.interp(interview.sst_level, *np.array(SST_POINTS).T))
    return float(interview.level.score) if interview.level else None


def cases_of(interview: LabelledInterview, score: float, fold: int, language: Language, seed: int) -> list[Case]:
    """Return the training cases for one interview: the whole of it, and four kinds of random excerpt."""
    rng, answers = random.Random(f"{seed}/{interview.id}"), Sample.of(interview.turns, language).answers
    start = rng.randrange(max(len(answers) - 15, 1))
    parts = {
        "whole": answers,
        "alternate": answers[rng.randrange(2) :: 2],
        "start": first_words(answers, rng.randint(150, 450)),
        "few": rng.sample(answers, min(rng.randint(2, 18), len(answers))),
        "stretch": answers[start : start + rng.randint(10, 25)],
    }
    samples = {name: Sample(part) for name, part in parts.items()}
    return [Case(interview.id, name, Features.of(s, language), score, fold) for name, s in samples.items() if s.words]


def fit_line(
    rows: Sequence[dict[str, float]], targets: np.ndarray, cases: Sequence[Case], alpha: float
) -> dict[str, float]:
    """Fit a ridge regression on standardised inputs, and return its weights for the raw inputs, by name."""
    matrix = np.array([list(row.values()) for row in rows])
    centre, scale = matrix.mean(axis=0), matrix.std(axis=0) + 1e-6
    model = Ridge(alpha).fit((matrix - centre) / scale, targets, [WEIGHTS[case.part] for case in cases])
    weights = model.coef_ / scale
    return {**dict(zip(rows[0], weights.tolist(), strict=True)), BIAS: float(model.intercept_ - weights @ centre)}


def held_out(cases: Sequence[Case], predict: Callable[[np.ndarray, np.ndarray], np.ndarray]) -> np.ndarray:
    """Return an out-of-fold prediction for each case, by calling `predict(train_indices, test_indices)` per fold."""
    folds = np.array([case.fold for case in cases])
    parts = [(np.flatnonzero(folds == fold), np.flatnonzero(folds != fold)) for fold in np.unique(folds)]
    results = np.concatenate([predict(train, test) for test, train in parts])
    return results[np.argsort(np.concatenate([test for test, _ in parts]))]


def calibrated(model: LevelModel, cases: Sequence[Case], scores: np.ndarray) -> LevelModel:
    """Return the model with its error spread and interval width fitted to held-out `scores`, and a new version."""
    top, words = model.config.trained_to, np.array([case.features.words for case in cases])
    errors = np.array([min(score, top) - min(case.score, top) for score, case in zip(scores, cases, strict=True)])
    unit = replace(model, config=model.config.model_copy(update={"spread": (1, 0), "least_spread": 0}))
    sizes = np.abs(errors) / [unit.spread(score, 1) for score in scores] * (np.pi / 2) ** 0.5
    config = model.config.model_copy(
        update={"spread": tuple(nnls(np.column_stack([words**0, words**-0.5]), sizes)[0].tolist())}
    )
    spreads = [replace(model, config=config).spread(score, count) for score, count in zip(scores, words, strict=True)]
    for width in np.arange(1.6 if config.least_spread else 0.6, 3, 0.05):
        config = config.model_copy(update={"interval_width": round(float(width), 2)})
        intervals = [
            interval_of(min(score, top), spread, config) for score, spread in zip(scores, spreads, strict=True)
        ]
        truths = [Level.nearest(min(case.score, top)).score for case in cases]
        if (
            np.mean([low.score <= truth <= high.score for (low, high), truth in zip(intervals, truths, strict=True)])
            >= COVERAGE
        ):
            break
    version = hashlib.sha256(config.model_copy(update={"version": ""}).model_dump_json().encode()).hexdigest()[:12]
    return replace(model, config=config.model_copy(update={"version": version}))


def fit_from_scratch(cases: Sequence[Case], config: LevelConfig) -> LevelModel:
    """Train a level model from scratch.

    Two ridge regressions score the phrases. Their out-of-fold predictions, with the measures, feed a linear model,
    and a support vector regression is fitted to that model's residuals.
    """
    blank = LevelModel(config)
    points = np.array([blank.to_point(case.score) for case in cases])
    parts, weights = np.array([case.part for case in cases]), np.array([WEIGHTS[case.part] for case in cases])
    counts = vstack([case.features.phrases for case in cases], "csr")
    seen = np.bincount(counts[parts == "whole"].indices, minlength=PHRASE_BUCKETS)
    idf = np.where(seen >= 4, np.log(np.sum(parts == "whole") / np.maximum(seen, 1)) + 1, 0).astype(np.float32)
    matrix = weighted(counts, idf)[:, idf > 0]

    def fit_phrase_models(rows: np.ndarray) -> list[Ridge]:
        chosen = [(rows[np.isin(parts[rows], names)], alpha) for names, alpha in PHRASE_MODELS]
        return [Ridge(alpha, solver="sparse_cg", tol=1e-3).fit(matrix[each], points[each]) for each, alpha in chosen]

    readings = held_out(
        cases, lambda train, test: np.column_stack([r.predict(matrix[test]) for r in fit_phrase_models(train)])
    )
    rows = [case.features.stacked(reading) for case, reading in zip(cases, readings, strict=True)]
    inputs = np.array([list(row.values()) for row in rows])
    emphasis = [0 if "by size" in name else EMPHASIS.get(name.split()[0], 0.6) for name in rows[0]]
    centre, stretch = inputs.mean(axis=0), 0.008**0.5 * np.array(emphasis) / (inputs.std(axis=0) + 1e-6)
    positions = (inputs - centre) * stretch

    def fit_stack(train: np.ndarray) -> tuple[dict[str, float], np.ndarray, SVR]:
        line = fit_line([rows[i] for i in train], points[train], [cases[i] for i in train], 10)
        linear = inputs @ list(line.values())[:-1] + line[BIAS]
        train = train[:: len(train) // MAX_SUPPORT_CASES + 1]
        svr = SVR(C=2, gamma=1, epsilon=0.3).fit(positions[train], (points - linear)[train], weights[train])
        return line | {BIAS: line[BIAS] + float(svr.intercept_[0])}, linear, svr

    def stack(train: np.ndarray, test: np.ndarray) -> np.ndarray:
        _, linear, svr = fit_stack(train)
        return linear[test] + svr.predict(positions[test])

    everything = np.arange(len(cases))
    line, _, svr = fit_stack(everything)
    guesses = held_out(cases, stack)
    # A regression shrinks scores towards the mean. Stretch them until they spread as widely as the human ratings.
    whole = parts == "whole"
    widening = float(points[whole].std() / guesses[whole].std())
    shift = float(points[whole].mean() - widening * guesses[whole].mean())
    line = {name: widening * weight + (shift if name == BIAS else 0) for name, weight in line.items()}
    readers, fitted = np.zeros((len(PHRASE_MODELS), PHRASE_BUCKETS), np.float32), fit_phrase_models(everything)
    readers[:, idf > 0] = [reader.coef_ for reader in fitted]
    tensors = {
        "idf": idf,
        "readers": readers,
        "reader_bias": np.array([reader.intercept_ for reader in fitted]),
        "centre": centre,
        "stretch": stretch,
        "supports": svr.support_vectors_,
        "pulls": widening * svr.dual_coef_[0],
    }
    carried = [{name: case.features.measures[name] for name in TRANSFERABLE_MEASURES} for case in cases]
    anchor = fit_line(carried, np.array([case.score for case in cases]), cases, 100)
    model = LevelModel(config.model_copy(update={"weights": line, "anchor": anchor, "correction": {}}), tensors)
    return calibrated(model, cases, np.array([model.to_score(widening * guess + shift) for guess in guesses]))


def fit_correction(cases: Sequence[Case], base: LevelModel) -> LevelModel:
    """Return `base` with a ridge regression on its residuals added. With little data, the result stays near `base`."""
    plain = replace(base, config=base.config.model_copy(update={"correction": {}}))
    scores = np.array([plain.score(case.features) for case in cases])
    rows = [{"score": score, **case.features.measures} for score, case in zip(scores, cases, strict=True)]
    errors = np.array([case.score for case in cases]) - scores

    def fit(train: np.ndarray) -> LevelModel:
        line = fit_line([rows[i] for i in train], errors[train], [cases[i] for i in train], 40)
        return replace(plain, config=plain.config.model_copy(update={"correction": line}))

    def predict(train: np.ndarray, test: np.ndarray) -> np.ndarray:
        model = fit(train)
        return np.array([model.score(cases[index].features) for index in test])

    return calibrated(fit(np.arange(len(cases))), cases, held_out(cases, predict))
