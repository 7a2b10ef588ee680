"""The input and output records of a validation report.

They hold codes and numbers but no sentences, because the page words the report in two languages.
"""

from __future__ import annotations

from typing import Annotated, Literal

from pydantic import Field

from mensetsu.data.levels import Level
from mensetsu.data.records import Record
from mensetsu.data.validations import Adjustment

Status = Literal["pass", "fail", "cannot_be_judged"]
Delivery = Annotated[float, Field(ge=0, le=10)]
"""A fluency or pronunciation score."""


class Rules(Record):
    """The thresholds that a validation report applies. The report includes them, so that a page can display them."""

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
    """One interview's machine rating and its blind ratings by people.

    The machine's level and score are those from before any adjustment for fluency and pronunciation.
    """

    machine: Level | None
    score: float | None = Field(allow_inf_nan=False)
    examiners: tuple[Level, ...] = Field(min_length=1, max_length=2)
    """The examiners' levels, in the order in which they rated."""
    adjudicated: Level | None = None
    groups: dict[str, str] = {}
    """The candidate's value in each roster column that defines subgroups."""
    fluency: Delivery | None = None
    pronunciation: Delivery | None = None

    @property
    def human(self) -> Level:
        """The reference level: the adjudicator's, or else the first examiner's."""
        return self.adjudicated or self.examiners[0]


class Reason(Record):
    """A reason that a check failed or could not be judged. docs/validation.md explains `found` and `needed`."""

    code: Literal[
        "too_few_interviews",
        "too_few_levels",
        "too_few_double_rated",
        "no_subgroups",
        "groups_too_small",
        "failed_before",
        "not_scored_yet",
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


class Need(Record):
    """One of the four things that a report needs before it can pass, with how much of it there is."""

    code: Literal["interviews", "levels", "double_rated", "subgroups"]
    found: int
    """For `subgroups`, the size of the second largest group in the column where that is largest."""
    needed: int
    met: bool
    column: str | None = None


class Figure(Record):
    """A statistic with its 95% confidence interval."""

    value: float
    low: float
    high: float


class Agreement(Record):
    """Statistics of the agreement between a rater's levels and reference levels.

    A figure is null where it is undefined, as when every interview has the same level.
    """

    count: int
    exact: Figure | None
    adjacent: Figure | None
    """The share of interviews whose two levels differ by at most one."""
    qwk: Figure | None
    """The quadratic weighted kappa."""
    pearson: Figure | None
    smd: Figure | None
    """The standardised mean difference, which is positive when the rater gives higher levels than the reference."""


class Comparison(Agreement):
    """Agreement statistics, together with the confusion matrix."""

    confusion: list[list[int]]
    """Counts of interviews, with a row for each reference level and a column for each of the rater's, NL first."""


class Criterion(Record):
    """The outcome of one of the five criteria that the machine rater must pass."""

    name: Literal["qwk", "pearson", "qwk_gap", "smd", "subgroup_smd"]
    status: Status
    figure: Figure | None
    limit: float
    reasons: tuple[Reason, ...]


class Subgroup(Record):
    """The machine's agreement with the examiners, for the candidates who share one value in a roster column."""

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
    """The agreement on which side of one class boundary each interview falls."""

    level: Level
    """The lowest level of the class above the cut."""
    below: int
    above: int
    """The number of interviews that the examiners put at or above the cut. `below` counts the rest."""
    machine: Placements | None
    examiners: Placements | None


class LevelRow(Record):
    """The evidence for trusting the machine's ratings at one level."""

    level: Level
    by_examiners: int
    by_machine: int
    adjacent: float | None
    """The share of the machine's ratings at this level that are within one level of the examiners'."""
    scores: tuple[float, ...] | None
    """The min, quartiles and max of the machine's scores for the interviews that examiners put at this level."""
    covered: bool
    """Whether this level has enough ratings, and close enough agreement, to be validated."""
    reasons: tuple[Reason, ...]


class DeliveryReport(Record):
    """The test of whether adjusting scores for fluency and pronunciation improves agreement with examiners."""

    count: int
    status: Status
    reasons: tuple[Reason, ...]
    before: Agreement | None = None
    after: Agreement | None = None
    qwk_gain: Figure | None = None
    adjustment: Adjustment | None = None
    """The fitted adjustment, which is null unless `status` is `pass`."""


class Report(Record):
    """A validation report: how well the machine's levels agree with examiners' blind ratings."""

    needs: tuple[Need, ...]
    passed: bool
    outcome: Literal["passed", "failed", "undecided"]
    """`undecided` means that no criterion fails, and some cannot be judged."""
    validated_levels: tuple[Level, ...]
    """The levels at which machine ratings stop being provisional: the covered ones, if the report passed."""
    count: int
    unrated: int
    """The number of interviews left out because the machine gave no level."""
    lacking: tuple[Reason, ...]
    """The reasons, if any, that the sample is too small, too narrow or too incomplete to be judged."""
    criteria: tuple[Criterion, ...]
    machine: Comparison
    """The agreement of the machine with the examiners."""
    examiners: Comparison
    """The agreement of the second examiner with the first."""
    levels: tuple[LevelRow, ...]
    subgroups: tuple[Subgroup, ...]
    groups_not_shown: dict[str, int]
    """The number of small groups left out of `subgroups`, by roster column."""
    cuts: tuple[Cut, ...]
    classes: Placements | None
    delivery: DeliveryReport
    rules: Rules = RULES
