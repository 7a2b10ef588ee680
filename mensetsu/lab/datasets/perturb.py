"""Answers as a machine will meet them and a corpus does not hold them: misheard, or about something else."""

from __future__ import annotations

import random
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from mensetsu.data.interviews import LabelledInterview
from mensetsu.data.levels import Function
from mensetsu.language.language import Language
from mensetsu.language.loading import Languages

MOVED_WORDS, LONG_ANSWER_WORDS = 8, 12
"""The shortest answers that are moved for training, and for measuring."""


def misheard(text: str, rate: float, language: Language, others: Sequence[str], rng: random.Random) -> str:
    """The text with a share of its words (or characters, without spaces) replaced, dropped or added to."""
    gap = language.tokeniser.gap
    heard = []
    for unit in text.split() if gap else text:
        if rng.random() >= rate:
            heard.append(unit)
            continue
        other = rng.choice(others)
        wrong = rng.choice((other.split() if gap else other) or [unit])
        heard += rng.choices([[wrong], [], [unit, wrong]], weights=[7, 2, 1])[0]
    return gap.join(heard)


class Answer(NamedTuple):
    interview: str
    question: frozenset[str]
    response: str


class Mover:
    """Finds a real, appropriate answer to a question on another topic."""

    def __init__(self, interviews: Sequence[LabelledInterview], languages: Languages, min_words: int) -> None:
        self._languages = languages
        self._answers: dict[str, list[Answer]] = defaultdict(list)
        for interview in interviews:
            tokeniser = languages[interview.language].tokeniser
            for turn in interview.turns:
                real = turn.appropriate and turn.function not in (None, Function.NONE)
                if real and len(tokeniser.tokens(turn.response)) >= min_words:
                    subject = self._subject(turn.question, interview.language)
                    self._answers[interview.language].append(Answer(interview.id, subject, turn.response))

    def _subject(self, question: str, language: str) -> frozenset[str]:
        return frozenset(t.lemma for t in self._languages[language].tokeniser.tokens(question) if t.content)

    def answer_for(self, interview: LabelledInterview, index: int, rng: random.Random) -> str | None:
        """An answer from another interview, whose question has no content word in common with this turn's."""
        subject = self._subject(interview.turns[index].question, interview.language)
        pool = self._answers[interview.language]
        if not subject or not pool:
            return None
        tried = (rng.choice(pool) for _ in range(20))
        return next((a.response for a in tried if a.interview != interview.id and not a.question & subject), None)
