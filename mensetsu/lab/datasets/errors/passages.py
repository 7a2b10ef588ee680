"""A passage with a label on each word, and the changes that put errors or harmless slips into one in any language."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from pathlib import Path
from typing import NamedTuple


class LabelledWord(NamedTuple):
    """One word of a passage, and whether it is part of an error. A missing word is an error of the word after it."""

    text: str
    wrong: bool = False
    tags: str = ""
    """The word's lemma, part of speech and conjugation, as in `Token.tagged`. A changed word has none."""


Passage = list[LabelledWord]
Change = Callable[[Passage, int, random.Random], tuple[int, Passage] | None]
"""A change at one position of a passage: how many words to remove there, and what to put in their place.

It returns None where it does not apply.
"""


def wrong(*words: str) -> Passage:
    return [LabelledWord(word, True) for word in words]


def right(*words: str) -> Passage:
    return [LabelledWord(word) for word in words]


def labelled_by_correction(said: Sequence[str], corrected: Sequence[str]) -> Passage:
    """Label the words that a correction changes, and each word before which it inserts one."""
    errors: set[int] = set()
    for kind, start, end, _, _ in SequenceMatcher(None, said, corrected, autojunk=False).get_opcodes():
        if kind != "equal":
            errors.update(range(start, end) or [min(start, len(said) - 1)])
    return [LabelledWord(word, index in errors) for index, word in enumerate(said)]


def changed(passage: Passage, changes: Mapping[Change, float], count: int, rng: random.Random) -> Passage:
    """Return a passage with up to `count` changes, each drawn by its weight and made at a place where it applies."""
    passage = list(passage)
    for change in rng.choices(list(changes), list(changes.values()), k=3 * count):
        places = (at for at in rng.sample(range(len(passage)), len(passage)) if not passage[at].wrong)
        if count and (found := next(((at, made) for at in places if (made := change(passage, at, rng))), None)):
            at, (removed, inserted) = found
            passage[at : at + removed], count = inserted, count - 1
    return passage


def without_word(passage: Passage, at: int) -> tuple[int, Passage] | None:
    """Return the change that leaves out a needed word."""
    return (2, wrong(passage[at + 1].text)) if at + 1 < len(passage) else None


def misordered(passage: Passage, at: int, rng: random.Random) -> tuple[int, Passage] | None:
    """Put two to six words in another order."""
    words = [each.text for each in passage[at : at + rng.choice((2, 2, 3, 4, 6))]]
    shuffled = rng.sample(words, len(words))
    return (len(words), wrong(*shuffled)) if shuffled != words else None


def repeated(passage: Passage, at: int, rng: random.Random) -> tuple[int, Passage] | None:
    """Say one to three words twice, which is a hesitation and no error."""
    return 0, right(*(each.text for each in passage[at : at + rng.randint(1, 3)]))


def cropped(passage: Passage, max_words: int, rng: random.Random) -> Iterator[Passage]:
    """Cut a long passage into parts at arbitrary places, as the detector's windows do."""
    while passage:
        size = len(passage) if len(passage) <= max_words else rng.randint(max_words // 2, max_words - 8)
        yield passage[:size]
        passage = passage[size:]


def written_lines(name: str) -> list[str]:
    """Return the lines of one of the model-written files in this folder."""
    lines = Path(__file__).with_name(name).read_text("utf-8").splitlines()
    return [line for line in lines if line.strip() and not line.startswith("#")]
