"""Reader for Praat's TextGrid files, in the long and the short text form.

Both forms are the same sequence of numbers and quoted strings, and Praat ignores all else. praatio is not used, because
it drops the intervals of a short file that is cut off, or the last one if no line break follows it, without a word.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

from mensetsu.data.corpora.timed.lines import Line, Parsed, require_few
from mensetsu.data.errors import InputError

SIGNATURE = re.compile(rb'\A[^\w\n]{0,9}\s*(?:File type ?= ?)?"?oo(?:Text|Binary)File')
TOKEN = re.compile(r'"((?:[^"]++|"")*+)"|![^\r\n]*|([^\s"=]++)')
NUMBER = re.compile(r"[-+]?(?:\d{1,30}(?:\.\d{0,30})?|\.\d{1,30})(?:[eE][-+]?\d{1,3})?")
SILENCES = {"", "#", "_", "-", "sil", "silent", "silence", "sp", "pause"}
"""The labels that annotators and aligners give to the intervals between stretches of speech."""


def _values(text: str) -> Iterator[str | float]:
    for token in TOKEN.finditer(text):
        if token[1] is not None:
            yield token[1].replace('""', '"')
        elif token[2] and NUMBER.fullmatch(token[2]):
            yield float(token[2])


class _Values:
    """The strings and numbers of a Praat text file, taken one at a time."""

    def __init__(self, text: str, name: str) -> None:
        self._values = _values(text)
        self.damaged = InputError(f"{name}: not a readable TextGrid: it is damaged or cut off", "transcript_damaged")

    def text(self) -> str:
        if not isinstance(value := next(self._values, None), str):
            raise self.damaged
        return value

    def number(self) -> float:
        if not isinstance(value := next(self._values, None), float):
            raise self.damaged
        return value

    def span(self) -> tuple[float, float]:
        return self.number(), self.number()

    def counted(self) -> range:
        """Read a count, and return the numbers from 1 up to it."""
        if not (count := self.number()).is_integer():
            raise self.damaged
        return range(1, int(count) + 1)

    def require_end(self) -> None:
        if next(self._values, None) is not None:
            raise self.damaged


def parse(text: str, name: str) -> Parsed:
    """Parse the labelled intervals of a TextGrid. Point tiers are left out."""
    values, lines = _Values(text, name), list[Line]()
    if not (values.text().startswith("ooTextFile") and values.text() == "TextGrid"):
        raise values.damaged
    values.span()
    for _ in values.counted():
        kind, tier = values.text(), values.text()[:200]
        values.span()
        for number in values.counted():
            start_s, end_s = values.span() if kind == "IntervalTier" else (values.number(), None)
            if (label := values.text().strip()).casefold() not in SILENCES and end_s is not None:
                lines.append(Line(f"{name}, tier {tier[:30]!r}, interval {number}", tier, start_s, end_s, label))
                require_few(len(lines), name)
    values.require_end()
    return Parsed(lines, tiers=True)
