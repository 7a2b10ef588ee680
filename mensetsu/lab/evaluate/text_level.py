"""Evaluation of the text level models, on the same bands and scores that `mensetsu level` reports."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from statistics import fmean

import numpy as np
from scipy.stats import spearmanr

from mensetsu.data.errors import InputError
from mensetsu.data.levels import Major
from mensetsu.lab.datasets.graded import SOURCES, Graded, LevelData, held_out
from mensetsu.lab.metrics import Row
from mensetsu.language.packs.pack import shipped_topics
from mensetsu.language.text_level.leveller import Leveller
from mensetsu.language.text_level.question_wording import wording_warnings
from mensetsu.settings import Settings


def _scores(leveller: Leveller, texts: Iterable[str]) -> np.ndarray:
    """Return each text's score, or NaN for a text that `mensetsu level` would refuse."""
    scores = []
    for text in texts:
        scores.append(np.nan)
        with suppress(InputError):
            scores[-1] = leveller.score_of(leveller.checked(text))
    return np.array(scores)


def agreement(leveller: Leveller, cases: Sequence[Graded]) -> dict[str, float]:
    """Compare the model's scores with graded cases: exact accuracy, top-two accuracy and rank correlation.

    The top two are the two bands nearest to the score. Where two raters are a band apart, either band is right. A
    refused text counts as wrong.
    """
    scores, truth = _scores(leveller, (each.text for each in cases)), np.array([each.score for each in cases])
    bands, read = np.arange(1, len(leveller.language.bands) + 1), ~np.isnan(scores)
    nearest = bands[np.argsort(abs(bands - 1e-9 - scores[:, None]))]
    right = (abs(nearest - truth[:, None]) <= 0.5) & read[:, None]
    return {
        "n": len(cases),
        "refused": int((~read).sum()),
        "exact": float(right[:, 0].mean()),
        "top_two": float(right[:, :2].any(1).mean()),
        "spearman": float(spearmanr(scores[read], truth[read]).statistic),
    }


def texts(leveller: Leveller, data: LevelData) -> Iterator[Row]:
    yield Row("English texts", "test", agreement(leveller, data.texts("test")))


def sentences(leveller: Leveller, data: LevelData) -> Iterator[Row]:
    parts = {source: data.sentences(source, "test") for source in SOURCES}
    for name, cases in {"both": [each for part in parts.values() for each in part], **parts}.items():
        yield Row("CEFR-SP test sentences", name, agreement(leveller, cases))


def words(leveller: Leveller, data: LevelData) -> Iterator[Row]:
    """Yield the agreement on held-out words and on training words.

    A model that had memorized its word list would do far better on the training words.
    """
    code = leveller.language.code
    listed, table = data.words(code, octanove=False), "CEFR-J words" if code == "en" else "JLPT words"
    for name, wanted in (("held out", True), ("learned from", False)):
        yield Row(table, name, agreement(leveller, [each for each in listed if held_out(each.text) == wanted]))


def simplified(leveller: Leveller, data: LevelData) -> Iterator[Row]:
    """Yield how often a simplified Japanese text scores as easier than its original."""
    original, simpler = (_scores(leveller, side) for side in zip(*data.simplified(), strict=True))
    figures = {"n": len(original), "refused": int(np.isnan(original + simpler).sum())}
    yield Row("MATCHA pairs", "that differ", figures | {"simplified_easier": float(np.mean(simpler < original))})


def questions(leveller: Leveller) -> Iterator[Row]:
    """Yield, for each level, the share of shipped questions that `questions check` warns are worded too hard.

    The share is measured again with every question relabelled as a Novice one.
    """
    shipped = [each for topic in shipped_topics(leveller.language.code) for each in topic.questions]
    for level in Major:
        own = [each for each in shipped if each.level == level]
        lowered = [each.model_copy(update={"level": Major.NOVICE, "simpler": None}) for each in own]
        warned, as_novice = (fmean(any(wording_warnings(each, leveller)) for each in some) for some in (own, lowered))
        figures = {"n": len(own), "warned": warned, "warned_as_novice": as_novice}
        yield Row(f"{leveller.language.name} questions", level, figures)


ENGLISH, JAPANESE = (texts, sentences, words), (words, simplified)
"""The evaluations that apply to each language."""


def report(root: Path, settings: Settings) -> Iterator[Row]:
    """Yield every evaluation of the English and the Japanese level models."""
    data = LevelData(root)
    for code, parts in (("en", ENGLISH), ("ja", JAPANESE)):
        # The user's own word list is not loaded, because it could contain the test words.
        leveller = Leveller.load(settings.model(f"level-{code}"), data.languages[code])
        for part in parts:
            yield from part(leveller, data)
        yield from questions(leveller)
