"""The few frozen records that pass between the parts, and that the store keeps."""

from __future__ import annotations

from datetime import datetime
from enum import StrEnum
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, computed_field

from mensetsu.data.levels import Difficulty, Function, Level, Major

SURE_WORD = 0.6
"""Below this confidence a word is marked for the examiner, and is never said back in a question."""


class Record(BaseModel):
    model_config = ConfigDict(frozen=True)


class Outcome(StrEnum):
    ANSWERED = "answered"
    SILENT = "silent"
    OTHER_LANGUAGE = "other_language"
    FAULT = "fault"


class Phase(StrEnum):
    WARM_UP = "warm_up"
    LEVEL_CHECK = "level_check"
    PROBE = "probe"
    ROLE_PLAY = "role_play"
    WIND_DOWN = "wind_down"


class Move(StrEnum):
    """What the candidate did with their turn."""

    ANSWER = "answer"
    REPEAT = "repeat"
    SLOWER = "slower"
    NOT_UNDERSTOOD = "not_understood"
    DONT_KNOW = "dont_know"
    DECLINE = "decline"
    NO_PREMISE = "no_premise"
    QUESTION_BACK = "question_back"
    NEVER_STUDIED = "never_studied"
    SILENCE = "silence"
    OTHER_LANGUAGE = "other_language"
    FAULT = "fault"


class State(StrEnum):
    ASKING = "asking"
    WAITING = "waiting"
    PAUSED = "paused"
    FINISHED = "finished"


class Seating(StrEnum):
    """Only so many can speak at once. Someone who types needs no seat."""

    QUEUED = "queued"
    SEATED = "seated"


class Ending(StrEnum):
    """Why an interview ended."""

    SHOWN = "floor_and_ceiling_shown"
    TIME_LIMIT = "time_limit"
    QUESTION_LIMIT = "question_limit"
    BEGINNER = "beginner"
    SELF_DECLARED = "self_declared"
    NO_ANSWERS = "no_answers"
    ABANDONED = "abandoned"
    MISHEARD = "misheard"
    IMPORTED = "imported"
    """A person held it, so its turns have no plan worth the name and no analysis."""


class Accommodation(StrEnum):
    EXTRA_TIME = "extra_time"
    QUESTIONS_AS_TEXT = "questions_as_text"
    TYPED_ANSWERS = "typed_answers"
    RESET = "reset"
    RETAKE = "retake"


class TimedWord(Record):
    text: str
    start_s: float
    end_s: float
    confidence: float

    @computed_field  # type: ignore[prop-decorator]
    @property
    def doubtful(self) -> bool:
        return self.confidence < SURE_WORD


class Delivery(Record):
    """How an answer was spoken. Rates are per second, and rates and runs count `unit`."""

    model_config = ConfigDict(allow_inf_nan=False)

    unit: str | None = None
    delay_s: float | None = None
    speech_s: float | None = Field(default=None, gt=0)
    speech_rate: float | None = None
    articulation_rate: float | None = None
    pauses: int | None = None
    pause_s: float | None = Field(default=None, ge=0)
    """Of all the pauses together."""
    length_of_run: float | None = None
    fluency: float | None = None
    pronunciation: float | None = None


class Transcript(Record):
    """One recogniser's opinion of a recording, or the text of a typed answer."""

    outcome: Outcome
    text: str = ""
    words: tuple[TimedWord, ...] = ()
    duration_s: float | None = None
    producer: str = "typed"
    problem: str | None = None
    request: Move | None = None
    """The button that was pressed in place of an answer."""
    delivery: Delivery | None = None
    live: bool = False
    """Heard in pieces while it was spoken. Such a transcript steers the interview, and is never rated."""

    @property
    def confidence(self) -> float | None:
        return sum(word.confidence for word in self.words) / len(self.words) if self.words else None


class Recording(Record):
    """An answer's sound, as numbered, immutable chunks under store keys."""

    chunks: tuple[str, ...]
    media_type: str
    duration_s: float


class Verdict(Record):
    """What the two-stage model made of one answer."""

    appropriate: bool
    p_appropriate: float
    next_difficulty: Difficulty
    p_difficult: float
    restated: bool = False
    """It only gives the question back, in the same words or in others."""


class Likeness(Record):
    """How a sentence stands to another. The three probabilities add up to 1, and a copy has the same meaning."""

    relation: Literal["same", "contradiction", "different", "copy"]
    p_same: float
    p_contradiction: float
    p_different: float


class Estimate(Record):
    """A score on the scale from 1 (NL) to 10 (S), with its standard deviation."""

    score: float
    spread: float


class Analysis(Record):
    """Everything about an answer that the planner and the generator go on."""

    move: Move
    verdict: Verdict
    words: int
    language: Estimate | None = None
    """The quality of all the candidate's language so far."""
    doubtful: bool = False
    """A full answer that the model found wanting, but only just or though it keeps to the topic. It is no breakdown."""
    asked_back: bool = False
    topics: dict[str, float] = {}
    """The topics that the answer touches, and how strongly."""
    facts: dict[str, bool] = {}
    slots: dict[str, str] = {}


class Plan(Record):
    """The planner's decision for one turn."""

    phase: Phase
    level: Major
    function: Function
    topic: str
    reason: str
    rule: str | None = None
    """The named rule that overruled stage 2, if one did."""
    manner: Literal["new", "again", "reword"] = "new"
    slow: bool = False


class Question(Record):
    """A plan put into words."""

    text: str
    """All that the interviewer says."""
    core: str
    """The question alone, without the acknowledgement or the change of topic."""
    source: str
    """The pack's template, by which no question is asked twice."""
    simpler: str | None = None
    asks: str | None = None
    lifted: str | None = None
    """The speaker's own words, if the question uses some."""
    card: dict[str, str] | None = None
    """A role play's card, by page language."""
    writer: str = "pack"


class Turn(Record):
    """A question, and as much of its answer as has been stored."""

    number: int
    plan: Plan
    question: Question
    asked_at: datetime
    answered_at: datetime | None = None
    recording: Recording | None = None
    transcript: Transcript | None = None
    analysis: Analysis | None = None
    final_transcript: Transcript | None = None
    """A second hearing at full quality, where the first was live."""
    final_analysis: Analysis | None = None
    corrected_transcript: Transcript | None = None
    corrected_analysis: Analysis | None = None
    question_recording: Recording | None = None
    """Where a person asked the question."""

    @property
    def settled(self) -> Turn:
        """The turn as it is rated, with the last opinions in place of those that the interviewer acted on."""
        transcript = self.corrected_transcript or self.final_transcript or self.transcript
        analysis = self.corrected_analysis or self.final_analysis or self.analysis
        return self.model_copy(update={"transcript": transcript, "analysis": analysis})


class FormUsed(Record):
    """A grammar item that a speaker used, how often, and the turns that have most of it."""

    id: str
    name: str
    count: int
    turns: tuple[int, ...]


class Aspect(Record):
    """One part of a rating's profile, and the turns that show it."""

    summary: str
    turns: tuple[int, ...] = ()
    measures: dict[str, float] = {}
    forms: tuple[FormUsed, ...] = ()


class Task(Record):
    """What one turn showed at one major level. An answer that is `short` was appropriate, but not of that level."""

    turn: int
    level: Major
    function: Function
    result: Literal["held", "short", "broke_down", "unsure"]


class Rating(Record):
    """The machine's opinion of an interview."""

    id: str
    level: Level | None
    score: float | None
    interval: tuple[Level, Level] | None
    cefr: str | None
    sst_level: int | None = None
    provisional: bool = True
    flags: tuple[str, ...] = ()
    marked: dict[str, tuple[int, ...]] = {}
    """By flag, the turns that only restate their question, and those that other candidates share."""
    floor: Major | None = None
    ceiling: Major | None = None
    profile: dict[str, Aspect] = {}
    tasks: tuple[Task, ...] = ()
    accommodations: tuple[Accommodation, ...] = ()
    delivery_shift: float | None = None
    """What delivery added to the score, once a validation has supported that."""
    notes: tuple[str, ...] = ()
    producer: str = "machine"
    version: str = ""


class Session(Record):
    """One candidate's interview."""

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
    """The institution's own, as it stood when the candidate agreed."""
    versions: dict[str, Any] = {}
    sitting_id: str
    candidate_id: str | None = None
    candidate_name: str | None = None
    attempt: int = 1
    set_aside: bool = False
    seating: Seating | None = None
    ending: Ending | None = None
    closing: str | None = None
    resumed_after: int = 0
    """The last turn before the interview was resumed from a pause."""
    turns: tuple[Turn, ...] = ()
    ratings: tuple[Rating, ...] = ()
