"""The types for morphological analysis of a learner's text. Each language's folder has the implementation."""

from __future__ import annotations

import re
from typing import NamedTuple, Protocol

from mensetsu.language.language import PackModel

STOP = "."
"""The text and feature of a `ParsedWord` that marks a sentence boundary."""
QUESTION = "<question>"
"""The extra feature of a `STOP` that is a question mark."""
PAUSE = ","
"""The text and feature of a `ParsedWord` for punctuation inside a sentence."""
STOPS = re.compile(r"[.!?。！？．｡\n]")


class ParsedWord(NamedTuple):
    """A word or punctuation mark of a text, with its character offsets and its grammatical analysis."""

    start: int
    end: int
    text: str
    """The word in its normal form."""
    features: frozenset[str]
    """The strings that correction rules can match on this word.

    They are its text, `=lemma`, `<tag>`, `:role`, `^clause` for a clause that it opens, and `+form` for each form that
    it could be.
    """
    tag: str = ""
    """The part of speech, or an empty string for punctuation."""
    base: str = ""
    """The dictionary form, in the writer's own spelling, if the analysis finds one."""
    reading: str = ""
    """The reading of the dictionary form, in hiragana. Only Japanese words have one."""
    paradigm: str = ""
    """UniDic's conjugation type. Only Japanese words have one."""


class Morphology(Protocol):
    """The interface for analysing and inflecting one language's words."""

    def words(self, text: str) -> list[ParsedWord]:
        """Parse a text into words and punctuation marks. The list always starts and ends with a `STOP`."""

    def inflect(self, word: ParsedWord, form: str) -> str | None:
        """Return the word in the named form, such as `VBD` or `te`, or None if that form is not known."""


class WordForms(PackModel):
    """A pack's `forms.yaml`: contractions, inflections and common misspellings."""

    contractions: str = ""
    """Contractions that can be recognised without their apostrophe, since they then spell no other word."""
    irregular: dict[str, dict[str, str]] = {}
    """Irregular inflections, keyed by lemma and then by form. They override the lexicon."""
    regular: dict[str, dict[re.Pattern[str], tuple[str, ...]]] = {}
    """Regular endings that a learner may wrongly put on any word, as in "goed", keyed by form.

    Each ending's pattern maps to the replacements that may restore the lemma.
    """
    misspellable: re.Pattern[str] = re.compile("$^")
    """A pattern for the words whose spelling may be corrected."""
    slips: dict[re.Pattern[str], str] = {}
    """Common spelling errors: each pattern maps to its possible corrections, separated by spaces.

    A word's first letter is never changed.
    """
    form_names: str = ""
    """The names of the forms in `paradigms`, in order and separated by spaces."""
    paradigms: dict[re.Pattern[str], str] = {}
    """Conjugation tables, keyed by a pattern that is matched against `paradigm lemma`.

    Each value lists the endings that replace the pattern's group `end`, one for each of `form_names`.
    """


def with_punctuation(text: str, words: list[ParsedWord]) -> list[ParsedWord]:
    """Return the words with the text's punctuation inserted between them, and a `STOP` at each end."""
    found, end = [ParsedWord(0, 0, STOP, frozenset({STOP}))], 0
    for word in (*words, None):
        start = word.start if word else len(text)
        gap = text[end:start]
        if not word or STOPS.search(gap):
            found.append(
                ParsedWord(end, start, STOP, frozenset({STOP, QUESTION} if re.search("[?？]", gap) else {STOP}))
            )
        elif gap.strip():
            found.append(ParsedWord(end, start, PAUSE, frozenset({PAUSE, f"<{gap.strip()[0]}>"})))
        if word:
            found.append(word)
            end = word.end
    return found
