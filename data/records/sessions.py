"""The records of one attempt at an interview."""

from __future__ import annotations

from datetime import datetime
from enum import StrEnum
from typing import Any

from mensetsu.data.records.base import Record
from mensetsu.data.records.ratings import Accommodation, Rating
from mensetsu.data.records.turns import Turn


class State(StrEnum):
    """The state of an interview session."""

    ASKING = "asking"
    """A question has been asked, and the server is waiting for the answer."""
    WAITING = "waiting"
    """The candidate is waiting for the next question."""
    PAUSED = "paused"
    FINISHED = "finished"


class Seating(StrEnum):
    """Whether a session has one of the server's limited speaking seats, or is queued for one.

    A candidate who types their answers needs no seat.
    """

    QUEUED = "queued"
    SEATED = "seated"


class Ending(StrEnum):
    """Why an interview ended."""

    SHOWN = "floor_and_ceiling_shown"
    TIME_LIMIT = "time_limit"
    QUESTION_LIMIT = "question_limit"
    BEGINNER = "beginner"
    """The answers showed a complete beginner, so the interview stopped early."""
    SELF_DECLARED = "self_declared"
    """The candidate said that they have never studied the language."""
    NO_ANSWERS = "no_answers"
    ABANDONED = "abandoned"
    MISHEARD = "misheard"
    """The interview stopped early as for a beginner, but the final transcripts do not support that."""
    IMPORTED = "imported"
    """A person conducted the interview, so its turns have only placeholder plans and no analysis."""


class Session(Record):
    """One attempt at an interview by one candidate, with its turns and ratings."""

    id: str
    language: str
    seed: int
    state: State
    started_at: datetime
    time_limit_s: float
    typed_answers: bool
    questions_as_text: bool = True
    accommodations: tuple[Accommodation, ...] = ()
    consent_text: str | None = None
    """The institution's own consent text, as it read when the candidate agreed to it."""
    versions: dict[str, Any] = {}
    sitting_id: str
    candidate_id: str | None = None
    candidate_name: str | None = None
    attempt: int = 1
    set_aside: bool = False
    """Whether the attempt has been voided, as by a reset, so that it never counts as the candidate's result."""
    seating: Seating | None = None
    ending: Ending | None = None
    closing: str | None = None
    """The interviewer's closing words."""
    resumed_after: int = 0
    """The number of the last turn before the interview was resumed from a pause, or 0 if it never was."""
    turns: tuple[Turn, ...] = ()
    ratings: tuple[Rating, ...] = ()
