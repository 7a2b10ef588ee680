"""Open JTalk's Japanese voice."""

from __future__ import annotations

import contextlib
import re
import sys

import numpy as np

from mensetsu.runtime.engines import Line
from mensetsu.speech.tts.synthesis import SentenceVoice

CLAUSES = re.compile(r".{1,120}$|.{1,119}[、，,]|.{1,120}", re.DOTALL)
"""Splits text into chunks of at most 120 characters, at a comma if possible. Open JTalk can crash on long input."""


class OpenJTalk(SentenceVoice):
    """A Japanese voice that uses the Open JTalk synthesiser."""

    rate = 48_000

    def __init__(self) -> None:
        # It prints notices as it loads, and standard output is for results.
        with contextlib.redirect_stdout(sys.stderr):
            import pyopenjtalk

        self._library = pyopenjtalk

    def synthesise(self, sentence: Line) -> np.ndarray:
        scripts = map(self._library.extract_fullcontext, CLAUSES.findall(sentence.text))
        # The first and last labels are silences, which cost time and would take up most of any slowing down.
        # A chunk with no other label is skipped, because Open JTalk can crash on input with nothing to say.
        parts = (self._library.synthesize(labels[1:-1], sentence.pace)[0] for labels in scripts if labels[2:])
        return np.concatenate([np.zeros(0), *parts])

    def reading(self, text: str) -> str:
        return "".join(str(self._library.g2p(clauses, kana=True)) for clauses in CLAUSES.findall(text))
