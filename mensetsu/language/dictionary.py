"""Looking up the meaning, reading and band of a word that a learner taps in a text."""

from __future__ import annotations

import threading
from collections.abc import Mapping
from typing import NamedTuple

from mensetsu.data.files.decoding import read_yaml
from mensetsu.data.language_codes import PACKS
from mensetsu.language.dictionary_base import DictionarySource, Glossary
from mensetsu.language.en.wordnet import WordNet
from mensetsu.language.ja.jmdict import JMdict
from mensetsu.language.language import Language
from mensetsu.language.loading import load_morphology
from mensetsu.language.morphology import Morphology
from mensetsu.language.text_level.leveller import Leveller

CONTEXT_CHARS = 150
"""The number of characters that are analysed on each side of the tapped position, however long the text."""
MAX_MEANINGS = 3


class DictionaryEntry(NamedTuple):
    """What a learner is shown about a word or phrase."""

    word: str
    """The headword."""
    reading: str | None
    meanings: tuple[str, ...]
    """The meanings, commonest first."""
    band: str | None
    """The word's estimated band, or None for a name."""
    source: str
    """The attribution for the entry, which a page must show."""
    start: int
    end: int
    """`start` and `end` are the character offsets of the part of the text that the entry explains."""


class Dictionary:
    """One language's dictionary for learners. Its data files are opened at the first look-up."""

    def __init__(self, leveller: Leveller, languages: Mapping[str, Language]) -> None:
        self._leveller, self._language = leveller, leveller.language
        self._glossary = Glossary.model_validate(read_yaml(PACKS / self._language.code / "dictionary.yaml"))
        self._meanings_in = languages[self._glossary.meanings_in]
        self._lock = threading.Lock()
        self._opened: tuple[Morphology, DictionarySource] | None = None

    def look_up(self, text: str, at: int = 0) -> DictionaryEntry | None:
        """Return the entry for the word at character offset `at`.

        Return None if no known word is there, or if the word is unsuitable for a school.
        """
        if not 0 <= at < len(text):
            return None
        morphology, book = self._open()
        offset = max(at - CONTEXT_CHARS, 0)
        words = morphology.words(text[offset : at + CONTEXT_CHARS])
        index = next((n for n, word in enumerate(words) if word.tag and word.start <= at - offset < word.end), None)
        if index is None or not (entry := book.entry_at(words, index)):
            return None
        start, end = offset + words[entry.first].start, offset + words[entry.last].end
        meanings = tuple(dict.fromkeys(each for each in entry.meanings if not _unsuitable(each, self._meanings_in)))
        if not meanings or any(_unsuitable(each, self._language) for each in (entry.word, text[start:end])):
            return None
        band = None if entry.is_name else self._leveller.band(self._leveller.word_score(entry.word))
        return DictionaryEntry(entry.word, entry.reading, meanings[:MAX_MEANINGS], band, entry.source, start, end)

    def _open(self) -> tuple[Morphology, DictionarySource]:
        with self._lock:
            if not self._opened:
                book = WordNet if self._glossary.book == "wordnet" else JMdict
                self._opened = load_morphology(self._language), book(self._glossary)
            return self._opened


def _unsuitable(text: str, language: Language) -> bool:
    return bool(language.unsuitable.search(language.tokeniser.normal(text)))
