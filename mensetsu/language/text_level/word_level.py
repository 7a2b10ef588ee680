"""How hard a word is, from its frequency, its spelling, its subject and how much learners use it.

No weight holds a word's own band, so the graded lists cannot be read back out of the model.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from mensetsu.language.text_level.reader import Reader, WrittenWord
from mensetsu.language.text_level.regressors import Net, Tensors, buckets, from_tensors

VOWELS = re.compile("[aeiouy]+")
IDEOGRAPHS = re.compile("[一-龥々]")
KATAKANA = re.compile("[ァ-ヶ]")
LONGEST, NEUTRAL = 30, 128


def syllables(word: str) -> int:
    return max(len(VOWELS.findall(word.removesuffix("e"))), 1)


def spelling_keys(word: str) -> list[str]:
    marked = f"<{word}>"
    # One letter of an alphabet says little, but one ideograph says much.
    sizes = (2, 3, 4, 5) if word.isascii() else (1, 2)
    return [marked[start : start + size] for size in sizes for start in range(len(marked) - size + 1)]


def own_keys(word: str) -> list[str]:
    """Several, since a stranger may share one bucket, but hardly all."""
    return [f"{word} {mark}" for mark in "abc"]


def word_measures(word: str, reader: Reader, usage: np.ndarray) -> list[float]:
    """`usage` has a column of log counts for each corpus."""
    zipf, word = reader.zipf, word[:LONGEST]
    least = 4 if word.isascii() else 1
    stems = [word[:end] for end in range(max(least, len(word) // 2), len(word))]
    stems += [stem + "e" for stem in stems[-4:]] * word.isascii()
    tails = [word[start:] for start in range(1, min(len(word) - least, 5) + 1)]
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
        *usage[buckets(own_keys(word), len(usage))].min(0),
    ]


def subject_measures(word: str, subjects: np.ndarray) -> list[float]:
    """How much harder than their frequency words of like meaning are, and whether that is known of this word."""
    code = int(subjects[buckets(own_keys(word), len(subjects))].min())
    return [code - NEUTRAL if code else 0, bool(code)]


class WordModel:
    def __init__(self, reader: Reader, tensors: Tensors) -> None:
        self._reader, self._net = reader, from_tensors("word", Net, tensors)
        self._usage, self._spelling, self._subjects = tensors["usage"], tensors["spelling"], tensors["subjects"]
        self._known = lru_cache(100_000)(self._predict)

    def score(self, word: WrittenWord) -> float | None:
        """None for what has no level: a name, a number or a word that nobody knows."""
        if word.kind not in ("content", "function"):
            return None
        return self._known(word.form, word.lemma) if word.lemma else 1.0

    def usage(self, lemmas: Sequence[str]) -> np.ndarray:
        """A row for each, of how much each corpus uses it."""
        return self._usage[[buckets(own_keys(lemma), len(self._usage)) for lemma in lemmas]].min(1)

    def _predict(self, form: str, lemma: str) -> float:
        # "Tired" is easier than "tire": a form that is commoner than its lemma is learned for itself.
        apart = form != lemma and form.isascii() and self._reader.zipf(form) > self._reader.zipf(lemma) - 0.3
        words = {lemma, form} if apart else {lemma}
        for pattern, letters in self._reader.language.respellings.items():
            words |= {pattern.sub(letters, word) for word in words}
        return min(map(self._alone, words))

    def _alone(self, word: str) -> float:
        spelling = self._spelling[buckets(spelling_keys(word[:LONGEST]), len(self._spelling))].sum(dtype=float)
        measures = [*word_measures(word, self._reader, self._usage), *subject_measures(word, self._subjects), spelling]
        return float(self._net(measures))
