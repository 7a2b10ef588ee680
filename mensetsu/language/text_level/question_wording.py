"""Warnings about questions that are worded above their level, and so would test listening and not speaking."""

from __future__ import annotations

from collections.abc import Iterator

from mensetsu.data.levels import Major
from mensetsu.language.packs.content import SLOT, Template
from mensetsu.language.text_level.leveller import Leveller

HARDEST_BAND = {Major.NOVICE: 2, Major.INTERMEDIATE: 3, Major.ADVANCED: 4}
"""The hardest band, counted from 1, in which a question of each level should be worded.

People understand a little more than they can say. Superior questions have no limit.
"""
WORD_LEEWAY = 1
"""The number of bands by which one word may exceed the limit, since a word's estimate is often out by one."""


def wording_warnings(question: Template, leveller: Leveller) -> Iterator[str]:
    """Yield a warning, with advice, for the question's `text` and for its `simpler` if either is too hard."""
    wordings = [("the question", question.text, question.level)]
    if question.simpler:
        wordings.append(("`simpler`", question.simpler, question.level.shifted(-1)))
    for name, text, level in wordings:
        if level not in HARDEST_BAND:
            continue
        # A slot holds the candidate's own words, so it is replaced by a number, which has no level.
        limit, text = HARDEST_BAND[level], SLOT.sub("0", text)
        score = leveller.score(text)
        hard = [word for word in leveller.words(text) if word.score >= limit + 0.5]
        if score >= limit + 0.5:
            problem = f"is worded at {leveller.band(score)}"
        elif any(word.score >= limit + 0.5 + WORD_LEEWAY for word in hard):
            problem = "has a hard word"
        else:
            continue
        words = ", ".join(dict.fromkeys(f"{word.text} ({word.band})" for word in hard))
        advice = f"replace {words}" if words else "make it shorter"
        yield f"{name} {problem}, and {level} questions should stay within {leveller.band(limit)}: {advice}"
