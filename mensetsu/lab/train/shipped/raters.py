"""The recipe for the shipped raters, and for the cross-validation raters that each leave out one fold."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from mensetsu.data.interviews import LabelledInterview
from mensetsu.data.levels import SST_POINTS, Level
from mensetsu.lab.datasets.errors.cache import CachedDetector
from mensetsu.lab.datasets.folder import DataFolder
from mensetsu.lab.progress import say, track
from mensetsu.lab.train.rater import FOLDS, Case, cases_of, fit_from_scratch, fit_linear_model, human_score
from mensetsu.language.loading import Languages
from mensetsu.scoring.rater.level_model import LevelConfig, LevelModel

ENGLISH = LevelConfig(
    scale=SST_POINTS,
    reports_sst=True,
    trained_to=Level.AL.score,
    accuracy=((0.2, 10), (1.3, 7), (2.5, 6), (3, 5.25), (4.4, 4.75), (5.9, 4.25), (7, 3.75), (8.4, 3), (20, 1.5)),
    accuracy_margin=2,
)
"""The English rater's settings. The accuracy scores follow the median error rate of each level in the corpus."""
JAPANESE = LevelConfig(
    task_weight=0.25,
    least_spread=0.8,
    min_advanced_tasks=2,
    accuracy=((0.8, 10), (1.5, 8), (2.5, 6.3), (4, 5), (8, 4), (15, 3), (30, 2)),
    accuracy_margin=0.7,
)
"""The Japanese rater's settings, which are cautious because no real learner's level is known.

The interval is kept wide, and Advanced must be shown in tasks. The accuracy scores lie near the highest error rate of
each level in the model-written interviews, since those are tidier than real speech.
"""
JAPANESE_MEASURES = (
    *("word_variety", "uncommon_words", "grammar_variety", "structure", "stance", "link", "subordination"),
    "marked_errors",
)
"""Few measures, so that the model cannot learn the habits of the model that wrote its training interviews."""


def fold_of(interview: LabelledInterview) -> int:
    """Return an interview's cross-validation fold.

    The English corpus comes with five folds, and the six Japanese batches make three. Native speakers have
    no given fold, so theirs comes from the number in their id.
    """
    if batch := interview.extra("batch"):
        return (ord(batch) - ord("A")) % 3
    fold = interview.extra("fold")
    return int("".join(filter(str.isdigit, interview.id)) or 0) % FOLDS if fold is None else int(fold)


class ShippedRaters:
    """Trains the English and Japanese raters on demand, on all the data or without one fold."""

    def __init__(self, data: DataFolder, work: Path, seed: int = 0) -> None:
        self._data, self._work, self._seed = data, work, seed
        self.languages, self.detector = Languages(), CachedDetector(work)

    def find_errors(self, interviews: Sequence[LabelledInterview]) -> None:
        """Run the detector on interviews of one language all at once, which is far quicker than one at a time."""
        responses = [turn.response for each in interviews for turn in each.turns]
        self.detector.error_probabilities(responses, interviews[0].language)

    def _cases(self, interviews: list[LabelledInterview]) -> list[Case]:
        self.find_errors(interviews)
        return [
            case
            for each in track(interviews, "measuring")
            for case in cases_of(
                each,
                human_score(each) or Level.S.score,
                fold_of(each),
                self.languages[each.language],
                self.detector,
                self._seed,
            )
        ]

    @cached_property
    def _english(self) -> list[Case]:
        return self._cases(self._data.english)

    @cached_property
    def _japanese(self) -> list[Case]:
        return self._cases(self._data.japanese + self._data.written("ja"))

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
                cases = [case for case in self._japanese if case.fold != without]
                model = fit_linear_model(cases, JAPANESE, JAPANESE_MEASURES)
            model.save(folder)
        return LevelModel.load(folder)
