"""Questions with their real answers and no labels, in short runs, from which the matcher learns."""

from __future__ import annotations

import gzip
import json
import random
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from pathlib import Path

from mensetsu.data.interviews import Exchange, LabelledExchange, LabelledInterview, read_interviews
from mensetsu.data.levels import Difficulty, Function

WRITTEN_ANSWERS = Path(__file__).with_name("written_answers.jsonl")
"""A model-written, sound answer to each of the packs' questions. Many are indirect or abstract."""
TOPICS_PER_TEST_TOPIC, TURNS_PER_FAILURE = 4, 3
RUN_LENGTH = 4
MIN_CHAT_ANSWER_CHARS = 6
CHAT_GREETINGS = 2
"""How many turns at the start of a chat are skipped, as they only greet."""


def interview_runs(interviews: Sequence[LabelledInterview]) -> Iterator[Sequence[Exchange]]:
    """Cut interviews into runs of exchanges. A run is kept if its interviewer mostly asks, rather than comments."""
    for interview in interviews:
        turns = [turn for turn in interview.turns if turn.question and turn.response]
        for start in range(0, len(turns) - RUN_LENGTH + 1, RUN_LENGTH):
            run = turns[start : start + RUN_LENGTH]
            if sum("?" in turn.question or len(turn.response.split()) > 20 for turn in run) >= RUN_LENGTH - 1:
                yield run


def chat_runs(path: Path) -> Iterator[Sequence[Exchange]]:
    """Yield, for each RealPersonaChat dialogue, the turns that end in a question, each with its reply."""
    with gzip.open(path, "rt", encoding="utf-8") as file:
        for chat in map(json.loads, file):
            turns = ["".join(text for _, text in own) for _, own in groupby(chat["utterances"], lambda line: line[0])]
            asked = [
                Exchange(question=question, response=reply)
                for question, reply in pairwise(turns[CHAT_GREETINGS:])
                if question.endswith(("？", "?")) and len(reply) >= MIN_CHAT_ANSWER_CHARS
            ]
            if len(asked) >= RUN_LENGTH - 1:
                yield asked[:RUN_LENGTH]


def written_answers(code: str, test: bool) -> list[LabelledInterview]:
    """Return the written answers in a language, as an interview for each topic. Some topics are kept for testing."""
    topics = [each for each in read_interviews(WRITTEN_ANSWERS, LabelledInterview) if each.language == code]
    return [each for number, each in enumerate(topics) if (number % TOPICS_PER_TEST_TOPIC == 0) == test]


def written_runs(interviews: Sequence[LabelledInterview], rng: random.Random) -> Iterator[Sequence[Exchange]]:
    """Cut model-written interviews into runs from a random start, leaving out the turns that were failed."""
    for interview in interviews:
        turns = [turn for turn in interview.turns if turn.appropriate and turn.function is not Function.NONE]
        for start in range(-rng.randrange(RUN_LENGTH), len(turns), RUN_LENGTH):
            yield turns[max(start, 0) : start + RUN_LENGTH]


def with_failures(
    sound: Sequence[LabelledInterview], others: Sequence[LabelledInterview], rng: random.Random
) -> list[LabelledInterview]:
    """Ask some of the questions of `sound` again, each with a failed answer that `others` has at that difficulty.

    With sound answers alone, a model would learn that these questions are never failed.
    """
    failed = [turn for each in others for turn in each.turns if turn.appropriate is False and turn.function]

    def failure(turn: LabelledExchange) -> LabelledExchange:
        alike = [each for each in failed if _difficulty(each) == _difficulty(turn)]
        return turn.model_copy(update={"response": rng.choice(alike).response, "appropriate": False})

    return [
        each.model_copy(update={"turns": (*each.turns, *map(failure, each.turns[::TURNS_PER_FAILURE]))})
        for each in sound
    ]


def _difficulty(turn: LabelledExchange) -> Difficulty | None:
    return turn.function.difficulty if turn.function else None
