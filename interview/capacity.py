"""How many candidates can speak at once, from the time that the engines take over one made-up turn."""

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
"""A usual answer, and the turn that holds it."""
HEARD_S = 8
USED = 0.6
"""The share of the engines' time that is given out. On two cores it keeps the load test's 95th percentile under 3 s."""


class Forecast(Record):
    capacity: int
    """How many may speak at once."""
    remaining_s: float
    """Until the last has finished, if all come at once, speak, and use their whole time."""


def wait_s(people: int, capacity: int, time_limit_s: float) -> float:
    """Until so many more interviews have ended."""
    return math.ceil(people / capacity) * time_limit_s


def _timed(work: Callable[[], object]) -> float:
    began = perf_counter()
    work()
    return perf_counter() - began


def measured_capacity(engines: Engines, voice: Voice, pack: Pack) -> int:
    """Of one set of engines, which have been run before."""
    code, texts = pack.language.code, [*pack.phrases.closing, *pack.phrases.paused]
    said: list[bytes] = []
    speaking_s = _timed(lambda: said.extend(voice.speak([Line(pack.spoken(text), code) for text in texts[:1]])))
    while len(samples := np.concatenate([engines.codec.decode(each).samples for each in said])) < HEARD_S * RATE:
        said += voice.speak([Line(pack.spoken(texts[len(said) % len(texts)]), code)])
    clips = [Clip(samples[: HEARD_S * RATE], code, check_language=False)]
    hearing_s = min(_timed(lambda: engines.recognizer.transcribe_pieces(clips)) for _ in range(2))
    turns = [Exchange(question=texts[0], response=" ".join(texts))]
    judging_s = _timed(lambda: engines.judge.judge(turns, code))
    return max(int(USED * TURN_S / (hearing_s * ANSWER_S / HEARD_S + judging_s + speaking_s)), 1)
