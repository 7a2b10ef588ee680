"""Readers of the dictionaries that are installed as packages. None downloads anything."""

from __future__ import annotations

from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import Literal, NamedTuple, Protocol

from mensetsu.data.errors import InputError
from mensetsu.language.language import Entry
from mensetsu.language.morphology import ParsedWord


class Article(NamedTuple):
    word: str
    reading: str | None
    meanings: Sequence[str]
    source: str
    first: int
    last: int
    """The words that it explains."""
    name: bool = False


class Book(Protocol):
    def article(self, words: Sequence[ParsedWord], index: int) -> Article | None: ...


class Glossary(Entry):
    """A pack's `dictionary.yaml`."""

    book: Literal["wordnet", "jmdict"]
    meanings_in: str
    grammar_words: dict[str, str] = {}
    """Meanings that stand for the book's. `;;` parts two, and a key may name several words."""
    first_meanings: dict[str, str] = {}
    """By `lemma/tag`: a meaning that goes before the book's."""


def installed_file(package: str, path: str, requirement: str) -> Path:
    """Without importing the package, which may read all of its data."""
    spec = find_spec(package)
    if not (spec and spec.origin and (file := Path(spec.origin).parent / path).is_file()):
        raise InputError(f"the dictionary is not installed: run pip install {requirement}")
    return file
