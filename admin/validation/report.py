"""Assembling the validation report for one language and one version of the machine rater."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

import numpy as np

from mensetsu.admin.validation.agreement import SCORES, comparison_of, placements_of
from mensetsu.admin.validation.coverage import level_rows, needs_of, sample_shortfalls
from mensetsu.admin.validation.criteria import gap_criterion, judge_criterion, subgroup_criterion, subgroups_of
from mensetsu.admin.validation.delivery import delivery_report
from mensetsu.admin.validation.records import RULES, Cut, Rated, Reason, Report
from mensetsu.data.levels import Level
from mensetsu.data.validations import Failure


def _scores(levels: Iterable[Level | None]) -> np.ndarray:
    return np.array([SCORES[level] for level in levels if level], int)


def validate(
    interviews: Sequence[Rated], cuts: Iterable[Level] = (), unscored: int = 0, failed_before: Sequence[Failure] = ()
) -> Report:
    """Compare the machine's levels with the examiners' on these interviews, and return the validation report.

    Each of `cuts` is the lowest level of a class. The same interviews, in any order, give the same report. Nothing
    is judged while any more interviews are `unscored`. The groups that `failed_before` must be among those judged.
    """
    rated = [each for each in interviews if each.machine and each.score is not None]
    human, machine = _scores(each.human for each in rated), _scores(each.machine for each in rated)
    double = np.array([len(each.examiners) == 2 for each in rated], bool)
    first, second = (_scores(each.examiners[index] for each in rated)[double] for index in (0, -1))
    borders = sorted({level.score for level in cuts if level is not Level.NL})

    lacking = sample_shortfalls(human) + ((Reason(code="not_scored_yet", found=unscored),) if unscored else ())
    overall = comparison_of(human, machine)
    subgroups, not_shown = subgroups_of(human, machine, [each.groups for each in rated])
    criteria = (
        judge_criterion("qwk", overall.qwk, RULES.least_qwk, lacking),
        judge_criterion("pearson", overall.pearson, RULES.least_pearson, lacking),
        gap_criterion(first, second, machine[double], lacking),
        judge_criterion("smd", overall.smd, RULES.most_smd, lacking),
        subgroup_criterion(subgroups, lacking, failed_before),
    )
    passed = all(criterion.status == "pass" for criterion in criteria)
    levels = tuple(level_rows(human, machine, np.array([each.score for each in rated])))
    return Report(
        needs=tuple(needs_of(human, len(first), subgroups)),
        passed=passed,
        outcome="passed" if passed else "failed" if any(each.status == "fail" for each in criteria) else "undecided",
        validated_levels=tuple(row.level for row in levels if passed and row.covered),
        count=len(rated),
        unrated=len(interviews) - len(rated),
        lacking=lacking,
        criteria=criteria,
        machine=overall,
        examiners=comparison_of(first, second),
        levels=levels,
        subgroups=tuple(subgroups),
        groups_not_shown=not_shown,
        cuts=tuple(
            Cut(
                level=Level.nearest(border),
                below=int(np.sum(human < border)),
                above=int(np.sum(human >= border)),
                machine=placements_of(human, machine, [border]),
                examiners=placements_of(first, second, [border]),
            )
            for border in borders
        ),
        classes=placements_of(human, machine, borders),
        delivery=delivery_report(rated),
    )
