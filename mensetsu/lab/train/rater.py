"""Training of the rater's level model: from scratch, or as a correction to a trained one."""

from __future__ import annotations

import hashlib
import random
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from typing import NamedTuple, TypeVar

import numpy as np
from scipy.optimize import nnls
from scipy.sparse import vstack
from sklearn.linear_model import Ridge
from sklearn.svm import SVR

from mensetsu.data.interviews import LabelledInterview
from mensetsu.data.levels import Level
from mensetsu.language.language import Language
from mensetsu.runtime.engines import ErrorDetector
from mensetsu.scoring.rater.errors import with_errors
from mensetsu.scoring.rater.level_model import (
    BIAS,
    PHRASE_BUCKETS,
    RANGE,
    RBF_TENSORS,
    TYPE_OF_SPEECH,
    Features,
    LevelConfig,
    LevelModel,
    dot,
    weighted,
)
from mensetsu.scoring.rater.rating import interval_of
from mensetsu.scoring.rater.sample import Sample
from mensetsu.scoring.rater.scale import score_of_sst

T = TypeVar("T")
FOLDS = 5
WEIGHTS = {"whole": 6.0, "alternate": 0.6, "start": 0.6, "few": 0.6, "stretch": 0.6, "long": 0.6}
"""The sample weight of each kind of excerpt that `cases_of` makes.

Interviews vary in length, so the model is trained on parts of each interview as well as on the whole.
"""
PHRASE_MODELS = ((("whole",), 0.1), (("whole", "alternate", "start"), 1.0))
"""For each ridge regression on phrases, the kinds of excerpt that it is trained on, and its penalty."""
EMPHASIS = {"reading": 3, "size": 4, "answers": 4}
"""The inputs that weigh most in the support vector regression's distance between samples, with their weights."""
ABILITY_MEASURES = (
    *("word_variety", "word_frequency", "uncommon_words", "rare_words", "grammar_variety", "structure", "stance"),
    *("link", "subordination", "content_words", "past", "future", "politeness", "expected_errors", "marked_errors"),
)
"""The measures that the score is made from. None depends on the length of answers, or on where words come from."""
LENGTH_MEASURES = ("size", "answers", "answer_length", "typical_answer", "long_answers", "short_answers")
"""The measures that only the length cap reads."""
CRITERION_MEASURES = {
    RANGE: ("word_variety", "rare_words", "grammar_variety", "structure"),
    TYPE_OF_SPEECH: ("link", "subordination", "stance"),
}
CAP_OFFSET, LINEAR_CAP_OFFSET = -0.2, 0.6
"""How far the length cap lies above the uncapped regression on average, in a full model and in a linear one.

A lower cap binds more often. That agrees better with a corpus's raters, but lets a longer answer raise a score.
"""
MIN_LEVEL_SHARE = 0.025
"""In weighting excerpts by level, a level counts as having at least this share of the interviews."""
COVERAGE = 0.91
"""The share of held-out cases whose reference level the calibrated interval must contain."""
LINEAR_PENALTY = 100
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
        return score_of_sst(interview.sst_level)
    return float(interview.level.score) if interview.level else None


def cases_of(
    interview: LabelledInterview, score: float, fold: int, language: Language, detector: ErrorDetector, seed: int
) -> list[Case]:
    """Return the training cases for one interview: the whole of it, and five kinds of random excerpt."""
    sample = with_errors(Sample.of(interview.turns, language), interview.turns, language, detector)
    rng, answers, numbers = random.Random(f"{seed}/{interview.id}"), sample.answers, range(len(sample.answers))
    start, longest = rng.randrange(max(len(answers) - 15, 1)), sorted(numbers, key=lambda n: -len(answers[n]))[:8]

    def only(chosen: Collection[int]) -> list[int]:
        return [len(answer) if number in chosen else 0 for number, answer in enumerate(answers)]

    sizes = {
        "whole": only(numbers),
        "alternate": only(numbers[rng.randrange(2) :: 2]),
        "few": only(rng.sample(numbers, min(rng.randint(2, 18), len(answers)))),
        "stretch": only(range(start, start + rng.randint(10, 25))),
        "long": only(rng.sample(longest, min(rng.randint(1, 4), len(answers)))),
        "start": [len(answer) for answer in first_words(answers, rng.randint(150, 450))],
    }
    samples = {name: sample.excerpt(each) for name, each in sizes.items()}
    return [Case(interview.id, name, Features.of(s, language), score, fold) for name, s in samples.items() if s.words]


def case_weights(cases: Sequence[Case], balance: float = 0, long_factor: float = 1) -> np.ndarray:
    """Return each case's sample weight. With a `balance` of 1, the excerpts of every level weigh the same in all.

    A short sample says little, so without that it would get the level that is commonest in the training data.
    """
    counts = Counter(case.score for case in cases if case.part == "whole")
    floor, even = MIN_LEVEL_SHARE * counts.total(), counts.total() / len(counts)
    return np.array(
        [
            WEIGHTS[case.part]
            * (1 if case.part == "whole" else (1.5 * even / max(counts[case.score], floor)) ** balance)
            * (long_factor if case.part == "long" else 1)
            for case in cases
        ]
    )


def fit_line(
    rows: Sequence[dict[str, float]], targets: np.ndarray, weights: np.ndarray, alpha: float, positive: bool = False
) -> dict[str, float]:
    """Fit a ridge regression on standardised inputs, and return its weights for the raw inputs, by name."""
    matrix = np.array([list(row.values()) for row in rows])
    centre, scale = matrix.mean(axis=0), matrix.std(axis=0) + 1e-6
    model = Ridge(alpha, positive=positive).fit((matrix - centre) / scale, targets, weights)
    line = model.coef_ / scale
    return {**dict(zip(rows[0], line.tolist(), strict=True)), BIAS: float(model.intercept_ - line @ centre)}


def held_out(cases: Sequence[Case], predict: Callable[[np.ndarray, np.ndarray], np.ndarray]) -> np.ndarray:
    """Return an out-of-fold prediction for each case, by calling `predict(train_indices, test_indices)` per fold."""
    folds = np.array([case.fold for case in cases])
    parts = [(np.flatnonzero(folds == fold), np.flatnonzero(folds != fold)) for fold in np.unique(folds)]
    results = np.concatenate([predict(train, test) for test, train in parts])
    return results[np.argsort(np.concatenate([test for test, _ in parts]))]


def _best_probability_width(model: LevelModel, cases: Sequence[Case], scores: np.ndarray) -> float:
    """Return the `probability_width` under which the human levels of the whole interviews are likeliest."""
    top = model.config.trained_to
    whole = [(case, min(score, top)) for case, score in zip(cases, scores, strict=True) if case.part == "whole"]

    def log_likelihood(width: float) -> float:
        trial = replace(model, config=model.config.model_copy(update={"probability_width": width}))
        return sum(
            np.log(
                1e-4 + trial.probabilities(score, trial.spread(score, case.features.words))[Level.nearest(case.score)]
            )
            for case, score in whole
            if case.score < top
        )

    return max((round(0.1 * tenths, 1) for tenths in range(6, 15)), key=log_likelihood)


def calibrated(model: LevelModel, cases: Sequence[Case], scores: np.ndarray) -> LevelModel:
    """Return the model with its spread, interval and probabilities fitted to held-out `scores`, and a new version."""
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
    if not config.least_spread:
        config = config.model_copy(
            update={"probability_width": _best_probability_width(replace(model, config=config), cases, scores)}
        )
    version = hashlib.sha256(config.model_copy(update={"version": ""}).model_dump_json().encode()).hexdigest()[:12]
    return replace(model, config=config.model_copy(update={"version": version}))


def _stretched(line: dict[str, float], widening: float, shift: float) -> dict[str, float]:
    return {name: widening * weight + (shift if name == BIAS else 0) for name, weight in line.items()}


def _matching_spread(guesses: np.ndarray, points: np.ndarray) -> tuple[float, float]:
    """Return the factor and the shift that spread scores as widely as the human ratings. A regression shrinks them."""
    widening = float(points.std() / (guesses.std() or 1))
    return widening, float(points.mean() - widening * guesses.mean())


def fit_criteria(cases: Sequence[Case], config: LevelConfig) -> dict[str, dict[str, float]]:
    """Fit the scores for range and for type of speech, each on its own measures, and never falling as one rises."""
    whole = [case for case in cases if case.part == "whole"]
    points, lines = np.array([LevelModel(config).to_point(case.score) for case in whole]), {}
    for criterion, names in CRITERION_MEASURES.items():
        rows = [{name: case.features.measures[name] for name in names} for case in whole]
        line = fit_line(rows, points, np.ones(len(whole)), 10, positive=True)
        lines[criterion] = _stretched(line, *_matching_spread(np.array([dot(line, row) for row in rows]), points))
    return lines


class Regression(NamedTuple):
    """One fitted regression of a level model, with its out-of-fold prediction for each case."""

    line: dict[str, float]
    tensors: dict[str, np.ndarray]
    guesses: np.ndarray


def _fit_regression(
    rows: Sequence[dict[str, float]], points: np.ndarray, weights: np.ndarray, cases: Sequence[Case], with_rbf: bool
) -> Regression:
    """Fit a linear model and, if `with_rbf`, a support vector regression on its residuals."""
    inputs = np.array([list(row.values()) for row in rows])
    emphasis = [
        0 if name.startswith("reading") and "by size" in name else EMPHASIS.get(name.split()[0], 0.6)
        for name in rows[0]
    ]
    centre, stretch = inputs.mean(axis=0), 0.008**0.5 * np.array(emphasis) / (inputs.std(axis=0) + 1e-6)
    positions = (inputs - centre) * stretch

    def fit(train: np.ndarray) -> tuple[dict[str, float], np.ndarray, SVR | None]:
        line = fit_line([rows[i] for i in train], points[train], weights[train], 10 if with_rbf else LINEAR_PENALTY)
        linear = inputs @ list(line.values())[:-1] + line[BIAS]
        if not with_rbf:
            return line, linear, None
        train = train[:: len(train) // MAX_SUPPORT_CASES + 1]
        svr = SVR(C=2, gamma=1, epsilon=0.3).fit(positions[train], (points - linear)[train], weights[train])
        return line | {BIAS: line[BIAS] + float(svr.intercept_[0])}, linear, svr

    def predict(train: np.ndarray, test: np.ndarray) -> np.ndarray:
        _, linear, svr = fit(train)
        return linear[test] + (svr.predict(positions[test]) if svr else 0)

    line, _, svr = fit(np.arange(len(cases)))
    tensors = (
        dict(zip(RBF_TENSORS, (centre, stretch, svr.support_vectors_, svr.dual_coef_[0]), strict=True)) if svr else {}
    )
    return Regression(line, tensors, held_out(cases, predict))


def _fit_capped(
    cases: Sequence[Case],
    config: LevelConfig,
    measures: Sequence[str],
    readings: np.ndarray,
    tensors: dict[str, np.ndarray],
) -> LevelModel:
    """Fit the regression on `measures` and `readings`, and the length cap. `tensors` are the phrase models, if any."""
    points = np.array([LevelModel(config).to_point(case.score) for case in cases])
    whole = np.array([case.part == "whole" for case in cases])
    middle = float(points[whole].mean())
    stacked = [case.features.stacked(reading, middle) for case, reading in zip(cases, readings, strict=True)]
    names = [*(name for name in stacked[0] if tensors and ("reading" in name or "by size" in name)), *measures]
    ability, cap = (
        _fit_regression(
            [{name: row[name] for name in chosen} for row in stacked], points, weights, cases, bool(tensors)
        )
        for chosen, weights in (
            (names, case_weights(cases, 1, 3)),
            ([*names, *LENGTH_MEASURES], case_weights(cases, 0.5)),
        )
    )
    offset = CAP_OFFSET if tensors else LINEAR_CAP_OFFSET
    guesses = np.minimum(ability.guesses, cap.guesses + offset)
    widening, shift = _matching_spread(guesses[whole], points[whole])
    for prefix, regression in (("", ability), ("cap_", cap)):
        tensors |= {
            prefix + name: each * (widening if name == "pulls" else 1) for name, each in regression.tensors.items()
        }
    fitted = {
        "weights": _stretched(ability.line, widening, shift),
        "length_cap": _stretched(cap.line, widening, shift + widening * offset),
        "criteria": fit_criteria(cases, config),
        "middle": middle,
        "correction": {},
    }
    model = LevelModel(config.model_copy(update=fitted), tensors)
    scores = [
        min(model.to_score(widening * each + shift), model.highest_score(case.features))
        for each, case in zip(guesses, cases, strict=True)
    ]
    return calibrated(model, cases, np.array(scores))


def fit_linear_model(cases: Sequence[Case], config: LevelConfig, measures: Sequence[str]) -> LevelModel:
    """Train a level model that is linear in a few measures, which is all that a small corpus supports."""
    return _fit_capped(cases, config, measures, np.zeros((len(cases), 0)), {})


def fit_from_scratch(cases: Sequence[Case], config: LevelConfig) -> LevelModel:
    """Train a level model on a large corpus.

    Two ridge regressions score the phrases. Their out-of-fold predictions, with the measures, feed a linear model,
    and a support vector regression is fitted to that model's residuals. The length cap is another such pair.
    """
    points = np.array([LevelModel(config).to_point(case.score) for case in cases])
    parts = np.array([case.part for case in cases])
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
    readers, fitted = (
        np.zeros((len(PHRASE_MODELS), PHRASE_BUCKETS), np.float32),
        fit_phrase_models(np.arange(len(cases))),
    )
    readers[:, idf > 0] = [reader.coef_ for reader in fitted]
    tensors = {"idf": idf, "readers": readers, "reader_bias": np.array([reader.intercept_ for reader in fitted])}
    return _fit_capped(cases, config, ABILITY_MEASURES, readings, tensors)


def fit_correction(cases: Sequence[Case], base: LevelModel) -> LevelModel:
    """Return `base` with a ridge regression on its residuals added. With little data, the result stays near `base`."""
    plain = replace(base, config=base.config.model_copy(update={"correction": {}}))
    scores = np.array([plain.score(case.features) for case in cases])
    rows = [
        {"score": score, **{name: case.features.measures[name] for name in ABILITY_MEASURES}}
        for score, case in zip(scores, cases, strict=True)
    ]
    errors = np.array([case.score for case in cases]) - scores

    def fit(train: np.ndarray) -> LevelModel:
        line = fit_line([rows[i] for i in train], errors[train], case_weights(cases)[train], 40)
        return replace(plain, config=plain.config.model_copy(update={"correction": line}))

    def predict(train: np.ndarray, test: np.ndarray) -> np.ndarray:
        model = fit(train)
        return np.array([model.score(cases[index].features) for index in test])

    return calibrated(fit(np.arange(len(cases))), cases, held_out(cases, predict))
