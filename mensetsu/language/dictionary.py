"""A tapped word's meaning, reading and level."""

from __future__ import annotations

import threading
from collections.abc import Mapping
from typing import NamedTuple

from mensetsu.data.files.decoding import read_yaml
from mensetsu.data.language_codes import PACKS
from mensetsu.language.dictionary_base import Book, Glossary
from mensetsu.language.en.wordnet import WordNet
from mensetsu.language.ja.jmdict import JMdict
from mensetsu.language.language import Language
from mensetsu.language.morphology import Morphology, morphology
from mensetsu.language.text_level.leveller import Leveller

CONTEXT_CHARS, MOST_MEANINGS = 150, 3
"""So much is read to either side of the tap, however long the text."""


class Entry(NamedTuple):
    word: str
    """The headword."""
    reading: str | None
    meanings: tuple[str, ...]
    """The commonest first."""
    band: str | None
    """A name has none."""
    source: str
    """The credit, which a page must show."""
    start: int
    end: int
    """The characters of the text that it explains."""


class Dictionary:
    """It opens its files when first asked."""

    def __init__(self, leveller: Leveller, languages: Mapping[str, Language]) -> None:
        self._leveller, self._language = leveller, leveller.language
        self._glossary = Glossary.model_validate(read_yaml(PACKS / self._language.code / "dictionary.yaml"))
        self._meanings_in = languages[self._glossary.meanings_in]
        self._lock = threading.Lock()
        self._opened: tuple[Morphology, Book] | None = None

    def look_up(self, text: str, at: int = 0) -> Entry | None:
        """The word that has the character at `at`. Nothing, for what is no word, or one that a school cannot show."""
        if not 0 <= at < len(text):
            return None
        analyser, book = self._open()
        offset = max(at - CONTEXT_CHARS, 0)
        words = analyser.words(text[offset : at + CONTEXT_CHARS])
        index = next((n for n, word in enumerate(words) if word.tag and word.start <= at - offset < word.end), None)
        if index is None or not (article := book.article(words, index)):
            return None
        start, end = offset + words[article.first].start, offset + words[article.last].end
        meanings = tuple(dict.fromkeys(each for each in article.meanings if not _unsuitable(each, self._meanings_in)))
        if not meanings or any(_unsuitable(each, self._language) for each in (article.word, text[start:end])):
            return None
        band = None if article.name else self._leveller.band(self._leveller.word_score(article.word))
        return Entry(article.word, article.reading, meanings[:MOST_MEANINGS], band, article.source, start, end)

    def _open(self) -> tuple[Morphology, Book]:
        with self._lock:
            if not self._opened:
                book = WordNet if self._glossary.book == "wordnet" else JMdict
                self._opened = morphology(self._language), book(self._glossary)
            return self._opened


def _unsuitable(text: str, language: Language) -> bool:
    return bool(language.unsuitable.search(language.tokeniser.normal(text)))
