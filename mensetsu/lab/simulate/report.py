"""The result tables and plot of a simulation, for all candidates together and for each level."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import numpy as np

from mensetsu.data.levels import Level, Major
from mensetsu.data.records import Phase, Rating, Turn
from mensetsu.lab.evaluate.rater import human_and_machine_levels
from mensetsu.lab.metrics import Row, agreement
from mensetsu.lab.plots import by_level_plot
from mensetsu.lab.simulate.candidates import NEAR
from mensetsu.lab.simulate.simulation import Trial
from mensetsu.lab.train.rater import human_score

PLOTTED = {
    "our_level": "Mean level given",
    "right_ceiling": "Ratable, with the right ceiling",
    "difficult": "Share of difficult questions",
    "questions": "Questions (median)",
}
"""The measures that are plotted by level, with the title of each panel."""


def _true_level(trial: Trial) -> Level:
    return Level.nearest(human_score(trial.speaker) or 0)


def _right_ceiling(trial: Trial) -> bool:
    """Return whether the interview was ratable, with its ceiling one major level above the speaker's true one.

    A Superior speaker has no ceiling, so the floor must be Superior instead.
    """
    rating, major = trial.session.ratings[-1], _true_level(trial).major
    right = rating.floor is major if major is Major.SUPERIOR else rating.ceiling is major.shifted(1)
    return right and "not_ratable" not in rating.flags


def _error(trials: Sequence[Trial], ratings: Sequence[Rating]) -> float:
    """Return the mean absolute difference between the ratings' levels and the speakers' true levels."""
    pairs = np.array(
        [human_and_machine_levels(trial.speaker, rating) for trial, rating in zip(trials, ratings, strict=True)]
    )
    return float(np.abs(pairs[:, 0] - pairs[:, 1]).mean())


def _turns(trials: Sequence[Trial]) -> list[Turn]:
    return [turn for trial in trials for turn in trial.session.turns]


def _difficult(trials: Sequence[Trial]) -> float | None:
    """Return the share of questions that were difficult, or None if there are no trials."""
    return float(np.mean([turn.plan.function.difficulty == "difficult" for turn in _turns(trials)])) if trials else None


def _figures(trials: Sequence[Trial]) -> dict[str, float]:
    ratings = [trial.session.ratings[-1] for trial in trials]
    return {
        "our_level": float(
            np.mean([human_and_machine_levels(t.speaker, r)[1] for t, r in zip(trials, ratings, strict=True)])
        ),
        "error": _error(trials, ratings),
        "script_error": _error(trials, [trial.scripted for trial in trials]),
        "error_at_three_quarters": _error(trials, [trial.shortened for trial in trials]),
        "ratable": float(np.mean(["not_ratable" not in rating.flags for rating in ratings])),
        "right_ceiling": float(np.mean([_right_ceiling(trial) for trial in trials])),
        "difficult": _difficult(trials) or 0.0,
        "questions": float(np.median([len(trial.session.turns) for trial in trials])),
        "no_near_question": float(np.mean([cosine < NEAR for trial in trials for cosine in trial.nearness])),
    }


def _asked_twice(trial: Trial) -> int:
    """Count the questions that were repeated, apart from those that were deliberately asked again."""
    asked = [turn.question.core for turn in trial.session.turns if turn.plan.manner != "again"]
    return len(asked) - len(set(asked))


def _overall(trials: Sequence[Trial]) -> dict[str, float | None]:
    checks = [
        turn
        for turn in _turns(trials)
        if turn.plan.phase in (Phase.LEVEL_CHECK, Phase.PROBE) and turn.plan.manner == "new"
    ]
    times = [ms for trial in trials for ms in trial.planning_ms]
    levels = (human_and_machine_levels(trial.speaker, trial.session.ratings[-1]) for trial in trials)
    return {
        "candidates": len(trials),
        "qwk": agreement(*zip(*levels, strict=True))["qwk"],
        **{name: value for name, value in _figures(trials).items() if name not in ("our_level", "difficult")},
        "difficult_for_novices": _difficult([t for t in trials if _true_level(t).major is Major.NOVICE]),
        "difficult_from_ih": _difficult([t for t in trials if _true_level(t).score >= Level.IH.score]),
        "most_questions": max(len(trial.session.turns) for trial in trials),
        "asked_twice": sum(map(_asked_twice, trials)),
        "stage_2_overruled": float(np.mean([bool(turn.plan.rule) for turn in checks])),
        "planning_ms_median": float(np.median(times)),
        "planning_ms_p99": float(np.quantile(times, 0.99)),
    }


def report(results: Mapping[str, Sequence[Trial]], plot: Path) -> Iterator[Row]:
    """Yield the result rows for each condition, overall and by level, and save the plot by level to `plot`."""
    overall, by_level = {condition: _overall(trials) for condition, trials in results.items()}, {}
    for measure in next(iter(overall.values())):
        yield Row("All candidates", measure, {condition: figures[measure] for condition, figures in overall.items()})
    for condition, trials in results.items():
        levels = [human_and_machine_levels(trial.speaker, trial.scripted)[0] for trial in trials]
        groups = {
            level: [t for t, own in zip(trials, levels, strict=True) if own == level] for level in sorted(set(levels))
        }
        by_level[condition] = {level: _figures(group) for level, group in groups.items()}
        yield from (
            Row(f"By level: {condition}", str(level), figures) for level, figures in by_level[condition].items()
        )
    by_level_plot(by_level, PLOTTED, plot)
