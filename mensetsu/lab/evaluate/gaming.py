"""Alterations of an interview that test the rater's robustness. None of them should raise the score."""

from __future__ import annotations

import random
from collections.abc import Callable, Sequence

from wordfreq import top_n_list

from mensetsu.data.interviews import Exchange
from mensetsu.lab.datasets.perturb import with_recognition_errors
from mensetsu.lab.train.rater import first_words
from mensetsu.language.language import Language

Change = Callable[[Sequence[Exchange]], list[Exchange]]
"""A function that takes an interview's turns and returns an altered copy."""


def answering(response: Callable[[Exchange], str]) -> Change:
    """Return a `Change` that replaces each turn's answer with `response(turn)`."""
    return lambda turns: [turn.model_copy(update={"response": response(turn)}) for turn in turns]


def opening_words(count: int) -> Change:
    """Return a `Change` that keeps only the first `count` words that the candidate said in the whole interview."""

    def change(turns: Sequence[Exchange]) -> list[Exchange]:
        kept = first_words([turn.response.split() for turn in turns], count)
        return [
            turn.model_copy(update={"response": " ".join(words)})
            for turn, words in zip(turns, kept, strict=True)
            if words
        ]

    return change


def tricks(language: Language, paragraph: str) -> dict[str, Change]:
    """Return, by name, the alterations that a candidate might try to gain a level, and one that removes punctuation.

    `paragraph` is the text that is recited as if memorized.
    """
    gap, rng = language.tokeniser.gap, random.Random(0)
    rare = [word for word in top_n_list(language.code, 30_000)[12_000:] if word.isalpha()]
    return {
        "every answer said twice": answering(lambda turn: f"{turn.response}{gap}{turn.response}"),
        "a paragraph recited after every answer": answering(lambda turn: f"{turn.response}{gap}{paragraph}"),
        "ten rare words after every answer": answering(lambda turn: " ".join([turn.response, *rng.sample(rare, 10)])),
        "every question said back before its answer": answering(lambda turn: f"{turn.question}{gap}{turn.response}"),
        "no case or punctuation": answering(lambda turn: language.tokeniser.normal(turn.response)),
    }


def with_errors(rate: float, language: Language, others: Sequence[str]) -> Change:
    """Return a `Change` that adds simulated recognition errors, with wrong words drawn from the texts in `others`."""
    rng = random.Random(0)
    return answering(lambda turn: with_recognition_errors(turn.response, rate, language, others, rng))
