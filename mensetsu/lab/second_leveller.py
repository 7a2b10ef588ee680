"""An English leveller for measuring only. It shares no model, measure or word frequency with the one that is served."""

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

from mensetsu.lab.datasets import DataFolder
from mensetsu.lab.level_data import SOURCES, LevelData


def _normal(sentence: str) -> str:
    """CEFR-SP writes "ca n't", and a reply "can't"."""
    return " ".join(
        re.findall(r"\w+|,", re.sub(r" ?n['’]t\b", "nt", re.sub(r" ?['’](?=[a-z]{1,2}\b)(?!t)", "", sentence)))
    )


def _sizes(sentences: Sequence[str]) -> np.ndarray:
    lengths = [np.array([len(word) for word in each.split() if word.isalpha()] or [1]) for each in sentences]
    return np.sqrt([[len(each), *((each > edge).sum() for edge in (4, 6, 8))] for each in lengths])


def _fit(data: LevelData) -> Pipeline:
    letters = TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 5), min_df=3, sublinear_tf=True)
    machine = LinearSVR(C=0.3, loss="squared_epsilon_insensitive", dual=False, intercept_scaling=10)
    sentences = [each for source in SOURCES for each in data.sentences(source, "train")]
    model = make_pipeline(make_union(letters, FunctionTransformer(_sizes)), machine)
    return model.fit([_normal(each.text) for each in sentences], [each.score for each in sentences])


def _scores(model: Pipeline, texts: Sequence[str]) -> list[float]:
    scores = []
    for text in texts:
        sentences = [*filter(None, map(_normal, re.split(r"(?<=[.!?])\s+(?=[A-Z])", text)))] or [""]
        score = np.average(model.predict(sentences), weights=[len(each) + 1 for each in sentences])
        scores.append(float(np.clip(score, 1, 6)))
    return scores


def second_leveller(folder: DataFolder, work: Path) -> Callable[[Sequence[str]], list[float]]:
    """Scores from 1 (A1) to 6, by runs of letters. It learns from SCoRE's everyday sentences too, so it is not shipped."""
    kept = work / "second-leveller.pickle"
    if not kept.exists():
        work.mkdir(parents=True, exist_ok=True)
        (fresh := kept.with_suffix(".part")).write_bytes(pickle.dumps(_fit(LevelData(folder.root))))
        fresh.replace(kept)
    return partial(_scores, pickle.loads(kept.read_bytes()))
