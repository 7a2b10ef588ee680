"""What each stage learns from, drawn afresh for each epoch."""

from __future__ import annotations

import random
from collections.abc import Sequence
from typing import NamedTuple

from mensetsu.data.interviews import LabelledInterview
from mensetsu.data.levels import Difficulty, Function
from mensetsu.data.records import Outcome, Record
from mensetsu.lab.datasets.perturb import Mover, misheard
from mensetsu.language.loading import Languages
from mensetsu.scoring.judge.stage import Context


class Schedule(Record):
    """How one stage is trained."""

    epochs: int
    learning_rate: float
    batch_size: int = 16
    weight_decay: float = 0.01
    decay: bool = True
    """Warm the learning rate up, then let it fall to nothing."""
    dropout: bool = False
    """Dropout inside the BERT, which costs time and gives little in a few epochs."""
    majority_ratio: float | None = None
    """Draw at most this many examples of the common class for each of the rare one."""
    epoch_size: int | None = None
    moved_share: float = 0.0
    """Add this many answers moved from other questions, for each real example."""
    noisy_share: float = 0.0
    """The share of examples that get recognition errors."""
    alone_share: float = 0.0
    """The share of examples that lose the exchange before, as an interview's first turn has none."""
    function_weight: float = 0.0
    """The weight of the second target: the function of this question (stage 1) or of the next (stage 2)."""


class Example(NamedTuple):
    interview: LabelledInterview
    turn: int
    context: Context
    decision: bool | None
    function: Function | None
    off_topic: bool | None = None


def difficulty_of(interview: LabelledInterview, index: int) -> Difficulty | None:
    turn = interview.turns[index]
    return turn.difficulty or (turn.function.difficulty if turn.function else None)


def appropriateness_examples(interviews: Sequence[LabelledInterview]) -> list[Example]:
    return [
        Example(
            interview,
            index,
            Context.at(interview.turns, index),
            turn.appropriate,
            turn.function,
            False if turn.appropriate else None,
        )
        for interview in interviews
        for index, turn in enumerate(interview.turns)
        if turn.appropriate is not None and turn.outcome is not Outcome.FAULT
    ]


def difficulty_examples(interviews: Sequence[LabelledInterview]) -> list[Example]:
    """Each turn that a real question follows, with the true label as the paper has it."""
    return [
        Example(
            interview,
            index,
            Context.at(interview.turns, index, turn.appropriate),
            difficulty == "difficult",
            interview.turns[index + 1].function,
        )
        for interview in interviews
        for index, turn in enumerate(interview.turns[:-1])
        if turn.appropriate is not None and (difficulty := difficulty_of(interview, index + 1))
    ]


def questions_only(examples: Sequence[Example]) -> list[Example]:
    return [example for example in examples if example.function is not Function.NONE]


def moved(examples: Sequence[Example], mover: Mover, rng: random.Random) -> list[Example]:
    """Each question with an answer to another in place of its own."""
    return [
        example._replace(context=example.context._replace(response=answer), decision=None, off_topic=True)
        for example in questions_only(examples)
        if (answer := mover.answer_for(example.interview, example.turn, rng))
    ]


def draw_epoch(
    examples: Sequence[Example], schedule: Schedule, mover: Mover, languages: Languages, rng: random.Random
) -> list[Example]:
    drawn = list(examples)
    if schedule.majority_ratio:
        # Greetings and echoes are all but always fine, so a few of them teach as much as all.
        drawn = [e for e in drawn if e.function is not Function.NONE or rng.random() < 0.3]
        rare, common = sorted(([e for e in drawn if e.decision is value] for value in (True, False)), key=len)
        drawn = rare + rng.sample(common, min(len(common), int(schedule.majority_ratio * len(rare))))
    rng.shuffle(drawn)
    drawn = drawn[: schedule.epoch_size]
    drawn += moved(rng.sample(examples, min(int(schedule.moved_share * len(drawn)), len(examples))), mover, rng)
    for position, example in enumerate(drawn):
        context = example.context
        if rng.random() < schedule.alone_share:
            context = context._replace(earlier_question="", earlier_response="")
        if rng.random() < schedule.noisy_share:
            language = languages[example.interview.language]
            others = [turn.response for turn in example.interview.turns]
            heard = misheard(context.response, rng.uniform(0, 0.2), language, others, rng)
            context = context._replace(response=language.tokeniser.normal(heard) if rng.random() < 0.3 else heard)
        drawn[position] = example._replace(context=context)
    return drawn
