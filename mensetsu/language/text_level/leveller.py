"""Estimating the difficulty of a word, a chat reply or a long article, all on one scale."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from safetensors import SafetensorError
from safetensors.numpy import load_file

from mensetsu.data.errors import InputError, TooLargeError
from mensetsu.language.language import GrammarUse, Language
from mensetsu.language.text_level.measures import LevelledSentence, sentence_measures, text_measures, wording_keys
from mensetsu.language.text_level.reader import TextReader, WrittenWord
from mensetsu.language.text_level.regressors import KernelRegressor, NetRegressor, Tensors, buckets, from_tensors
from mensetsu.language.text_level.word_level import WordModel

WEIGHTS_FILE = "level.safetensors"
MAX_TEXT_CHARS = 200_000
PLUS_MARGIN = 0.2
"""How far above the middle of its band a text must score to get a plus, as in B1+."""
PHRASE_WORDS = (1, 4)
"""The range of lengths over which a sentence's score shifts from its hardest word's to the sentence model's."""
TEXT_WORDS = (30, 55)
"""The range of lengths over which a text's score shifts from its sentences' mean to the text model's."""
MAX_ENTRY_WORDS = 6
"""The length of the longest phrase that is matched from a user's word list."""


class WordLevel(NamedTuple):
    """One word of a text, with its character offsets and its difficulty."""

    text: str
    start: int
    end: int
    band: str
    score: float


class TextLevel(NamedTuple):
    """A text's estimated level, with its hard words and the grammar that it uses."""

    band: str
    plus: bool
    """Whether the text is near the top of its band."""
    score: float
    grammar: list[str]
    """The ids of the grammar items that the text uses, in order of first use."""
    words: list[WordLevel]
    """Every occurrence of a hard word in the text."""
    uses: list[GrammarUse]

    def shown(self) -> dict[str, Any]:
        """Return the result as a dict that can be sent as JSON."""
        return self._asdict() | {name: [each._asdict() for each in getattr(self, name)] for name in ("words", "uses")}


class Leveller:
    """The estimator of reading difficulty for one language.

    A score of 1.0 is the middle of the easiest band, and each harder band adds 1.
    """

    def __init__(self, reader: TextReader, tensors: Tensors, custom_words: Mapping[str, str] | None = None) -> None:
        """Build the models from their weights. `custom_words` gives words or phrases a band of their own."""
        self.language, self._reader, self._tensors = reader.language, reader, tensors
        self._word_model = WordModel(reader, tensors)
        # A language with no graded texts to train on has no text model.
        self._text_model = from_tensors("text", KernelRegressor, tensors) if "text.line" in tensors else None
        self._custom_scores: dict[str, float] = {}
        for entry, band in (custom_words or {}).items():
            if key := " ".join(word.form for each in reader.sentences(entry) for word in each.words):
                self._custom_scores[key] = min(
                    self.language.bands.index(band) + 1.0, self._custom_scores.get(key, math.inf)
                )

    @classmethod
    def load(cls, folder: Path, language: Language, custom_words: Mapping[str, str] | None = None) -> Leveller:
        try:
            return cls(TextReader(language), load_file(folder / WEIGHTS_FILE), custom_words)
        except (OSError, SafetensorError, KeyError) as error:
            raise InputError(f"{folder} does not hold a leveller: {error}") from None

    def with_words(self, custom_words: Mapping[str, str]) -> Leveller:
        """Return a leveller with the same weights, and with this word list in place of the current one."""
        return Leveller(self._reader, self._tensors, custom_words)

    def band(self, score: float) -> str:
        """Return the name of the band in which a score falls."""
        return self.language.bands[min(max(math.floor(score + 0.5), 1), len(self.language.bands)) - 1]

    def score(self, text: str) -> float:
        """Return a text's difficulty score. Any text is accepted, and one with no words scores 1.0."""
        return self.score_of(self.read(text))

    def word_score(self, word: str) -> float:
        """Return the difficulty score of a word in any inflection. Names, numbers and non-words score 1.0."""
        return _hardest(self.read(word))

    def words(self, text: str) -> list[WordLevel]:
        """Return the level of each word in a text, skipping names, numbers and unknown words."""
        return list(self._word_levels(text, self.read(text)))

    def level(self, text: str, reader_band: str | None = None) -> TextLevel:
        """Estimate a text's level, and list its hard words and its grammar.

        A word is hard if it is above `reader_band`. Without that, it is hard if it is above the text's band or in the
        top two bands. Raises InputError for a text that is empty, too long or in another language.
        """
        bands, sentences = self.language.bands, self.checked(text)
        score = self.score_of(sentences)
        band = self.band(score)
        known = bands.index(reader_band) if reader_band else min(bands.index(band), len(bands) - 3)
        uses = self.language.grammar_uses(text)
        return TextLevel(
            band,
            band != bands[-1] and score >= bands.index(band) + 1 + PLUS_MARGIN,
            score,
            list(dict.fromkeys(use.id for use in uses)),
            [word for word in self._word_levels(text, sentences) if bands.index(word.band) > known],
            uses,
        )

    def checked(self, text: str) -> list[LevelledSentence]:
        """Parse a text as `read` does, but raise InputError if it is empty, too long or in another language."""
        if len(text) > MAX_TEXT_CHARS:
            raise TooLargeError(f"a text may have at most {MAX_TEXT_CHARS:,} characters: level it in parts")
        if not any(map(str.isalpha, text)):
            raise InputError("the text has no words", "text_empty")
        sentences = self.read(text)
        if self._reader.foreign(text, [each.sentence for each in sentences]):
            raise InputError(f"the text is not in {self.language.name}", "text_language")
        return sentences

    def read(self, text: str) -> list[LevelledSentence]:
        """Split a text into sentences, and score each of their words."""
        return [LevelledSentence(each, self._word_scores(each.words)) for each in self._reader.sentences(text)]

    def sentence_scores(self, sentences: Sequence[LevelledSentence]) -> np.ndarray:
        wording = self._tensors["wording"]
        rows = [
            [
                *sentence_measures(each),
                wording[buckets(wording_keys(each, self._reader), len(wording))].sum(dtype=float),
            ]
            for each in sentences
        ]
        share = np.interp([len(each.scores) for each in sentences], PHRASE_WORDS, (0, 1))
        return share * self._sentence_model(rows) + (1 - share) * np.array([_hardest([each]) for each in sentences])

    def text_measures(self, sentences: Sequence[LevelledSentence], scores: np.ndarray) -> list[float]:
        return text_measures(sentences, scores, self._reader, self._word_model)

    @cached_property
    def _sentence_model(self) -> NetRegressor:
        """The sentence model. It loads lazily, because training uses a leveller before this model exists."""
        return from_tensors("sentence", NetRegressor, self._tensors)

    def score_of(self, sentences: Sequence[LevelledSentence]) -> float:
        """Return the difficulty score of a text that `read` has already parsed."""
        if not sentences:
            return 1.0
        scores, lengths = self.sentence_scores(sentences), np.array([len(each.scores) for each in sentences])
        # Hard sentences weigh more, because an easy sentence beside a hard one does little to help the reader.
        score = float(np.average(scores, weights=lengths * scores))
        if self._text_model and len(sentences) > 1 and (share := np.interp(lengths.sum(), TEXT_WORDS, (0, 1))):
            whole = np.clip(
                self._text_model(self.text_measures(sentences, scores)), 0.5, len(self.language.bands) + 0.49
            )
            score += float(share * (whole - score))
        return round(score, 4)

    def _word_scores(self, words: Sequence[WrittenWord]) -> list[float | None]:
        scores = [self._word_model.score(word) for word in words]
        start = 0
        while self._custom_scores and start < len(words):
            size, score = self._custom_entry(words[start : start + MAX_ENTRY_WORDS]) or (1, scores[start])
            scores[start : start + size] = [score] * size
            start += size
        return scores

    def _custom_entry(self, words: Sequence[WrittenWord]) -> tuple[int, float] | None:
        """Return the length and score of the longest entry in the user's list that starts the words, or None.

        The entry's first or last word may be inflected.
        """
        for size in range(len(words), 0, -1):
            forms, lemmas = [word.form for word in words[:size]], [word.lemma for word in words[:size]]
            for key in map(" ".join, (forms, [*forms[:-1], lemmas[-1]], [lemmas[0], *forms[1:]])):
                if key in self._custom_scores:
                    return size, self._custom_scores[key]
        return None

    def _word_levels(self, text: str, sentences: Sequence[LevelledSentence]) -> Iterator[WordLevel]:
        for sentence, scores in sentences:
            for (start, end, *_), score in zip(sentence.words, scores, strict=True):
                if score:
                    yield WordLevel(text[start:end], start, end, self.band(score), round(score, 2))


def _hardest(sentences: Sequence[LevelledSentence]) -> float:
    return max((score for each in sentences for score in each.scores if score), default=1.0)
