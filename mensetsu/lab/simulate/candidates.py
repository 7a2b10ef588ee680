"""Simulated candidates, who answer with what a corpus speaker of their level said to the most similar question."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from mensetsu.data.interviews import Exchange, LabelledInterview
from mensetsu.language.language import Language
from mensetsu.scoring.judge.light_models import DialogueModels, TurnLemmas
from mensetsu.scoring.judge.relevance import Embed

NEAR = 0.5
"""The cosine similarity below which no corpus question counts as similar."""
FUNCTION_WEIGHT = 1.0
"""The weight of a question's function (its kind of task), beside its meaning, when questions are matched.

"Do you like films?" is close in meaning to "Tell me a film's story", but gets a different kind of answer.
"""


class Pool:
    """The questions and answers of several corpus speakers of one level, searchable by similarity to a new question."""

    def __init__(
        self, speakers: Sequence[LabelledInterview], language: Language, embed: Embed, dialogue: DialogueModels
    ) -> None:
        self._language, self._embed, self._dialogue = language, embed, dialogue
        self.turns = [turn for speaker in speakers for turn in speaker.turns if turn.question and turn.response]
        self.questions = {turn.response.strip(): turn.question for turn in self.turns}
        """The question that each answer was given to."""
        self._meanings, self._functions = self._encode([turn.question for turn in self.turns])

    def _encode(self, questions: Sequence[str]) -> tuple[np.ndarray, np.ndarray]:
        """Return each question's embedding, and the square roots of its predicted function probabilities."""
        said = [TurnLemmas.of(Exchange(question=question, response=""), self._language) for question in questions]
        return self._embed(questions), np.sqrt(self._dialogue.functions(said))

    def nearest(self, question: str) -> list[tuple[str, float]]:
        """Return every answer with the cosine similarity of its question to `question`, best match first."""
        meaning, function = self._encode([question])
        cosines = self._meanings @ meaning[0]
        order = np.argsort(-cosines - FUNCTION_WEIGHT * self._functions @ function[0])
        return [(self.turns[index].response, float(cosines[index])) for index in order]


class Candidate:
    """A simulated candidate who answers from a `Pool`. `nearness` records the cosine similarity of each match."""

    def __init__(self, pool: Pool) -> None:
        self._pool, self._given = pool, set[str]()
        self.nearness: list[float] = []

    def answer(self, question: str) -> str:
        """Return the best-matching answer that has not been given yet, or "" once all have been used."""
        text, cosine = next((pair for pair in self._pool.nearest(question) if pair[0] not in self._given), ("", 0.0))
        self._given.add(text)
        self.nearness.append(cosine)
        return text
