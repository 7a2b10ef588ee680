"""The fine-tuning loop for one stage of the judge.

Training is seeded and resumable, and keeps the weights of the epoch with the lowest loss on the dev set.
"""

from __future__ import annotations

import hashlib
import random
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from sklearn.metrics import f1_score
from sklearn.utils.class_weight import compute_class_weight
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

from mensetsu.data.errors import InputError
from mensetsu.data.levels import Function
from mensetsu.lab.datasets.perturb import OffTopicSampler
from mensetsu.lab.progress import say, track
from mensetsu.lab.train.examples import Example, Schedule, draw_epoch
from mensetsu.language.loading import Languages
from mensetsu.runtime.devices import has_native_bfloat16
from mensetsu.scoring.judge.stage import DECISION, FUNCTION, OFF_TOPIC, Stage

CHECKPOINT_S = 60
"""The seconds between checkpoints."""


def mixed_precision(device: torch.device) -> torch.autocast:
    """Return an autocast context that uses bfloat16 if the hardware supports it.

    Only training uses this. Serving stays in float32, so that a verdict never depends on the rest of its batch.
    """
    return torch.autocast(device.type, torch.bfloat16, has_native_bfloat16(device.type))


def class_weights(examples: Sequence[Example]) -> np.ndarray:
    """Return the loss weights that balance the two classes, for False and then True."""
    decisions = [example.decision for example in examples if example.decision is not None]
    return compute_class_weight("balanced", classes=np.array([False, True]), y=np.array(decisions))


def binary_loss(logits: torch.Tensor, targets: Sequence[bool | None], weights: np.ndarray) -> torch.Tensor:
    """Return the class-weighted binary cross-entropy. A target of None contributes no loss."""
    truth = logits.new_tensor([bool(target) for target in targets])
    weight = logits.new_tensor([0 if target is None else weights[int(target)] for target in targets])
    return binary_cross_entropy_with_logits(logits, truth, weight)


def loss_of(outputs: torch.Tensor, batch: Sequence[Example], weights: np.ndarray, schedule: Schedule) -> torch.Tensor:
    """Return a batch's loss: that of the main decision, plus the off-topic and function losses if they are in use."""
    loss = binary_loss(outputs[:, DECISION], [example.decision for example in batch], weights)
    if schedule.moved_share:
        loss = loss + binary_loss(outputs[:, OFF_TOPIC], [example.off_topic for example in batch], np.array([1, 2]))
    if schedule.function_weight:
        functions = [list(Function).index(example.function) if example.function else -100 for example in batch]
        errors = cross_entropy(outputs[:, FUNCTION], torch.tensor(functions, device=outputs.device), reduction="none")
        loss = loss + schedule.function_weight * errors.mean()
    return loss


def length_bucketed_batches(lengths: Sequence[int], size: int, rng: random.Random) -> list[list[int]]:
    """Return shuffled batches of indices, each of examples of similar length, so that little time goes on padding."""
    order = sorted(range(len(lengths)), key=lambda index: lengths[index] * rng.uniform(0.92, 1.08))
    batches = [order[start : start + size] for start in range(0, len(order), size)]
    rng.shuffle(batches)
    return batches


def dev_loss(stage: Stage, dev: Sequence[Example]) -> tuple[float, float]:
    """Return the stage's loss and macro-F1 on the dev examples."""
    with mixed_precision(stage.encoder.device):
        logits = stage.predict([example.context for example in dev])[:, DECISION]
    truth = [example.decision for example in dev]
    loss = binary_loss(torch.tensor(logits), truth, class_weights(dev))
    return loss.item(), f1_score(truth, logits > 0, average="macro")


def fit_stage(
    stage: Stage,
    train: Sequence[Example],
    dev: Sequence[Example],
    schedule: Schedule,
    sampler: OffTopicSampler,
    checkpoint: Path,
    seed: int,
) -> None:
    """Train `stage` in place. A second call with the same arguments resumes from the last checkpoint."""
    for name, examples in (("training", train), ("dev", dev)):
        if len({example.decision for example in examples}) < 2:
            raise InputError(f"the {name} turns need labels of both kinds for the {stage.name} stage")
    parameters = stage.parameters()
    optimiser = torch.optim.AdamW(parameters.values(), schedule.learning_rate, weight_decay=schedule.weight_decay)
    job = repr((stage.encoder.revision, stage.spec, schedule, seed, [(e.context, e.decision) for e in (*train, *dev)]))
    state: dict[str, Any] = {"job": hashlib.sha256(job.encode()).hexdigest(), "epoch": 0, "step": 0, "loss": np.inf}
    if checkpoint.exists():
        saved = torch.load(checkpoint, map_location="cpu", weights_only=True)
        if saved["job"] != state["job"]:
            raise InputError(f"{checkpoint} is from other data or settings: delete it, or choose another folder")
        state = saved
        stage.restore(state["weights"])
        optimiser.load_state_dict(state["optimiser"])
        say(f"{stage.name}: resuming after {state['epoch']} epochs and {state['step']} steps")

    def snapshot() -> dict[str, torch.Tensor]:
        return {key: value.detach().cpu().clone() for key, value in parameters.items()}

    def save() -> float:
        checkpoint.parent.mkdir(parents=True, exist_ok=True)
        torch.save(
            state | {"weights": snapshot(), "optimiser": optimiser.state_dict()}, checkpoint.with_suffix(".part")
        )
        checkpoint.with_suffix(".part").replace(checkpoint)
        return time.monotonic()

    languages, saved_at = Languages(), time.monotonic()
    for epoch in range(state["epoch"], schedule.epochs):
        rng = random.Random(f"{seed}/{epoch}")
        drawn = draw_epoch(train, schedule, sampler, languages, rng)
        rows, weights = [stage.row(example.context) for example in drawn], class_weights(drawn)
        batches = length_bucketed_batches([len(row.ids) for row in rows], schedule.batch_size, rng)
        stage.encoder.bert.train(schedule.dropout)
        for parameter in parameters.values():
            parameter.requires_grad_(True)
        for step in track(range(state["step"], len(batches)), f"{stage.name}, epoch {epoch + 1} of {schedule.epochs}"):
            torch.manual_seed(hash((seed, epoch, step)) % 2**32)
            done = (epoch + (step + 0.5) / len(batches)) / schedule.epochs
            factor = min(done / 0.04, (1 - done) / 0.96) if schedule.decay else 1
            optimiser.param_groups[0]["lr"] = schedule.learning_rate * factor
            with mixed_precision(stage.encoder.device):
                outputs = stage.forward([rows[index] for index in batches[step]], training=True)
            loss_of(outputs, [drawn[index] for index in batches[step]], weights, schedule).backward()
            torch.nn.utils.clip_grad_norm_(parameters.values(), 1.0)
            optimiser.step()
            optimiser.zero_grad()
            state["step"] = step + 1
            if time.monotonic() - saved_at > CHECKPOINT_S:
                saved_at = save()
        stage.encoder.bert.eval()
        loss, f1 = dev_loss(stage, dev)
        say(f"{stage.name}, epoch {epoch + 1}: dev loss {loss:.4f}, macro-F1 {f1:.3f}")
        if loss < state["loss"]:
            state |= {"loss": loss, "best": snapshot()}
        state |= {"epoch": epoch + 1, "step": 0}
        saved_at = save()
    stage.restore(state["best"])
