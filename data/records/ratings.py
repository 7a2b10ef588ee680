"""The records of a rating and its evidence."""

from __future__ import annotations

from enum import StrEnum
from typing import Literal

from mensetsu.data.levels import Function, Level, Major
from mensetsu.data.records.base import Record


class Accommodation(StrEnum):
    """A way in which a candidate's interview differs from the sitting's standard conditions."""

    EXTRA_TIME = "extra_time"
    QUESTIONS_AS_TEXT = "questions_as_text"
    TYPED_ANSWERS = "typed_answers"
    RESET = "reset"
    RETAKE = "retake"


class FormUsed(Record):
    """A grammar item that a candidate used, how often, and the turns that use it most."""

    id: str
    name: str
    count: int
    turns: tuple[int, ...]


class ErrorMark(Record):
    """A probable grammatical error in an answer."""

    turn: int
    start: int
    end: int
    """`start` and `end` are character offsets in the turn's rated transcript."""
    quote: str
    """The marked words in square brackets, with the words around them."""
    probability: float


class Aspect(Record):
    """One section of a rating's profile, such as delivery, with the turns that are evidence for it."""

    summary: str
    turns: tuple[int, ...] = ()
    measures: dict[str, float] = {}
    forms: tuple[FormUsed, ...] = ()
    errors: tuple[ErrorMark, ...] = ()
    score: float | None = None
    """The score from 1 to 10 that this criterion alone suggests, if the aspect is a criterion of the rating."""


class Task(Record):
    """The evidence that one turn gives about one major level.

    The result `short` means that the answer was appropriate, but fell short of that level.
    """

    turn: int
    level: Major
    function: Function
    result: Literal["held", "short", "broke_down", "unsure"]


class Unscaled(Record):
    """What the rater gave an interview before the institution's own scale was applied."""

    score: float
    spread: float
    interval: tuple[Level, Level]
    probabilities: dict[Level, float]
    sst_level: int | None = None
    delivery_shift: float | None = None
    criteria: dict[str, float] = {}


class Rating(Record):
    """The machine's rating of an interview: the level, the evidence for it, and any warning flags."""

    id: str
    level: Level | None
    score: float | None
    interval: tuple[Level, Level] | None
    probabilities: dict[Level, float] = {}
    """The probability that an examiner would give each level. It is empty if there is no level."""
    spread: float | None = None
    """The standard deviation of the score's error, in levels."""
    unscaled: Unscaled | None = None
    """The rating on the rater's own scale, if this one is on the institution's."""
    cefr: str | None
    sst_level: int | None = None
    provisional: bool = True
    flags: tuple[str, ...] = ()
    marked: dict[str, tuple[int, ...]] = {}
    """The turns behind a flag, by flag: answers that only restate the question, or that other candidates share."""
    floor: Major | None = None
    """The highest major level that the candidate sustained."""
    ceiling: Major | None = None
    """The major level at which the candidate broke down."""
    profile: dict[str, Aspect] = {}
    tasks: tuple[Task, ...] = ()
    accommodations: tuple[Accommodation, ...] = ()
    delivery_shift: float | None = None
    """The amount that fluency and pronunciation added to the score, or None if no validation lets them count."""
    notes: tuple[str, ...] = ()
    producer: str = "machine"
    version: str = ""
    """A hash of all that made the rating. Scores of different versions are not comparable."""
    parts: dict[str, str] = {}
    """A hash of each model, of the language pack and of the code behind `version`, by name."""
