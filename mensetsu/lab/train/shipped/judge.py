"""The recipe for the shipped judge: train on real English interviews, then briefly on model-written Japanese ones."""

from __future__ import annotations

import random
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import torch

from mensetsu.data.interviews import LabelledInterview
from mensetsu.lab.datasets.exchanges import chat_runs, interview_runs, with_failures, written_answers, written_runs
from mensetsu.lab.datasets.folder import DataFolder
from mensetsu.lab.train.judge import fit_blends, fit_judge, with_blends
from mensetsu.lab.train.light_models import fit_dialogue
from mensetsu.lab.train.matcher import fit_matcher
from mensetsu.lab.train.presets import ADAPT, DEFAULT, Recipe
from mensetsu.lab.train.trainer import Trainer
from mensetsu.scoring.encoder import Encoder
from mensetsu.scoring.judge.matcher import Matcher
from mensetsu.scoring.judge.stage import Stage
from mensetsu.scoring.judge.two_stage import TwoStageJudge

REPLAYED_INTERVIEWS, DEV_INTERVIEWS = 20, 4
"""How many English training interviews and dev interviews are used while adapting the judge to Japanese.

The training ones are mixed in so that the model does not forget English.
"""
FIRST_CHATS, SECOND_RUNS, WRITTEN_EPOCHS = 2400, 1100, 3
"""For the matcher: the Japanese chats in round one, each language's real runs in round two, and the written epochs."""
MATCHER_BATCH = "G"
"""The batch of written English interviews that the matcher learns from. The other is kept for testing."""
JAPANESE_FREEDOM, JAPANESE_STRICTNESS = 3, 0.5
"""The light models are regularised less. The topic check is more lenient, as no real learner has tested it."""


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

    def matcher(self) -> Path:
        """Train the matcher, and return its folder. It first reads real talk alone, and then written answers too."""
        rng, data = random.Random(self.seed), self.data
        labelled = {each.id for each in (*data.turns_train, *data.turns_dev, *data.turns_test)}
        english = list(interview_runs([each for each in data.english if each.id not in labelled]))
        chats = list(chat_runs(data.root / "ja/real_persona_chat/dialogues.jsonl.gz"))
        first = [rng.sample(english, len(english)), rng.sample(chats, FIRST_CHATS)]
        more_english, unread = list(interview_runs(data.turns_train)), [run for run in chats if run not in first[1]]
        written = [
            [*written_answers("en", test=False), *(e for e in data.written("en") if e.extra("batch") == MATCHER_BATCH)],
            [*written_answers("ja", test=False), *data.japanese],
        ]
        second = [rng.sample(more_english, SECOND_RUNS), rng.sample(unread, SECOND_RUNS)]
        second += [list(written_runs(each, rng)) for each in written for _ in range(WRITTEN_EPOCHS)]
        torch.manual_seed(self.seed)
        matcher = Matcher(Encoder(DEFAULT.base, self.device))
        for number, sources in enumerate((first, second)):
            fit_matcher(matcher, sources, folder := self.work / f"matcher-{self.seed}-round-{number}", self.seed)
        return folder

    def stages(self) -> TwoStageJudge:
        """Return a judge, with no blends yet, trained on English and then on the data folder's Japanese."""
        for stage, recipe in (("appropriateness", DEFAULT.appropriateness), ("difficulty", DEFAULT.difficulty)):
            if not (self._english / f"{stage}.safetensors").exists():
                self.english_stage(stage, recipe).save(self._english)
        light_data = self.data.turns_train + self.data.japanese
        return fit_judge(self.adapter, ADAPT, self.encoder, light_data, self.matcher())

    @property
    def adapter(self) -> Trainer:
        """The trainer that carries the English stages on to Japanese."""
        return replace(
            self._trainer,
            train=self.data.japanese + self.data.turns_train[:REPLAYED_INTERVIEWS],
            dev=self.data.turns_dev[:DEV_INTERVIEWS],
            checkpoints=self.work / f"both-{self.seed}",
            start_from=self._english,
        )

    def with_japanese(self, judge: TwoStageJudge, dev: list[LabelledInterview]) -> TwoStageJudge:
        """Give a judge Japanese light models and blends. Its BERTs and matcher must not have learned from `dev`.

        The light models learn from `dev` too, once the blends have been fitted without it.
        """

        def with_light_models(interviews: list[LabelledInterview]) -> TwoStageJudge:
            assert judge.dialogue is not None
            # In the written interviews, long answers are sound and shorter ones failed. These are short and sound.
            answers = with_failures(written_answers("ja", test=False), interviews, random.Random(self.seed))
            own = fit_dialogue(interviews, judge.languages, JAPANESE_FREEDOM, answers)
            return replace(judge, dialogue=replace(judge.dialogue, by_language={"ja": own}))

        blends = fit_blends(with_light_models(self.data.japanese), dev, self.seed, JAPANESE_STRICTNESS)
        return with_blends(with_light_models(self.data.japanese + dev), judge.config, {"ja": blends})

    def blended(self, judge: TwoStageJudge) -> TwoStageJudge:
        """Complete a judge with its blends, and with the parts that are Japanese alone."""
        english = with_blends(judge, fit_blends(judge, self.data.turns_dev, self.seed), by_language={})
        return self.with_japanese(english, self.data.written("ja"))
