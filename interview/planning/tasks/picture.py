"""The picture tasks: describing a scene, and telling a story from a strip."""

from __future__ import annotations

import random
from collections.abc import Iterator

from mensetsu.data.levels import Function, Major
from mensetsu.data.records import Plan, Question
from mensetsu.interview.planning.memory import Memory
from mensetsu.interview.planning.tasks.task import Offer, Task
from mensetsu.language.packs.pictures import Picture

APPEAL = 1.2


class PictureTask(Task):
    """Sets at most one scene and one story. A candidate who is shown no picture gets its spoken alternative."""

    def offers(self, level: Major, function: Function, memory: Memory) -> Iterator[Offer]:
        pictures = [each for each in memory.pack.pictures.values() if memory.form.offers("pictures", each.id)]
        done = {turn.plan.function for turn in memory.turns if turn.plan.kind == "picture"}
        for picture in pictures:
            if picture.function is function and level in picture.levels and function not in done:
                yield Offer(picture.id, APPEAL, "a picture" if memory.form.shows_pictures else "an imagined picture")

    def question(self, plan: Plan, memory: Memory, rng: random.Random) -> Question:
        return _worded(memory.pack.pictures[plan.topic], memory.form.shows_pictures, simply=False)

    def again(self, memory: Memory) -> Question:
        last = memory.turns[-1]
        if not (picture := memory.pack.pictures.get(last.plan.topic)):
            return super().again(memory)
        return _worded(picture, memory.form.shows_pictures, simply=last.question.simpler is None)

    def reworded(self, memory: Memory) -> Question:
        if not (picture := memory.pack.pictures.get(memory.turns[-1].plan.topic)):
            return super().reworded(memory)
        return _worded(picture, memory.form.shows_pictures, simply=True)


def _worded(picture: Picture, shown: bool, simply: bool) -> Question:
    full, simpler = (picture.text, picture.simpler) if shown else (picture.alternative, picture.alternative_simpler)
    text = simpler if simply else full
    return Question(
        text=text, core=text, source=text, simpler=None if simply else simpler, picture=picture.id if shown else None
    )
