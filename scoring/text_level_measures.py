"""What is measured of a sentence and of a whole text. Length of text is not among it: more is not harder."""

from __future__ import annotations

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from mensetsu.data.packs.written import Reader, Sentence
from mensetsu.scoring.word_level import IDEOGRAPHS, syllables

STRETCH = 100


class Scored(NamedTuple):
    sentence: Sentence
    scores: list[float | None]
    """Of each word."""


def wording_keys(scored: Scored, reader: Reader) -> list[str]:
    """Its words, and pairs in which all but the words of grammar are blanked."""
    frame, lemmas = ["^"], []
    for word, score in zip(scored.sentence.words, scored.scores, strict=True):
        if word.kind == "function":
            frame.append(word.form)
        elif score is None:
            frame.append("#")
        else:
            lemmas.append(word.lemma)
            frame.append("_" + next((end for end in reader.language.endings if word.form.endswith(end)), ""))
    return sorted({*lemmas, *frame, *map(" ".join, pairwise(frame))})


def sentence_measures(scored: Scored) -> list[float]:
    """Each of them grows with difficulty."""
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
        math.sqrt(kinds.count("unknown")),
        math.sqrt(kinds.count("name")),
        -math.sqrt(kinds.count("number")),
    ]


def text_measures(sentences: Sequence[Scored], sentence_scores: np.ndarray, reader: Reader) -> list[float]:
    pairs = [pair for each in sentences for pair in zip(each.sentence.words, each.scores, strict=True)]
    words = [word for word, score in pairs if score]
    content = [(word, score) for word, score in pairs if score and word.kind != "function"]
    types = {word.lemma: score for word, score in content}
    levels = np.array([score for _, score in content] or [1.0])
    type_levels = np.array([*types.values()] or [1.0])
    zipfs = np.array([reader.zipf(form) for form in {word.form for word, _ in content}] or [6.0])
    beats = np.array([syllables(word.form) for word in words] or [1])
    lengths = np.array([len(each.sentence.words) for each in sentences])
    lemmas = [word.form for word in words] or [""]
    stretches = [lemmas[start : start + STRETCH] for start in range(0, max(len(lemmas) - STRETCH, 0) + 1, 10)]
    kinds = [word.kind for word, _ in pairs]
    return [
        levels.mean(),
        type_levels.mean(),
        *(math.sqrt(np.clip(each - band, 0, 1).mean()) for each in (levels, type_levels) for band in (1, 2, 3, 4)),
        zipfs.mean(),
        *(math.sqrt(np.mean(zipfs < edge)) for edge in (3, 3.5, 4, 4.5, 5)),
        beats.mean(),
        math.sqrt(np.mean(beats > 2)),
        np.mean([len(word.form) for word in words] or [3]),
        math.log(lengths.mean()),
        math.log(np.average(lengths, weights=lengths)),
        np.log(lengths).std(),
        np.mean([len(set(each)) / len(each) for each in stretches]),
        sentence_scores.mean(),
        np.average(sentence_scores, weights=lengths),
        *np.quantile(sentence_scores, (0.25, 0.9)),
        *(math.sqrt(kinds.count(kind) / len(kinds)) for kind in ("function", "name", "number")),
        math.sqrt(sum(each.sentence.breaks for each in sentences) / len(pairs)),
        math.sqrt(np.mean([each.sentence.question for each in sentences])),
        *(math.sqrt(sum(w.form.endswith(end) for w, _ in content) / len(pairs)) for end in reader.language.endings),
    ]
