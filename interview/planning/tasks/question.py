"""The pack's own questions: those of its topics, and those that open and close an interview."""

from __future__ import annotations

import random
from collections.abc import Iterator

from mensetsu.data.levels import Function, Major
from mensetsu.data.records import Phase, Plan, Question
from mensetsu.interview.planning.memory import Memory
from mensetsu.interview.planning.tasks.task import Offer, Task
from mensetsu.language.packs.content import Template

OWN_TOPIC_APPEAL = 4.0
"""An institution's own topic, once the speaker brings it up, comes before any general follow-up."""


class QuestionTask(Task):
    """A question as the pack has it, with the speaker's phrase in its slot if it has one."""

    def offers(self, level: Major, function: Function, memory: Memory) -> Iterator[Offer]:
        for topic in filter(memory.is_open, memory.pack.topics):
            if questions := memory.questions(topic, level, function):
                personal = max(1.0 if each.slot else 0.4 * bool(each.assumes) for each in questions)
                appeal = memory.interest(topic) + personal
                if topic in memory.pack.added and all(turn.plan.topic != topic for turn in memory.turns):
                    appeal += OWN_TOPIC_APPEAL * memory.interest(topic)
                yield Offer(topic, appeal, "a topic that the speaker brought up" if appeal else "a new topic")

    def question(self, plan: Plan, memory: Memory, rng: random.Random) -> Question:
        template = self._template(plan, memory, rng)
        core = memory.filled(template.text)
        simpler = memory.filled(template.simpler) if template.simpler else None
        lifted = memory.slots[template.slot] if template.slot else None
        if lifted and lifted == memory.turns[-1].question.lifted:
            core = memory.pack.language.mention.sub("", core)
        if simpler and (memory.was_asked(simpler) or memory.uses_denied(simpler)):
            simpler = None
        return Question(text=core, core=core, source=template.text, simpler=simpler, asks=template.asks, lifted=lifted)

    def _template(self, plan: Plan, memory: Memory, rng: random.Random) -> Template:
        """Choose a question template for the plan, preferring one that builds on what the candidate has said."""
        if plan.phase in (Phase.LEVEL_CHECK, Phase.PROBE):
            templates = memory.questions(plan.topic, plan.level, plan.function)
            personal = [each for each in templates if each.slot] or [each for each in templates if each.assumes]
            return rng.choice(personal or templates)
        phrases = memory.pack.phrases
        listed = phrases.wind_down if plan.phase is Phase.WIND_DOWN else phrases.opening + phrases.warm_up
        return next(each for each in listed if each.text == plan.item)
