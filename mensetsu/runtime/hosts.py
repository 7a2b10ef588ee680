"""Engines that run somewhere else, or later, behind the same protocols as the engines themselves.

A `Host` runs one engine: in a worker process, on Ray, on first use, or at low priority. Each `Hosted...` class gives
a host the methods of one protocol, so that mypy checks every call.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Concatenate, Generic, ParamSpec, Protocol, TypeVar

import numpy as np

from mensetsu.data.interviews import Exchange
from mensetsu.data.records import Likeness, Transcript, Verdict
from mensetsu.runtime.engines import (
    AnswerCues,
    Clip,
    Codec,
    ErrorDetector,
    Judge,
    JudgeRequest,
    Line,
    Piece,
    Recognizer,
    Sound,
    Span,
    Voice,
    VoiceActivity,
    VoiceInput,
)
from mensetsu.runtime.priority import LivePriority

Engine = TypeVar("Engine", covariant=True)
Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


class Host(Protocol[Engine]):
    """A place where one engine runs."""

    def call(
        self,
        method: Callable[Concatenate[Engine, Arguments], Result],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result:
        """Run the engine's method that has the name of `method`, such as `Voice.speak`, and wait for its result."""


class LazyHost(Generic[Engine]):
    """Builds an engine in this process when it is first called."""

    def __init__(self, factory: Callable[[], Engine]) -> None:
        self._factory = factory

    @cached_property
    def _engine(self) -> Engine:
        return self._factory()

    def call(
        self,
        method: Callable[Concatenate[Engine, Arguments], Result],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result:
        return getattr(self._engine, method.__name__)(*args, **kwargs)


class LowPriorityHost(Generic[Engine]):
    """Makes each call to an engine wait for live turns, and raises BusyError if they go on too long."""

    def __init__(self, engine: Engine, priority: LivePriority) -> None:
        self._engine, self._priority = engine, priority

    def call(
        self,
        method: Callable[Concatenate[Engine, Arguments], Result],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result:
        self._priority.give_way()
        return getattr(self._engine, method.__name__)(*args, **kwargs)


@dataclass
class HostedRecognizer:
    host: Host[Recognizer]

    def version(self) -> str:
        return self.host.call(Recognizer.version)

    def transcribe(self, clips: Sequence[Clip]) -> list[Transcript]:
        return self.host.call(Recognizer.transcribe, clips)

    def transcribe_pieces(self, clips: Sequence[Clip]) -> list[list[Piece]]:
        return self.host.call(Recognizer.transcribe_pieces, clips)


@dataclass
class HostedCodec:
    host: Host[Codec]

    def decode(self, content: bytes) -> Sound:
        return self.host.call(Codec.decode, content)

    def compress(self, content: bytes) -> bytes:
        return self.host.call(Codec.compress, content)

    def speech_spans(self, samples: np.ndarray, longest_s: float) -> list[Span]:
        return self.host.call(Codec.speech_spans, samples, longest_s)

    def voice_activity(self, stretches: Sequence[VoiceInput]) -> list[VoiceActivity]:
        return self.host.call(Codec.voice_activity, stretches)


@dataclass
class HostedVoice:
    host: Host[Voice]

    def speak(self, lines: Sequence[Line]) -> list[bytes]:
        return self.host.call(Voice.speak, lines)


@dataclass
class HostedJudge:
    host: Host[Judge]

    def version(self) -> str:
        return self.host.call(Judge.version)

    def judge(
        self, turns: Sequence[Exchange], language: str, start: int = 0, cues: AnswerCues | None = None
    ) -> list[Verdict]:
        return self.judge_many([JudgeRequest(turns, language, start, cues)])[0]

    def judge_many(self, requests: Sequence[JudgeRequest]) -> list[list[Verdict]]:
        return self.host.call(Judge.judge_many, requests)

    def embed(self, texts: Sequence[str]) -> np.ndarray:
        return np.asarray(self.host.call(Judge.embed, texts))

    def compare(self, pairs: Sequence[tuple[str, str]], language: str) -> list[Likeness]:
        return self.host.call(Judge.compare, pairs, language)

    def error_probabilities(self, texts: Sequence[str], language: str) -> list[list[float]]:
        return self.host.call(Judge.error_probabilities, texts, language)


@dataclass
class HostedErrorDetector:
    host: Host[ErrorDetector]

    def error_probabilities(self, texts: Sequence[str], language: str) -> list[list[float]]:
        return self.host.call(ErrorDetector.error_probabilities, texts, language)
