"""The load benchmark: many candidates at once on a real server, compared with plain faster-whisper behind a lock."""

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

from mensetsu.lab.bench.server import CandidateClient, Server, page_chunks, server, written_answers
from mensetsu.lab.bench.turn_gap import LENGTHS_S, Spoken, answer_of
from mensetsu.lab.datasets.clips import CachedTranscriber, CorpusClip, error_rate
from mensetsu.lab.metrics import Row
from mensetsu.lab.plots import load_plot
from mensetsu.lab.progress import say
from mensetsu.runtime.engines import RATE

TARGETS_S = (3, 15)
"""The limits, in seconds, on the 95th percentile of the gap between pressing Done and the next question."""
QUESTION_S, ARRIVAL_S = 5, 30
"""The seconds that a candidate spends listening to each question, and the seconds over which candidates arrive.

Gaps during the arrival period are not counted.
"""
ANSWERS_PER_LENGTH = 8
"""The number of different answers that are prepared for each length in `LENGTHS_S`."""
OURS, PLAIN = "mensetsu", "plain faster-whisper behind a lock"


class Connection(Protocol):
    """One simulated candidate's connection to the system under test."""

    def speak(self, blocks: Iterator[np.ndarray]) -> None:
        """Send an answer's audio, block by block."""

    def done(self) -> Callable[[], str]:
        """Press Done and block until the interview could go on. Return a function that fetches the transcript."""


class _ServerConnection:
    """A connection to the real server. A new interview is started whenever the last one has ended."""

    def __init__(self, served: Server, code: str, sessions: list[str]) -> None:
        self._served, self._code, self._sessions = served, code, sessions
        self._caller: CandidateClient | None = None
        self._streamed: dict[str, Any] = {}

    def speak(self, blocks: Iterator[np.ndarray]) -> None:
        if not (self._caller and self._caller.turn):
            self._caller = CandidateClient(self._served.client, self._code)
            self._sessions.append(self._caller.id)
        self._streamed = self._caller.speak(blocks)

    def done(self) -> Callable[[], str]:
        assert self._caller and self._caller.turn
        caller, turn = self._caller, self._caller.turn
        caller.answer(self._streamed)
        caller.listen()
        return lambda: getattr(self._served.store.sessions.get(caller.id).turns[turn - 1].transcript, "text", "")


class _BaselineConnection:
    """The baseline: each whole answer is transcribed by plain faster-whisper, one at a time under a shared lock."""

    def __init__(self, transcriber: CachedTranscriber, code: str, lock: threading.Lock) -> None:
        self._transcriber, self._code, self._lock = transcriber, code, lock
        self._blocks: list[np.ndarray] = []

    def speak(self, blocks: Iterator[np.ndarray]) -> None:
        self._blocks = list(blocks)

    def done(self) -> Callable[[], str]:
        with self._lock:
            text = self._transcriber.transcribe_baseline(np.concatenate(self._blocks), self._code)
        return lambda: text


def _run_load(
    connect: Callable[[], Connection], answers: Sequence[Spoken], code: str, count: int, seconds: int
) -> dict[str, Any]:
    """Run `count` speaking candidates for `seconds`, and return the gaps after Done and the transcripts' error rate.

    Every system gets the same answers in the same order. An answer still in progress at the end is dropped.
    """
    began, turns = time.monotonic(), list[tuple[float, Spoken, Callable[[], str]]]()

    def going_on(*_: object) -> bool:
        return time.monotonic() - began < seconds

    def sit(number: int) -> None:
        rng, connection = random.Random(number), connect()
        time.sleep(ARRIVAL_S * number / count)
        while going_on():
            answer = rng.choice(answers)
            connection.speak(itertools.takewhile(going_on, page_chunks(answer.samples)))
            if going_on():
                pressed, fetch_transcript = time.monotonic(), connection.done()
                if pressed - began > ARRIVAL_S:
                    turns.append((time.monotonic() - pressed, answer, fetch_transcript))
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


def _run_server_load(served: Server, answers: Sequence[Spoken], code: str, count: int, seconds: int) -> dict[str, Any]:
    """Run the load on the real server, and also time how long its ratings take to finish afterwards."""
    sessions: list[str] = []
    figures, ended = (
        _run_load(partial(_ServerConnection, served, code, sessions), answers, code, count, seconds),
        time.monotonic(),
    )
    served.finish(*sessions)
    return figures | {"ratings_catch_up_s": time.monotonic() - ended}


def spoken(
    clips: Sequence[CorpusClip],
    code: str,
    transcriber: CachedTranscriber,
    counts: Sequence[int],
    seconds: int,
    seed: int,
    plot: Path,
) -> Iterator[Row]:
    """Measure the server and the baseline with ever more speaking candidates, until the gap exceeds every target.

    The candidates bypass the queue for seats, because this benchmark is what shows how many seats there can be.
    """
    rng = random.Random(seed)
    answers = [answer_of(length_s, clips, rng) for _ in range(ANSWERS_PER_LENGTH) for length_s in LENGTHS_S]
    results: dict[str, dict[int, dict[str, Any]]] = {OURS: {}, PLAIN: {}}

    def ramp_up(name: str, run: Callable[[int, int], dict[str, Any]]) -> Iterator[Row]:
        for count in sorted(counts):
            say(f"{name}: {count} at once, for {seconds} s")
            results[name][count] = figures = run(count, seconds)
            yield Row(f"Speaking at once: {name}", str(count), figures)
            if figures["p95_gap_s"] > max(TARGETS_S):
                return

    with server() as served:
        yield Row("What the server would admit", transcriber.recognizer.version(), {"seats": served.capacity})
        yield from ramp_up(OURS, partial(_run_server_load, served, answers, code))
    transcriber.transcribe_baseline(answers[0].samples, code)  # Warm up: the first run is slower.
    yield from ramp_up(
        PLAIN, partial(_run_load, partial(_BaselineConnection, transcriber, code, threading.Lock()), answers, code)
    )
    load_plot(results, TARGETS_S, plot)
    for name, by_count in results.items():
        within = {f"p95_{limit}_s": max_candidates_within(by_count, limit) for limit in TARGETS_S}
        yield Row("The most served, of the numbers tried", name, within)


def max_candidates_within(by_count: dict[int, dict[str, Any]], limit_s: float) -> int:
    """Return the largest number of candidates for which the 95th-percentile gap was within `limit_s`.

    Every smaller number must be within the limit too, so that one lucky run cannot hide an earlier miss.
    """
    return max(itertools.takewhile(lambda count: by_count[count]["p95_gap_s"] <= limit_s, sorted(by_count)), default=0)


def typed(code: str, count: int) -> Iterator[Row]:
    """Run `count` whole typed interviews at once, and report the gaps, the failures and any lost turns.

    Each answer is sent as soon as its question and the question's audio have arrived.
    """
    scripts, gaps_s = written_answers(code), list[float]()

    def sit(served: Server, number: int) -> tuple[str, list[str]]:
        caller, sent = CandidateClient(served.client, code), list[str]()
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
