"""Asks a Novice to name several things, which shows the words that they have when they have no sentences."""

from __future__ import annotations

import random
from collections.abc import Iterator

from mensetsu.data.levels import Function, Major
from mensetsu.data.records import Plan, Question
from mensetsu.interview.planning.memory import Memory
from mensetsu.interview.planning.tasks.task import Offer, Task

APPEALS = (5.0, 0.9)
"""The appeal of an interview's first list and of its second. It has no third."""


class ListTask(Task):
    """A request for a list."""

    def is_due(self, memory: Memory) -> bool:
        """Return whether the interview has had no list yet, and could have one."""
        listed = any(turn.plan.kind == "list" for turn in memory.turns)
        return not listed and any(self.offers(Major.NOVICE, Function.FACT, memory))

    def offers(self, level: Major, function: Function, memory: Memory) -> Iterator[Offer]:
        done = sum(turn.plan.kind == "list" and turn.plan.manner == "new" for turn in memory.turns)
        for each in memory.askable(memory.pack.phrases.lists) if done < len(APPEALS) else ():
            if (each.level, each.function) == (level, function) and each.topic and memory.is_open(each.topic):
                yield Offer(each.topic, APPEALS[done] + 0.3 * memory.interest(each.topic), "a list", each.text)

    def question(self, plan: Plan, memory: Memory, rng: random.Random) -> Question:
        assert plan.item is not None
        return Question(text=plan.item, core=plan.item, source=plan.item, asks="liking")
