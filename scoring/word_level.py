"""How hard a word is, from its frequency, its spelling and how much learners use it."""

from __future__ import annotations

import re
from functools import lru_cache

import numpy as np

from mensetsu.data.packs.written import Reader, Word
from mensetsu.scoring.level_parts import Net, Tensors, buckets

VOWELS = re.compile("[aeiouy]+")
IDEOGRAPHS = re.compile("[一-龥々]")
KATAKANA = re.compile("[ァ-ヶ]")
LONGEST = 30


def syllables(word: str) -> int:
    return max(len(VOWELS.findall(word.removesuffix("e"))), 1)


def spelling_keys(word: str) -> list[str]:
    marked = f"<{word}>"
    # One letter of an alphabet says little, but one ideograph says much.
    sizes = (2, 3, 4, 5) if word.isascii() else (1, 2)
    return [marked[start : start + size] for size in sizes for start in range(len(marked) - size + 1)]


def own_keys(word: str) -> list[str]:
    """Several, so that a stranger that shares one bucket takes only a part of the weight."""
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


class WordModel:
    def __init__(self, reader: Reader, tensors: Tensors) -> None:
        self._reader, self._net = reader, Net.named("word", tensors)
        self._usage, self._spelling, self._own = tensors["usage"], tensors["spelling"], tensors["own"]
        self._known = lru_cache(100_000)(self._predict)

    def score(self, word: Word) -> float | None:
        """None for what has no level: a name, a number or a word that nobody knows."""
        if word.kind not in ("content", "function"):
            return None
        return self._known(word.form, word.lemma) if word.lemma else 1.0

    def _predict(self, form: str, lemma: str) -> float:
        # "Tired" is easier than "tire": a form that is commoner than its lemma is learned for itself.
        apart = form != lemma and form.isascii() and self._reader.zipf(form) > self._reader.zipf(lemma) - 0.3
        return min(map(self._alone, (lemma, form) if apart else (lemma,)))

    def _alone(self, word: str) -> float:
        spelling = self._spelling[buckets(spelling_keys(word[:LONGEST]), len(self._spelling))].sum(dtype=float)
        expected = self._net([*word_measures(word, self._reader, self._usage), spelling])
        score = expected + self._own[buckets(own_keys(word), len(self._own))].sum(dtype=float)
        return float(np.clip(score, 0.7, len(self._reader.language.bands) + 0.3))
