"""Comparing a corrected text with an earlier one: merging two people's edits, and carrying over the timed words."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import pairwise

from rapidfuzz.distance import LCSseq

from mensetsu.data.records import TimedWord, Transcript

DIFF_UNIT = re.compile(r"[A-Za-z0-9'’À-ɏ]+|.", re.DOTALL)
"""The unit in which two texts are compared: a word where writing has spaces, and elsewhere a character."""


def _edits(old: Sequence[str], new: Sequence[str]) -> set[tuple[int, int, str]]:
    steps = SequenceMatcher(None, old, new).get_opcodes()
    return {(start, end, "".join(new[first:last])) for kind, start, end, first, last in steps if kind != "equal"}


def merged(was: str, theirs: str, mine: str) -> str | None:
    """Merge two people's edits of the text `was`. Return None if they touch the same words."""
    pieces = DIFF_UNIT.findall(was)
    edits = sorted(_edits(pieces, DIFF_UNIT.findall(theirs)) | _edits(pieces, DIFF_UNIT.findall(mine)))
    if any(after[0] <= before[1] for before, after in pairwise(edits)):
        return None
    for start, end, text in reversed(edits):
        pieces[start:end] = [text]
    return "".join(pieces)


def _kept_offsets(old: str, new: str) -> dict[int, int]:
    """Map the offset of each character of `old` that an edit left alone to its offset in `new`, ignoring spaces."""
    before, after = ([unit for unit in DIFF_UNIT.finditer(text) if unit[0].strip()] for text in (old, new))
    kept: dict[int, int] = {}
    for block in LCSseq.editops([unit[0] for unit in before], [unit[0] for unit in after]).as_matching_blocks():
        for step in range(block.size):
            kept.update(zip(range(*before[block.a + step].span()), range(*after[block.b + step].span()), strict=True))
    return kept


def _written(text: str, replaced: Sequence[TimedWord], start_s: float, end_s: float) -> Iterator[TimedWord]:
    """Time the words that a person wrote in place of `replaced` or, if that is empty, in the gap between two times."""
    parts = text.split()
    if len(parts) == len(replaced):
        times = [(word.start_s, word.end_s) for word in replaced]
    else:
        first, last = (replaced[0].start_s, replaced[-1].end_s) if replaced else (min(start_s, end_s), end_s)
        times = list(pairwise(first + (last - first) * step / (len(parts) or 1) for step in range(len(parts) + 1)))
    for part, (start, end) in zip(parts, times, strict=True):
        yield TimedWord(text=part, start_s=start, end_s=end, confidence=1.0)


def retimed(original: Transcript, text: str) -> tuple[TimedWord, ...]:
    """Return the timed words of `text`, which is a correction of `original`, so that a click on a word still plays it.

    A word that was left alone keeps its times and any doubt. One that a person wrote is not in doubt.
    """
    if not original.words:
        return ()
    kept, words, replaced = _kept_offsets(original.text, text), list[TimedWord](), list[TimedWord]()
    read, written, at_s = 0, 0, 0.0
    for word in original.words:
        said = word.text.strip()
        if (found := original.text.find(said, read)) >= 0:
            read = found + len(said)
        start = kept.get(found, -1)
        if not said or start < written or not text.startswith(said, start) or read - 1 not in kept:
            replaced.append(word)
            continue
        words += [*_written(text[written:start], replaced, at_s, word.start_s), word]
        replaced, written, at_s = [], start + len(said), word.end_s
    return (*words, *_written(text[written:], replaced, at_s, max(at_s, original.duration_s or 0)))
