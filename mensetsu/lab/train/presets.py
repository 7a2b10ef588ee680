"""Training presets for the two-stage judge: the default, the paper's, and a short one that adapts trained weights."""

from __future__ import annotations

from mensetsu.data.records import Record
from mensetsu.lab.train.examples import Schedule
from mensetsu.scoring.encoder import DEFAULT_BASE
from mensetsu.scoring.judge.stage import StageSpec


class Recipe(Record):
    """The architecture and the training schedule of one stage of the judge."""

    spec: StageSpec
    schedule: Schedule

    def with_schedule(self, **changes: object) -> Recipe:
        """Return a copy with the given fields of the schedule changed."""
        return self.model_copy(update={"schedule": self.schedule.model_copy(update=changes)})


class Preset(Record):
    """All the settings for training a judge: the base model, and a recipe for each stage."""

    base: str
    appropriateness: Recipe
    difficulty: Recipe
    side_models: bool
    """Whether each BERT is blended with light models of the question's function, the history and the topic."""

    def with_schedules(self, **changes: object) -> Preset:
        """Return a copy with the given fields changed in both stages' schedules."""
        names = ("appropriateness", "difficulty")
        return self.model_copy(update={name: getattr(self, name).with_schedule(**changes) for name in names})


DEFAULT = Preset(
    base=DEFAULT_BASE,
    appropriateness=Recipe(
        spec=StageSpec(max_tokens=112, context_tokens=16),
        schedule=Schedule(
            epochs=2,
            learning_rate=7e-4,
            majority_ratio=2.5,
            moved_share=0.17,
            noisy_share=0.25,
            alone_share=0.1,
            function_weight=0.3,
        ),
    ),
    difficulty=Recipe(
        spec=StageSpec(label="own_segment", max_tokens=96, context_tokens=16, depth=6),
        schedule=Schedule(epochs=1, learning_rate=7e-4, epoch_size=8000, noisy_share=0.25, function_weight=0.3),
    ),
    side_models=True,
)

ADAPT = DEFAULT.with_schedules(epochs=1, learning_rate=3e-4, epoch_size=None)


def _paper(spec: StageSpec, learning_rate: float) -> Recipe:
    return Recipe(spec=spec, schedule=Schedule(epochs=10, learning_rate=learning_rate, decay=False, dropout=True))


PAPER = Preset(
    base="tohoku-nlp/bert-base-japanese-v3",
    appropriateness=_paper(StageSpec(max_tokens=512, rank=None, pool_spans=False), 1e-5),
    difficulty=_paper(StageSpec(label="own_segment", max_tokens=512, rank=None, pool_spans=False), 2e-7),
    side_models=False,
)

PRESETS = {"default": DEFAULT, "adapt": ADAPT, "paper": PAPER}
