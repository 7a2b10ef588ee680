"""Decides whether the next question is easy or difficult: the judge's stage 2 chooses, unless a rule overrules it."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from mensetsu.data.levels import Difficulty, Major
from mensetsu.data.records import Phase
from mensetsu.interview.planning.progress import Progress, analysis_of

NOVICE_HARD_SHARE = 0.2
"""Roughly the largest fraction of a Novice's questions that may be difficult."""


class Rule(NamedTuple):
    """A condition that forces the next question's difficulty. The turn stores its name and reason for examiners."""

    name: str
    difficulty: Difficulty
    reason: str
    applies: Callable[[Progress], bool]


def _recent(progress: Progress, count: int) -> list[Difficulty | None]:
    """Return the difficulties of the last `count` questions that the candidate attempted."""
    return [turn.plan.function.difficulty for turn in progress.tried[-count:]]


def _novice_has_had_enough(progress: Progress) -> bool:
    """Return whether the candidate is a Novice whose ceiling is found or who has had enough difficult questions."""
    hard = sum(turn.plan.function.difficulty == "difficult" for turn in progress.turns)
    spent = progress.ceiling_found or hard + 1 > NOVICE_HARD_SHARE * (len(progress.turns) + 4)
    undecided = progress.borderline_novice and progress.owed_a_description
    return progress.working is Major.NOVICE and spent and not undecided


def _stepping_back(progress: Progress) -> bool:
    """Return whether the last turn was a breakdown or a rewording, and the candidate is not fluent."""
    last = progress.turns[-1]
    return not progress.fluent and (last.plan.manner == "reword" or progress.failed(last))


def _probe_due(progress: Progress) -> bool:
    """Return whether the ceiling is still unknown and the last two attempts were neither probes nor rewordings.

    For a Novice, one such attempt is enough, but a probe is due only while `Progress.owed_a_description` holds.
    """
    checks = [turn.plan.phase is not Phase.PROBE and turn.plan.manner != "reword" for turn in progress.tried[-2:]]
    if progress.working is Major.NOVICE:
        return progress.owed_a_description and all(checks[-1:])
    return not progress.ceiling_found and all(checks)


def _floor_lacks(difficulty: Difficulty) -> Callable[[Progress], bool]:
    """Return a test for a working level above Novice that still has functions to show, all of this difficulty."""

    def applies(progress: Progress) -> bool:
        lacking = {function.difficulty for function in progress.evidence.at(progress.working).unshown}
        return progress.working is not Major.NOVICE and lacking == {difficulty}

    return applies


def _too_easy(progress: Progress) -> bool:
    """Return whether a fluent candidate had an easy question among their last three."""
    return progress.fluent and "easy" in _recent(progress, 3)


RULES = (
    Rule("no_third_press", "easy", "the last two answers broke down", lambda p: p.consecutive_failures >= 2),
    Rule("step_back", "easy", "a breakdown is followed by a step back", _stepping_back),
    Rule("spare_a_novice", "easy", "more hard questions would only discourage a Novice", _novice_has_had_enough),
    Rule(
        "floor_needs_detail",
        "difficult",
        "the floor has not been shown in all its functions",
        _floor_lacks("difficult"),
    ),
    Rule("probe_due", "difficult", "the ceiling has not been found", _probe_due),
    Rule("floor_needs_facts", "easy", "the floor has not been shown in all its functions", _floor_lacks("easy")),
    Rule("too_easy_to_tell", "difficult", "another easy question would show nothing of this speaker", _too_easy),
)
"""The rules that can overrule the judge's choice of difficulty, in order of priority. The first that applies wins."""


def decide(progress: Progress) -> tuple[Difficulty, Rule | None]:
    """Return the next question's difficulty, and the rule that overruled the judge's choice, or None if none did."""
    wanted = analysis_of(progress.turns[-1]).verdict.next_difficulty
    rule = next((rule for rule in RULES if rule.applies(progress)), None)
    return (rule.difficulty, rule) if rule and rule.difficulty != wanted else (wanted, None)
