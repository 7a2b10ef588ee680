"""Evaluation of the fluency and pronunciation scores against experts' scores, on speakers not used in training."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

import numpy as np
from scipy.stats import pearsonr, sem

from mensetsu.lab.datasets.clips import CachedTranscriber, clips_of
from mensetsu.lab.datasets.folder import DataFolder
from mensetsu.lab.metrics import Row
from mensetsu.lab.train.delivery import as_answers, expert_scores, scored
from mensetsu.speech.delivery import DeliveryFeatures
from mensetsu.speech.delivery_model import SCORES, delivery_model_for, features_of

JOINED = (6, 3)
"""How many of a speaker's sentences are joined into one answer. The sizes alternate from speaker to speaker."""


def report(data: DataFolder, transcriber: CachedTranscriber, folder: Path, per_speaker: int | None) -> Iterator[Row]:
    """Yield the scores' correlation with the experts', their bias by sex, and the effect of joining sentences."""
    model = delivery_model_for(transcriber.recognizer.whisper.name, folder)
    sentences = scored(clips_of(data, "en", "test", per_speaker), transcriber)

    def scores(manner: DeliveryFeatures) -> np.ndarray:
        given = model.scores(manner, "en", transcriber.recognizer.whisper.name)
        return np.array([given.get(name, np.nan) for name in SCORES])

    def row(name: str, count: int, values: np.ndarray) -> Row:
        return Row("Delivery on the test speakers", name, {"of": count, **dict(zip(SCORES, values, strict=True))})

    truth, ours = expert_scores(sentences), np.array([scores(each.manner) for each in sentences])
    timing = np.array([model.timing_only @ features_of(each.manner, False) for each in sentences])
    yield row("Pearson's r", len(truth), pearsonr(ours, truth).statistic)
    yield row("Pearson's r, timing alone", len(truth), pearsonr(timing, truth).statistic)
    speakers, sexes = (np.array([getattr(each.clip, field) for each in sentences]) for field in ("speaker", "sex"))
    for sex in np.unique(sexes):
        own = sexes == sex
        errors = np.array([(ours - truth)[speakers == each].mean(axis=0) for each in np.unique(speakers[own])])
        yield row(f"sex {sex}: Pearson's r", int(own.sum()), pearsonr(ours[own], truth[own]).statistic)
        yield row(f"sex {sex}: ours less the experts', by speaker", len(errors), errors.mean(axis=0))
        yield row(f"sex {sex}: its standard error", len(errors), sem(errors))
    shifts = np.array(
        [
            scores(each.whole) - each.mean([scores(part.manner) for part in each.parts])
            for each in as_answers(sentences, transcriber, JOINED)
        ]
    )
    yield row("joined less apart: mean", len(shifts), shifts.mean(axis=0))
    yield row("joined less apart: mean size", len(shifts), np.abs(shifts).mean(axis=0))
