"""The features of sentences and texts from which their level is estimated.

A text's length is deliberately not a feature, since a longer text is not a harder one.
"""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

import numpy as np

from mensetsu.language.text_level.reader import TextReader, WrittenSentence
from mensetsu.language.text_level.word_level import IDEOGRAPHS, WordModel, syllables


class LevelledSentence(NamedTuple):
    """A sentence with the difficulty score of each of its words."""

    sentence: WrittenSentence
    scores: list[float | None]
    """One score per word, or None for a word that has no level."""


def wording_keys(scored: LevelledSentence, reader: TextReader) -> list[str]:
    """Return a sentence's sparse features: its words, and its bigrams with all but function words masked."""
    frame, lemmas = ["^"], []
    for word, score in zip(scored.sentence.words, scored.scores, strict=True):
        if word.kind == "function":
            frame.append(word.form)
        elif word.kind == "unknown":
            frame.append("_")
        elif score is None:
            frame.append("#")
        else:
            lemmas.append(word.lemma)
            frame.append("_" + next((end for end in reader.language.endings if word.form.endswith(end)), ""))
    return sorted({*lemmas, *frame, *map(" ".join, pairwise(frame))})


def sentence_measures(scored: LevelledSentence) -> list[float]:
    """Return a sentence's numeric features, each of which increases with difficulty."""
    words = scored.sentence.words
    pairs = zip(words, scored.scores, strict=True)
    content = [(word, score) for word, score in pairs if score and (word.kind != "function" or score > 2)]
    levels = sorted({word.lemma: score for word, score in content}.values(), reverse=True)
    lengths = [len(word.form) for word, _ in content]
    kinds = [word.kind for word in words]
    return [
        math.log(sum(map(bool, scored.scores)) + 1),
        math.sqrt(len(levels)),
        math.sqrt(kinds.count("function")),
        *[*levels, 1, 1, 1][:3],
        (sum(levels) + 1) / (len(levels) + 1),
        math.sqrt((sum(level**2 for level in levels) + 2) / (len(levels) + 2)),
        *(math.sqrt(sum(min(max(level - band, 0), 1) for level in levels)) for band in (1, 2, 3, 4)),
        math.sqrt(sum(len(IDEOGRAPHS.findall(word.form)) > 1 for word, _ in content)),
        (sum(lengths) + 3) / (len(lengths) + 1),
        max(lengths, default=3),
        math.sqrt(sum(syllables(word.form) - 1 for word, _ in content)),
        math.sqrt(scored.sentence.breaks),
        math.sqrt(kinds.count("name")),
        -math.sqrt(kinds.count("number")),
    ]


def _variety(forms: Sequence[str], size: int) -> float:
    """Return the mean share of distinct words in windows of `size` words: a moving type-token ratio."""
    stretches = [forms[start : start + size] for start in range(0, max(len(forms) - size, 0) + 1, 5)]
    return fmean(len(set(each)) / len(each) for each in stretches)


def _vocabulary(sentences: Sequence[LevelledSentence], reader: TextReader, model: WordModel) -> list[float]:
    """Return the features of a text's vocabulary: its words' levels, frequencies, lengths and variety."""
    pairs = [pair for each in sentences for pair in zip(each.sentence.words, each.scores, strict=True)]
    content = [(word, score) for word, score in pairs if score and word.kind != "function"]
    types = {word.lemma: score for word, score in content}
    levels = np.array([score for _, score in content] or [1.0])
    type_levels = np.array([*types.values()] or [1.0])
    zipfs = np.array([reader.zipf(form) for form in {word.form for word, _ in content}] or [6.0])
    forms = [word.form for word, _ in pairs]
    each_zipf = np.array([*map(reader.zipf, forms)])
    beats = np.array([*map(syllables, forms)])
    return [
        levels.mean(),
        type_levels.mean(),
        *(math.sqrt(np.clip(each - band, 0, 1).mean()) for each in (levels, type_levels) for band in (1, 2, 3, 4)),
        zipfs.mean(),
        *(math.sqrt(np.mean(zipfs < edge)) for edge in (3, 3.5, 4, 4.5, 5)),
        each_zipf.mean(),
        *np.quantile(each_zipf, (0.1, 0.25, 0.5)),
        *model.usage([*types] or [""]).mean(0),
        beats.mean(),
        math.sqrt(np.mean(beats > 2)),
        math.sqrt(np.sum(beats > 2) / len(sentences)),
        fmean(map(len, forms)),
        *(_variety(forms, size) for size in (20, 40, 100)),
        *(math.sqrt(sum(w.form.endswith(end) for w, _ in content) / len(pairs)) for end in reader.language.endings),
    ]


def text_measures(
    sentences: Sequence[LevelledSentence], scores: np.ndarray, reader: TextReader, model: WordModel
) -> list[float]:
    """Return a whole text's numeric features. `scores` has the sentence model's score for each sentence."""
    words = [word for each in sentences for word in each.sentence.words]
    lengths = np.array([len(each.sentence.words) for each in sentences])
    forms, kinds = Counter(word.form for word in words), Counter(word.kind for word in words)
    marks = "".join(each.sentence.marks for each in sentences)
    counts = [
        *(kinds[kind] for kind in ("function", "name", "number")),
        *(sum(forms[form] for form in each.split()) for each in reader.language.word_classes),
        *map(marks.count, "\"'!;:-(,"),
    ]
    return [
        *_vocabulary(sentences, reader, model),
        math.log(lengths.mean()),
        math.log(np.average(lengths, weights=lengths)),
        np.log(lengths).std(),
        scores.mean(),
        np.average(scores, weights=lengths),
        *np.quantile(scores, (0.25, 0.9)),
        math.sqrt(fmean("?" in each.sentence.marks for each in sentences)),
        *(math.sqrt(count / len(words)) for count in counts),
    ]
