"""What every kind of task does: it offers itself to the planner, and words itself for the generator."""

from __future__ import annotations

import random
from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import NamedTuple

from mensetsu.data.levels import Function, Major
from mensetsu.data.records import Plan, Question
from mensetsu.interview.planning.memory import Memory


class Offer(NamedTuple):
    """A task that could be set next."""

    topic: str
    appeal: float
    """How much it is wanted: 0 for a new topic, and up to 1 for one that the speaker brought up."""
    why: str
    """What examiners are told that it is on, such as "a new topic"."""
    item: str | None = None
    """Which of the topic's tasks it is, if the planner's choice must hold when it is worded."""


class Task(ABC):
    """One kind of task. It keeps no state, and words only the task itself: the generator adds what leads up to it."""

    def offers(self, level: Major, function: Function, memory: Memory) -> Iterable[Offer]:
        """Return the tasks that could be the next level check or probe. A kind with its own turn offers none."""
        return ()

    @abstractmethod
    def question(self, plan: Plan, memory: Memory, rng: random.Random) -> Question:
        """Word a task that has not been set before."""

    def again(self, memory: Memory) -> Question:
        """Word the last turn's task for a second time."""
        last = memory.turns[-1].question
        return last.model_copy(update={"text": last.core})

    def reworded(self, memory: Memory) -> Question:
        """Word the last turn's task more simply. Its question has a `simpler` wording."""
        last = memory.turns[-1].question
        assert last.simpler is not None
        return Question(text=last.simpler, core=last.simpler, source=last.simpler, lifted=last.lifted)
