"""Simulated candidates. Each answers with what a speaker of its level really said to the nearest question."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from mensetsu.data.interviews import Exchange, LabelledInterview
from mensetsu.language.language import Language
from mensetsu.scoring.judge.light_models import DialogueModels, Said
from mensetsu.scoring.judge.relevance import Embed

NEAR = 0.5
"""The cosine below which no question was near, so that the answer will look like a breakdown."""
FUNCTION_WEIGHT = 0.3
"""The question "Do you like films?" means much as "Tell me a film's story" does, but gets another answer."""


class Pool:
    """The exchanges of some speakers of one level."""

    def __init__(
        self, speakers: Sequence[LabelledInterview], language: Language, embed: Embed, dialogue: DialogueModels
    ) -> None:
        self._language, self._embed, self._dialogue = language, embed, dialogue
        self.turns = [turn for speaker in speakers for turn in speaker.turns if turn.question and turn.response]
        self._meanings, self._functions = self._read([turn.question for turn in self.turns])

    def _read(self, questions: Sequence[str]) -> tuple[np.ndarray, np.ndarray]:
        said = [Said.of(Exchange(question=question, response=""), self._language) for question in questions]
        return self._embed(questions), np.sqrt(self._dialogue.functions(said))

    def nearest(self, question: str) -> list[tuple[str, float]]:
        """Every answer, with its question's cosine, nearest first."""
        meaning, function = self._read([question])
        cosines = self._meanings @ meaning[0]
        order = np.argsort(-cosines - FUNCTION_WEIGHT * self._functions @ function[0])
        return [(self.turns[index].response, float(cosines[index])) for index in order]


class Candidate:
    def __init__(self, pool: Pool) -> None:
        self._pool, self._given = pool, set[str]()
        self.nearness: list[float] = []

    def answer(self, question: str) -> str:
        """Never the same answer twice, and silence once they have run out."""
        text, cosine = next((pair for pair in self._pool.nearest(question) if pair[0] not in self._given), ("", 0.0))
        self._given.add(text)
        self.nearness.append(cosine)
        return text
