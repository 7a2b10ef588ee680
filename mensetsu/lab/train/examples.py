"""Training examples for the judge's two stages, and the sampling and augmentation applied to them in each epoch."""

from __future__ import annotations

import random
from collections.abc import Sequence
from typing import NamedTuple

from mensetsu.data.interviews import LabelledInterview
from mensetsu.data.levels import Difficulty, Function
from mensetsu.data.records import Outcome, Record
from mensetsu.lab.datasets.perturb import OffTopicSampler, with_recognition_errors
from mensetsu.language.loading import Languages
from mensetsu.scoring.judge.stage import Context


class Schedule(Record):
    """The hyperparameters and the data augmentation for training one stage of the judge."""

    epochs: int
    learning_rate: float
    batch_size: int = 16
    weight_decay: float = 0.01
    decay: bool = True
    """Whether the learning rate warms up and then falls linearly to zero. Otherwise it is constant."""
    dropout: bool = False
    """Whether to use dropout inside the BERT, which costs time and gains little in a few epochs."""
    majority_ratio: float | None = None
    """The maximum number of majority-class examples drawn per minority-class example. None draws them all."""
    epoch_size: int | None = None
    """The maximum number of real examples in an epoch. None sets no limit."""
    moved_share: float = 0.0
    """The number of off-topic examples added per real example, made by moving answers from other questions."""
    noisy_share: float = 0.0
    """The share of examples whose answer gets simulated recognition errors."""
    alone_share: float = 0.0
    """The share of examples whose previous exchange is removed, since an interview's first turn has none."""
    function_weight: float = 0.0
    """The loss weight of an auxiliary target: the function of this question (stage 1) or of the next (stage 2)."""


class Example(NamedTuple):
    """One training example for a stage of the judge. A target that is None is left out of the loss."""

    interview: LabelledInterview
    turn: int
    context: Context
    decision: bool | None
    """The main target: whether the answer is appropriate (stage 1), or the next question difficult (stage 2)."""
    function: Function | None
    """The function (kind of task) of this question for stage 1, or of the next question for stage 2."""
    off_topic: bool | None = None


def difficulty_of(interview: LabelledInterview, index: int) -> Difficulty | None:
    """Return a question's labelled difficulty, or else the one that its function implies, or else None."""
    turn = interview.turns[index]
    return turn.difficulty or (turn.function.difficulty if turn.function else None)


def appropriateness_examples(interviews: Sequence[LabelledInterview]) -> list[Example]:
    """Return a stage 1 example for each turn that has an appropriateness label and no technical fault."""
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
    """Return a stage 2 example for each labelled turn that is followed by a question of known difficulty.

    As in the paper, the input carries the true appropriateness label, not a predicted one.
    """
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
    """Drop the examples in which the interviewer asks no real question, such as greetings and echoes."""
    return [example for example in examples if example.function is not Function.NONE]


def moved(examples: Sequence[Example], sampler: OffTopicSampler, rng: random.Random) -> list[Example]:
    """Make off-topic examples, by replacing each question's answer with an answer to a question on another topic."""
    return [
        example._replace(context=example.context._replace(response=answer), decision=None, off_topic=True)
        for example in questions_only(examples)
        if (answer := sampler.answer_for(example.interview, example.turn, rng))
    ]


def draw_epoch(
    examples: Sequence[Example], schedule: Schedule, sampler: OffTopicSampler, languages: Languages, rng: random.Random
) -> list[Example]:
    """Return one epoch's examples: rebalanced, shuffled and augmented as the schedule says."""
    drawn = list(examples)
    if schedule.majority_ratio:
        # Replies to greetings and echoes are nearly always appropriate, so a sample of them is enough.
        drawn = [e for e in drawn if e.function is not Function.NONE or rng.random() < 0.3]
        rare, common = sorted(([e for e in drawn if e.decision is value] for value in (True, False)), key=len)
        drawn = rare + rng.sample(common, min(len(common), int(schedule.majority_ratio * len(rare))))
    rng.shuffle(drawn)
    drawn = drawn[: schedule.epoch_size]
    drawn += moved(rng.sample(examples, min(int(schedule.moved_share * len(drawn)), len(examples))), sampler, rng)
    for position, example in enumerate(drawn):
        context = example.context
        if rng.random() < schedule.alone_share:
            context = context._replace(earlier_question="", earlier_response="")
        if rng.random() < schedule.noisy_share:
            language = languages[example.interview.language]
            others = [turn.response for turn in example.interview.turns]
            noisy = with_recognition_errors(context.response, rng.uniform(0, 0.2), language, others, rng)
            context = context._replace(response=language.tokeniser.normal(noisy) if rng.random() < 0.3 else noisy)
        drawn[position] = example._replace(context=context)
    return drawn
