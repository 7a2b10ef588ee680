"""Synthetic answers of two kinds that the corpora lack: answers with recognition errors, and off-topic answers."""

from __future__ import annotations

import random
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from mensetsu.data.interviews import LabelledInterview
from mensetsu.data.levels import Function
from mensetsu.language.language import Language
from mensetsu.language.loading import Languages

MOVED_WORDS, LONG_ANSWER_WORDS, SHORT_ANSWER_WORDS = range(8, 10_000), range(12, 10_000), range(4, 11)
"""The lengths of the answers that are moved under another question: for training, and of two kinds for testing."""


def with_recognition_errors(
    text: str, rate: float, language: Language, others: Sequence[str], rng: random.Random
) -> str:
    """Simulate recognition errors: substitute, delete or insert at about `rate` of the words of a text.

    Wrong words are drawn from the texts in `others`. A language written without spaces is changed by characters.
    """
    gap = language.tokeniser.gap
    units = []
    for unit in text.split() if gap else text:
        if rng.random() >= rate:
            units.append(unit)
            continue
        other = rng.choice(others)
        wrong = rng.choice((other.split() if gap else other) or [unit])
        units += rng.choices([[wrong], [], [unit, wrong]], weights=[7, 2, 1])[0]
    return gap.join(units)


class Answer(NamedTuple):
    """An appropriate answer, with its interview's id and the lemmas of its question's content words."""

    interview: str
    question: frozenset[str]
    response: str


class OffTopicSampler:
    """Makes off-topic answers, by finding a real, appropriate answer that was given to a question on another topic."""

    def __init__(self, interviews: Sequence[LabelledInterview], languages: Languages, words: range) -> None:
        self._languages = languages
        self._answers: dict[str, list[Answer]] = defaultdict(list)
        for interview in interviews:
            tokeniser = languages[interview.language].tokeniser
            for turn in interview.turns:
                real = turn.appropriate and turn.function not in (None, Function.NONE)
                if real and len(tokeniser.tokens(turn.response)) in words:
                    subject = self._subject(turn.question, interview.language)
                    self._answers[interview.language].append(Answer(interview.id, subject, turn.response))

    def _subject(self, question: str, language: str) -> frozenset[str]:
        return frozenset(t.lemma for t in self._languages[language].tokeniser.tokens(question) if t.content)

    def answer_for(self, interview: LabelledInterview, index: int, rng: random.Random) -> str | None:
        """Return an off-topic answer for turn `index` of an interview, or None if none is found.

        The answer comes from another interview, and its question shares no content word with this turn's.
        """
        subject = self._subject(interview.turns[index].question, interview.language)
        pool = self._answers[interview.language]
        if not subject or not pool:
            return None
        tried = (rng.choice(pool) for _ in range(20))
        return next((a.response for a in tried if a.interview != interview.id and not a.question & subject), None)
