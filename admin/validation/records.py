"""What goes into a validation report, and what comes out. Words are left to the page, which has two languages."""

from __future__ import annotations

from typing import Annotated, Literal

from pydantic import Field

from mensetsu.data.levels import Level
from mensetsu.data.records import Record
from mensetsu.data.validations import Adjustment

Status = Literal["pass", "fail", "cannot_be_judged"]
Delivery = Annotated[float, Field(ge=0, le=10)]


class Rules(Record):
    """Every limit that the report applies. It carries them, so that a page can state them."""

    least_interviews: int = 50
    least_levels: int = 4
    least_at_level: int = 5
    least_adjacent_at_level: float = 0.8
    least_double_rated: int = 20
    least_in_group: int = 20
    least_qwk: float = 0.7
    least_pearson: float = 0.7
    most_qwk_gap: float = 0.1
    most_smd: float = 0.15
    most_group_smd: float = 0.1
    least_delivery_gain: float = 0.01


RULES = Rules()


class Rated(Record):
    """One interview with its blind ratings. The machine's are as they were before any adjustment for delivery."""

    machine: Level | None
    score: float | None = Field(allow_inf_nan=False)
    examiners: tuple[Level, ...] = Field(min_length=1, max_length=2)
    """In the order in which they rated."""
    adjudicated: Level | None = None
    groups: dict[str, str] = {}
    fluency: Delivery | None = None
    pronunciation: Delivery | None = None

    @property
    def human(self) -> Level:
        return self.adjudicated or self.examiners[0]


class Reason(Record):
    """Why something fell short. docs/validation.md lists what `found` and `needed` are for each code."""

    code: Literal[
        "too_few_interviews",
        "too_few_levels",
        "too_few_double_rated",
        "no_subgroups",
        "groups_too_small",
        "too_few_by_examiners",
        "too_few_by_machine",
        "too_often_far",
        "no_variation",
        "below_limit",
        "above_limit",
        "gain_too_small",
        "gain_uncertain",
        "fewer_exact",
    ]
    found: float | None = None
    needed: float | None = None
    column: str | None = None
    group: str | None = None


class Figure(Record):
    """A value with its 95% interval."""

    value: float
    low: float
    high: float


class Agreement(Record):
    """Of a rater with a reference. A figure is null where it is not defined, as when everyone has one level."""

    count: int
    exact: Figure | None
    adjacent: Figure | None
    qwk: Figure | None
    pearson: Figure | None
    smd: Figure | None
    """Positive when the rater gives higher levels than the reference."""


class Comparison(Agreement):
    confusion: list[list[int]]
    """Ten rows for the reference's levels, NL first, by ten columns for the rater's."""


class Criterion(Record):
    name: Literal["qwk", "pearson", "qwk_gap", "smd", "subgroup_smd"]
    status: Status
    figure: Figure | None
    limit: float
    reasons: tuple[Reason, ...]


class Subgroup(Record):
    column: str
    group: str
    agreement: Agreement
    status: Status


class Placements(Record):
    """How often two raters put an interview in the same class, or on the same side of one cut."""

    count: int
    same: Figure
    higher: Figure
    lower: Figure


class Cut(Record):
    level: Level
    """The lowest level of the class above the cut."""
    below: int
    above: int
    """The interviews on each side, by the examiners."""
    machine: Placements | None
    examiners: Placements | None


class LevelRow(Record):
    level: Level
    by_examiners: int
    by_machine: int
    adjacent: float | None
    """Of the interviews that the machine put here, the share that the examiners put within one level."""
    scores: tuple[float, ...] | None
    """For a box plot: the least, the quartiles and the greatest machine score of those that examiners put here."""
    covered: bool
    reasons: tuple[Reason, ...]


class DeliveryReport(Record):
    count: int
    status: Status
    reasons: tuple[Reason, ...]
    before: Agreement | None = None
    after: Agreement | None = None
    qwk_gain: Figure | None = None
    adjustment: Adjustment | None = None
    """Null unless the status is `pass`."""


class Report(Record):
    passed: bool
    validated_levels: tuple[Level, ...]
    """The machine's levels that stop being provisional: those covered, and none unless the report passed."""
    count: int
    unrated: int
    """Interviews left out because the machine gave no level."""
    lacking: tuple[Reason, ...]
    criteria: tuple[Criterion, ...]
    machine: Comparison
    examiners: Comparison
    """The second examiner against the first."""
    levels: tuple[LevelRow, ...]
    subgroups: tuple[Subgroup, ...]
    groups_not_shown: dict[str, int]
    """By column, the small groups past the end of the list."""
    cuts: tuple[Cut, ...]
    classes: Placements | None
    delivery: DeliveryReport
    rules: Rules = RULES
