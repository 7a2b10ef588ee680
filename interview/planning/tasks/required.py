"""The questions that a sitting's form requires. Each is asked of everyone, word for word."""

from __future__ import annotations

import random

from mensetsu.data.records import Phase, Plan, Question
from mensetsu.data.records.forms import RequiredQuestion
from mensetsu.interview.planning.memory import Memory
from mensetsu.interview.planning.progress import Progress
from mensetsu.interview.planning.tasks.task import Task

REQUIRED = "required"
"""The topic given to a required question."""


class RequiredTask(Task):
    """A question of the sitting's own."""

    def left(self, memory: Memory) -> list[RequiredQuestion]:
        """Return the required questions that have not been asked, the easiest first."""
        unasked = (each for each in memory.form.required if not memory.was_asked(each.text))
        return sorted(unasked, key=lambda each: each.level.rank)

    def plan(self, progress: Progress, memory: Memory) -> Plan | None:
        """Plan the next required question, or return None if all have been asked."""
        if not (left := self.left(memory)):
            return None
        return Plan(
            phase=Phase.PROBE if left[0].level.rank > progress.working.rank else Phase.LEVEL_CHECK,
            level=left[0].level,
            function=left[0].function,
            topic=REQUIRED,
            kind="required",
            reason="The sitting requires this question of everyone.",
            rule="required_question",
        )

    def question(self, plan: Plan, memory: Memory, rng: random.Random) -> Question:
        asked = self.left(memory)[0]
        return Question(text=asked.text, core=asked.text, source=asked.text, simpler=asked.simpler)
