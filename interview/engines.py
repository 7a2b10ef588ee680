"""The engines that interviews are held with."""

from __future__ import annotations

from dataclasses import dataclass, field

from mensetsu.llm.generator import TimedGenerator
from mensetsu.runtime.engines import Codec, Judge, Rater, Recognizer, Voice
from mensetsu.runtime.priority import LivePriority
from mensetsu.speech.asr.model_choice import WhisperModels


@dataclass(frozen=True)
class Engines:
    """One engine for each job in a turn. mensetsu/wiring.py chooses them."""

    recognizer: Recognizer
    final_recognizer: Recognizer
    """The recogniser of the final pass. In a server it has its own process, which gives way to live turns."""
    codec: Codec
    voice: Voice
    judge: Judge
    rater: Rater
    writer: TimedGenerator | None = None
    """The language model that words follow-ups."""
    priority: LivePriority = field(default_factory=LivePriority)
    whisper: WhisperModels | None = None
    """The models that the two recognisers were built with, if they are Whisper's."""
    reply_model: TimedGenerator | None = None
    """The language model that writes practice replies."""
