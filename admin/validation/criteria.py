"""The criteria by which testing bodies accept a machine rater (Williamson, Xi and Breyer, 2012)."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import Literal

import numpy as np

from mensetsu.admin.validation.agreement import agreement_of, figure_of, measures, resampled
from mensetsu.admin.validation.records import RULES, Criterion, Figure, Reason, Status, Subgroup

SHOWN_GROUPS = 20
"""A column such as e-mail has a group for each person. Groups that are large enough to judge are always shown."""
NO_VARIATION = Reason(code="no_variation")


def status_of(failures: Sequence[Reason], obstacles: Sequence[Reason]) -> Status:
    return "cannot_be_judged" if obstacles else "fail" if failures else "pass"


def judged(
    name: Literal["qwk", "pearson", "qwk_gap", "smd"], figure: Figure | None, limit: float, lacking: Sequence[Reason]
) -> Criterion:
    obstacles = lacking or ([] if figure else [NO_VARIATION])
    failures = []
    if figure and name in ("qwk", "pearson"):
        failures = [Reason(code="below_limit", found=figure.value, needed=limit)] * (figure.value < limit)
    elif figure:
        # A machine that is steadier than a second examiner has a negative gap, which is no fault.
        size = abs(figure.value) if name == "smd" else figure.value
        failures = [Reason(code="above_limit", found=size, needed=limit)] * (size > limit)
    status = status_of(failures, obstacles)
    return Criterion(name=name, status=status, figure=figure, limit=limit, reasons=tuple(obstacles or failures))


def gap_criterion(first: np.ndarray, second: np.ndarray, machine: np.ndarray, lacking: Sequence[Reason]) -> Criterion:
    """Like with like: on the same interviews, and against single examiners, since adjudicated levels are steadier."""
    gap = None
    if len(first):
        shares, (one, other, ours) = resampled(first, second, machine)
        with_machine = (measures(shares, one, ours)["qwk"] + measures(shares, other, ours)["qwk"]) / 2
        gap = figure_of(measures(shares, one, other)["qwk"] - with_machine)
    if len(first) < RULES.least_double_rated:
        lacking = (*lacking, Reason(code="too_few_double_rated", found=len(first), needed=RULES.least_double_rated))
    return judged("qwk_gap", gap, RULES.most_qwk_gap, lacking)


def subgroups_of(
    human: np.ndarray, machine: np.ndarray, groups: Sequence[Mapping[str, str]]
) -> tuple[list[Subgroup], dict[str, int]]:
    """Each column's groups, largest first, and how many small ones are left off."""
    members: dict[str, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
    for index, cells in enumerate(groups):
        for column, cell in cells.items():
            if group := cell.strip():
                members[column][group].append(index)
    subgroups, not_shown = [], Counter[str]()
    for column in sorted(members):
        # The whole sample's deviation is the unit, or a group of like ability would magnify any difference.
        deviation = float(np.sqrt((human.var() + machine.var()) / 2))
        ranked = sorted(members[column].items(), key=lambda pair: (-len(pair[1]), pair[0]))
        for rank, (group, rows) in enumerate(ranked):
            small = len(rows) < RULES.least_in_group
            if small and rank >= SHOWN_GROUPS:
                not_shown[column] += 1
                continue
            agreement = agreement_of(human[rows], machine[rows], deviation)
            status = "cannot_be_judged" if small else judged("smd", agreement.smd, RULES.most_group_smd, ()).status
            subgroups.append(Subgroup(column=column, group=group, agreement=agreement, status=status))
    return subgroups, dict(not_shown)


def subgroup_criterion(subgroups: Sequence[Subgroup], lacking: Sequence[Reason]) -> Criterion:
    """One group is little more than the whole sample again, so a pass needs a column with two that were judged."""
    limit = RULES.most_group_smd
    sized = [(each, smd) for each in subgroups if each.status != "cannot_be_judged" and (smd := each.agreement.smd)]
    failures = [
        Reason(code="above_limit", found=abs(smd.value), needed=limit, column=each.column, group=each.group)
        for each, smd in sized
        if each.status == "fail"
    ]
    obstacles = list(lacking)
    if not failures and max(Counter(each.column for each, _ in sized).values(), default=0) < 2:
        obstacles.append(_why_not_compared(subgroups))
    return Criterion(
        name="subgroup_smd",
        status=status_of(failures, obstacles),
        figure=max((smd for _, smd in sized), key=lambda smd: abs(smd.value), default=None),
        limit=limit,
        reasons=tuple(obstacles or failures),
    )


def _why_not_compared(subgroups: Sequence[Subgroup]) -> Reason:
    """Names the group that is nearest to making a comparison possible."""
    columns: dict[str, list[Subgroup]] = defaultdict(list)
    for each in subgroups:
        columns[each.column].append(each)
    if not (seconds := [groups[1] for groups in columns.values() if len(groups) > 1]):
        return Reason(code="no_subgroups")
    best = max(seconds, key=lambda each: each.agreement.count)
    if (found := best.agreement.count) >= RULES.least_in_group:
        return NO_VARIATION
    return Reason(
        code="groups_too_small", found=found, needed=RULES.least_in_group, column=best.column, group=best.group
    )
