"""The engines that interviews are held with."""

from __future__ import annotations

from dataclasses import dataclass, field

from mensetsu.runtime.engines import Codec, Judge, QuestionWriter, Rater, Recognizer, Voice
from mensetsu.runtime.priority import LivePriority


@dataclass(frozen=True)
class Engines:
    """One engine for each job in a turn. mensetsu/wiring.py chooses them."""

    recognizer: Recognizer
    final_recognizer: Recognizer
    """The recogniser of the final pass. In a server it has its own process, which is suspended during live turns."""
    codec: Codec
    voice: Voice
    judge: Judge
    rater: Rater
    writer: QuestionWriter | None = None
    priority: LivePriority = field(default_factory=LivePriority)
