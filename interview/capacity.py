"""Estimates how many candidates can speak at once, by timing the engines on one synthetic turn."""

from __future__ import annotations

import math
from collections.abc import Callable
from time import perf_counter

import numpy as np

from mensetsu.data.interviews import Exchange
from mensetsu.data.records import Record
from mensetsu.interview.engines import Engines
from mensetsu.language.packs.pack import Pack
from mensetsu.runtime.engines import RATE, Clip, Line, Voice

ANSWER_S, TURN_S = 30, 36
"""The assumed length of a typical answer, and of the whole turn that includes it."""
CLIP_S = 8
"""The length of the synthetic clip whose transcription is timed."""
TARGET_UTILISATION = 0.6
"""The fraction of the engines' time to fill. On two cores it keeps the load test's 95th percentile under 3 s."""


class Forecast(Record):
    """How long a sitting's remaining interviews will take on this server."""

    capacity: int
    """How many candidates can speak at once."""
    remaining_s: float
    """The seconds until the last candidate finishes, if all arrive at once, speak, and use their whole time limit."""


def wait_s(people: int, capacity: int, time_limit_s: float) -> float:
    """Return the seconds that `people` interviews take, if `capacity` run at once and each lasts the time limit."""
    return math.ceil(people / capacity) * time_limit_s


def _timed(work: Callable[[], object]) -> float:
    began = perf_counter()
    work()
    return perf_counter() - began


def measured_capacity(engines: Engines, voice: Voice, pack: Pack) -> int:
    """Return how many candidates one set of engines can serve at once. The engines must be warmed up already."""
    code, texts = pack.language.code, [*pack.phrases.closing, *pack.phrases.paused]
    said: list[bytes] = []
    speaking_s = _timed(lambda: said.extend(voice.speak([Line(pack.spoken(text), code) for text in texts[:1]])))
    while len(samples := np.concatenate([engines.codec.decode(each).samples for each in said])) < CLIP_S * RATE:
        said += voice.speak([Line(pack.spoken(texts[len(said) % len(texts)]), code)])
    clips = [Clip(samples[: CLIP_S * RATE], code, check_language=False)]
    transcribing_s = min(_timed(lambda: engines.recognizer.transcribe_pieces(clips)) for _ in range(2))
    turns = [Exchange(question=texts[0], response=" ".join(texts))]
    judging_s = _timed(lambda: engines.judge.judge(turns, code))
    return max(int(TARGET_UTILISATION * TURN_S / (transcribing_s * ANSWER_S / CLIP_S + judging_s + speaking_s)), 1)
