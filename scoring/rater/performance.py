"""Decides whether an answer does what its task asks. Length alone never does."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from mensetsu.data.levels import Function
from mensetsu.language.language import Language
from mensetsu.language.tokens import Token

MIN_PAST_FORMS = 3
MIN_CONNECTIONS = 2


def _count(used: Counter[str], language: Language, *kinds: str) -> int:
    """Return how often an answer uses the grammar items of some kinds."""
    return sum(used[item.id] for item in language.grammar if item.kind in kinds)


def stays_in_the_past(answer: Sequence[Token], used: Counter[str], language: Language) -> bool:
    """Return whether an answer keeps up past time, rather than touching it once or twice.

    `used` counts the answer's grammar items.
    """
    return _count(used, language, "past") >= max(MIN_PAST_FORMS, len(answer) / language.words_per_past_form)


def performs(function: Function | None, answer: Sequence[Token], used: Counter[str], language: Language) -> bool:
    """Return whether an answer does its task at the Advanced level or above. `used` counts its grammar items.

    A narration must control past time and a description must connect its clauses. A comparison, an opinion and a
    hypothesis need words that compare, give support or suppose, which the pack's `task_cues` list.
    """
    if function is Function.NARRATE:
        return stays_in_the_past(answer, used, language)
    if function is Function.DESCRIBE:
        return _count(used, language, "link", "subordination") >= MIN_CONNECTIONS
    if function in language.task_cues:
        text = language.tokeniser.gap.join(token.surface for token in answer)
        return bool(language.task_cues[function].search(text))
    return True
