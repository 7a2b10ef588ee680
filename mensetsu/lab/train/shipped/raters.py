"""The recipe for the shipped raters, and for the cross-validation raters that each leave out one fold."""

from __future__ import annotations

from functools import cached_property
from pathlib import Path

from mensetsu.data.interviews import LabelledInterview
from mensetsu.data.levels import SST_POINTS, Level
from mensetsu.lab.datasets.folder import DataFolder
from mensetsu.lab.progress import say, track
from mensetsu.lab.train.rater import FOLDS, Case, cases_of, fit_correction, fit_from_scratch, human_score
from mensetsu.language.loading import Languages
from mensetsu.scoring.rater.level_model import LevelConfig, LevelModel

ENGLISH = LevelConfig(scale=SST_POINTS, reports_sst=True, trained_to=Level.AL.score)
JAPANESE = LevelConfig(task_weight=0.25, least_spread=0.8)
"""The Japanese rater's settings.

Its interval is kept wide, because the model-written interviews are too tidy to show how wrong it will be about real
learners.
"""


def fold_of(interview: LabelledInterview) -> int:
    """Return an interview's cross-validation fold.

    The English corpus comes with five folds, and each of the three Japanese batches is a fold. Native speakers have
    no given fold, so theirs comes from the number in their id.
    """
    if batch := interview.extra("batch"):
        return ord(batch) - ord("A")
    fold = interview.extra("fold")
    return int("".join(filter(str.isdigit, interview.id)) or 0) % FOLDS if fold is None else int(fold)


class ShippedRaters:
    """Trains the English and Japanese raters on demand, on all the data or without one fold."""

    def __init__(self, data: DataFolder, work: Path, seed: int = 0) -> None:
        self._data, self._work, self._seed = data, work, seed
        self.languages = Languages()

    def _cases(self, interviews: list[LabelledInterview]) -> list[Case]:
        return [
            case
            for each in track(interviews, "measuring")
            for case in cases_of(
                each, human_score(each) or Level.S.score, fold_of(each), self.languages[each.language], self._seed
            )
        ]

    @cached_property
    def _english(self) -> list[Case]:
        return self._cases(self._data.english)

    @cached_property
    def _japanese(self) -> list[Case]:
        return self._cases(self._data.japanese)

    def model(self, code: str, without: int | None = None) -> LevelModel:
        """Return a language's rater, trained on every fold but `without`.

        Models are cached in the work folder, because evaluation and simulation both need one for each fold.
        """
        folder = self._work / f"raters-{self._seed}" / f"{code}-{'all' if without is None else without}"
        if not (folder / "rater.json").exists():
            say(f"Fitting the rater {folder.name}")
            if code == "en":
                model = fit_from_scratch([case for case in self._english if case.fold != without], ENGLISH)
            else:
                anchored = LevelModel(JAPANESE.model_copy(update={"weights": self.model("en").config.anchor}))
                model = fit_correction([case for case in self._japanese if case.fold != without], anchored)
            model.save(folder)
        return LevelModel.load(folder)
