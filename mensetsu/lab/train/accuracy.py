"""Training a language's error detector, and measuring it on passages that it was not trained on."""

from __future__ import annotations

import random
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple, Protocol

import numpy as np
import torch
from sklearn.metrics import average_precision_score

from mensetsu.lab.datasets.errors.passages import Passage, cropped
from mensetsu.lab.progress import track
from mensetsu.lab.train.stage import mixed_precision
from mensetsu.runtime.devices import has_native_bfloat16
from mensetsu.scoring.accuracy.detector import CONTEXT_WORDS, WINDOW_WORDS, ErrorTagger
from mensetsu.scoring.encoder import Encoder, batches_by_length

WARM_UP_STEPS = 60
CHECKPOINT_STEPS = 200


class Round(NamedTuple):
    """One round of training, over which the learning rate warms up and then falls to nearly zero."""

    epochs: int
    batch_words: int
    learning_rate: float


class Passages(Protocol):
    """One language's labelled passages."""

    def learners(self, test: bool) -> list[Passage]: ...

    def natives(self, test: bool) -> list[Passage]: ...

    def epoch(self, rng: random.Random) -> Iterator[Passage]: ...


def use_bfloat16(encoder: Encoder) -> None:
    """Keep an encoder's frozen matrices in bfloat16 if the device is faster at it. Run it in `mixed_precision`."""
    if has_native_bfloat16(encoder.device.type):
        for name, parameter in encoder.bert.encoder.named_parameters():
            if "lora" not in name and "LayerNorm" not in name:
                parameter.data = parameter.data.bfloat16()


def _batches(passages: Passages, schedule: Round, rng: random.Random) -> list[list[Passage]]:
    batches = []
    for _ in range(schedule.epochs):
        parts = [part for each in passages.epoch(rng) for part in cropped(each, WINDOW_WORDS + 2 * CONTEXT_WORDS, rng)]
        rng.shuffle(parts)
        epoch = [
            [parts[i] for i in batch] for batch in batches_by_length([len(p) + 2 for p in parts], schedule.batch_words)
        ]
        batches += rng.sample(epoch, len(epoch))
    return batches


def fit_tagger(tagger: ErrorTagger, passages: Passages, schedule: Round, seed: int, checkpoints: Path) -> None:
    """Train a tagger in place, carrying on from the checkpoint in `checkpoints` if there is one."""
    batches, device = _batches(passages, schedule, random.Random(seed)), tagger.encoder.device
    optimiser = torch.optim.AdamW(tagger.parameters.values(), schedule.learning_rate, weight_decay=0.01)
    done, progress = 0, checkpoints / "steps.txt"
    if progress.exists():
        tagger.load(checkpoints)
        done = int(progress.read_text())
    for step, batch in enumerate(track(batches[done:], "training"), done + 1):
        for group in optimiser.param_groups:
            group["lr"] = schedule.learning_rate * min(step / WARM_UP_STEPS, 1.02 - step / len(batches))
        with mixed_precision(device):
            logits = torch.cat(tagger.logits([[word.text for word in passage] for passage in batch]))
        labels = torch.tensor([float(word.wrong) for passage in batch for word in passage], device=device)
        (
            torch.nn.functional.binary_cross_entropy_with_logits(logits, labels, reduction="sum") / schedule.batch_words
        ).backward()
        torch.nn.utils.clip_grad_norm_(tagger.parameters.values(), 1)
        optimiser.step()
        optimiser.zero_grad()
        if step % CHECKPOINT_STEPS == 0 or step == len(batches):
            tagger.save(checkpoints)
            progress.write_text(str(step))


def _read(tagger: ErrorTagger, passages: Sequence[Passage]) -> tuple[np.ndarray, np.ndarray]:
    """Return every word's label, and its probability of being an error."""
    found = tagger.probabilities([[word.text for word in passage] for passage in passages])
    return np.array([word.wrong for passage in passages for word in passage]), np.concatenate(found)


def scores(tagger: ErrorTagger, passages: Passages) -> dict[str, float]:
    """Return how well a tagger finds learners' errors, and how often it marks a native speaker's word."""
    with mixed_precision(tagger.encoder.device):
        (labels, found), (_, native) = (_read(tagger, each(True)) for each in (passages.learners, passages.natives))
    figures = {
        "learner_words": len(labels),
        "precision": labels[found >= 0.5].mean(),
        "recall": (found[labels] >= 0.5).mean(),
        "average_precision": average_precision_score(labels, found),
        "native_words": len(native),
        "native_words_marked": (native >= 0.5).mean(),
    }
    return {name: round(value if isinstance(value, int) else float(value), 3) for name, value in figures.items()}
