"""Looking up the meaning, reading and band of a word that a learner taps in a text."""

from __future__ import annotations

import threading
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from mensetsu.data.files.decoding import read_yaml
from mensetsu.data.language_codes import PACKS
from mensetsu.language.dictionary_base import DictionarySource, Glossary, SourceEntry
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
    """The meanings, with the one in the line first."""
    band: str | None
    """The word's estimated band, or None for a name."""
    source: str
    """The attribution for the entry, which a page must show."""
    start: int
    end: int
    """`start` and `end` are the character offsets of the part of the text that the entry explains."""
    translations: tuple[str | None, ...] = ()
    """For each meaning, its translation into the language `translations_in`, or None."""
    translations_in: str | None = None


class Dictionary:
    """One language's dictionary for learners. Its data files are opened at the first look-up."""

    def __init__(self, leveller: Leveller, languages: Mapping[str, Language]) -> None:
        self._leveller, self._language = leveller, leveller.language
        self._languages, self._glossary = languages, _glossary(self._language.code)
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
        spellings, barred = (entry.word.lower(), text[start:end].lower()), self._glossary.unsuitable_words.split()
        if any(each in barred or _unsuitable(each, self._language) for each in spellings):
            return None
        senses = list({sense.meaning: sense for sense in entry.senses}.values())[:MAX_MEANINGS]
        meanings, code = tuple(sense.meaning for sense in senses), self._glossary.translations_in
        translations = tuple(
            None if code and _unsuitable(sense.translation or "", self._languages[code]) else sense.translation
            for sense in senses
        )
        band = None if entry.is_name else self._band(entry, morphology)
        return DictionaryEntry(entry.word, entry.reading, meanings, band, entry.source, start, end, translations, code)

    def _band(self, entry: SourceEntry, morphology: Morphology) -> str:
        """Return the band of a word in its easiest spelling. The kanji 時 is rare by itself, but とき is not."""
        spellings = [entry.word]
        if entry.reading and self._language.script.match(entry.reading):
            _, *read, _ = morphology.words(entry.reading)
            # A reading that is taken for another word says nothing about this one.
            if len(read) == 1 and f"={entry.word}" in read[0].features:
                spellings.append(entry.reading)
        return self._leveller.band(min(map(self._leveller.word_score, spellings)))

    def _is_suitable(self, meaning: str) -> bool:
        code = self._glossary.meanings_in
        barred = _glossary(code).unsuitable_meanings
        return not (barred and barred.search(meaning.lower())) and not _unsuitable(meaning, self._languages[code])

    def _open(self) -> tuple[Morphology, DictionarySource]:
        with self._lock:
            if not self._opened:
                book = WordNet if self._glossary.book == "wordnet" else JMdict
                self._opened = load_morphology(self._language), book(self._glossary, self._is_suitable)
            return self._opened


@cache
def _glossary(code: str) -> Glossary:
    return Glossary.model_validate(read_yaml(PACKS / code / "dictionary.yaml"))


def _unsuitable(text: str, language: Language) -> bool:
    return bool(language.unsuitable.search(language.tokeniser.normal(text)))
