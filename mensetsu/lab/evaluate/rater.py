"""Cross-validated evaluation of the rater. Each interview is rated by a model that was trained without its fold."""

from __future__ import annotations

import time
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from scipy.stats import spearmanr

from mensetsu.data.interviews import LabelledInterview
from mensetsu.data.levels import Level
from mensetsu.data.records import Rating
from mensetsu.lab.datasets.folder import DataFolder
from mensetsu.lab.evaluate import gaming
from mensetsu.lab.metrics import Row, agreement
from mensetsu.lab.plots import confusion_plot
from mensetsu.lab.progress import track
from mensetsu.lab.train.rater import human_score
from mensetsu.lab.train.shipped.raters import ShippedRaters, fold_of
from mensetsu.scoring.judge.light_models import DialogueModels
from mensetsu.scoring.rater.rating import TrainedRater

GAMING_FLAGS = {"questions_said_back", "recited", "word_list"}
ROBUSTNESS_INTERVIEWS = 20
"""The approximate number of interviews on which each alteration is tried. Each costs a run of the error detector."""


def human_and_machine_levels(interview: LabelledInterview, rating: Rating) -> tuple[int, int]:
    """Return an interview's human level and the machine's level, as integers on the scale that the humans used.

    That is the SST scale (1 to 9) if the interview has an SST level, and otherwise NL to S (1 to 10). A rating with
    no level counts as the lowest.
    """
    if interview.sst_level:
        return interview.sst_level, rating.sst_level or 1
    return (interview.level or Level.S).score, (rating.level or Level.NL).score


def _covered(interview: LabelledInterview, rating: Rating) -> bool:
    """Return whether the rating's interval contains the human level. SST 9 stands for any level from AL up."""
    low, high = (level.score for level in rating.interval or (Level.NL, Level.NL))
    truth = Level.nearest(human_score(interview) or 0).score
    return truth <= high and (low <= truth or interview.sst_level == 9)


def mean_shift(before: Sequence[Rating], after: Sequence[Rating]) -> float:
    """Return the mean change in score between two lists of ratings of the same interviews."""
    return float(np.mean([(new.score or 1) - (old.score or 1) for old, new in zip(before, after, strict=True)]))


class RaterEvaluator:
    """Rates the corpus interviews with cross-validated raters, and reports their agreement and robustness."""

    def __init__(self, data: DataFolder, raters: ShippedRaters, dialogue: DialogueModels) -> None:
        self._data, self._raters, self._dialogue = data, raters, dialogue
        self._by_fold: dict[tuple[str, int], TrainedRater] = {}
        self._whole: dict[str, Rating] = {}

    def interviews_with_levels(self, code: str) -> list[LabelledInterview]:
        """Return the interviews in a language that have a reference level. The Japanese ones are model-labelled."""
        return [
            each
            for each in (*self._data.english, *self._data.japanese, *self._data.written("ja"))
            if each.language == code and human_score(each)
        ]

    def rater(self, code: str, fold: int) -> TrainedRater:
        """Return the rater for a language that was trained without `fold`."""
        if (code, fold) not in self._by_fold:
            models = {code: self._raters.model(code, fold)}
            self._by_fold[code, fold] = TrainedRater(
                models, self._dialogue, self._raters.detector, self._raters.languages
            )
        return self._by_fold[code, fold]

    def rate(self, interviews: Sequence[LabelledInterview], change: gaming.Change | None = None) -> list[Rating]:
        """Rate each interview, after applying `change` if one is given. Only unchanged ratings are cached."""

        if change:
            altered = [each.model_copy(update={"turns": tuple(change(each.turns))}) for each in interviews]
            return self._rate(altered)
        fresh = [each for each in interviews if each.id not in self._whole]
        self._whole |= zip((each.id for each in fresh), self._rate(fresh), strict=True)
        return [self._whole[each.id] for each in interviews]

    def _rate(self, interviews: Sequence[LabelledInterview]) -> list[Rating]:
        if interviews:
            self._raters.find_errors(interviews)
        return [self.rater(each.language, fold_of(each)).rate(each) for each in track(interviews, "rating")]

    def headline(self, code: str, change: gaming.Change | None = None) -> dict[str, float]:
        """Return the main figures for agreement with the reference levels, over all of a language's interviews."""
        interviews = self.interviews_with_levels(code)
        ratings = self.rate(interviews, change)
        return {
            **agreement(*zip(*map(human_and_machine_levels, interviews, ratings), strict=True)),
            "spearman": spearmanr(
                [human_score(each) for each in interviews], [r.score or 1 for r in ratings]
            ).statistic,
            "in_interval": float(np.mean(list(map(_covered, interviews, ratings)))),
            "score_shift": mean_shift(self.rate(interviews), ratings),
            "criteria_disagree": float(np.mean(["criteria_disagree" in rating.flags for rating in ratings])),
            "ratable": float(np.mean(["not_ratable" not in rating.flags for rating in ratings])),
        }

    def agreement(self, plot: Path) -> Iterator[Row]:
        """Yield the tables of agreement with the reference levels, and save the English confusion matrix to `plot`."""
        interviews = self.interviews_with_levels("en")
        table = f"English, five folds of {len(interviews):,} interviews, on the SST's nine levels"
        yield Row(table, "whole interview", self.headline("en"))
        yield Row(table, "every other turn", self.headline("en", lambda turns: list(turns[::2])))
        yield Row(table, "first 300 words", self.headline("en", gaming.opening_words(300)))
        truth, guess = np.array(list(map(human_and_machine_levels, interviews, self.rate(interviews)))).T
        for level in range(1, 10):
            counts = {str(ours): int(np.sum((truth == level) & (guess == ours))) for ours in range(1, 10)}
            error = np.mean(guess[truth == level] - level)
            yield Row("Our level (columns) at each human level", f"SST {level}", {**counts, "mean_error": error})
        confusion_plot(truth, guess, plot)
        sexes = np.array([str(each.extra("sex")) for each in interviews])
        for sex in np.unique(sexes):
            figures = agreement(truth[sexes == sex], guess[sexes == sex])
            standardised = figures["mean_error"] / truth[sexes == sex].std()
            yield Row("By sex", str(sex), {"n": int(np.sum(sexes == sex)), **figures, "standardised": standardised})
        natives = self.rate([each for each in self._data.english if not human_score(each)])
        figures = {"al_or_above": float(np.mean([rating.sst_level == 9 for rating in natives]))}
        yield Row("Native speakers", " ".join(str(rating.level) for rating in natives), figures)
        yield Row("Japanese, three folds of model-written interviews", "whole interview", self.headline("ja"))

    def robustness(self) -> Iterator[Row]:
        """Yield the score shift and the share flagged, for each gaming trick and each rate of recognition errors."""
        for code in ("en", "ja"):
            everyone, language = self.interviews_with_levels(code), self._raters.languages[code]
            interviews = everyone[:: max(len(everyone) // ROBUSTNESS_INTERVIEWS, 1)]
            best = max(everyone, key=lambda each: human_score(each) or 0)
            changes = gaming.tricks(language, max((turn.response for turn in best.turns), key=len))
            others = [turn.response for each in interviews for turn in each.turns]
            changes |= {f"{rate:.0%} misheard": gaming.with_errors(rate, language, others) for rate in (0.2, 0.35)}
            start = time.perf_counter()
            before = self.rate(interviews, list)
            seconds = (time.perf_counter() - start) / len(interviews)
            for name, after in [("unchanged", before), *((n, self.rate(interviews, c)) for n, c in changes.items())]:
                flagged = np.mean([bool(GAMING_FLAGS & set(rating.flags)) for rating in after])
                unflagged = [
                    (old.score or 1) - (new.score or 1) for old, new in zip(before, after, strict=True) if not new.flags
                ]
                figures = {"score_shift": mean_shift(before, after), "flagged": flagged}
                figures["largest_unflagged_loss"] = max(unflagged, default=0)
                yield Row(
                    f"Changed interviews ({code}, {len(interviews)} of them, {seconds:.2f} s each)", name, figures
                )
