"""A simulated recogniser, and a real server that runs on it. It shows what everything but Whisper costs.

It hears nothing: it waits as long as its cost says, and returns a learner's words at a learner's pace.
"""

from __future__ import annotations

import random
import sys
import time
from collections.abc import Sequence
from functools import cache, partial
from typing import NamedTuple

from mensetsu.data.records import TimedWord, Transcript
from mensetsu.lab.datasets.folder import WRITTEN, read_all
from mensetsu.runtime.engines import RATE, Clip, Piece, Span
from mensetsu.speech.asr.transcripts import transcript_of

WORDS_PER_S, CHARS_PER_WORD = 2, 2
"""A learner's pace, and what stands for a word in a language that is written without spaces."""


class Cost(NamedTuple):
    """The time that a recogniser takes: so much for a call, and so much for each second of audio in it."""

    call_s: float
    per_audio_s: float

    def of(self, audio_s: float, calls: int = 1) -> float:
        return calls * self.call_s + audio_s * self.per_audio_s


COSTS = {"free": Cost(0, 0), "card": Cost(0.065, 1 / 500)}
"""A card's cost is estimated from published figures, and was not measured.

One H100 runs large-v3-turbo at 400 to 600 times real time. Plain faster-whisper holds 45 live streams on one card,
which makes 65 ms a call if each stream calls every 3 s.
"""


def titled(title: str, simulated: str | None) -> str:
    """Return a table's title, which says so if the recogniser was simulated."""
    return f"{title} (SIMULATED recogniser: {simulated})" if simulated else title


@cache
def _learners_words(code: str) -> list[str]:
    """Return the words of the model-written interviews' answers in order, each with any space before it."""
    answers = [turn.response for each in read_all(WRITTEN) if each.language == code for turn in each.turns]
    text = " ".join(answers)
    if text.count(" ") > len(text) / 10:
        return [f" {word}" for word in text.split()]
    return [text[start : start + CHARS_PER_WORD] for start in range(0, len(text), CHARS_PER_WORD)]


class SimulatedRecognizer:
    """A `Recognizer` with one of the `COSTS`. Its text differs at every call, so that no cache flatters the judge."""

    def __init__(self, name: str, device: str = "cpu") -> None:
        self._name, self._random = name, random.Random()

    def version(self) -> str:
        return f"simulated recogniser: {self._name}"

    def transcribe_pieces(self, clips: Sequence[Clip]) -> list[list[Piece]]:
        time.sleep(COSTS[self._name].of(sum(len(clip.samples) for clip in clips) / RATE))
        return [[self._piece(clip)] for clip in clips]

    def transcribe(self, clips: Sequence[Clip]) -> list[Transcript]:
        return [
            transcript_of(pieces, clip.language, len(clip.samples) / RATE, bool(clip.samples.any()), self.version())
            for clip, pieces in zip(clips, self.transcribe_pieces(clips), strict=True)
        ]

    def _piece(self, clip: Clip) -> Piece:
        known, length_s = _learners_words(clip.language), len(clip.samples) / RATE
        count, first = max(round(WORDS_PER_S * clip.speech_s), 1), self._random.randrange(len(known))
        step_s = length_s / count
        words = (
            TimedWord(text=known[(first + n) % len(known)], start_s=n * step_s, end_s=(n + 1) * step_s, confidence=0.9)
            for n in range(count)
        )
        return Piece(Span(0, length_s), tuple(words), clip.language, self.version())


def serve(name: str, port: int) -> None:
    """Run the real server on this machine's own address, with the simulated recogniser for live and final work."""
    from mensetsu import server
    from mensetsu.runtime.workers import Recipe
    from mensetsu.settings import Settings

    # Like a card, it takes none of the cores' time, and the seats are counted accordingly.
    recipe = partial(Recipe, partial(SimulatedRecognizer, name), devices=("cuda:0",))
    recipes = {"recognizer": recipe(), "final_recognizer": recipe(background=True)}
    server.run(Settings(), "127.0.0.1", port, lambda *_: None, recipes=recipes)


if __name__ == "__main__":
    serve(sys.argv[1], int(sys.argv[2]))
