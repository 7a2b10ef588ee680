"""How the shipped judge is trained: at length on real English interviews, then briefly on the written Japanese ones."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from mensetsu.data.interviews import LabelledInterview
from mensetsu.lab.datasets.folder import DataFolder
from mensetsu.lab.train.judge import fit_blends, fit_judge
from mensetsu.lab.train.presets import ADAPT, DEFAULT, Recipe
from mensetsu.lab.train.trainer import Trainer
from mensetsu.scoring.encoder import Encoder
from mensetsu.scoring.judge.stage import Stage
from mensetsu.scoring.judge.two_stage import TwoStageJudge

REPLAYED, CHECKED = 20, 4
"""English interviews that are learned again beside the Japanese, so that English is not forgotten, and dev ones."""


@dataclass
class ShippedJudge:
    data: DataFolder
    work: Path
    seed: int = 0
    device: str | None = None

    @cached_property
    def encoder(self) -> Encoder:
        return Encoder(DEFAULT.base, self.device)

    @property
    def _english(self) -> Path:
        return self.work / f"english-{self.seed}"

    @property
    def _trainer(self) -> Trainer:
        checkpoints = self._english / "checkpoints"
        return Trainer(DEFAULT.base, self.data.turns_train, self.data.turns_dev, checkpoints, self.seed, self.device)

    def english_stage(self, name: str, recipe: Recipe) -> Stage:
        return self._trainer.fit(name, recipe, self.encoder)

    def adapted(self, japanese: list[LabelledInterview], name: str) -> TwoStageJudge:
        """A judge that has learned these Japanese interviews. Its blends are not yet set."""
        for stage, recipe in (("appropriateness", DEFAULT.appropriateness), ("difficulty", DEFAULT.difficulty)):
            if not (self._english / f"{stage}.safetensors").exists():
                self.english_stage(stage, recipe).save(self._english)
        trainer = replace(
            self._trainer,
            train=japanese + self.data.turns_train[: REPLAYED * len(japanese) // len(self.data.japanese)],
            dev=self.data.turns_dev[:CHECKED],
            checkpoints=self.work / name,
            start_from=self._english,
        )
        return fit_judge(trainer, ADAPT, self.encoder, self.data.turns_train + japanese, self.work / "embeddings.npz")

    def judge(self) -> TwoStageJudge:
        judge = self.adapted(self.data.japanese, "both")
        fit_blends(judge, self.data.turns_dev, self.seed)
        return judge
