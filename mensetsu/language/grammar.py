"""Grammar items, and the one set of detectors that the rater, text levels and practice all use.

A pattern is a regular expression over words. `<a/b/c/d>` stands for one word whose four fields match a, b, c and d in
full. A field that is empty or left out matches anything. `$NAME` stands for one of the pack's terms, and spaces mean
nothing. The fields are a word, its part of speech, its role and the clause that it opens (see `tagger.Tags`), or with
UniDic its surface, lemma, part of speech and conjugation.
"""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

GrammarKind = Literal["link", "subordination", "past", "future", "structure", "stance", "politeness"]
FIELDS = 4
WORD = re.compile(r"<([^<>]*)>")


class GrammarItem(BaseModel):
    """A grammatical construction, with its teaching notes and the patterns that detect it."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    id: str
    name: str
    aliases: tuple[str, ...] = ()
    """Other names by which a teacher may ask for the item."""
    kind: GrammarKind
    band: str
    practice: bool = False
    """Whether a learner may choose to practise the item."""
    explanation: str
    examples: tuple[str, ...]
    pattern: re.Pattern[str]
    unless: re.Pattern[str] | None = None
    """A pattern for exceptions. A match of `pattern` is ignored if it starts inside a match of this one."""
    in_speech: re.Pattern[str] | None = None
    """A stricter pattern that replaces `pattern` for transcripts of speech."""


def _word_regex(found: re.Match[str]) -> str:
    """Translate one `<a/b/c/d>` of a grammar pattern into a regular expression for one word."""
    fields = found[1].split("/")
    fields = [f"(?:{field.replace('.', '[^/ ]')})" if field else "[^/ ]*+" for field in fields]
    return f"(?: {'/'.join(fields)}{'(?![^ ])' if len(fields) == FIELDS else '/[^ ]*+'})"


def items_of(pack: dict[str, Any]) -> list[dict[str, Any]]:
    """Return the items of a parsed `grammar.yaml`, with their patterns expanded to plain regular expressions."""

    def expand_terms(pattern: str) -> str:
        return re.sub(r"\$([A-Z_]+)", lambda term: f"(?:{expand_terms(pack['terms'][term[1]])})", pattern)

    def compiled(pattern: str) -> str:
        grouped = re.sub(r"\((?!\?)", "(?:", "".join(expand_terms(pattern).split()))
        return WORD.sub(_word_regex, grouped)

    return [
        item | {key: compiled(item[key]) for key in ("pattern", "unless", "in_speech") if key in item}
        for item in pack["items"]
    ]


def detected(
    items: Sequence[GrammarItem], words: Sequence[str], spoken: bool
) -> Iterator[tuple[GrammarItem, int, int]]:
    """Yield each use of a grammar item in the words, with the indices of its first and last word.

    Each word is given as its fields, joined by slashes.
    """
    line, starts = " " + " ".join(words), list(accumulate((len(word) + 1 for word in words), initial=0))

    def matches(pattern: re.Pattern[str]) -> list[range]:
        return [range(bisect_left(starts, m.start()), bisect_left(starts, m.end())) for m in pattern.finditer(line)]

    for item in items:
        if uses := matches((spoken and item.in_speech) or item.pattern):
            other = {index for each in matches(item.unless) for index in each} if item.unless else set()
            yield from ((item, use[0], use[-1]) for use in uses if use[0] not in other)
