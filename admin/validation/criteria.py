"""The criteria by which testing bodies accept a machine rater (Williamson, Xi and Breyer, 2012)."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import Literal

import numpy as np

from mensetsu.admin.validation.agreement import agreement_of, figure_of, measures, resampled
from mensetsu.admin.validation.records import RULES, Criterion, Figure, Reason, Status, Subgroup
from mensetsu.data.validations import Failure

SHOWN_GROUPS = 20
"""The number of groups per roster column after which small groups are no longer listed.

A column such as e-mail has a group for each person. Groups that are large enough to judge are always listed.
"""
NO_VARIATION = Reason(code="no_variation")


def status_of(failures: Sequence[Reason], obstacles: Sequence[Reason]) -> Status:
    """Return `cannot_be_judged` if there are obstacles, or else `fail` if there are failures, or else `pass`."""
    return "cannot_be_judged" if obstacles else "fail" if failures else "pass"


def judge_criterion(
    name: Literal["qwk", "pearson", "qwk_gap", "smd"], figure: Figure | None, limit: float, lacking: Sequence[Reason]
) -> Criterion:
    """Check a figure against its limit, which is a minimum for `qwk` and `pearson` and otherwise a maximum.

    `lacking` holds the sample's shortfalls. If there are any, the criterion cannot be judged.
    """
    obstacles = lacking or ([] if figure else [NO_VARIATION])
    failures = []
    if figure and name in ("qwk", "pearson"):
        failures = [Reason(code="below_limit", found=figure.value, needed=limit)] if figure.value < limit else []
    elif figure:
        # The gap keeps its sign: it is negative if the machine agrees better than a second examiner, which passes.
        size = abs(figure.value) if name == "smd" else figure.value
        failures = [Reason(code="above_limit", found=size, needed=limit)] if size > limit else []
    status = status_of(failures, obstacles)
    return Criterion(name=name, status=status, figure=figure, limit=limit, reasons=tuple(obstacles or failures))


def gap_criterion(first: np.ndarray, second: np.ndarray, machine: np.ndarray, lacking: Sequence[Reason]) -> Criterion:
    """Judge how far the machine's QWK with examiners falls below the QWK between the two examiners.

    Both use the same double-rated interviews. The machine is compared with each examiner separately, because
    adjudicated levels are less noisy and would favour it.
    """
    gap = None
    if len(first):
        shares, (one, other, ours) = resampled(first, second, machine)
        with_machine = (measures(shares, one, ours)["qwk"] + measures(shares, other, ours)["qwk"]) / 2
        gap = figure_of(measures(shares, one, other)["qwk"] - with_machine)
    if len(first) < RULES.least_double_rated:
        lacking = (*lacking, Reason(code="too_few_double_rated", found=len(first), needed=RULES.least_double_rated))
    return judge_criterion("qwk_gap", gap, RULES.most_qwk_gap, lacking)


def subgroups_of(
    human: np.ndarray, machine: np.ndarray, groups: Sequence[Mapping[str, str]]
) -> tuple[list[Subgroup], dict[str, int]]:
    """Compute the agreement in each subgroup, by roster column and largest group first.

    Also return the number of small groups that each column's list leaves out.
    """
    members: dict[str, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
    for index, cells in enumerate(groups):
        for column, cell in cells.items():
            if group := cell.strip():
                members[column][group].append(index)
    subgroups, not_shown = [], Counter[str]()
    for column in sorted(members):
        # Use the whole sample's standard deviation. A group of similar ability has a small one, which inflates its SMD.
        deviation = float(np.sqrt((human.var() + machine.var()) / 2))
        ranked = sorted(members[column].items(), key=lambda pair: (-len(pair[1]), pair[0]))
        for rank, (group, rows) in enumerate(ranked):
            small = len(rows) < RULES.least_in_group
            if small and rank >= SHOWN_GROUPS:
                not_shown[column] += 1
                continue
            agreement = agreement_of(human[rows], machine[rows], deviation)
            status = (
                "cannot_be_judged" if small else judge_criterion("smd", agreement.smd, RULES.most_group_smd, ()).status
            )
            subgroups.append(Subgroup(column=column, group=group, agreement=agreement, status=status))
    return subgroups, dict(not_shown)


def subgroup_criterion(
    subgroups: Sequence[Subgroup], lacking: Sequence[Reason], failed_before: Sequence[Failure]
) -> Criterion:
    """Judge whether the machine's standardised mean difference is within the limit in every large subgroup.

    A single group is little more than the whole sample again, so a pass needs a column with two judged groups. A
    group that has `failed_before` must be judged again, so that taking it off the roster hides nothing.
    """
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
    judged = {(each.column, each.group) for each, _ in sized}
    obstacles += [
        Reason(code="failed_before", needed=RULES.least_in_group, column=each.column, group=each.group)
        for each in failed_before
        if not failures and (each.column, each.group) not in judged
    ]
    return Criterion(
        name="subgroup_smd",
        status=status_of(failures, obstacles),
        figure=max((smd for _, smd in sized), key=lambda smd: abs(smd.value), default=None),
        limit=limit,
        reasons=tuple(obstacles or failures),
    )


def runner_up(subgroups: Sequence[Subgroup]) -> Subgroup | None:
    """Return the largest of the groups that come second in their column, or None if no column has two groups."""
    columns: dict[str, list[Subgroup]] = defaultdict(list)
    for each in subgroups:
        columns[each.column].append(each)
    seconds = (groups[1] for groups in columns.values() if len(groups) > 1)
    return max(seconds, key=lambda each: each.agreement.count, default=None)


def _why_not_compared(subgroups: Sequence[Subgroup]) -> Reason:
    """Return the reason that no column has two judged groups, naming the group nearest to being large enough."""
    if not (best := runner_up(subgroups)):
        return Reason(code="no_subgroups")
    if (found := best.agreement.count) >= RULES.least_in_group:
        return NO_VARIATION
    return Reason(
        code="groups_too_small", found=found, needed=RULES.least_in_group, column=best.column, group=best.group
    )
