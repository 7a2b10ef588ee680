"""An independent English level model, used only to evaluate replies.

Its algorithm and its features differ from those of the served model, which ranks the replies.
"""

from __future__ import annotations

import pickle
import re
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.pipeline import Pipeline, make_pipeline, make_union
from sklearn.preprocessing import FunctionTransformer
from sklearn.svm import LinearSVR

from mensetsu.lab.datasets.folder import DataFolder
from mensetsu.lab.datasets.graded import SOURCES, LevelData

BANDS = range(1, 7)


def _normal(sentence: str) -> str:
    """Normalise contractions and punctuation, because CEFR-SP writes "ca n't" where a reply has "can't"."""
    return " ".join(
        re.findall(r"\w+|,", re.sub(r" ?n['’]t\b", "nt", re.sub(r" ?['’](?=[a-z]{1,2}\b)(?!t)", "", sentence)))
    )


def _sizes(sentences: Sequence[str]) -> np.ndarray:
    """Return the square roots of each sentence's number of words, and of those longer than 4, 6 and 8 letters."""
    lengths = [np.array([len(word) for word in each.split() if word.isalpha()] or [1]) for each in sentences]
    return np.sqrt([[len(each), *((each > edge).sum() for edge in (4, 6, 8))] for each in lengths])


def _fit(data: LevelData) -> tuple[Pipeline, list[float]]:
    """Fit the model on CEFR-SP, and return it with its mean prediction for each band of the dev set.

    A regression shrinks its predictions towards the middle, and the means are used to undo that.
    """
    train, dev = ([each for source in SOURCES for each in data.sentences(source, split)] for split in ("train", "dev"))
    letters = TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 5), min_df=3, sublinear_tf=True)
    machine = LinearSVR(C=0.3, loss="squared_epsilon_insensitive", dual=False, intercept_scaling=10)
    model = make_pipeline(make_union(letters, FunctionTransformer(_sizes)), machine)
    model.fit([_normal(each.text) for each in train], [each.score for each in train])
    raw, scores = model.predict([_normal(each.text) for each in dev]), np.array([each.score for each in dev])
    return model, [raw[scores == band].mean() for band in BANDS]


def _scores(model: Pipeline, means: list[float], texts: Sequence[str]) -> list[float]:
    """Score each text as the length-weighted mean of its sentences' predictions, mapped onto the bands."""
    scores = []
    for text in texts:
        sentences = [*filter(None, map(_normal, re.split(r"(?<=[.!?])\s+(?=[A-Z])", text)))] or [""]
        raw = np.average(model.predict(sentences), weights=[len(each) + 1 for each in sentences])
        scores.append(float(np.interp(raw, means, BANDS)))
    return scores


def second_leveller(folder: DataFolder, work: Path) -> Callable[[Sequence[str]], list[float]]:
    """Return a function that scores English texts from 1 (A1) to 6 (C2), from character n-grams and word counts.

    The model is fitted once and cached in `work`. It is also trained on the SCoRE part of CEFR-SP, so it may not be
    shipped.
    """
    cached = work / "second-leveller.pickle"
    if not cached.exists():
        work.mkdir(parents=True, exist_ok=True)
        (fresh := cached.with_suffix(".part")).write_bytes(pickle.dumps(_fit(LevelData(folder.root))))
        fresh.replace(cached)
    return partial(_scores, *pickle.loads(cached.read_bytes()))
