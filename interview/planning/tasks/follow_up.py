"""Takes up the speaker's own job, hobby or story, whatever it is, with the pack's frames for its kind."""

from __future__ import annotations

import random
from collections.abc import Iterator

from mensetsu.data.levels import Function, Major
from mensetsu.data.records import MentionKind, Plan, Question
from mensetsu.interview.analysis.mentions import is_rare
from mensetsu.interview.planning.memory import MAX_QUOTES_PER_PHRASE, Memory, Thread
from mensetsu.interview.planning.tasks.task import Offer, Task
from mensetsu.language.packs.content import Template

LASTING: dict[MentionKind, float] = {
    "job": 2.3, "activity": 2.2, "work": 2.1, "workplace": 1.9, "study": 1.9, "pet": 1.6, "trip": 1.4,
    "doing": 2.0, "origin": 1.2, "home": 1.2, "liking": 1.2,
}  # fmt: skip
"""The appeal of each kind of mention that can be come back to. Any other is taken up once, and only at once."""
PASSING_APPEAL = 1.1
MAIN, OVERDUE_APPEAL = ("job", "work", "workplace", "study", "activity", "doing"), 0.15
"""The kinds that no interview should pass over, and what they gain with each turn that does."""
RARE_APPEAL, JUST_SAID_APPEAL, CORRECTION_APPEAL, QUOTED_COST = 0.4, 0.4, 2.0, 0.45


def _frames(thread: Thread, level: Major, function: Function, memory: Memory) -> list[Template]:
    """Return the unused frames for a mention, apart from those that the speaker has answered in talking of it."""
    mention, normal = thread.mention, memory.pack.language.tokeniser.normal
    on_it = [turn for turn in memory.turns if turn is thread.turn or turn.question.lifted == mention.phrase]
    said = [normal(turn.transcript.text) for turn in on_it if turn.transcript]
    return [
        each
        for each in memory.pack.follow_ups.kinds[mention.kind].questions
        if (each.level, each.function) == (level, function)
        and not memory.was_asked(each.text)
        and not (each.unless and any(map(each.unless.search, said)))
        # One story, description or comparison of a thing is enough: a second would ask for much of the first again.
        and not any(
            turn.plan.function is function and turn.plan.level in (level, Major.ADVANCED)
            for turn in on_it
            if turn.question.lifted
        )
    ]


def _appeal(thread: Thread, memory: Memory) -> float | None:
    """Return how much a mention calls for a question, or None if it may not have one."""
    mention, last = thread.mention, memory.turns[-1]
    quoted, just_said = memory.quotes[mention.phrase], thread.turn is last
    if mention.kind not in LASTING and not just_said:
        return None
    if quoted >= (MAX_QUOTES_PER_PHRASE if LASTING.get(mention.kind, 0) > 1.5 else 2):
        return None
    corrects = just_said and last.analysis and last.analysis.denied and mention.kind in MAIN
    return (
        LASTING.get(mention.kind, PASSING_APPEAL)
        + RARE_APPEAL * is_rare(mention.phrase, memory.pack)
        + JUST_SAID_APPEAL * just_said
        + CORRECTION_APPEAL * bool(corrects)
        - QUOTED_COST * quoted
        + OVERDUE_APPEAL * (last.number - thread.turn.number) * (not quoted and mention.kind in MAIN)
    )


class FollowUpTask(Task):
    """A question that quotes the speaker. The planner's levels make it climb from what a thing is to what it means."""

    def offers(self, level: Major, function: Function, memory: Memory) -> Iterator[Offer]:
        for phrase, thread in memory.threads.items():
            topic, appeal = thread.mention.topic, _appeal(thread, memory)
            if appeal and memory.form.offers("topics", topic) and _frames(thread, level, function, memory):
                yield Offer(topic, appeal, "what the speaker said", phrase)

    def question(self, plan: Plan, memory: Memory, rng: random.Random) -> Question:
        assert plan.item is not None
        thread, last = memory.threads[plan.item], memory.turns[-1]
        frame = rng.choice(_frames(thread, plan.level, plan.function, memory))
        goes_on = last.question.lifted == plan.item
        rules = memory.pack.follow_ups
        leads = rules.returning if frame.slot else rules.kinds[thread.mention.kind].lead
        plain = goes_on or (frame.slot and (thread.turn is last or plan.level is Major.NOVICE))
        parts = [frame.text] if plain else [rng.choice(leads), frame.text]
        core = memory.pack.language.tokeniser.gap.join(parts).format(it=plan.item)
        simpler = frame.simpler.format(it=plan.item) if frame.simpler else None
        simpler = None if simpler and memory.was_asked(simpler) else simpler
        return Question(text=core, core=core, source=frame.text, simpler=simpler, lifted=plan.item)
