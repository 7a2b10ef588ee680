"""The setup that trains either stage of the judge on one set of interviews."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import torch
from safetensors.torch import load_file

from mensetsu.data.interviews import LabelledInterview
from mensetsu.lab.datasets.perturb import MOVED_WORDS, OffTopicSampler
from mensetsu.lab.train.examples import appropriateness_examples, questions_only
from mensetsu.lab.train.informative import stage_two_examples
from mensetsu.lab.train.presets import Recipe
from mensetsu.lab.train.stage import fit_stage
from mensetsu.language.loading import Languages
from mensetsu.scoring.encoder import Encoder
from mensetsu.scoring.judge.stage import Stage


@dataclass(frozen=True)
class Trainer:
    """Trains the judge's stages on one set of training and dev interviews, with checkpoints in a folder."""

    base: str
    train: Sequence[LabelledInterview]
    dev: Sequence[LabelledInterview]
    checkpoints: Path
    seed: int = 0
    device: str | None = None
    start_from: Path | None = None
    """A folder of trained stages to continue from. None starts from the base model."""

    def fit(self, name: str, recipe: Recipe, encoder: Encoder) -> Stage:
        """Train and return stage 1 if `name` is "appropriateness", and otherwise stage 2 or one of its ablations."""
        torch.manual_seed(self.seed)
        stage = Stage(name, recipe.spec, encoder if recipe.spec.rank else Encoder(self.base, self.device))
        if self.start_from:
            stage.restore(load_file(self.start_from / f"{name}.safetensors"))
        examples = appropriateness_examples if name == "appropriateness" else stage_two_examples
        train, dev = examples(self.train), questions_only(examples(self.dev))
        sampler = OffTopicSampler(self.train, Languages(), MOVED_WORDS)
        fit_stage(stage, train, dev, recipe.schedule, sampler, self.checkpoints / f"{name}.pt", self.seed)
        return stage
