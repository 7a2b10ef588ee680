"""Open JTalk's Japanese voice."""

from __future__ import annotations

import contextlib
import re
import sys
from collections.abc import Sequence

import numpy as np

from mensetsu.data.engines import Line
from mensetsu.speech.audio import wav_bytes

RATE = 48_000
SENTENCE = re.compile(r"[^。？！?!]{1,120}[。？！?!]*")
"""Open JTalk can crash on long input, and on input with nothing to say."""


class OpenJTalk:
    def __init__(self) -> None:
        # It prints notices as it loads, and standard output is for results.
        with contextlib.redirect_stdout(sys.stderr):
            import pyopenjtalk

        self._tts = pyopenjtalk.tts

    def speak(self, lines: Sequence[Line]) -> list[bytes]:
        return [self._speak(line) for line in lines]

    def _speak(self, line: Line) -> bytes:
        sentences = [text for text in SENTENCE.findall(line.text) if any(character.isalnum() for character in text)]
        samples = np.concatenate([np.zeros(RATE // 20), *(self._tts(text, speed=line.pace)[0] for text in sentences)])
        return wav_bytes(0.9 * samples / max(np.abs(samples).max(), 1), RATE)
