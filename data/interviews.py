"""The interview file format (JSON Lines, one interview per line), and the conversion of a session to it."""

from __future__ import annotations

import codecs
import gzip
import re
import zlib
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BeforeValidator, ConfigDict, Field, NonNegativeInt, ValidationError

from mensetsu.data.errors import InputError, TooLargeError, describe
from mensetsu.data.language_codes import known_language
from mensetsu.data.levels import Difficulty, Function, Level, Major
from mensetsu.data.records import Accommodation, Delivery, Ending, Move, Outcome, Passage, Phase, Record, Session, Turn

MAX_LINE_BYTES = 5_000_000
MAX_TURNS = 2_000
MAX_TEXT_CHARS = 20_000
WHISPER_PRODUCER = re.compile(r"whisper (.+), \w+ on \w+")

Text = Annotated[str, Field(max_length=MAX_TEXT_CHARS), BeforeValidator(lambda text: "" if text is None else text)]
Language = Annotated[str, AfterValidator(known_language)]


class TurnNotes(Record):
    """What the automated interviewer planned and decided in one turn, kept apart from people's labels."""

    function: Function | None = None
    difficulty: Difficulty | None = None
    appropriate: bool | None = None
    doubtful: bool = False
    restated: bool = False
    crashed: bool = False
    """Whether a model crashed on the answer, which flags the rating."""
    live: bool = False
    """Whether the response is the quick live transcript rather than the final one."""
    level: Major | None = None
    phase: Phase | None = None
    topic: str | None = None
    move: Move | None = None
    reason: str | None = None


class InterviewNotes(Record):
    """The machine's rating of an interview, and the circumstances that rating it again must take into account."""

    level: Level | None = None
    score: float | None = None
    provisional: bool = True
    ending: Ending | None = None
    accommodations: tuple[Accommodation, ...] = ()
    without_delivery: bool = False
    """Whether fluency and pronunciation were left out of the score, and so must be when it is rated again.

    They count only after a validation has supported that.
    """
    shared: tuple[int, ...] = ()
    """The numbers of the turns whose answers other candidates in the same sitting also gave."""
    whisper: str | None = None
    """The hash of the Whisper model that made the transcripts, which is part of a rating's version."""


class Exchange(Record):
    """A question and its answer. It has no field for people's labels, so no model can read them."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    question: Text
    response: Text
    """The answer as it is judged and rated, which leaves out any asides in another language."""
    full_response: str | None = Field(default=None, max_length=MAX_TEXT_CHARS)
    """All that was said, if part of it was in another language. No model reads it."""
    other_languages: tuple[Passage, ...] = Field(default=(), max_length=MAX_TEXT_CHARS)
    """The passages of `full_response` that are in another language."""
    outcome: Outcome = Outcome.ANSWERED
    confidence: float | None = Field(default=None, ge=0, le=1)
    unsure: tuple[tuple[NonNegativeInt, NonNegativeInt], ...] = Field(default=(), max_length=MAX_TEXT_CHARS)
    """Where in `response` the recogniser was unsure, as start and end offsets. No error is counted there."""
    delivery: Delivery | None = None
    corrected_function: Function | None = None
    """The task that an examiner gave the question in review. The rater takes it in place of the machine's."""
    machine: TurnNotes | None = None


class Interview(Record):
    """An interview as it is judged and rated: its questions and answers, without people's labels."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    id: str
    language: Language
    turns: tuple[Exchange, ...] = Field(max_length=MAX_TURNS)
    machine: InterviewNotes | None = None


class LabelledExchange(Exchange):
    """A question and its answer, with any labels that people gave them."""

    function: Function | None = None
    difficulty: Difficulty | None = None
    appropriate: bool | None = None


class LabelledInterview(Interview):
    """An interview with people's labels, as training reads it. Unknown fields, such as `sex` or `batch`, are kept."""

    model_config = ConfigDict(extra="allow")

    turns: tuple[LabelledExchange, ...] = Field(max_length=MAX_TURNS)
    level: Level | None = None
    sst_level: int | None = Field(default=None, ge=1, le=9)

    def extra(self, name: str) -> Any:
        """Return the value of a field that this class does not declare, or None."""
        return (self.model_extra or {}).get(name)


AnyInterview = TypeVar("AnyInterview", bound=Interview)


def read_interviews(path: Path, kind: type[AnyInterview]) -> Iterator[AnyInterview]:
    """Yield the interviews in a plain or gzipped file. Raise InputError at the first bad line."""
    opener = gzip.open if path.suffix.lower() == ".gz" else open
    try:
        with opener(path, "rb") as file:
            for number, line in enumerate(iter(partial(file.readline, MAX_LINE_BYTES + 1), b""), 1):
                if len(line) > MAX_LINE_BYTES:
                    problem = f"a line may hold at most {MAX_LINE_BYTES:,} bytes"
                    raise TooLargeError(f"{path}, line {number}: {problem}", "interview_line", line=number)
                try:
                    if text := line.removeprefix(codecs.BOM_UTF8).strip():
                        yield kind.model_validate_json(text)
                except ValidationError as error:
                    not_json = error.errors()[0]["type"] == "json_invalid"
                    hint = " (expected UTF-8, one interview a line)" if not_json else ""
                    problem = describe(error).replace("at line 1 column", "at column")
                    raise InputError(f"{path}, line {number}: {problem}{hint}", "interview_line", line=number) from None
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(f"{path}: {getattr(error, 'strerror', None) or error}", "not_transcript") from None


def notes_of(turn: Turn) -> TurnNotes:
    plan, analysis = turn.plan, turn.analysis
    return TurnNotes(
        function=plan.function,
        difficulty=plan.function.difficulty,
        appropriate=analysis.verdict.appropriate if analysis else None,
        doubtful=bool(analysis and analysis.doubtful),
        restated=bool(analysis and analysis.verdict.restated),
        crashed=bool(analysis and analysis.crashed),
        live=bool(turn.transcript and turn.transcript.live),
        level=plan.level,
        phase=plan.phase,
        topic=plan.topic,
        move=analysis.move if analysis else None,
        reason=plan.reason,
    )


def exchange_of(turn: Turn) -> Exchange:
    assert turn.transcript is not None
    whole, main = turn.transcript, turn.transcript.main_part()
    return Exchange(
        question=turn.question.text,
        response=main.text,
        full_response=whole.text if whole.other_languages else None,
        other_languages=whole.other_languages,
        outcome=whole.outcome,
        confidence=main.confidence,
        unsure=tuple(main.doubtful_spans()),
        delivery=whole.delivery,
        corrected_function=turn.corrected_function,
        machine=notes_of(turn),
    )


def whisper_models(session: Session) -> set[str]:
    """Return the names of the Whisper models that made the transcripts on which a session's rating rests."""
    transcripts = (turn.final_transcript or turn.transcript for turn in session.turns)
    return {found[1] for each in transcripts if each and (found := WHISPER_PRODUCER.fullmatch(each.producer))}


def interview_of(session: Session) -> Interview:
    """Convert a session's answered turns to an `Interview`, the form in which they are rated and exported."""
    rating = session.ratings[-1] if session.ratings else None
    notes = rating.model_dump(include={"level", "score", "provisional"}) if rating else {}
    if rating:
        notes["without_delivery"] = rating.delivery_shift is None
        notes["shared"] = rating.marked.get("recited", ())
        if whisper_models(session):
            notes["whisper"] = rating.parts.get("whisper")
    turns = [exchange_of(turn.settled) for turn in session.turns if turn.transcript]
    if session.ending is Ending.IMPORTED:
        turns = [turn.model_copy(update={"machine": None}) for turn in turns]
    return Interview(
        id=session.id,
        language=session.language,
        turns=tuple(turns),
        machine=InterviewNotes(ending=session.ending, accommodations=session.accommodations, **notes),
    )
