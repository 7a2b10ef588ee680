"""What the turn service needs of each engine. Arguments and results are picklable, so an engine can live elsewhere."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple, Protocol

from mensetsu.data.interviews import Exchange, Interview
from mensetsu.data.records import Estimate, Likeness, Plan, Rating, TimedWord, Transcript, Verdict

if TYPE_CHECKING:
    import numpy as np

    from mensetsu.language.grammar import GrammarItem

RATE = 16_000
"""The sample rate of all audio that passes between engines, in hertz."""


class BusyError(RuntimeError):
    """An engine's queue is full. The same call may be made again."""


class CrashError(RuntimeError):
    """The same call has crashed an engine twice."""


class Clip(NamedTuple):
    samples: np.ndarray
    language: str
    check_language: bool = True


class Sound(NamedTuple):
    samples: np.ndarray
    media_type: str
    duration_s: float


class Span(NamedTuple):
    start_s: float
    end_s: float

    @property
    def duration_s(self) -> float:
        return self.end_s - self.start_s

    def covers(self, other: Span) -> bool:
        return self.start_s <= other.start_s and other.end_s <= self.end_s


class Piece(NamedTuple):
    """What was heard in one stretch of speech."""

    words: tuple[TimedWord, ...]
    """With the spaces before them, and timed from the start of the stretch."""
    language: str
    producer: str


class Line(NamedTuple):
    text: str
    language: str
    pace: float = 1.0


class Recognizer(Protocol):
    def version(self) -> str: ...

    def transcribe(self, clips: Sequence[Clip]) -> list[Transcript]:
        """Whole answers at full quality. A result depends on its own sound alone."""

    def transcribe_pieces(self, clips: Sequence[Clip]) -> list[Piece]:
        """Stretches of speech, of at most 30 s, as quickly as can be."""


class Codec(Protocol):
    """The work on sound that runs native code."""

    def decode(self, content: bytes) -> Sound: ...

    def compress(self, content: bytes) -> bytes:
        """A sound file as FLAC."""

    def speech_spans(self, samples: np.ndarray, longest_s: float) -> list[Span]: ...


class Voice(Protocol):
    def speak(self, lines: Sequence[Line]) -> list[bytes]:
        """A WAV file for each line."""


class Judge(Protocol):
    def version(self) -> str: ...

    def judge(self, turns: Sequence[Exchange], language: str, start: int = 0) -> list[Verdict]:
        """A verdict on each turn from `start` on."""

    def embed(self, texts: Sequence[str]) -> np.ndarray:
        """Unit vectors of meaning, from the encoder that the judge already holds."""

    def compare(self, pairs: Sequence[tuple[str, str]], language: str) -> list[Likeness]:
        """Whether the second of each pair says the first another way. It is for a sentence or two a side."""


class Rater(Protocol):
    def version(self) -> str: ...

    def estimate(self, turns: Sequence[Exchange], language: str) -> Estimate | None:
        """The quality of the language so far, if there is any."""

    def rate(self, interview: Interview) -> Rating: ...


class QuestionWriter(Protocol):
    def write(self, plan: Plan, example: str, turn: Exchange, language: str) -> str | None:
        """A follow-up to `turn` that is fit to ask in place of the pack's `example`, or nothing."""


class ReplyWriter(Protocol):
    def replies(
        self, history: Sequence[str], language: str, band: str, grammar: GrammarItem | None, count: int
    ) -> list[str]:
        """At most `count`, likeliest first and unfiltered. The lines alternate, and end with the learner's."""
