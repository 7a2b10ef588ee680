"""Training of the fluency and pronunciation scores, on experts' scores for sentences read aloud."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.stats import pearsonr
from sklearn.linear_model import Ridge
from sklearn.model_selection import GroupKFold

from mensetsu.lab.datasets.clips import CachedTranscriber, CorpusClip, by_speaker, clips_of
from mensetsu.lab.datasets.folder import DataFolder
from mensetsu.lab.progress import say, track
from mensetsu.lab.train.install import check_target, install
from mensetsu.speech.delivery import DeliveryFeatures
from mensetsu.speech.delivery_model import SCORES, DeliveryModel, features_of

DATA = "speechocean762 (Zhang et al., 2021): adult Mandarin speakers reading English aloud, scored by five experts."
JOINED = (5, 2, 3, 2)
"""How many of a speaker's sentences are also joined into one answer. The sizes rotate from speaker to speaker."""
PENALTIES = (100, 300, 1_000, 3_000, 10_000)
"""The ridge penalties that cross-validation chooses from."""
TIMING_WEIGHT = 4
"""The factor by which the timing features are scaled up.

Without it, the ridge penalty would shrink these few features to nothing beside the hundreds of encoder states.
"""
LENGTH_INVARIANCE_WEIGHT = 2
"""The weight of the training rows that ask for joined sentences to score the same as they do apart."""


class ScoredSentence(NamedTuple):
    """A clip that experts have scored, with the delivery features extracted from it."""

    clip: CorpusClip
    manner: DeliveryFeatures


class JoinedAnswer(NamedTuple):
    """Several sentences joined into one answer: the features of the whole answer, and the separate sentences."""

    whole: DeliveryFeatures
    parts: Sequence[ScoredSentence]

    def mean(self, values: Sequence[np.ndarray]) -> np.ndarray:
        """Average one value per sentence, weighting each by that sentence's speaking time."""
        return np.average(values, axis=0, weights=[each.manner.measures.speech_s or 0 for each in self.parts])


def scored(clips: Sequence[CorpusClip], transcriber: CachedTranscriber) -> list[ScoredSentence]:
    """Transcribe the clips and return their delivery features, leaving out clips that do not count as answered."""
    extracted = [(clip, transcriber.clip(clip, "en")[1]) for clip in track(clips, "hearing")]
    return [ScoredSentence(clip, manner) for clip, manner in extracted if manner]


def as_answers(
    sentences: Sequence[ScoredSentence], transcriber: CachedTranscriber, sizes: Sequence[int], most: int | None = None
) -> list[JoinedAnswer]:
    """Join each speaker's first few sentences into one answer, and extract its features.

    `sizes` gives how many sentences to join, and rotates from speaker to speaker. If a speaker has too few, the next
    ones' follow. At `most` so many answers are made.
    """
    manners, answers = {each.clip: each for each in sentences}, []
    speakers = by_speaker(list(manners))
    for position in track(range(len(speakers))[:most], "hearing joined sentences"):
        chosen = [clip for own in speakers[position:] for clip in own][: sizes[position % len(sizes)]]
        if whole := transcriber.answer(chosen, "en")[1]:
            answers.append(JoinedAnswer(whole, [manners[clip] for clip in chosen]))
    return answers


def expert_scores(sentences: Sequence[ScoredSentence]) -> np.ndarray:
    """Return the experts' fluency and pronunciation scores, with a row for each sentence."""
    return np.array([(each.clip.fluency, each.clip.accuracy) for each in sentences])


def fitted_weights(
    sentences: Sequence[ScoredSentence], answers: Sequence[JoinedAnswer], with_states: bool, penalty: float
) -> np.ndarray:
    """Fit a ridge regression to the experts' scores, and return a row of weights per score, with the bias first.

    Each joined answer adds a training row that asks for the same score as its sentences get apart, so that a longer
    answer does not score higher. `with_states` adds Whisper's encoder states to the timing features.
    """
    rows, scores = np.array([features_of(each.manner, with_states)[1:] for each in sentences]), expert_scores(sentences)
    shifts = [
        (features_of(each.whole, with_states) - each.mean([features_of(p.manner, with_states) for p in each.parts]))[1:]
        for each in answers
    ]
    centre, scale = rows.mean(axis=0), rows.std(axis=0) + 1e-6
    # The encoder states take the place of the last timing feature.
    timing_features = len(sentences[0].manner.timing) - (1 if with_states else 0)
    scale[:timing_features] /= TIMING_WEIGHT
    inputs = np.vstack([rows - centre, LENGTH_INVARIANCE_WEIGHT * np.array(shifts)]) / scale
    targets = np.vstack([scores - scores.mean(axis=0), np.zeros((len(shifts), len(SCORES)))])
    slopes = Ridge(penalty, fit_intercept=False).fit(inputs, targets).coef_ / scale
    return np.column_stack([scores.mean(axis=0) - slopes @ centre, slopes])


def cross_validated(
    sentences: Sequence[ScoredSentence], answers: Sequence[JoinedAnswer], with_states: bool, penalty: float, seed: int
) -> np.ndarray:
    """Predict each sentence's scores with weights that were fitted without its speaker."""
    guesses, speakers = np.zeros((len(sentences), len(SCORES))), [each.clip.speaker for each in sentences]
    for seen, unseen in GroupKFold(5, shuffle=True, random_state=seed).split(guesses, groups=speakers):
        known = {speakers[index] for index in seen}
        own = [each for each in answers if all(part.clip.speaker in known for part in each.parts)]
        weights = fitted_weights([sentences[index] for index in seen], own, with_states, penalty)
        guesses[unseen] = [weights @ features_of(sentences[index].manner, with_states) for index in unseen]
    return guesses.clip(0, 10)


def train_delivery(
    data: DataFolder, transcriber: CachedTranscriber, output: Path, seed: int, per_speaker: int, most_joined: int | None
) -> None:
    """Train the delivery model, with and without encoder states, and install it in `output` with its model card.

    It learns from `per_speaker` sentences by each speaker, and from at most `most_joined` longer answers.
    """
    check_target(output)
    sentences = scored(clips_of(data, "en", "train", per_speaker), transcriber)
    answers = as_answers(sentences, transcriber, JOINED, most_joined)
    truth, weights, pearson = expert_scores(sentences), [], {}
    for name, with_states in (("full", True), ("timing_only", False)):
        tried = {penalty: cross_validated(sentences, answers, with_states, penalty, seed) for penalty in PENALTIES}
        penalty, guesses = min(tried.items(), key=lambda pair: np.square(pair[1] - truth).mean())
        weights.append(fitted_weights(sentences, answers, with_states, penalty))
        pearson[name] = {s: round(float(r), 3) for s, r in zip(SCORES, pearsonr(guesses, truth).statistic, strict=True)}
    whisper = transcriber.recognizer.whisper
    options = f"--per-speaker {per_speaker}" + (f" --joined {most_joined}" if most_joined else "")
    card = {
        "base": whisper.producer,
        "data": DATA,
        "sentences": len(sentences),
        "cross_validated_pearson": pearson,
        "command": f"MENSETSU_WHISPER_MODEL={whisper.name} mensetsu train delivery DATA {options}",
        "seed": seed,
    }
    install(DeliveryModel("en", whisper.name.removeprefix("openai/whisper-"), *weights).save, output, card)
    say(f"Saved in {output}. Cross-validated by speaker: {pearson}")
