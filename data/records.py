"""The immutable records that the parts of the system exchange and the store saves."""

from __future__ import annotations

from collections.abc import Iterator
from datetime import datetime
from enum import StrEnum
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, computed_field

from mensetsu.data.levels import Difficulty, Function, Level, Major

MIN_WORD_CONFIDENCE = 0.6
"""A transcribed word with less confidence than this is marked for the examiner, and never quoted in a question."""


class Record(BaseModel):
    """The base class of immutable pydantic models."""

    model_config = ConfigDict(frozen=True)


class Outcome(StrEnum):
    """What a turn produced: an answer, silence, speech in another language, or a technical fault."""

    ANSWERED = "answered"
    SILENT = "silent"
    OTHER_LANGUAGE = "other_language"
    FAULT = "fault"


class Phase(StrEnum):
    """The stage of the interview that a question belongs to."""

    WARM_UP = "warm_up"
    LEVEL_CHECK = "level_check"
    PROBE = "probe"
    ROLE_PLAY = "role_play"
    WIND_DOWN = "wind_down"


class Move(StrEnum):
    """What the candidate did in their turn, such as answering, asking for a repeat or staying silent."""

    ANSWER = "answer"
    REPEAT = "repeat"
    SLOWER = "slower"
    NOT_UNDERSTOOD = "not_understood"
    DONT_KNOW = "dont_know"
    DECLINE = "decline"
    NO_PREMISE = "no_premise"
    """The candidate said that the question does not apply to them."""
    QUESTION_BACK = "question_back"
    NEVER_STUDIED = "never_studied"
    """The candidate said that they have never studied the language."""
    SILENCE = "silence"
    OTHER_LANGUAGE = "other_language"
    FAULT = "fault"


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


class Accommodation(StrEnum):
    """A way in which a candidate's interview differs from the sitting's standard conditions."""

    EXTRA_TIME = "extra_time"
    QUESTIONS_AS_TEXT = "questions_as_text"
    TYPED_ANSWERS = "typed_answers"
    RESET = "reset"
    RETAKE = "retake"


class TimedWord(Record):
    """A transcribed word, with its position in the recording and the recogniser's confidence from 0 to 1."""

    text: str
    start_s: float
    end_s: float
    confidence: float

    @computed_field  # type: ignore[prop-decorator]
    @property
    def doubtful(self) -> bool:
        return self.confidence < MIN_WORD_CONFIDENCE


class Delivery(Record):
    """Measures of how an answer was spoken: its timing, fluency and pronunciation.

    `unit` is what the rates and `length_of_run` count. Rates are per second.
    """

    model_config = ConfigDict(allow_inf_nan=False)

    unit: str | None = None
    delay_s: float | None = None
    speech_s: float | None = Field(default=None, gt=0)
    speech_rate: float | None = None
    articulation_rate: float | None = None
    pauses: int | None = None
    pause_s: float | None = Field(default=None, ge=0)
    """The total length of all the pauses, in seconds."""
    length_of_run: float | None = None
    fluency: float | None = None
    pronunciation: float | None = None


class Transcript(Record):
    """The text of one answer, as a speech recogniser transcribed it or as the candidate typed it."""

    outcome: Outcome
    text: str = ""
    words: tuple[TimedWord, ...] = ()
    duration_s: float | None = None
    producer: str = "typed"
    problem: str | None = None
    request: Move | None = None
    """The button that the candidate pressed instead of answering, if any."""
    delivery: Delivery | None = None
    live: bool = False
    """Whether it was transcribed in pieces while the candidate spoke.

    A live transcript is used to choose the next question, and is never rated.
    """

    @property
    def confidence(self) -> float | None:
        return sum(word.confidence for word in self.words) / len(self.words) if self.words else None

    def doubtful_spans(self) -> Iterator[tuple[int, int]]:
        """Yield the start and end offsets in `text` of each word that the recogniser was unsure of."""
        end = 0
        for word in self.words:
            if (start := self.text.find(word.text.strip(), end)) >= 0:
                end = start + len(word.text.strip())
                if word.doubtful:
                    yield start, end


class Recording(Record):
    """A reference to an answer's audio: the storage keys of its immutable chunks, in order."""

    chunks: tuple[str, ...]
    media_type: str
    duration_s: float


Override = Literal["other_move", "excuse", "restated", "greeting", "fills_slot"]


class Verdict(Record):
    """The two-stage judge's output for one answer: whether it was appropriate, and the next question's difficulty."""

    appropriate: bool
    p_appropriate: float
    next_difficulty: Difficulty
    p_difficult: float
    restated: bool = False
    """Whether the answer only repeats the question, word for word or in paraphrase."""
    override: Override | None = None
    """The rule of scoring/judge/overrides.py that decided `appropriate` in place of stage 1, if one did."""


class Likeness(Record):
    """How the meanings of two sentences compare. The three probabilities add up to 1.

    The relation "copy" means that the wording is copied too, and counts as the same meaning.
    """

    relation: Literal["same", "contradiction", "different", "copy"]
    p_same: float
    p_contradiction: float
    p_different: float


class Estimate(Record):
    """A proficiency score on the scale from 1 (NL) to 10 (S), with its standard deviation as `spread`."""

    score: float
    spread: float


class Analysis(Record):
    """What was learned from one answer, for use in planning and wording the next question."""

    move: Move
    verdict: Verdict
    words: int
    language: Estimate | None = None
    """The candidate's proficiency, estimated from all their answers so far."""
    doubtful: bool = False
    """Whether a full-length answer was judged inappropriate only narrowly, or despite being on topic.

    Such an answer does not count as a breakdown.
    """
    performs_task: bool = True
    """Whether the answer does what its task asks at the Advanced level, such as narrating in past time."""
    asked_back: bool = False
    """Whether the candidate answered and then asked the interviewer a question in return."""
    topics: dict[str, float] = {}
    """The topics that the answer mentions, each with the strength of the match."""
    facts: dict[str, bool] = {}
    """The yes-or-no facts that the candidate stated about themselves, by name."""
    slots: dict[str, str] = {}
    """Phrases from the answer that a later question may quote, by the name of the template slot that they fill."""


class Plan(Record):
    """The planner's decision about what to ask in one turn, before it is put into words."""

    phase: Phase
    level: Major
    function: Function
    topic: str
    reason: str
    rule: str | None = None
    """The name of the planner's rule that overrode the difficulty which the judge's second stage chose, if any."""
    manner: Literal["new", "again", "reword"] = "new"
    """Whether to ask a new question, repeat the last one, or reword it more simply."""
    slow: bool = False


class Question(Record):
    """The wording of the interviewer's question in one turn."""

    text: str
    """Everything that the interviewer says in the turn."""
    core: str
    """The question alone, without the acknowledgement or the change of topic."""
    source: str
    """The language pack's template for the question, recorded so that no question is asked twice."""
    simpler: str | None = None
    """An easier wording, to use if the candidate fails to answer."""
    asks: str | None = None
    """The name of the fact or slot that the answer should supply."""
    lifted: str | None = None
    """The candidate's own phrase that the question quotes, if any."""
    card: dict[str, str] | None = None
    """The instruction card of a role play, by the code of the page's language."""
    writer: str = "pack"


class Turn(Record):
    """One question, and as much of its answer, transcripts and analyses as has been stored so far."""

    number: int
    plan: Plan
    question: Question
    asked_at: datetime
    answered_at: datetime | None = None
    recording: Recording | None = None
    transcript: Transcript | None = None
    analysis: Analysis | None = None
    final_transcript: Transcript | None = None
    """A second transcript, made at full quality when the first was a live one."""
    final_analysis: Analysis | None = None
    corrected_transcript: Transcript | None = None
    """The transcript as an examiner corrected it."""
    corrected_analysis: Analysis | None = None
    question_recording: Recording | None = None
    """The audio of the question, in an imported interview that a person conducted."""

    @property
    def settled(self) -> Turn:
        """A copy of the turn for rating, whose `transcript` and `analysis` are the best available.

        A corrected version is preferred to a final one, and a final one to the one used during the interview.
        """
        transcript = self.corrected_transcript or self.final_transcript or self.transcript
        analysis = self.corrected_analysis or self.final_analysis or self.analysis
        return self.model_copy(update={"transcript": transcript, "analysis": analysis})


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


class Rating(Record):
    """The machine's rating of an interview: the level, the evidence for it, and any warning flags."""

    id: str
    level: Level | None
    score: float | None
    interval: tuple[Level, Level] | None
    probabilities: dict[Level, float] = {}
    """The probability that an examiner would give each level. It is empty if there is no level."""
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
