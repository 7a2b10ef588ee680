"""Many candidates at once on a real server, beside plain faster-whisper behind a lock."""

from __future__ import annotations

import itertools
import random
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any, Protocol

import numpy as np

from mensetsu.lab.bench.server import Caller, Server, as_the_page_sends, server, written_answers
from mensetsu.lab.bench.turn_gap import LENGTHS_S, Spoken, answer_of
from mensetsu.lab.datasets.clips import Listening, Recorded, error_rate
from mensetsu.lab.metrics import Row
from mensetsu.lab.plots import load_plot
from mensetsu.lab.progress import say
from mensetsu.runtime.engines import RATE

TARGETS_S = (3, 15)
QUESTION_S, ARRIVAL_S = 5, 30
"""Each listens this long to a question. They arrive over the first half minute, whose gaps are not counted."""
EACH_LENGTH = 8
OURS, PLAIN = "mensetsu", "plain faster-whisper behind a lock"


class Line(Protocol):
    """One candidate's way to a recogniser."""

    def speak(self, blocks: Iterator[np.ndarray]) -> None: ...

    def done(self) -> Callable[[], str]:
        """Returns when the interview could go on. What it gives then fetches the transcript."""


class _Served:
    def __init__(self, served: Server, code: str, sessions: list[str]) -> None:
        self._served, self._code, self._sessions = served, code, sessions
        self._caller: Caller | None = None
        self._streamed: dict[str, Any] = {}

    def speak(self, blocks: Iterator[np.ndarray]) -> None:
        if not (self._caller and self._caller.turn):
            self._caller = Caller(self._served.client, self._code)
            self._sessions.append(self._caller.id)
        self._streamed = self._caller.speak(blocks)

    def done(self) -> Callable[[], str]:
        assert self._caller and self._caller.turn
        caller, turn = self._caller, self._caller.turn
        caller.answer(self._streamed)
        caller.listen()
        return lambda: getattr(self._served.store.sessions.get(caller.id).turns[turn - 1].transcript, "text", "")


class _Plain:
    def __init__(self, listening: Listening, code: str, lock: threading.Lock) -> None:
        self._listening, self._code, self._lock = listening, code, lock
        self._blocks: list[np.ndarray] = []

    def speak(self, blocks: Iterator[np.ndarray]) -> None:
        self._blocks = list(blocks)

    def done(self) -> Callable[[], str]:
        with self._lock:
            text = self._listening.plainly(np.concatenate(self._blocks), self._code)
        return lambda: text


def _crowd(line: Callable[[], Line], answers: Sequence[Spoken], code: str, count: int, seconds: int) -> dict[str, Any]:
    """Both systems get the same answers in the same order. Whoever is still speaking at the end is cut off."""
    began, turns = time.monotonic(), list[tuple[float, Spoken, Callable[[], str]]]()

    def going_on(*_: object) -> bool:
        return time.monotonic() - began < seconds

    def sit(number: int) -> None:
        rng, own = random.Random(number), line()
        time.sleep(ARRIVAL_S * number / count)
        while going_on():
            answer = rng.choice(answers)
            own.speak(itertools.takewhile(going_on, as_the_page_sends(answer.samples)))
            if going_on():
                pressed, heard = time.monotonic(), own.done()
                if pressed - began > ARRIVAL_S:
                    turns.append((time.monotonic() - pressed, answer, heard))
                time.sleep(QUESTION_S)

    with ThreadPoolExecutor(count) as pool:
        list(pool.map(sit, range(count)))
    gaps_s, given, transcripts = zip(*turns, strict=True)
    return {
        "answers": len(turns),
        "speech_s": round(sum(len(each.samples) for each in given) / RATE),
        "median_gap_s": np.median(gaps_s),
        "p95_gap_s": np.percentile(gaps_s, 95),
        "errors": error_rate([each.text for each in given], [each() for each in transcripts], code),
    }


def _ours(served: Server, answers: Sequence[Spoken], code: str, count: int, seconds: int) -> dict[str, Any]:
    sessions: list[str] = []
    figures, ended = _crowd(partial(_Served, served, code, sessions), answers, code, count, seconds), time.monotonic()
    served.finish(*sessions)
    return figures | {"ratings_catch_up_s": time.monotonic() - ended}


def spoken(
    clips: Sequence[Recorded],
    code: str,
    listening: Listening,
    counts: Sequence[int],
    seconds: int,
    seed: int,
    plot: Path,
) -> Iterator[Row]:
    """The queue is switched off, since this is what shows how many seats there can be."""
    rng = random.Random(seed)
    answers = [answer_of(length_s, clips, rng) for _ in range(EACH_LENGTH) for length_s in LENGTHS_S]
    results: dict[str, dict[int, dict[str, Any]]] = {OURS: {}, PLAIN: {}}

    def climb(name: str, run: Callable[[int, int], dict[str, Any]]) -> Iterator[Row]:
        for count in sorted(counts):
            say(f"{name}: {count} at once, for {seconds} s")
            results[name][count] = figures = run(count, seconds)
            yield Row(f"Speaking at once: {name}", str(count), figures)
            if figures["p95_gap_s"] > max(TARGETS_S):
                return

    with server() as served:
        yield Row("What the server would admit", listening.recognizer.version(), {"seats": served.capacity})
        yield from climb(OURS, partial(_ours, served, answers, code))
    listening.plainly(answers[0].samples, code)  # The first run is slower.
    yield from climb(PLAIN, partial(_crowd, partial(_Plain, listening, code, threading.Lock()), answers, code))
    load_plot(results, TARGETS_S, plot)
    for name, by_count in results.items():
        within = {f"p95_{limit}_s": most_within(by_count, limit) for limit in TARGETS_S}
        yield Row("The most served, of the numbers tried", name, within)


def most_within(by_count: dict[int, dict[str, Any]], limit_s: float) -> int:
    """A lucky run with more candidates does not make up for a miss with fewer."""
    return max(itertools.takewhile(lambda count: by_count[count]["p95_gap_s"] <= limit_s, sorted(by_count)), default=0)


def typed(code: str, count: int) -> Iterator[Row]:
    """Whole interviews, each answer sent the moment that its question and its sound have come."""
    scripts, gaps_s = written_answers(code), list[float]()

    def sit(served: Server, number: int) -> tuple[str, list[str]]:
        caller, sent = Caller(served.client, code), list[str]()
        for text in itertools.takewhile(lambda _: caller.turn, itertools.cycle(scripts[number % len(scripts)])):
            sent.append(text)
            pressed = time.monotonic()
            caller.answer({"text": text})
            caller.listen()
            gaps_s.append(time.monotonic() - pressed)
        return caller.id, sent

    with server() as served, ThreadPoolExecutor(count) as pool:
        began = time.monotonic()
        sittings = [pool.submit(sit, served, number) for number in range(count)]
        sent = dict(each.result() for each in sittings if not each.exception())
        took_s, sessions = time.monotonic() - began, [served.store.sessions.get(each) for each in sent]
    for error in filter(None, (each.exception() for each in sittings)):
        say(f"An interview failed: {error}")
    stored = {each.id: [turn.transcript and turn.transcript.text for turn in each.turns] for each in sessions}
    figures = {
        "rated": sum(bool(each.ratings) for each in sessions),
        "failed": count - len(sent),
        "with_a_lost_turn": sum(stored[each] != sent[each] for each in sent),
        "answers": len(gaps_s),
        "seconds": round(took_s),
        "median_gap_s": np.median(gaps_s),
        "p95_gap_s": np.percentile(gaps_s, 95),
    }
    yield Row("Typing at once", str(count), figures)
