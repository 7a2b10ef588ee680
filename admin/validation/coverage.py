"""Whether there are enough blind ratings, and at which levels."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from mensetsu.admin.validation.records import RULES, LevelRow, Reason
from mensetsu.data.levels import Level


def lacking_in(human: np.ndarray) -> tuple[Reason, ...]:
    filled = int(np.sum(np.bincount(human) >= RULES.least_at_level))
    checks = (
        Reason(code="too_few_interviews", found=len(human), needed=RULES.least_interviews),
        Reason(code="too_few_levels", found=filled, needed=RULES.least_levels),
    )
    return _unmet(*checks)


def _unmet(*checks: Reason) -> tuple[Reason, ...]:
    return tuple(check for check in checks if check.found is not None and check.found < (check.needed or 0))


def level_rows(human: np.ndarray, machine: np.ndarray, scores: np.ndarray) -> Iterator[LevelRow]:
    """A rating is trusted by the level that the machine gave, so that is the side from which a level is checked."""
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
