"""The picture tasks of a pack: a scene to describe, or a strip from which to tell a story."""

from __future__ import annotations

import re
from functools import cached_property
from typing import Literal

from pydantic import Field

from mensetsu.data.files.decoding import read_yaml
from mensetsu.data.language_codes import PACKS
from mensetsu.data.levels import Function, Major
from mensetsu.language.language import PackModel
from mensetsu.language.packs.picture_files import SVG_TYPE, data_url
from mensetsu.language.tokens import plain

DRAWINGS = PACKS / "pictures"
"""The folder of the shipped SVG files, which all languages share."""
ID_PREFIX = "picture_"
"""The start of every picture's id, which keeps it apart from those of topics and role plays."""
MIN_WORDS_NAMED = 3
"""How many of a picture's `words` show that an answer is about it."""


class Picture(PackModel):
    """A picture task, with the spoken alternative that takes its place for someone who is shown no picture."""

    id: str
    kind: Literal["scene", "story"]
    name: str
    url: str = Field(repr=False)
    """The picture as a `data:` URL."""
    text: str
    """The question that is asked with the picture."""
    simpler: str
    alternative: str
    """A task of the same function that needs no picture."""
    alternative_simpler: str
    shows: tuple[str, ...]
    """What the picture holds, in sentences, for examiners."""
    words: tuple[str, ...]
    """The things and actions in the picture. An entry may give several words for one of them, separated by `/`."""
    readings: dict[str, str] = {}

    @property
    def function(self) -> Function:
        return Function.DESCRIBE if self.kind == "scene" else Function.NARRATE

    @property
    def levels(self) -> tuple[Major, ...]:
        """The major levels at which the task can be set."""
        return (Major.INTERMEDIATE, Major.ADVANCED) if self.kind == "scene" else (Major.ADVANCED,)

    @property
    def lines(self) -> tuple[str, ...]:
        """Everything that the interviewer can say in the task."""
        return self.text, self.simpler, self.alternative, self.alternative_simpler

    @cached_property
    def _things(self) -> list[re.Pattern[str]]:
        return [re.compile("|".join(map(_word_pattern, entry.split("/")))) for entry in self.words]

    def is_described_in(self, normal_text: str) -> bool:
        """Return whether an answer, in normal form, names enough of what the picture holds to be about it."""
        return sum(bool(thing.search(normal_text)) for thing in self._things) >= MIN_WORDS_NAMED


def _word_pattern(word: str) -> str:
    """Return a pattern for a word: with any regular ending if it is in Latin letters, and otherwise anywhere."""
    if not (word := plain(word).strip()).isascii():
        return re.escape(word)
    whole, stem, last = map(re.escape, (word, word.removesuffix("e"), word[-1:]))
    return rf"\b(?:{whole}(?:e?s)?|{stem}{last}?(?:ed|ing))\b"


def shipped_pictures(code: str) -> list[Picture]:
    """Return the picture tasks that come with the package for a language."""
    return [
        Picture.model_validate({"url": data_url(SVG_TYPE, (DRAWINGS / each.pop("image")).read_bytes()), **each})
        for each in read_yaml(PACKS / code / "pictures.yaml")
    ]
