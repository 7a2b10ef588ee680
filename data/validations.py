"""Records of how the machine's ratings fared against an institution's own examiners, and what a pass means for one."""

from __future__ import annotations

from abc import ABC, abstractmethod
from datetime import datetime
from typing import Literal

from mensetsu.data.levels import Level
from mensetsu.data.records import Rating, Record

PASSES = ("passed", "narrowed")
"""The outcomes that put a validation in force."""
MAX_DELIVERY_SHIFT = 0.5
PROVISIONAL = "Provisional and unofficial: this institution's own examiners have not validated the rater."
VALIDATED = "Unofficial. This institution's own examiners have validated the rater at this level."


class Adjustment(Record):
    """A linear model of how much fluency and pronunciation should raise or lower a score."""

    fluency_mean: float
    pronunciation_mean: float
    fluency_weight: float
    pronunciation_weight: float
    limit: float = MAX_DELIVERY_SHIFT

    def shift(self, fluency: float | None, pronunciation: float | None) -> float:
        """Return the amount to add to a score, or 0 if either measure is missing: the weights were fitted together."""
        if fluency is None or pronunciation is None:
            return 0.0
        shift = self.fluency_weight * (fluency - self.fluency_mean)
        shift += self.pronunciation_weight * (pronunciation - self.pronunciation_mean)
        return min(max(shift, -self.limit), self.limit)


class Failure(Record):
    """A criterion that the machine failed and, for the one on subgroups, the group."""

    criterion: str
    column: str | None = None
    group: str | None = None


class Validation(Record):
    """One entry in a language's history of validations: a pass, a failure or a withdrawal."""

    language: str
    version: str
    outcome: Literal["passed", "narrowed", "failed", "withdrawn"] = "passed"
    """`narrowed` is a pass that has lost a level, at which later blind ratings were too often far from the machine."""
    levels: tuple[Level, ...] = ()
    adjustment: Adjustment | None = None
    interviews: int
    columns: tuple[str, ...]
    """The roster columns whose subgroups were judged."""
    failures: tuple[Failure, ...] = ()
    parts: dict[str, str] = {}
    """The hash of each part of the version, by name. Release 0.1.0 recorded none."""
    by: str
    at: datetime


class Validations(ABC):
    """A source of the validations that are in force."""

    @abstractmethod
    def get(self, language: str, version: str) -> Validation | None:
        """Return the pass that is in force for a version's ratings, if there is one."""

    def levels(self, language: str, version: str) -> tuple[Level, ...]:
        """Return the levels at which this version is validated, so that its ratings are not provisional."""
        return found.levels if (found := self.get(language, version)) else ()

    def stamped(self, rating: Rating, language: str) -> Rating:
        """Return a copy of a rating whose `provisional` field and note reflect the validations in force."""
        return stamped(rating, self.get(language, rating.version))


def stamped(rating: Rating, passed: Validation | None) -> Rating:
    """Return a copy of a rating that is provisional, and says so, unless the pass covers its level."""
    provisional = not (passed and rating.level in passed.levels)
    note = PROVISIONAL if provisional else VALIDATED
    notes = tuple(note if each in (PROVISIONAL, VALIDATED) else each for each in rating.notes)
    return rating.model_copy(update={"provisional": provisional, "notes": notes})
