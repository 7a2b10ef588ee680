"""Divides one class into sections of even size, moving as few of its members as it can."""

from __future__ import annotations

import heapq
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from itertools import count, islice
from math import ceil
from typing import NamedTuple

from mensetsu.data.errors import InputError
from mensetsu.data.terms import Class

SETTLED_GAP = 2
"""By how many two sections may differ in one group before someone who has a section is moved for the mix alone."""


class Member(NamedTuple):
    """One candidate in a class."""

    key: str
    score: float = 0
    group: str = ""
    """Their value in the column by which the sections are mixed."""
    section: int | None = None
    """The section that they have so far."""
    pinned: bool = False
    """Whether that section was given by hand."""
    told: bool = False
    """Whether that section has been released to them."""


Sections = dict[int, list[Member]]


def require_room(of: Class, limit: int | None, pinned: Counter[int]) -> None:
    """Raise InputError if the numbers of people put into a class's sections by hand are impossible."""
    for number, size in pinned.items():
        if of.sections and number > of.sections:
            message = f"section: {of.name!r} has {of.sections} sections, but someone is put in section {number} by hand"
            raise InputError(message, "no_such_section", name=of.name, sections=of.sections, section=number)
        if limit and size > limit:
            message = f"max_size: {size} are put in section {number} of {of.name!r} by hand, and the limit is {limit}"
            raise InputError(message, "section_overfull", name=of.name, section=number, size=size, limit=limit)


def _numbers(of: Class, limit: int | None, members: Sequence[Member], pinned: Counter[int]) -> list[int]:
    """Return the numbers of the sections: as few as fit, but one to spare rather than closing a released one."""
    needed = ceil(len(members) / limit) if limit else 1
    if of.sections:
        if limit and needed > of.sections:
            message = f"max_size: {of.name!r} has {len(members)} candidates, and {of.sections} sections of {limit}"
            raise InputError(
                f"{message} hold {of.sections * limit}: raise the limit, or add sections",
                "class_overfull",
                name=of.name,
                size=len(members),
                sections=of.sections,
                limit=limit,
            )
        return list(range(1, of.sections + 1))
    told = {each.section for each in members if each.told and each.section}.union(pinned)
    kept = told if len(told) <= needed + 1 else set(pinned)
    return sorted([*kept, *islice((each for each in count(1) if each not in kept), max(needed - len(kept), 0))])


def _sizes(staying: Sections, pinned: Counter[int], total: int) -> dict[int, int]:
    """Return the most even sizes that the pinned allow. An odd seat goes where it saves a move."""
    told = {number: sum(each.told or each.pinned for each in own) for number, own in staying.items()}

    def rank(number: int, size: int) -> tuple[int, bool, bool, int]:
        return size, told[number] <= size, len(staying[number]) <= size, number

    heap = sorted(rank(number, pinned[number]) for number in staying)
    for _ in range(total - pinned.total()):
        size, *_, number = heap[0]
        heapq.heapreplace(heap, rank(number, size + 1))
    return {number: size for size, *_, number in heap}


def _in_order_of_staying(own: Sequence[Member], groups: Counter[str]) -> list[Member]:
    """Order a section so that the last leave first: the unreleased, and of them those over their group's share."""
    seen, ranked = Counter[str](), []
    for each in sorted(own, key=lambda each: (not each.pinned, not each.told)):
        seen[each.group] += 1
        ranked.append(((not each.pinned, not each.told, (seen[each.group] - 0.5) / groups[each.group]), each))
    return [each for _, each in sorted(ranked)]


def _deal(sections: Sections, sizes: dict[int, int], free: Sequence[Member]) -> None:
    """Deal out each group in order of score, always to the section with room that has the fewest of that group."""
    groups = defaultdict(list)
    for each in sorted(free, key=lambda each: -each.score):
        groups[each.group].append(each)
    held = Counter((number, each.group) for number, own in sections.items() for each in own)
    for group, members in sorted(groups.items(), key=lambda item: -len(item[1])):
        room = ((number, sizes[number] - len(own)) for number, own in sections.items())
        heap = sorted((held[number, group], -seats, number) for number, seats in room if seats)
        for each in members:
            alike, lack, number = heapq.heappop(heap)
            sections[number].append(each)
            if lack < -1:
                heapq.heappush(heap, (alike + 1, lack + 1, number))


class _Mixer:
    """Exchanges members between sections until each group's numbers in them differ by at most `gap`, if it can."""

    def __init__(self, sections: Sections, gap: int, may_move: Callable[[Member, int], bool]) -> None:
        self._sections, self._gap, self._may_move = sections, gap, may_move
        self._held = {number: Counter(each.group for each in own) for number, own in sections.items()}

    def run(self) -> None:
        groups = sorted({group for each in self._held.values() for group in each})
        while sum(map(self._level, groups)):
            pass

    def _level(self, group: str) -> bool:
        """Make one round of exchanges for a group, and return whether there was any."""
        held, changed = self._held, False
        order = sorted(held, key=lambda number: held[number][group])
        while order:
            rich = order.pop()
            for poor in order:
                if held[rich][group] - held[poor][group] <= self._gap or not self._movable(group, rich, poor):
                    break
                if self._exchange(group, rich, poor):
                    order.remove(poor)
                    changed = True
                    break
        return changed

    def _movable(self, group: str, source: int, target: int) -> Member | None:
        """Return the member of a group who is cheapest to move. Best is one who would return to their own section."""
        able = (each for each in self._sections[source] if each.group == group and self._may_move(each, source))
        return min(able, key=lambda each: (each.section != target, each.section == source, each.told), default=None)

    def _exchange(self, group: str, rich: int, poor: int) -> bool:
        """Exchange one of `group` for one of a group that the other section has more of, so the mix always improves."""
        leaving = self._movable(group, rich, poor)
        for other, _ in (self._held[poor] - self._held[rich]).most_common():
            if leaving and (coming := self._movable(other, poor, rich)):
                for member, source, target in ((leaving, rich, poor), (coming, poor, rich)):
                    self._sections[source].remove(member)
                    self._sections[target].append(member)
                    self._held[source][member.group] -= 1
                    self._held[target][member.group] += 1
                return True
        return False


def divide(of: Class, limit: int | None, members: Sequence[Member], remix: bool = False) -> dict[str, int]:
    """Return each member's section, by key. Raise InputError if they cannot fit.

    Sizes differ by at most one, unless more are pinned to a section. `remix` lets the mix move anyone not pinned.
    """
    pinned = Counter(each.section for each in members if each.pinned and each.section)
    require_room(of, limit, pinned)
    sections: Sections = {number: [] for number in _numbers(of, limit, members, pinned)}
    free: list[Member] = []
    for each in members:
        sections.get(each.section or 0, free).append(each)
    sizes, groups = _sizes(sections, pinned, len(members)), Counter(each.group for each in members)
    for number, own in sections.items():
        ordered = _in_order_of_staying(own, groups)
        sections[number] = ordered[: sizes[number]]
        free += ordered[sizes[number] :]
    _deal(sections, sizes, free)
    if len(groups) > 1:
        _Mixer(sections, 1, lambda each, number: each.section != number).run()
        _Mixer(sections, 1 if remix else SETTLED_GAP, lambda each, _: not (each.pinned or each.told)).run()
        if remix:
            _Mixer(sections, 1, lambda each, _: not each.pinned).run()
    return {each.key: number for number, own in sections.items() for each in own}
