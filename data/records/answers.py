"""The records of one answer: its recording, its transcript and its delivery."""

from __future__ import annotations

from collections.abc import Iterator
from enum import StrEnum

from pydantic import ConfigDict, Field, computed_field

from mensetsu.data.records.base import Record

MIN_WORD_CONFIDENCE = 0.6
"""A transcribed word with less confidence than this is marked for the examiner, and never quoted in a question."""


class Outcome(StrEnum):
    """What a turn produced: an answer, silence, speech in another language, or a technical fault."""

    ANSWERED = "answered"
    SILENT = "silent"
    OTHER_LANGUAGE = "other_language"
    FAULT = "fault"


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
