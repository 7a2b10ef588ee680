"""Sittings and candidates, with the terms that a coordinator sets for a sitting and the exceptions for a candidate."""

from __future__ import annotations

from datetime import UTC, datetime
from itertools import pairwise
from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    ConfigDict,
    Field,
    StringConstraints,
    ValidationInfo,
    field_validator,
    model_validator,
)

from mensetsu.data.clock import in_zone, known_zone, now
from mensetsu.data.interviews import Language
from mensetsu.data.levels import Level
from mensetsu.data.records import Accommodation, Record

DEFAULT_TIME_LIMIT_S = 20 * 60
MAX_CLASSES = 50
INTERVIEW = "interview"
"""The name of the interview among a sitting's weights."""
CUT_TOLERANCE = 1e-9
"""How far below a cut a score still reaches it, so that floating-point error decides no one's class."""
NO_NUL = r"^[^\x00]*$"
"""A pattern that rejects the NUL character, which PostgreSQL cannot store."""


def _plausible_year(moment: datetime) -> datetime:
    if not 2000 <= moment.year <= 2200:
        raise ValueError("give a time between the years 2000 and 2200")
    return moment


Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200, pattern=NO_NUL)]
Prose = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=10_000, pattern=NO_NUL)]
Zone = Annotated[str, Field(max_length=64), AfterValidator(known_zone)]
When = Annotated[datetime, AfterValidator(_plausible_year)]
Count = Annotated[int, Field(ge=1, le=20_000)]
"""A section's size or number, or a number of sections."""


def _is_unset(value: object) -> bool:
    return value is None


class Class(Record):
    """A class that candidates are placed into by their combined score."""

    name: Name
    lowest: Level
    """The lowest level that the class takes. It takes all from there up to the next class's start."""
    cut: float | None = Field(default=None, ge=0.5, lt=10.5, exclude_if=_is_unset)
    """The score at which the class starts, if that is inside `lowest`, which may then be left out."""
    max_size: Count | None = Field(default=None, exclude_if=_is_unset)
    """The size limit of this class's sections, in place of the sitting's."""
    sections: Count | None = Field(default=None, exclude_if=_is_unset)
    """The number of sections, if it is fixed. Otherwise there are as many as the size limit needs."""

    @model_validator(mode="before")
    @classmethod
    def _lowest_from_cut(cls, given: Any) -> Any:
        if isinstance(given, dict) and not given.get("lowest") and isinstance(cut := given.get("cut"), int | float):
            return {**given, "lowest": Level.nearest(cut) if 0 < cut < 11 else Level.NL}
        return given

    @model_validator(mode="after")
    def _cut_in_lowest(self) -> Class:
        if self.cut is not None and (level := Level.nearest(self.cut)) is not self.lowest:
            raise ValueError(f"the cut {self.cut:g} lies in {level}, but `lowest` is {self.lowest}")
        return self

    @property
    def start(self) -> float:
        """The lowest score that the class takes. A level reaches half a point to each side of its score."""
        return self.lowest.score - 0.5 if self.cut is None else self.cut


def _check_classes(classes: tuple[Class, ...]) -> tuple[Class, ...]:
    if any(below.start >= above.start for below, above in pairwise(classes)):
        raise ValueError("list them from the bottom up, each with a higher `lowest` or `cut` than the one before")
    if len({each.name for each in classes}) < len(classes):
        raise ValueError("two have the same name")
    return classes


class Terms(Record):
    """The settings that a coordinator chooses for a sitting. In an update, only the fields that are sent change."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    name: Name = ""
    language: Language = ""
    typed_answers: bool = False
    questions_as_text: bool = False
    """Whether the page shows everyone each question as text as well as playing it."""
    time_limit_s: float = Field(default=DEFAULT_TIME_LIMIT_S, ge=120, le=7200)
    time_zone: Zone = "UTC"
    opens_at: When | None = None
    closes_at: When | None = None
    consent_text: Prose | None = None
    retention_days: int | None = Field(default=None, ge=1, le=36_500)
    hold: bool = False
    """Whether the sitting's records are protected from erasure."""
    classes: Annotated[tuple[Class, ...], Field(max_length=MAX_CLASSES), AfterValidator(_check_classes)] = ()
    blind_share: float = Field(default=0, ge=0, le=1)
    """The share of interviews, from 0 to 1, that examiners rate without seeing the machine's rating."""


class Sitting(Terms):
    """One administration of the test to a roster of candidates, with its terms."""

    id: str
    time_limit_s: float = DEFAULT_TIME_LIMIT_S
    trial: bool = False
    """Whether this sitting collects the interviews that need no code: from "Try it", the terminal or Python."""
    demo: bool = False
    """Whether this is a demo sitting, with model-written interviews and synthesised voices."""
    created_at: datetime
    weights: dict[str, float] = {}
    """The weights of `interview` and of roster columns, as last placed. With none, the interview alone decides."""
    max_size: Count | None = None
    """The size limit of a section, as last placed."""
    mix_by: str | None = None
    """The roster column whose values are spread over each class's sections, as last placed."""

    @field_validator("opens_at", "closes_at")
    @classmethod
    def _in_own_zone(cls, moment: datetime | None, info: ValidationInfo) -> datetime | None:
        """Convert an opening or closing time to the sitting's time zone, and check that it closes after it opens."""
        if not moment or "time_zone" not in info.data:
            return moment
        moment, opens_at = in_zone(moment, info.data["time_zone"]), info.data.get("opens_at")
        if opens_at and moment.astimezone(UTC) <= opens_at:
            raise ValueError("it must be later than opens_at")
        return moment

    @property
    def cuts(self) -> list[Level]:
        """The levels at which the classes start, leaving out NL, which is the bottom of the scale."""
        return list(dict.fromkeys(each.lowest for each in self.classes if each.lowest is not Level.NL))

    @property
    def borders(self) -> list[float]:
        """The combined scores at which the classes start, leaving out the bottom of the scale."""
        return [each.start for each in self.classes if each.start > Level.NL.score - 0.5]

    @property
    def divided(self) -> list[str]:
        """The names of the classes that have sections."""
        return [each.name for each in self.classes if each.sections or each.max_size or self.max_size]

    def class_at(self, score: float) -> str | None:
        """Return the name of the class that takes a combined score, or None if it is below every class."""
        return next((each.name for each in reversed(self.classes) if score >= each.start - CUT_TOLERANCE), None)


class Allowances(Record):
    """The exceptions to a sitting's terms for one candidate. In an update, only the fields that are sent change."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    extra_time_s: float = Field(default=0, ge=0, le=7200)
    questions_as_text: bool = False
    typed_answers: bool = False
    open_until: When | None = None
    """The time until which the candidate may begin, even if the sitting has closed."""
    hold: bool = False
    """Whether the candidate's records are protected from erasure."""


class Candidate(Allowances):
    """A person on a sitting's roster, with their access code and allowances."""

    model_config = ConfigDict(extra="ignore")

    key: str
    """An opaque identifier for URLs and the audit log, where the candidate's roster id must not appear."""
    sitting_id: str
    id: str
    name: str
    code: str
    extra: dict[str, str] = {}
    """The candidate's values in the roster's other columns, by header."""
    attempt: int = 1
    """The number of the attempt that the candidate's code currently opens."""
    restart: Accommodation | None = None
    """The reason for the current attempt, if it is not the first: a reset or a retake."""
    released_at: datetime | None = None


class Conditions(Record):
    """The conditions of one interview: the sitting's terms combined with the candidate's allowances."""

    time_limit_s: float
    typed_answers: bool
    questions_as_text: bool
    accommodations: tuple[Accommodation, ...]


def conditions_of(sitting: Sitting, candidate: Candidate) -> Conditions:
    granted = {
        Accommodation.EXTRA_TIME: candidate.extra_time_s,
        Accommodation.QUESTIONS_AS_TEXT: candidate.questions_as_text,
        Accommodation.TYPED_ANSWERS: candidate.typed_answers,
    }
    return Conditions(
        time_limit_s=sitting.time_limit_s + candidate.extra_time_s,
        typed_answers=sitting.typed_answers or candidate.typed_answers,
        questions_as_text=sitting.questions_as_text or candidate.questions_as_text,
        accommodations=(*filter(granted.get, Accommodation), *filter(None, [candidate.restart])),
    )


class Window(Record):
    """The period in which a candidate may begin, and whether it is open now. Times are in the sitting's zone."""

    state: Literal["not_open_yet", "open", "closed"]
    opens_at: datetime | None
    closes_at: datetime | None
    time_zone: str


def window_of(sitting: Sitting, candidate: Candidate | None = None) -> Window:
    opens_at, closes_at, moment = sitting.opens_at, sitting.closes_at, now()
    if closes_at and candidate and candidate.open_until:
        closes_at = max(closes_at, in_zone(candidate.open_until, sitting.time_zone))
    early, late = opens_at and moment < opens_at, closes_at and moment >= closes_at
    return Window(
        state="not_open_yet" if early else "closed" if late else "open",
        opens_at=opens_at,
        closes_at=closes_at,
        time_zone=sitting.time_zone,
    )
