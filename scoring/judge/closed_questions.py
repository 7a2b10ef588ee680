"""Checks that the answer to a closed question is of the kind that it expects, such as a day, a time or a colour.

Stage 1 saw too few wrong answers to such questions to learn this.
"""

from __future__ import annotations

import re
from functools import cache

from mensetsu.data.files.decoding import read_yaml
from mensetsu.data.language_codes import PACKS
from mensetsu.language.language import Language, PackModel

MAX_WORDS = 20
"""A longer answer may well go round its question, and is left to the judge."""


class ClosedQuestion(PackModel):
    """An entry of a pack's `closed_questions.yaml`."""

    question: re.Pattern[str]
    answer: re.Pattern[str]


@cache
def _closed_questions(code: str) -> list[ClosedQuestion]:
    return [ClosedQuestion.model_validate(each) for each in read_yaml(PACKS / code / "closed_questions.yaml")]


def is_of_expected_kind(question: str, answer: str, language: Language) -> bool | None:
    """Return whether a short answer has the kind of word that its question expects, or None if none is expected."""
    asked, said = map(language.tokeniser.normal, (question, answer))
    expected = [each.answer for each in _closed_questions(language.code) if each.question.search(asked)]
    if not expected or len(language.tokeniser.tokens(answer)) > MAX_WORDS:
        return None
    return any(each.search(said) for each in expected)
