"""The audio operations that run native code, gathered in one engine so that a server can isolate it in a process."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from mensetsu.runtime.engines import Sound, Span, VoiceActivity, VoiceInput
from mensetsu.speech.audio import decode, flac_bytes
from mensetsu.speech.pauses import speech_spans
from mensetsu.speech.voice_activity import voice_activity


class NativeCodec:
    """The `Codec` engine: decoding and FLAC compression with FFmpeg, and voice activity detection with Silero."""

    def decode(self, content: bytes) -> Sound:
        return decode(content)

    def compress(self, content: bytes) -> bytes:
        return flac_bytes(decode(content).samples)

    def speech_spans(self, samples: np.ndarray, longest_s: float) -> list[Span]:
        return speech_spans(samples, longest_s)

    def voice_activity(self, stretches: Sequence[VoiceInput]) -> list[VoiceActivity]:
        return list(map(voice_activity, stretches))
