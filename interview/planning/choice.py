"""Chooses among the tasks on offer. It favours the candidate's own subjects, but varies them to test the floor."""

from __future__ import annotations

import random

from mensetsu.data.levels import Function, Major
from mensetsu.data.records import Phase, TaskKind
from mensetsu.interview.planning.memory import Memory
from mensetsu.interview.planning.progress import FLOOR_TOPICS, Progress
from mensetsu.interview.planning.tasks.challenge import ChallengeTask
from mensetsu.interview.planning.tasks.follow_up import FollowUpTask
from mensetsu.interview.planning.tasks.listing import ListTask
from mensetsu.interview.planning.tasks.picture import PictureTask
from mensetsu.interview.planning.tasks.question import QuestionTask
from mensetsu.interview.planning.tasks.required import RequiredTask
from mensetsu.interview.planning.tasks.role_play import RolePlayTask
from mensetsu.interview.planning.tasks.task import Offer, Task

CHALLENGE, LIST, REQUIRED, ROLE_PLAY = ChallengeTask(), ListTask(), RequiredTask(), RolePlayTask()
TASKS: dict[TaskKind, Task] = {
    "question": QuestionTask(),
    "list": LIST,
    "follow_up": FollowUpTask(),
    "picture": PictureTask(),
    "challenge": CHALLENGE,
    "required": REQUIRED,
    "role_play": ROLE_PLAY,
}
QUESTIONS_PER_TOPIC = 3
"""After this many checks and probes on a topic, other topics are strongly preferred."""
FIRST_PICTURE_TURN, PICTURE_APPEAL_A_TURN = 5, 0.25
"""Pictures wait until the speaker has talked of themselves. The first then grows more pressing with each turn."""


def _appeal(kind: TaskKind, offer: Offer, phase: Phase, level: Major, progress: Progress) -> float:
    """Return an offer's appeal in the light of the topics that the interview has had."""
    last, shown = progress.turns[-1], progress.evidence.at(level).topics
    turns = [turn for turn in progress.turns if turn.plan.topic == offer.topic and turn.plan.manner != "again"]
    asked = sum(turn.plan.phase is not Phase.WARM_UP for turn in turns)
    current, handled = last.plan.topic == offer.topic, last in progress.tried and not progress.failed(last)
    appeal = offer.appeal + (0.9 if phase is Phase.PROBE else 0.4) * (current and handled)
    appeal -= 0.25 * (bool(asked) and not current) + 0.15 * len(turns) + 1.5 * (asked >= QUESTIONS_PER_TOPIC)
    appeal -= 0.7 * sum(map(progress.failed, turns))
    appeal -= 1.2 * (offer.topic in shown and len(shown) < FLOOR_TOPICS)
    if kind == "picture" and not any(turn.plan.kind == "picture" for turn in progress.turns):
        appeal += PICTURE_APPEAL_A_TURN * (len(progress.turns) - FIRST_PICTURE_TURN)
    return appeal


def choose_task(
    phase: Phase, level: Major, function: Function, progress: Progress, memory: Memory, rng: random.Random
) -> tuple[TaskKind, Offer] | None:
    """Return the best task of this level and function with its kind, or None if there is none."""
    no_picture = len(progress.turns) < FIRST_PICTURE_TURN or progress.turns[-1].plan.kind == "picture"
    offers = [
        (kind, offer)
        for kind, task in TASKS.items()
        if not (kind == "picture" and no_picture)
        for offer in task.offers(level, function, memory)
    ]

    def appeal(pair: tuple[TaskKind, Offer]) -> float:
        kind, offer = pair
        return _appeal(kind, offer, phase, level, progress) + 0.35 * rng.random()

    return max(offers, key=appeal, default=None)
