"""The baselines: faster-whisper as it comes, given each answer whole, on the live recogniser's model and device."""

from __future__ import annotations

import math
import time
from collections.abc import Sequence
from typing import NamedTuple

from faster_whisper import BatchedInferencePipeline

from mensetsu.lab.bench.answers import Spoken
from mensetsu.lab.bench.simulated import COSTS
from mensetsu.lab.progress import track
from mensetsu.settings import Settings
from mensetsu.speech.asr.recognizer import WhisperRecognizer

PLAIN, BATCHED = "plain faster-whisper", "batched faster-whisper"
"""The first decodes an answer's windows one after another. The second drops its silence, and decodes them together."""
WINDOW_S, BATCH_SIZE = 30, 16


class Timed(NamedTuple):
    """What a system made of an answer, and the seconds that the speaker waited for it."""

    seconds: float
    text: str


def live_recognizer() -> WhisperRecognizer:
    """Load the Whisper that a server with these settings would use for live answers."""
    settings = Settings()
    return WhisperRecognizer(settings.whisper_model, settings.device)


def time_baseline(name: str, recognizer: WhisperRecognizer, answers: Sequence[Spoken], code: str) -> list[Timed]:
    """Time a baseline on each answer, with beam size 1 and the language given."""
    model = recognizer.whisper.model

    def timed(answer: Spoken) -> Timed:
        began = time.perf_counter()
        if name == BATCHED:
            pipeline = BatchedInferencePipeline(model)
            segments, _ = pipeline.transcribe(answer.samples, code, beam_size=1, batch_size=BATCH_SIZE)
        else:
            segments, _ = model.transcribe(answer.samples, code, beam_size=1)
        text = "".join(segment.text for segment in segments)
        return Timed(time.perf_counter() - began, text)

    timed(answers[0])  # The first run is slower.
    return [timed(answer) for answer in track(answers, name)]


def baselines(
    names: Sequence[str], answers: Sequence[Spoken], code: str, simulated: str | None
) -> dict[str, list[Timed]]:
    """Time the named baselines on each answer. Beside a simulated recogniser they have its cost, and give no text."""
    if not simulated:
        recognizer = live_recognizer()
        return {name: time_baseline(name, recognizer, answers, code) for name in names}
    return {
        name: [
            Timed(
                COSTS[simulated].of(each.duration_s, math.ceil(each.duration_s / WINDOW_S) if name == PLAIN else 1), ""
            )
            for each in answers
        ]
        for name in names
    }
