"""The records of a calibration: the interviews that it learns from, and its report."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from mensetsu.admin.validation.records import Figure
from mensetsu.data.fingerprints import Fingerprint
from mensetsu.data.levels import Level
from mensetsu.data.records import Rating, Record
from mensetsu.data.scales import Scale
from mensetsu.scoring.rater.scale import unscaled_of

LEAST_INTERVIEWS, LEAST_SCORED = 30, 25
"""How many people's interviews teachers must have rated, and how many of those must have a score to learn from."""
MAX_INTERVIEWS = 5_000

Unused = Literal["other_language", "no_level", "duplicate", "no_score", "demo"]
"""A reason that an interview teaches a scale nothing."""
Outcome = Literal["better", "no_better", "unrelated"]
"""The verdict on a new scale. `unrelated` means that the teachers' levels do not rise with the rater's scores."""


class Reading(Record):
    """What a calibration needs of a machine rating, on the rater's own scale and with no shift for delivery."""

    score: float
    spread: float
    interval: tuple[Level, Level]

    @classmethod
    def of(cls, rating: Rating) -> Reading | None:
        """Return a rating's reading, or None if its level did not come from a score."""
        own = unscaled_of(rating)
        if not own:
            return None
        return cls(score=own.score - (own.delivery_shift or 0), spread=own.spread, interval=own.interval)


class Example(NamedTuple):
    """An interview that a teacher has rated. `reading` is None if the machine found nothing to score in it."""

    person: str
    level: Level
    reading: Reading | None
    fingerprint: Fingerprint


@dataclass
class Examples:
    """The interviews that are offered to a calibration, and the numbers of those that were passed over."""

    rated: list[Example] = field(default_factory=list)
    left_out: Counter[Unused] = field(default_factory=Counter)
    demo: bool = False


class Figures(Record):
    """How well the machine's levels on one scale agree with the teachers'."""

    exact: float
    adjacent: float
    qwk: float | None
    mean_error: float
    """The machine's mean level less the teachers'. Above 0, the machine is lenient."""
    rmse: float
    in_interval: float
    """The share of the teachers' levels that lie in the rating's interval."""


class Report(Record):
    """A new scale, and how it compares with the one in use on interviews that were left out of its fitting."""

    language: str
    outcome: Outcome
    interviews: int
    compared: int
    """How many of the interviews `before` and `after` are measured on: those new to the scale in use, if enough are."""
    seen_before: int
    """How many of the compared interviews the rater or the scale in use has learned from, which flatters it."""
    left_out: dict[Unused, int]
    levels: dict[Level, int]
    """How often the teachers gave each level. At any other, the scale is an extrapolation."""
    before: Figures
    after: Figures
    exact_after: Figure
    """`after.exact` with its 95% interval."""
    scale: Scale
    digest: str
    """A hash of the new scale and of the one that it was compared with."""
    demo: bool = False
    """Whether the interviews are the demo's, whose levels are no person's."""

    @property
    def adoptable(self) -> bool:
        return self.outcome == "better" and not self.demo
