"""Chooses the next question's topic. It favours the candidate's own subjects, but varies them to test the floor."""

from __future__ import annotations

import random

from mensetsu.data.levels import Function, Major
from mensetsu.data.records import Phase
from mensetsu.interview.planning.memory import Memory
from mensetsu.interview.planning.progress import FLOOR_TOPICS, Progress

QUESTIONS_PER_TOPIC = 3
"""After this many questions on a topic, other topics are strongly preferred."""


def choose_topic(
    phase: Phase, level: Major, function: Function, progress: Progress, memory: Memory, rng: random.Random
) -> tuple[str, str] | None:
    """Return the best topic with an unasked question of this level and function, and why it was chosen, or None."""
    last = progress.turns[-1]
    handled = last in progress.tried and not progress.failed(last)
    shown = progress.evidence.at(level).topics
    options = []
    for topic in memory.pack.topics:
        if topic in memory.closed or not (questions := memory.questions(topic, level, function)):
            continue
        turns = [turn for turn in progress.turns if turn.plan.topic == topic and turn.plan.manner != "again"]
        current, interest = last.plan.topic == topic, memory.interest(topic)
        personal = any(question.slot or question.assumes for question in questions)
        appeal = interest + 0.7 * personal + 0.35 * rng.random()
        appeal += (0.9 if phase is Phase.PROBE else 0.4) * (current and handled)
        appeal -= 0.25 * (bool(turns) and not current) + 0.15 * len(turns) + 1.5 * (len(turns) >= QUESTIONS_PER_TOPIC)
        appeal -= 0.7 * sum(map(progress.failed, turns))
        appeal -= 1.2 * (topic in shown and len(shown) < FLOOR_TOPICS)
        if current:
            why = "the topic in hand"
        else:
            why = "a topic that the speaker brought up" if interest or personal else "a new topic"
        options.append((appeal, topic, why))
    return max(options)[1:] if options else None
