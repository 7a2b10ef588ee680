"""Objects once to an opinion that the speaker has supported, to see whether they can defend it."""

from __future__ import annotations

import random

from mensetsu.data.levels import Function, Major
from mensetsu.data.records import Plan, Question
from mensetsu.interview.planning.memory import Memory
from mensetsu.interview.planning.progress import Progress, analysis_of
from mensetsu.interview.planning.tasks.task import Task


class ChallengeTask(Task):
    """An objection to the opinion that was just given."""

    def plan(self, progress: Progress, memory: Memory) -> Plan | None:
        """Plan a challenge if the last answer was an opinion, argued at length, and was not itself a defence."""
        last = progress.turns[-1]
        opinion = (last.plan.level, last.plan.function) == (Major.SUPERIOR, Function.OPINION)
        if not opinion or last.plan.kind in ("challenge", "role_play") or last.plan.topic in memory.closed:
            return None
        analysis = analysis_of(last)
        answered = last in progress.tried and not progress.failed(last)
        argued = answered and analysis.words >= memory.pack.language.answer_words[Major.SUPERIOR]
        if not argued or not memory.askable(memory.pack.follow_ups.challenges):
            return None
        reason = "The opinion is challenged once, to see whether the speaker can defend it."
        changes = {"kind": "challenge", "manner": "new", "reason": reason, "rule": "challenge_once", "item": None}
        return last.plan.model_copy(update=changes)

    def question(self, plan: Plan, memory: Memory, rng: random.Random) -> Question:
        text = rng.choice(memory.askable(memory.pack.follow_ups.challenges)).text
        return Question(text=text, core=text, source=text)
