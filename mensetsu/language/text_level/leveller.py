"""How hard a text is: one scale for a word, a chat reply and a long article."""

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
from mensetsu.language.text_level.measures import Scored, sentence_measures, text_measures, wording_keys
from mensetsu.language.text_level.reader import Reader, WrittenWord
from mensetsu.language.text_level.regressors import Kernel, Net, Tensors, buckets, from_tensors
from mensetsu.language.text_level.word_level import WordModel

WEIGHTS_FILE = "level.safetensors"
MAX_TEXT_CHARS = 200_000
PLUS = 0.2
"""How far above the middle of its band a text must lie, to be between that band and the next."""
PHRASE_WORDS = (1, 4)
"""Between these lengths, the judgement passes from the hardest word to the sentence model."""
TEXT_WORDS = (30, 55)
"""And between these, from the sentences to the text model."""
LONGEST_ENTRY = 6


class WordLevel(NamedTuple):
    text: str
    start: int
    end: int
    band: str
    score: float


class TextLevel(NamedTuple):
    band: str
    plus: bool
    score: float
    grammar: list[str]
    """The ids of the grammar items that it uses, in order of first use."""
    words: list[WordLevel]
    """Its hard words, wherever they occur."""
    uses: list[GrammarUse]

    def shown(self) -> dict[str, Any]:
        return self._asdict() | {name: [each._asdict() for each in getattr(self, name)] for name in ("words", "uses")}


class Leveller:
    """Scores run from 1.0, the middle of the easiest band, by one for each band."""

    def __init__(self, reader: Reader, tensors: Tensors, own_words: Mapping[str, str] | None = None) -> None:
        """`own_words` gives words or phrases their bands, and overrules the model."""
        self.language, self._reader, self._tensors = reader.language, reader, tensors
        self._words = WordModel(reader, tensors)
        # A language with no graded texts has no model of them.
        self._texts = from_tensors("text", Kernel, tensors) if "text.line" in tensors else None
        self._own: dict[str, float] = {}
        for entry, band in (own_words or {}).items():
            if key := " ".join(word.form for each in reader.sentences(entry) for word in each.words):
                self._own[key] = min(self.language.bands.index(band) + 1.0, self._own.get(key, math.inf))

    @classmethod
    def load(cls, folder: Path, language: Language, own_words: Mapping[str, str] | None = None) -> Leveller:
        try:
            return cls(Reader(language), load_file(folder / WEIGHTS_FILE), own_words)
        except (OSError, SafetensorError, KeyError) as error:
            raise InputError(f"{folder} does not hold a leveller: {error}") from None

    def with_words(self, own_words: Mapping[str, str]) -> Leveller:
        """The same model, with this list in place of its own."""
        return Leveller(self._reader, self._tensors, own_words)

    def band(self, score: float) -> str:
        return self.language.bands[min(max(math.floor(score + 0.5), 1), len(self.language.bands)) - 1]

    def score(self, text: str) -> float:
        """It refuses no text: one with no words is as easy as can be."""
        return self.score_of(self.read(text))

    def word_score(self, word: str) -> float:
        """In any of its forms. Names, numbers and what is no word score 1.0."""
        return _hardest(self.read(word))

    def words(self, text: str) -> list[WordLevel]:
        """Every word that has a level."""
        return list(self._levelled(text, self.read(text)))

    def level(self, text: str, reader_band: str | None = None) -> TextLevel:
        """Words are hard if above `reader_band`, or else if above the text's band or in the top two.

        Raises InputError for a text that is empty, huge or in another language.
        """
        bands, sentences = self.language.bands, self.checked(text)
        score = self.score_of(sentences)
        band = self.band(score)
        known = bands.index(reader_band) if reader_band else min(bands.index(band), len(bands) - 3)
        uses = self.language.grammar_uses(text)
        return TextLevel(
            band,
            band != bands[-1] and score >= bands.index(band) + 1 + PLUS,
            score,
            list(dict.fromkeys(use.id for use in uses)),
            [word for word in self._levelled(text, sentences) if bands.index(word.band) > known],
            uses,
        )

    def checked(self, text: str) -> list[Scored]:
        if len(text) > MAX_TEXT_CHARS:
            raise TooLargeError(f"a text may have at most {MAX_TEXT_CHARS:,} characters: level it in parts")
        if not any(map(str.isalpha, text)):
            raise InputError("the text has no words")
        sentences = self.read(text)
        if self._reader.foreign(text, [each.sentence for each in sentences]):
            raise InputError(f"the text is not in {self.language.name}")
        return sentences

    def read(self, text: str) -> list[Scored]:
        return [Scored(each, self._word_scores(each.words)) for each in self._reader.sentences(text)]

    def sentence_scores(self, sentences: Sequence[Scored]) -> np.ndarray:
        wording = self._tensors["wording"]
        rows = [
            [
                *sentence_measures(each),
                wording[buckets(wording_keys(each, self._reader), len(wording))].sum(dtype=float),
            ]
            for each in sentences
        ]
        share = np.interp([len(each.scores) for each in sentences], PHRASE_WORDS, (0, 1))
        return share * self._sentences(rows) + (1 - share) * np.array([_hardest([each]) for each in sentences])

    def text_measures(self, sentences: Sequence[Scored], scores: np.ndarray) -> list[float]:
        return text_measures(sentences, scores, self._reader, self._words)

    @cached_property
    def _sentences(self) -> Net:
        """Not loaded at once, since training reads with the word model before there is this one."""
        return from_tensors("sentence", Net, self._tensors)

    def score_of(self, sentences: Sequence[Scored]) -> float:
        if not sentences:
            return 1.0
        scores, lengths = self.sentence_scores(sentences), np.array([len(each.scores) for each in sentences])
        # An easy sentence beside a hard one does little for the reader.
        score = float(np.average(scores, weights=lengths * scores))
        if self._texts and len(sentences) > 1 and (share := np.interp(lengths.sum(), TEXT_WORDS, (0, 1))):
            whole = np.clip(self._texts(self.text_measures(sentences, scores)), 0.5, len(self.language.bands) + 0.49)
            score += float(share * (whole - score))
        return round(score, 4)

    def _word_scores(self, words: Sequence[WrittenWord]) -> list[float | None]:
        scores = [self._words.score(word) for word in words]
        start = 0
        while self._own and start < len(words):
            size, score = self._entry(words[start : start + LONGEST_ENTRY]) or (1, scores[start])
            scores[start : start + size] = [score] * size
            start += size
        return scores

    def _entry(self, words: Sequence[WrittenWord]) -> tuple[int, float] | None:
        """The longest entry of the user's list with which the words begin. Its first or last word may be inflected."""
        for size in range(len(words), 0, -1):
            forms, lemmas = [word.form for word in words[:size]], [word.lemma for word in words[:size]]
            for key in map(" ".join, (forms, [*forms[:-1], lemmas[-1]], [lemmas[0], *forms[1:]])):
                if key in self._own:
                    return size, self._own[key]
        return None

    def _levelled(self, text: str, sentences: Sequence[Scored]) -> Iterator[WordLevel]:
        for sentence, scores in sentences:
            for (start, end, *_), score in zip(sentence.words, scores, strict=True):
                if score:
                    yield WordLevel(text[start:end], start, end, self.band(score), round(score, 2))


def _hardest(sentences: Sequence[Scored]) -> float:
    return max((score for each in sentences for score in each.scores if score), default=1.0)
