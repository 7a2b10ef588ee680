"""The records of one answer: its recording, its transcript and its delivery."""

from __future__ import annotations

from collections.abc import Iterator
from enum import StrEnum
from itertools import pairwise

from pydantic import ConfigDict, Field, NonNegativeInt, computed_field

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


class Passage(Record):
    """A part of an answer that is not in the test's language, as start and end offsets in the answer's text."""

    start: NonNegativeInt
    end: NonNegativeInt
    language: str | None = Field(default=None, max_length=16)
    """The code of the language that the recogniser heard. It is None for text that a person wrote."""


class Transcript(Record):
    """The text of one answer, as a speech recogniser transcribed it or as the candidate typed it."""

    outcome: Outcome
    text: str = ""
    words: tuple[TimedWord, ...] = ()
    other_languages: tuple[Passage, ...] = ()
    """The passages of `text` that are in another language, in order. They are kept and shown, but never assessed."""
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

    def doubtful_spans(self, below: float = MIN_WORD_CONFIDENCE) -> Iterator[tuple[int, int]]:
        """Yield the start and end offsets in `text` of each word whose recognition has a confidence under `below`."""
        return ((start, end) for index, start, end in self._located_words() if self.words[index].confidence < below)

    def other_language_words(self) -> list[int]:
        """Return the indices of the words that are in another language."""
        return [
            index
            for index, start, _ in self._located_words()
            if any(each.start <= start < each.end for each in self.other_languages)
        ]

    def main_part(self) -> Transcript:
        """Return what is judged and rated of an answer: the transcript without its passages in other languages.

        If the outcome is not `answered`, or nothing would be left, the whole transcript is returned.
        """
        if self.outcome is not Outcome.ANSWERED or not self.other_languages:
            return self
        cuts = [0, *(cut for each in self.other_languages for cut in (each.start, each.end)), len(self.text)]
        parts = [self.text[start:end].strip() for start, end in list(pairwise(cuts))[::2]]
        if not any(map(str.isalnum, text := " ".join(filter(None, parts)))):
            return self
        left_out = set(self.other_language_words())
        words = tuple(word for index, word in enumerate(self.words) if index not in left_out)
        return self.model_copy(update={"text": text, "words": words, "other_languages": ()})

    def _located_words(self) -> Iterator[tuple[int, int, int]]:
        """Yield the index of each word, with its start and end offsets in `text`."""
        end = 0
        for index, word in enumerate(self.words):
            if (start := self.text.find(word.text.strip(), end)) >= 0:
                end = start + len(word.text.strip())
                yield index, start, end


class Recording(Record):
    """A reference to an answer's audio: the storage keys of its immutable chunks, in order."""

    chunks: tuple[str, ...]
    media_type: str
    duration_s: float
