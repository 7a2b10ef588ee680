"""Measures calibration on simulated schools, whose levels are the English corpus's human ratings on another scale."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

import numpy as np

from mensetsu.admin.calibration.comparison import compare, figures_of, rated_on
from mensetsu.admin.calibration.records import Example, Examples, Reading
from mensetsu.data.levels import SST_POINTS, Level
from mensetsu.data.provenance import Provenance
from mensetsu.lab.evaluate.rater import RaterEvaluator
from mensetsu.lab.metrics import Row
from mensetsu.lab.train.rater import human_score
from mensetsu.scoring.rater.scale import level_shares

SST, SCORES = np.array(SST_POINTS).T
Relabel = Callable[[np.ndarray, np.random.Generator], np.ndarray]
SCHOOLS: dict[str, Relabel] = {
    "a level stricter": lambda scores, _: scores - 1,
    "a level kinder": lambda scores, _: scores + 1,
    "one SST level stricter": lambda scores, _: np.interp(np.interp(scores, SCORES, SST) - 1, SST, SCORES),
    "the SST's nine levels as NL to AH": lambda scores, _: np.interp(scores, SCORES, SST),
    "stricter, and a third off by one": lambda scores, rng: scores - 1 + rng.choice((-1, 0, 0, 0, 0, 1), len(scores)),
    "the same as ours": lambda scores, _: scores,
    "levels shuffled": lambda scores, rng: rng.permutation(scores),
}
"""How each school's teachers would have rated, given the human raters' scores from 1 to 10."""
DRAWS = {30: 40, 100: 8, 300: 3}
"""How many times each number of interviews is drawn."""


def out_of_fold(trials: RaterEvaluator) -> tuple[list[Reading], list[float]]:
    """Return each rated English interview's reading by a rater that has not learned from it, and its human score."""
    interviews = trials.interviews_with_levels("en")
    pairs = zip(map(Reading.of, trials.rate(interviews)), map(human_score, interviews), strict=True)
    both = [(reading, score) for reading, score in pairs if reading and score]
    return [reading for reading, _ in both], [score for _, score in both]


def _trial(readings: Sequence[Reading], levels: np.ndarray, drawn: np.ndarray) -> dict[str, float]:
    """Calibrate on the drawn interviews, and rate all the others on the scale that is then in use."""
    rated = [Example(str(at), Level.nearest(levels[at]), readings[at], np.array([at], np.uint32)) for at in drawn]
    found = compare(Examples(rated), "en", Provenance({}), None, ())
    scale, others = found.scale if found.outcome == "better" else None, np.setdiff1d(np.arange(len(levels)), drawn)
    results = np.array([rated_on(scale, readings[at]) for at in others])
    after = figures_of(levels[others], results)
    trial = {
        "adopted": bool(scale),
        "exact_before": np.mean([Level.nearest(readings[at].score).score == levels[at] for at in others]),
        "exact": after.exact,
        "reported": (found.after if scale else found.before).exact,
        "in_interval": after.in_interval,
    }
    if scale:
        shares = (level_shares(scale, readings[at].score, readings[at].spread) for at in others)
        trial["stated"] = np.mean([each[int(level) - 1] for each, level in zip(shares, results[:, 1], strict=True)])
    return trial


def report(readings: Sequence[Reading], human_scores: Sequence[float], seed: int) -> Iterator[Row]:
    """Yield each school's agreement after calibrating, as the mean over many draws, given out-of-fold `readings`.

    `reported` is the agreement that the calibration itself claimed, and `stated` the mean probability of the level.
    """
    rng = np.random.default_rng(seed)
    for size, draws in DRAWS.items():
        for name, relabel in SCHOOLS.items():
            levels = np.array([Level.nearest(each).score for each in relabel(np.array(human_scores), rng)])
            trials = [_trial(readings, levels, rng.choice(len(levels), size, replace=False)) for _ in range(draws)]
            names, exact = max(trials, key=len), np.array([each["exact"] for each in trials])
            means = {key: float(np.mean([each[key] for each in trials if key in each])) for key in names}
            worst = {"worst": float(exact.min()), "draws_at_65": float(np.mean(exact >= 0.65))}
            yield Row(f"Calibrated on {size} English interviews, {draws} draws", name, means | worst)
