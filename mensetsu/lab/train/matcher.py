"""Training of the matcher, which learns to pick each question's own answer out of a batch. It needs no labels."""

from __future__ import annotations

import random
from collections.abc import Sequence
from pathlib import Path

import torch
from torch.nn.functional import cross_entropy

from mensetsu.data.interviews import Exchange
from mensetsu.lab.progress import say, track
from mensetsu.lab.train.stage import mixed_precision
from mensetsu.scoring.judge.matcher import SCALE, Matcher

Run = Sequence[Exchange]
"""Consecutive exchanges of one conversation."""

RUNS_PER_BATCH = 16
LEARNING_RATE, JOIN_LEARNING_RATE = 1e-3, 2e-4
ALONE_SHARE = 0.25
"""The share of exchanges whose previous exchange is hidden, so that the question alone must do."""
WARM_UP_STEPS, CHECKPOINT_STEPS = 15, 40


def _loss(matcher: Matcher, runs: Sequence[Run], rng: random.Random) -> torch.Tensor:
    """Return the loss of matching each answer to its question, and each question to its answer, within a batch."""
    turns = [(number, place, turn) for number, run in enumerate(runs) for place, turn in enumerate(run)]
    with mixed_precision(matcher.encoder.device):
        vectors = matcher.embed(
            [text for *_, turn in turns for text in ((turn.question, False), (turn.response, True))]
        )
    exchanges = vectors.reshape(len(turns), 2, -1)
    shown = vectors.new_tensor([place > 0 and rng.random() > ALONE_SHARE for _, place, _ in turns])
    asked = torch.cat([exchanges.roll(1, 0) * shown[:, None, None], exchanges[:, :1]], dim=1)
    logits = SCALE * matcher.expected(asked) @ exchanges[:, 1].T
    # The other answers of the same run are on the same topic, so they are not wrong answers.
    numbers, own = vectors.new_tensor([number for number, *_ in turns]), torch.arange(len(turns), device=logits.device)
    logits = logits.masked_fill((numbers == numbers[:, None]) & (own != own[:, None]), -torch.inf)
    return cross_entropy(logits, own) + cross_entropy(logits.T, own)


def fit_matcher(matcher: Matcher, sources: Sequence[Sequence[Run]], checkpoints: Path, seed: int) -> None:
    """Train a matcher in place for one epoch, carrying on from any checkpoint in `checkpoints`.

    Each batch comes from one source, so that neither its language nor its style gives an answer away.
    """
    rng, batches = random.Random(seed), []
    for runs in sources:
        shuffled = rng.sample(runs, len(runs))
        batches += [shuffled[start : start + RUNS_PER_BATCH] for start in range(0, len(runs), RUNS_PER_BATCH)]
    rng.shuffle(batches)
    progress = checkpoints / "steps.txt"
    done = int(progress.read_text()) if progress.exists() else 0
    if done:
        matcher.restore(checkpoints)
    adapter = [each for each in matcher.parameters.values() if each is not matcher.join]
    optimiser, losses = torch.optim.AdamW([{"params": adapter}, {"params": [matcher.join]}], weight_decay=0), []
    for step, batch in enumerate(track(batches[done:], "matcher"), done + 1):
        for group, rate in zip(optimiser.param_groups, (LEARNING_RATE, JOIN_LEARNING_RATE), strict=True):
            group["lr"] = rate * min(step / WARM_UP_STEPS, 1.02 - step / len(batches))
        (loss := _loss(matcher, batch, rng)).backward()
        torch.nn.utils.clip_grad_norm_(matcher.parameters.values(), 1)
        optimiser.step()
        optimiser.zero_grad()
        losses.append(loss.item())
        if step % CHECKPOINT_STEPS == 0 or step == len(batches):
            matcher.save(checkpoints)
            progress.write_text(str(step))
            say(f"matcher, step {step} of {len(batches)}: loss {sum(losses) / len(losses):.3f}")
            losses.clear()
