"""The engines that interviews are held with."""

from __future__ import annotations

from dataclasses import dataclass, field

from mensetsu.runtime.engines import Codec, Judge, QuestionWriter, Rater, Recognizer
from mensetsu.runtime.priority import LivePriority


@dataclass(frozen=True)
class Engines:
    recognizer: Recognizer
    final_recognizer: Recognizer
    """The same model for the final pass. In a server it has a process of its own, which live work halts."""
    codec: Codec
    judge: Judge
    rater: Rater
    writer: QuestionWriter | None = None
    priority: LivePriority = field(default_factory=LivePriority)
