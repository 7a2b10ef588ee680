"""The recipe for the shipped judge: train on real English interviews, then briefly on model-written Japanese ones."""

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

REPLAYED_INTERVIEWS, DEV_INTERVIEWS = 20, 4
"""How many English training interviews and dev interviews are used while adapting the judge to Japanese.

The training ones are mixed in so that the model does not forget English.
"""


@dataclass
class ShippedJudge:
    """Trains the shipped judge and its variants, keeping checkpoints in the work folder."""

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
        """Train one stage on the English interviews alone, or resume it from its checkpoint."""
        return self._trainer.fit(name, recipe, self.encoder)

    def adapted(self, japanese: list[LabelledInterview], name: str) -> TwoStageJudge:
        """Return a judge trained on English and then on the given Japanese interviews.

        Its blends are not fitted yet. `name` is the checkpoint folder for the Japanese training.
        """
        for stage, recipe in (("appropriateness", DEFAULT.appropriateness), ("difficulty", DEFAULT.difficulty)):
            if not (self._english / f"{stage}.safetensors").exists():
                self.english_stage(stage, recipe).save(self._english)
        trainer = replace(
            self._trainer,
            train=japanese + self.data.turns_train[: REPLAYED_INTERVIEWS * len(japanese) // len(self.data.japanese)],
            dev=self.data.turns_dev[:DEV_INTERVIEWS],
            checkpoints=self.work / name,
            start_from=self._english,
        )
        return fit_judge(trainer, ADAPT, self.encoder, self.data.turns_train + japanese, self.work / "embeddings.npz")

    def judge(self) -> TwoStageJudge:
        """Return the complete judge: adapted to all the Japanese interviews, with its blends fitted on the dev set."""
        judge = self.adapted(self.data.japanese, "both")
        fit_blends(judge, self.data.turns_dev, self.seed)
        return judge
