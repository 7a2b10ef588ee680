"""Checks that a validation has enough blind ratings, both overall and at each level."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import numpy as np

from mensetsu.admin.validation.criteria import runner_up
from mensetsu.admin.validation.records import RULES, LevelRow, Need, Reason, Subgroup
from mensetsu.data.levels import Level


def _filled_levels(human: np.ndarray) -> int:
    return int(np.sum(np.bincount(human) >= RULES.least_at_level))


def needs_of(human: np.ndarray, double_rated: int, subgroups: Sequence[Subgroup]) -> Iterator[Need]:
    """Yield the checklist of what a report needs, whether or not each need is met."""
    group = runner_up(subgroups)
    for code, found, needed, column in (
        ("interviews", len(human), RULES.least_interviews, None),
        ("levels", _filled_levels(human), RULES.least_levels, None),
        ("double_rated", double_rated, RULES.least_double_rated, None),
        ("subgroups", group.agreement.count if group else 0, RULES.least_in_group, group.column if group else None),
    ):
        yield Need(code=code, found=found, needed=needed, met=found >= needed, column=column)


def sample_shortfalls(human: np.ndarray) -> tuple[Reason, ...]:
    """Return the reasons, if any, that a sample is too small or spans too few levels to be judged.

    `human` holds the examiners' level for each interview, as a number from 1 to 10.
    """
    checks = (
        Reason(code="too_few_interviews", found=len(human), needed=RULES.least_interviews),
        Reason(code="too_few_levels", found=_filled_levels(human), needed=RULES.least_levels),
    )
    return _unmet(*checks)


def _unmet(*checks: Reason) -> tuple[Reason, ...]:
    """Return the checks whose `found` is below their `needed`."""
    return tuple(check for check in checks if check.found is not None and check.found < (check.needed or 0))


def level_rows(human: np.ndarray, machine: np.ndarray, scores: np.ndarray) -> Iterator[LevelRow]:
    """Yield each level's counts and agreement, and whether they are enough to trust the machine at that level.

    Agreement is measured on the interviews that the machine put at the level, since that level is all that is known
    when a new rating is trusted.
    """
    for level in Level:
        scored, misses = scores[human == level.score], np.abs(human[machine == level.score] - level.score)
        adjacent = float(np.mean(misses <= 1)) if len(misses) else None
        reasons = _unmet(
            Reason(code="too_few_by_examiners", found=len(scored), needed=RULES.least_at_level),
            Reason(code="too_few_by_machine", found=len(misses), needed=RULES.least_at_level),
            Reason(code="too_often_far", found=adjacent, needed=RULES.least_adjacent_at_level),
        )
        yield LevelRow(
            level=level,
            by_examiners=len(scored),
            by_machine=len(misses),
            adjacent=adjacent,
            scores=tuple(np.percentile(scored, [0, 25, 50, 75, 100]).round(2)) if len(scored) else None,
            covered=not reasons,
            reasons=reasons,
        )
