"""Piper's voices. Piper is under the GPL."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from piper import PiperVoice, SynthesisConfig

from mensetsu.data.engines import Line
from mensetsu.data.hub import fetch
from mensetsu.speech.audio import wav_bytes

SENTENCE_PAUSE_S = 0.3


def voice_file(name: str) -> Path:
    """`name` is a file, or a voice of the hub's collection such as "en_US-ljspeech-medium"."""
    if Path(name).is_file():
        return Path(name)
    inside = f"{name[:2]}/{name.replace('-', '/')}/{name}.onnx"
    return fetch("rhasspy/piper-voices", [inside], [f"{inside}.json"]) / inside


class Piper:
    def __init__(self, name: str) -> None:
        self._voice = PiperVoice.load(voice_file(name))

    def speak(self, lines: Sequence[Line]) -> list[bytes]:
        return [self._speak(line) for line in lines]

    def _speak(self, line: Line) -> bytes:
        rate = self._voice.config.sample_rate
        pause = np.zeros(int(SENTENCE_PAUSE_S * rate / line.pace), np.float32)
        sentences = self._voice.synthesize(line.text, SynthesisConfig(length_scale=1 / line.pace, volume=0.9))
        parts = [part for sentence in sentences for part in (pause, sentence.audio_float_array)]
        return wav_bytes(np.concatenate(parts[1:] or [pause]), rate)
