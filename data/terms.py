"""What a coordinator decides: a sitting's terms, and what one candidate is allowed beyond them."""

from __future__ import annotations

from datetime import UTC, datetime
from itertools import pairwise
from typing import Annotated, Literal

from pydantic import AfterValidator, ConfigDict, Field, StringConstraints, ValidationInfo, field_validator

from mensetsu.data.clock import in_zone, known_zone, now
from mensetsu.data.interviews import Language
from mensetsu.data.levels import Level
from mensetsu.data.records import Accommodation, Record

DEFAULT_TIME_LIMIT_S = 20 * 60
NO_NUL = r"^[^\x00]*$"
"""PostgreSQL cannot store the character."""


def _in_our_era(moment: datetime) -> datetime:
    if not 2000 <= moment.year <= 2200:
        raise ValueError("give a time between the years 2000 and 2200")
    return moment


Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200, pattern=NO_NUL)]
Prose = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=10_000, pattern=NO_NUL)]
Zone = Annotated[str, Field(max_length=64), AfterValidator(known_zone)]
When = Annotated[datetime, AfterValidator(_in_our_era)]


class Class(Record):
    name: Name
    lowest: Level
    """Its cut: the class takes this level, and those up to the next class's."""


def _rising(classes: tuple[Class, ...]) -> tuple[Class, ...]:
    if any(below.lowest.score >= above.lowest.score for below, above in pairwise(classes)):
        raise ValueError("list them from the bottom up, each with a higher `lowest` than the one before")
    if len({each.name for each in classes}) < len(classes):
        raise ValueError("two have the same name")
    return classes


class Terms(Record):
    """As a change, only the fields that are sent count."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    name: Name = ""
    language: Language = ""
    typed_answers: bool = False
    questions_as_text: bool = True
    """Whether the page shows each question beside its sound."""
    time_limit_s: float = Field(default=DEFAULT_TIME_LIMIT_S, ge=120, le=7200)
    time_zone: Zone = "UTC"
    opens_at: When | None = None
    closes_at: When | None = None
    consent_text: Prose | None = None
    retention_days: int | None = Field(default=None, ge=1, le=36_500)
    hold: bool = False
    classes: Annotated[tuple[Class, ...], AfterValidator(_rising)] = ()
    blind_share: float = Field(default=0, ge=0, le=1)


class Sitting(Terms):
    id: str
    time_limit_s: float = DEFAULT_TIME_LIMIT_S
    trial: bool = False
    """Holds the interviews that need no code: "Try it", the terminal's and the library's."""
    demo: bool = False
    """Its interviews are model-written, and its voices synthesised."""
    created_at: datetime

    @field_validator("opens_at", "closes_at")
    @classmethod
    def _local(cls, moment: datetime | None, info: ValidationInfo) -> datetime | None:
        if not moment or "time_zone" not in info.data:
            return moment
        moment, opens_at = in_zone(moment, info.data["time_zone"]), info.data.get("opens_at")
        if opens_at and moment.astimezone(UTC) <= opens_at:
            raise ValueError("it must be later than opens_at")
        return moment

    @property
    def cuts(self) -> list[Level]:
        return [each.lowest for each in self.classes if each.lowest is not Level.NL]


class Allowances(Record):
    """As a change, only the fields that are sent count."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    extra_time_s: float = Field(default=0, ge=0, le=7200)
    questions_as_text: bool = False
    typed_answers: bool = False
    open_until: When | None = None
    """Lets them begin after the sitting has closed."""
    hold: bool = False


class Candidate(Allowances):
    model_config = ConfigDict(extra="ignore")

    key: str
    """Names them in paths and in the audit log, where their id must not appear."""
    sitting_id: str
    id: str
    name: str
    code: str
    extra: dict[str, str] = {}
    """The roster's other columns."""
    attempt: int = 1
    """The one that their code opens."""
    restart: Accommodation | None = None
    """Why that is not their first."""
    released_at: datetime | None = None


class Conditions(Record):
    """What an interview is held under."""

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
    """When a candidate may begin. The times are in the sitting's zone."""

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
