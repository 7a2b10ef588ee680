"""Estimates how many candidates can speak at once, from what one turn costs each engine and the web processes."""

from __future__ import annotations

import contextlib
import hashlib
import math
import platform
from collections.abc import Callable, Mapping, Sequence
from itertools import count, islice
from time import perf_counter, thread_time
from typing import NamedTuple, TypeVar

import numpy as np
from pydantic import ValidationError

from mensetsu.data.errors import InputError
from mensetsu.data.interviews import Exchange
from mensetsu.data.records import Record
from mensetsu.data.store import Store
from mensetsu.interview.engines import Engines
from mensetsu.language.packs.pack import Pack
from mensetsu.runtime.engines import RATE, Clip, JudgeRequest, Line, VoiceInput
from mensetsu.runtime.hub import cache_path
from mensetsu.speech.audio import wav_bytes

ANSWER_S, TURN_S = 30, 36
"""The assumed length of a typical answer, and of the whole turn that includes it."""
CLIP_S, CHUNK_S = 8, 0.512
"""The assumed length of a piece that is transcribed live, and of a chunk that the page sends."""
SENTENCES_PER_TURN, ANALYSES_PER_TURN = 2, 4
"""How many new sentences a turn makes the voice speak, and how much Python it runs, in estimates of a level."""
HTTP_FACTOR = 4
"""How many times more a chunk costs a web process than a bare write and a bare query do."""
LIVE_SHARE, TOTAL_SHARE = 0.6, 0.85
"""The share of its time to fill: of a part that live turns wait for, and of the cores or cards as a whole."""
TIMED_FOR_S, MAX_TIMED_ITEMS = 0.5, 64
"""A timed call is doubled until it takes this long, or has this many items for each replica."""
STALE_RATIO = 0.7
"""Stored costs were timed on a busy machine if the same small task takes less than this share of its time then."""

Item = TypeVar("Item")


class Forecast(Record):
    """How long a sitting's remaining interviews will take on this server."""

    capacity: int
    """How many candidates can speak at once."""
    remaining_s: float
    """The seconds until the last candidate finishes, if all arrive at once, speak, and use their whole time limit."""


class Placement(NamedTuple):
    """Where an engine runs: the device of each replica, and the cores that a replica on the CPU uses."""

    devices: Sequence[str]
    threads: int


class Machine(NamedTuple):
    """What a server runs on. `engines` are keyed by their names in `Engines`."""

    cores: int
    web_processes: int
    engines: Mapping[str, Placement]


class TurnCosts(Record):
    """What one spoken turn costs, its final pass included."""

    engines_s: dict[str, float]
    """The seconds for which it occupies all of each engine's replicas, when they work in full batches."""
    web_s: float
    """The processor time that it takes in a web process."""
    probe_s: float


def wait_s(people: int, capacity: int, time_limit_s: float) -> float:
    """Return the seconds that `people` interviews take, if `capacity` run at once and each lasts the time limit."""
    return math.ceil(people / capacity) * time_limit_s


def seats_for(costs: TurnCosts, machine: Machine) -> int:
    """Return how many speakers fill the scarcest part of a machine: an engine, the web processes, cores or cards."""
    needs_s, cores_s, cards_s = [costs.web_s / machine.web_processes / LIVE_SHARE], costs.web_s, 0.0
    for name, seconds in costs.engines_s.items():
        devices, threads = machine.engines[name]
        needs_s.append(seconds / (TOTAL_SHARE if name == "final_recognizer" else LIVE_SHARE))
        if "cpu" in devices:
            cores_s += seconds * min(len(devices) * threads, machine.cores)
        else:
            cards_s += seconds
    return max(int(TURN_S / max(*needs_s, cores_s / machine.cores / TOTAL_SHARE, cards_s / TOTAL_SHARE)), 1)


def _timed(work: Callable[..., object], *arguments: object, clock: Callable[[], float] | None = None) -> float:
    clock = clock or perf_counter
    began = clock()
    work(*arguments)
    return clock() - began


def seconds_each(run: Callable[[list[Item]], object], item: Callable[[int], Item], replicas: int) -> float:
    """Return the least time for each item, over ever longer calls. The engine's own queue divides them into batches."""
    items, size = map(item, count()), replicas
    best_s = _timed(run, list(islice(items, size))) / size  # This call may compile something, so it ends nothing.
    while True:
        took_s = _timed(run, list(islice(items, size)))
        best_s = min(best_s, took_s / size)
        if took_s > TIMED_FOR_S or size >= MAX_TIMED_ITEMS * replicas:
            return best_s
        size *= 2


def _turn(pack: Pack, number: int) -> Exchange:
    """Return a turn of about half a minute's words, which differ with `number` so that no cache knows them."""
    questions = [each.text for topic in pack.topics.values() for each in topic.questions]
    asked, *said = (questions[(number * 7 + index) % len(questions)] for index in range(6))
    return Exchange(question=asked, response=f"{' '.join(said)} {number}")


def _probe_s(engines: Engines, pack: Pack) -> float:
    return min(_timed(engines.judge.judge, [_turn(pack, 0)], pack.language.code) for _ in range(3))


def measure_costs(engines: Engines, store: Store, pack: Pack, machine: Machine) -> TurnCosts:
    """Time the engines, which must be warmed up already, on synthetic turns."""
    code, said = pack.language.code, list[np.ndarray]()

    def each_s(name: str, run: Callable[[list[Item]], object], item: Callable[[int], Item]) -> float:
        return seconds_each(run, item, len(machine.engines[name].devices))

    def line(number: int) -> Line:
        return Line(pack.spoken(_turn(pack, number).question), code, 1 + number / 1000)

    while sum(map(len, said)) < ANSWER_S * RATE:
        said.append(engines.codec.decode(engines.voice.speak([line(len(said))])[0]).samples)
    answer = np.concatenate(said)[: ANSWER_S * RATE]
    piece, chunk = Clip(answer[: CLIP_S * RATE], code, check_language=False), VoiceInput(answer[: int(CHUNK_S * RATE)])
    judge, history = engines.judge, [_turn(pack, number) for number in range(8)]
    judging_s = each_s("judge", judge.judge_many, lambda n: JudgeRequest([*history, _turn(pack, 100 + n)], code, 8))
    detecting_s = each_s(
        "judge", lambda texts: judge.error_probabilities(texts, code), lambda n: _turn(pack, 100 + n).response
    )
    storing_s = _timed(lambda: engines.codec.compress(wav_bytes(answer))) / len(machine.engines["codec"].devices)
    engines_s = {
        "recognizer": each_s("recognizer", engines.recognizer.transcribe_pieces, lambda _: piece) * ANSWER_S / CLIP_S,
        "final_recognizer": each_s(
            "final_recognizer", engines.final_recognizer.transcribe, lambda _: Clip(answer, code)
        ),
        "judge": 2 * (judging_s + detecting_s),  # Once live, and once in the final pass.
        "voice": each_s("voice", engines.voice.speak, line) * SENTENCES_PER_TURN,
        "codec": each_s("codec", engines.codec.voice_activity, lambda _: chunk) * ANSWER_S / CHUNK_S + storing_s,
    }
    estimating_s = _timed(engines.rater.estimate, history, code, clock=thread_time)
    chunks_s = _timed(
        lambda: [(store.recordings.probe(), store.sessions.waiting()) for _ in range(10)], clock=thread_time
    )
    web_s = ANALYSES_PER_TURN * estimating_s + HTTP_FACTOR * chunks_s / 10 * ANSWER_S / CHUNK_S
    return TurnCosts(engines_s=engines_s, web_s=web_s, probe_s=_probe_s(engines, pack))


def known_costs(engines: Engines, store: Store, pack: Pack, machine: Machine, setup: str) -> TurnCosts:
    """Return a turn's costs, which are timed once for each machine, set of models and `setup`, and kept on disk."""
    models = engines.recognizer.version(), engines.rater.provenance(pack.language.code).version
    key = hashlib.sha256(repr((platform.node(), machine, models, setup)).encode()).hexdigest()[:16]
    with contextlib.suppress(InputError, OSError, ValidationError):
        stored = TurnCosts.model_validate_json(cache_path("costs", key).read_bytes())
        if _probe_s(engines, pack) > STALE_RATIO * stored.probe_s:
            return stored
    costs = measure_costs(engines, store, pack, machine)
    with contextlib.suppress(InputError, OSError):
        cache_path("costs", key).write_text(costs.model_dump_json())
    return costs
