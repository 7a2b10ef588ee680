"""The model of how hard a word is, from its frequency, its spelling, its subject and how much learners use it.

No weight stores a word's own band, so the graded word lists cannot be recovered from the model.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from mensetsu.language.text_level.reader import TextReader, WrittenWord
from mensetsu.language.text_level.regressors import NetRegressor, Tensors, buckets, from_tensors

VOWELS = re.compile("[aeiouy]+")
IDEOGRAPHS = re.compile("[一-龥々]")
KATAKANA = re.compile("[ァ-ヶ]")
MAX_WORD_CHARS = 30
NEUTRAL = 128
"""The value in the `subjects` tensor that means no adjustment to difficulty. 0 means an unknown word."""


def syllables(word: str) -> int:
    """Estimate the number of syllables in an English word from its spelling."""
    return max(len(VOWELS.findall(word.removesuffix("e"))), 1)


def spelling_keys(word: str) -> list[str]:
    """Return a word's character n-grams, whose hashed weights estimate its difficulty from its spelling."""
    marked = f"<{word}>"
    # One letter of an alphabet says little, but one ideograph says much.
    sizes = (2, 3, 4, 5) if word.isascii() else (1, 2)
    return [marked[start : start + size] for size in sizes for start in range(len(marked) - size + 1)]


def whole_word_keys(word: str) -> list[str]:
    """Return the three keys under which a value for one word is stored in a hashed table.

    As in a count-min sketch, another word may collide with one of the keys, but hardly with all three.
    """
    return [f"{word} {mark}" for mark in "abc"]


def word_measures(word: str, reader: TextReader, usage: np.ndarray) -> list[float]:
    """Return a word's features of frequency, length, script and usage.

    `usage` is a hashed table with one column of log counts per corpus.
    """
    zipf, word = reader.zipf, word[:MAX_WORD_CHARS]
    min_chars = 4 if word.isascii() else 1
    stems = [word[:end] for end in range(max(min_chars, len(word) // 2), len(word))]
    if word.isascii():
        stems += [stem + "e" for stem in stems[-4:]]
    tails = [word[start:] for start in range(1, min(len(word) - min_chars, 5) + 1)]
    root = word.removesuffix("e")
    family = [max(zipf(word + ending), zipf(root + ending)) for ending in reader.language.endings]
    return [
        zipf(word),
        max([zipf(word), *family]),
        *family,
        max(map(zipf, stems), default=0),
        max(map(zipf, tails), default=0),
        min(map(zipf, IDEOGRAPHS.findall(word)), default=0),
        len(word),
        syllables(word),
        len(IDEOGRAPHS.findall(word)),
        bool(KATAKANA.search(word)),
        *usage[buckets(whole_word_keys(word), len(usage))].min(0),
    ]


def subject_measures(word: str, subjects: np.ndarray) -> list[float]:
    """Return two features: how much harder similar words are than their frequency predicts, and if that is known."""
    code = int(subjects[buckets(whole_word_keys(word), len(subjects))].min())
    return [code - NEUTRAL if code else 0, bool(code)]


class WordModel:
    """The trained model that scores the difficulty of single words."""

    def __init__(self, reader: TextReader, tensors: Tensors) -> None:
        self._reader, self._net = reader, from_tensors("word", NetRegressor, tensors)
        self._usage, self._spelling, self._subjects = tensors["usage"], tensors["spelling"], tensors["subjects"]
        self._cached_score = lru_cache(100_000)(self._predict)

    def score(self, word: WrittenWord) -> float | None:
        """Return a word's difficulty score, or None for a name, a number or an unknown word."""
        if word.kind not in ("content", "function"):
            return None
        return self._cached_score(word.form, word.lemma) if word.lemma else 1.0

    def usage(self, lemmas: Sequence[str]) -> np.ndarray:
        """Return one row per lemma, with its log count in each corpus."""
        return self._usage[[buckets(whole_word_keys(lemma), len(self._usage)) for lemma in lemmas]].min(1)

    def _predict(self, form: str, lemma: str) -> float:
        # A form about as common as its lemma, or commoner, is learned separately: "tired" is easier than "tire".
        apart = form != lemma and form.isascii() and self._reader.zipf(form) > self._reader.zipf(lemma) - 0.3
        words = {lemma, form} if apart else {lemma}
        for pattern, letters in self._reader.language.respellings.items():
            words |= {pattern.sub(letters, word) for word in words}
        return min(map(self._score_spelling, words))

    def _score_spelling(self, word: str) -> float:
        spelling = self._spelling[buckets(spelling_keys(word[:MAX_WORD_CHARS]), len(self._spelling))].sum(dtype=float)
        measures = [*word_measures(word, self._reader, self._usage), *subject_measures(word, self._subjects), spelling]
        return float(self._net(measures))
