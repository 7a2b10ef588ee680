"""Ways to change an interview that should not raise its score, or should not move it at all."""

from __future__ import annotations

import random
from collections.abc import Callable, Sequence

from wordfreq import top_n_list

from mensetsu.data.interviews import Exchange
from mensetsu.lab.datasets.perturb import misheard
from mensetsu.lab.train.rater import first_words
from mensetsu.language.language import Language

Change = Callable[[Sequence[Exchange]], list[Exchange]]


def answering(response: Callable[[Exchange], str]) -> Change:
    return lambda turns: [turn.model_copy(update={"response": response(turn)}) for turn in turns]


def opening_words(count: int) -> Change:
    def change(turns: Sequence[Exchange]) -> list[Exchange]:
        kept = first_words([turn.response.split() for turn in turns], count)
        return [
            turn.model_copy(update={"response": " ".join(words)})
            for turn, words in zip(turns, kept, strict=True)
            if words
        ]

    return change


def tricks(language: Language, paragraph: str) -> dict[str, Change]:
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
    rng = random.Random(0)
    return answering(lambda turn: misheard(turn.response, rate, language, others, rng))
