"""Where the sentences of a written text begin and end."""

import re
from collections.abc import Iterator

SENTENCE_END = re.compile(
    r"""
      (?: [!?…] | (?<!\b[A-Z]) (?<!\.[a-z]) (?<!\b[MDJS][rst]) (?<!\bMrs) (?<!\bvs) \. ) ["'”’)\]]* (?=\s|$)
    | [。！？｡]+ (?![」』）]) | \n\s*\n | \n(?=[ \t]*(?:[-*•・]|\d+[.)])\s)
    """,
    re.VERBOSE,
)
SHORT_LINE = re.compile(r"^(?:[ -ɏ‐-…]{1,40}|.{1,18})\r?\n(?![a-z])", re.MULTILINE)
"""A heading or a line of dialogue. A longer line with no full stop has only been wrapped."""


def sentence_spans(text: str) -> Iterator[tuple[int, int]]:
    ends = {found.end() for pattern in (SENTENCE_END, SHORT_LINE) for found in pattern.finditer(text)}
    start = 0
    for end in sorted(ends | {len(text)}):
        yield start, end
        start = end
