"""The protocol of each engine. Arguments and results are picklable, so an engine can run in another process."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from mensetsu.data.interviews import Exchange, Interview
from mensetsu.data.provenance import Provenance
from mensetsu.data.records import Estimate, Likeness, Move, Rating, TimedWord, Transcript, Verdict

if TYPE_CHECKING:
    import numpy as np

RATE = 16_000
"""The sample rate of all audio that passes between engines, in hertz."""


class BusyError(RuntimeError):
    """An engine's queue is full. The same call may be made again."""


class CrashError(RuntimeError):
    """The same call has crashed an engine twice."""


class Sound(NamedTuple):
    """A decoded audio file."""

    samples: np.ndarray
    media_type: str
    duration_s: float


class Span(NamedTuple):
    """A stretch of a recording, in seconds from its start."""

    start_s: float
    end_s: float

    @property
    def duration_s(self) -> float:
        return self.end_s - self.start_s

    def covers(self, other: Span) -> bool:
        return self.start_s <= other.start_s and other.end_s <= self.end_s

    def shifted(self, by_s: float) -> Span:
        return Span(self.start_s + by_s, self.end_s + by_s)

    def parts_of(self, others: Sequence[Span]) -> tuple[Span, ...]:
        """Return what lies within this span of each of the others, timed from its start."""
        parts = (Span(max(each.start_s, self.start_s), min(each.end_s, self.end_s)) for each in others)
        return tuple(each.shifted(-self.start_s) for each in parts if each.duration_s > 0)


class Clip(NamedTuple):
    """Mono samples to transcribe, and the language that they should be in."""

    samples: np.ndarray
    language: str
    check_language: bool = True
    runs: tuple[Span, ...] = ()
    """The runs of speech in a piece of an answer. With none, all of it is taken for speech."""
    confirmed: bool = False
    """Whether the rest of the answer is known to be in `language`, so that another one needs more evidence."""
    model: str | None = None
    """The Whisper model that must transcribe a whole answer. With none, it is the recogniser's own."""

    @property
    def speech_s(self) -> float:
        return sum(run.duration_s for run in self.runs) or len(self.samples) / RATE


class Piece(NamedTuple):
    """The words that were transcribed from one stretch of speech in one language."""

    span: Span
    words: tuple[TimedWord, ...]
    """Each word includes the space before it, and is timed from the start of the stretch."""
    language: str
    producer: str

    @property
    def has_speech(self) -> bool:
        return any(letter.isalnum() for word in self.words for letter in word.text)

    def shifted(self, by_s: float) -> Piece:
        return self._replace(span=self.span.shifted(by_s))


class VoiceInput(NamedTuple):
    """The next stretch of one recording, for voice detection."""

    samples: np.ndarray
    """A whole number of frames of 512 samples."""
    state: np.ndarray | None = None
    """What the detector returned with the stretch before this one, or None at the start."""


class VoiceActivity(NamedTuple):
    """The probability of speech in each frame of a stretch, and the detector's state after it."""

    probabilities: np.ndarray
    state: np.ndarray | None


class AnswerCues(NamedTuple):
    """What the interviewer knows of a live answer that the two-stage model does not."""

    move: Move
    excuse: Move | None
    """The move to record in place of ANSWER if the answer fails: it declines the question, or denies its premise."""
    echoes_question: bool
    only_greets: bool
    fills_slot: bool
    """Whether the answer names just what was asked for, as "Sushi." names a food."""


class JudgeRequest(NamedTuple):
    """One interview's turns, of which those from index `start` on are to be judged. `cues` describe the last."""

    turns: Sequence[Exchange]
    language: str
    start: int = 0
    cues: AnswerCues | None = None


class Line(NamedTuple):
    """A sentence for a voice to speak. A `pace` of 1 is the voice's own speed."""

    text: str
    language: str
    pace: float = 1.0


def _clip_size(clip: Clip) -> float:
    return len(clip.samples) / RATE + 4


def _text_size(text: str) -> float:
    return len(text) + 20


BATCHED: dict[str, Callable[[Any], float]] = {
    "transcribe": _clip_size,
    "transcribe_pieces": _clip_size,
    "voice_activity": lambda stretch: len(stretch.samples) + 512,
    "speak": lambda line: _text_size(line.text),
    "judge_many": lambda request: max(len(request.turns) - request.start, 1),
    "embed": _text_size,
    "compare": lambda pair: sum(map(_text_size, pair)),
    "error_probabilities": _text_size,
    "generate": lambda queued: queued.request.samples,
}
"""The methods whose calls are joined and split into batches, each with the size of an item, in a unit of its own.

Such a method takes a list first, and returns a result for each item that does not depend on the other items.
"""


class Recognizer(Protocol):
    """Speech to text."""

    def version(self) -> str: ...

    def transcribe(self, clips: Sequence[Clip]) -> list[Transcript]:
        """Transcribe whole answers at full quality. No result depends on the other clips in the batch."""

    def transcribe_pieces(self, clips: Sequence[Clip]) -> list[list[Piece]]:
        """Transcribe stretches of live answers, of at most 30 s each, as quickly as possible.

        Each gives one piece, or several if the speaker changes language or repeats themselves.
        """


class Codec(Protocol):
    """Audio decoding, compression and voice detection, all of which run native code that may crash."""

    def decode(self, content: bytes) -> Sound: ...

    def compress(self, content: bytes) -> bytes:
        """Convert an audio file to FLAC."""

    def speech_spans(self, samples: np.ndarray, longest_s: float) -> list[Span]: ...

    def voice_activity(self, stretches: Sequence[VoiceInput]) -> list[VoiceActivity]:
        """Carry voice detection on through the next stretch of each of several recordings."""


class Voice(Protocol):
    """Text to speech."""

    def speak(self, lines: Sequence[Line]) -> list[bytes]:
        """Return a WAV file for each line."""


class ErrorDetector(Protocol):
    """Finds grammatical errors."""

    def error_probabilities(self, texts: Sequence[str], language: str) -> list[list[float]]:
        """Return, for each token of each text, the probability that it is part of a grammatical error."""


class Judge(ErrorDetector, Protocol):
    """The two-stage model, and the other encoder models, which share its process so that torch is loaded once."""

    def version(self) -> str: ...

    def judge(
        self, turns: Sequence[Exchange], language: str, start: int = 0, cues: AnswerCues | None = None
    ) -> list[Verdict]:
        """Judge each turn from index `start` on. `cues` describe the last turn, and may overrule stage 1."""

    def judge_many(self, requests: Sequence[JudgeRequest]) -> list[list[Verdict]]:
        """Judge several interviews, each as `judge` would."""

    def embed(self, texts: Sequence[str]) -> np.ndarray:
        """Return a unit-length sentence embedding of each text."""

    def compare(self, pairs: Sequence[tuple[str, str]], language: str) -> list[Likeness]:
        """Return whether the second text of each pair paraphrases the first. Each should be a sentence or two."""


class Rater(Protocol):
    """Gives an interview its level."""

    def version(self) -> str: ...

    def provenance(self, language: str) -> Provenance:
        """Return all that makes a language's ratings, and so their version."""

    def estimate(self, turns: Sequence[Exchange], language: str) -> Estimate | None:
        """Score the candidate's speech so far. Return None if there is none to score.

        Errors in the last answer are not counted yet, so that finding them adds nothing to the wait for a question.
        """

    def rate(self, interview: Interview) -> Rating: ...
