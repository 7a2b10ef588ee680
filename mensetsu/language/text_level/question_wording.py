"""Whether a question is worded above its level, so that it would test listening in place of speaking."""

from __future__ import annotations

from collections.abc import Iterator

from mensetsu.data.levels import Major
from mensetsu.language.packs.content import SLOT, Template
from mensetsu.language.text_level.leveller import Leveller

HARDEST_BAND = {Major.NOVICE: 2, Major.INTERMEDIATE: 3, Major.ADVANCED: 4}
"""As scores. People understand a little more than they can say, and a Superior speaker anything."""
WORD_LEEWAY = 1
"""One word's band is often out by one."""


def wording_warnings(question: Template, leveller: Leveller) -> Iterator[str]:
    wordings = [("the question", question.text, question.level)]
    if question.simpler:
        wordings.append(("`simpler`", question.simpler, question.level.shifted(-1)))
    for name, text, level in wordings:
        if level not in HARDEST_BAND:
            continue
        # A slot holds the speaker's own words, so it counts as a name does.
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
