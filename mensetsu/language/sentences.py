"""Splitting a written text into sentences."""

import re
from collections.abc import Iterator

SENTENCE_END = re.compile(
    r"""
      (?: [!?…] | (?<!\b[A-Z]) (?<!\.[a-z]) (?<!\b[MDJS][rst]) (?<!\bMrs) (?<!\bvs) \. ) ["'”’)\]]* (?=\s|$)
    | [。！？｡]+ (?![」』）]) | \n\s*\n | \n(?=[ \t]*(?:[-*•・]|\d+[.)])\s)
    """,
    re.VERBOSE,
)
"""A pattern for the end of a sentence, paragraph or list item. It skips the stops of initials and titles."""
SHORT_LINE = re.compile(r"^(?:[ -ɏ‐-…]{1,40}|.{1,18})\r?\n(?![a-z])", re.MULTILINE)
"""A pattern for a short line, such as a heading or a line of dialogue, which ends a sentence with no full stop.

A longer line with no full stop is assumed to have been wrapped.
"""


def sentence_spans(text: str) -> Iterator[tuple[int, int]]:
    """Yield the start and end offsets of each sentence. Together the spans cover the whole text."""
    ends = {found.end() for pattern in (SENTENCE_END, SHORT_LINE) for found in pattern.finditer(text)}
    start = 0
    for end in sorted(ends | {len(text)}):
        yield start, end
        start = end
