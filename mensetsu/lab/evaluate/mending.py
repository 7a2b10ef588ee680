"""Evaluation of how often Whisper corrects a speaker's grammar, which hides the error from the rater.

The product's voice speaks sentences that each have one known error. It has no accent, so a learner's may fare worse.
"""

from __future__ import annotations

import random
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from importlib.resources import files
from typing import NamedTuple

import numpy as np

from mensetsu.lab.datasets.clips import CachedTranscriber, joined
from mensetsu.lab.metrics import Row
from mensetsu.lab.progress import track
from mensetsu.language.tokens import plain
from mensetsu.runtime.engines import Line, Voice
from mensetsu.speech.audio import decode

LINE = re.compile(r"^(\w+) (.*)\[(.+)\|(.+)\](.*)$", re.MULTILINE)
PER_ANSWER = 8
"""How many sentences are spoken as one answer, so that each has a context."""


class FlawedSentence(NamedTuple):
    """A sentence with one error, the words that hold the error, and their correction."""

    text: str
    wrong: str
    right: str

    def fate_in(self, transcript: str) -> str:
        """Return whether a transcript has `kept` the error, `mended` it, or `misheard` those words."""
        written, wrong, right = (plain(each).replace(" ", "") for each in (transcript, self.wrong, self.right))
        return "kept" if wrong in written else "mended" if right in written else "misheard"


def flawed_sentences(code: str) -> list[FlawedSentence]:
    lines = LINE.findall(files("mensetsu.lab.datasets").joinpath("spoken_errors.txt").read_text("utf-8"))
    return [FlawedSentence(start + wrong + end, wrong, right) for own, start, wrong, right, end in lines if own == code]


def _spoken(voice: Voice, sentences: Sequence[FlawedSentence], code: str) -> np.ndarray:
    sounds = voice.speak([Line(each.text, code) for each in sentences])
    return joined([decode(each).samples for each in sounds], random.Random(0))


def report(transcriber: CachedTranscriber, voice: Voice, codes: Sequence[str]) -> Iterator[Row]:
    """Yield, for each language, how many of the errors the final transcript keeps, mends and mishears."""
    for code in codes:
        sentences, fates = flawed_sentences(code), Counter(kept=0, mended=0, misheard=0)
        for start in track(range(0, len(sentences), PER_ANSWER), "speaking and transcribing"):
            own = sentences[start : start + PER_ANSWER]
            transcript, _ = transcriber.transcribe(f"errors {start}", partial(_spoken, voice, own, code), code)
            fates.update(each.fate_in(transcript.text) for each in own)
        yield Row(
            f"Spoken grammatical errors ({transcriber.recognizer.version()})", code, {"of": len(sentences), **fates}
        )
