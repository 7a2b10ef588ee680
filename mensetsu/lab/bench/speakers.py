"""The load generator: candidates who stream answers to a real server in real time, a thread each."""

from __future__ import annotations

import contextlib
import math
import random
import secrets
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from http.client import HTTPConnection, HTTPException
from typing import Any, NamedTuple

import httpx
import numpy as np

from mensetsu.data.clock import now
from mensetsu.interview.streams import Streamed
from mensetsu.lab.bench.answers import Spoken
from mensetsu.lab.bench.server import TIMEOUT_S, CandidateClient, Server
from mensetsu.lab.progress import say
from mensetsu.runtime.engines import RATE

QUESTION_S, ARRIVAL_S = 5, 30
"""The seconds that a candidate spends listening to each question, and the most over which candidates arrive."""
FAILED_S = TIMEOUT_S
"""The gap that is counted for a turn in which a request failed."""


class Gap(NamedTuple):
    """The wait from pressing Done until the next question's audio had arrived."""

    seconds: float
    answer: Spoken
    session_id: str = ""
    turn: int = 0


def gap_figures(gaps: Sequence[Gap]) -> dict[str, Any]:
    """Return the number of gaps and of failed turns, and the gaps' median and 95th percentile."""
    seconds = [gap.seconds for gap in gaps]
    middle, high = np.percentile(seconds, [50, 95]) if seconds else (None, None)
    return {"answers": len(gaps), "failed": seconds.count(FAILED_S), "median_gap_s": middle, "p95_gap_s": high}


class Speaker:
    """One simulated candidate, who starts a new interview whenever the last one has ended."""

    def __init__(self, served: Server, code: str, stop: threading.Event | None = None) -> None:
        self._served, self._code, self._stop = served, code, stop or threading.Event()
        self._caller: CandidateClient | None = None
        self.ended: dict[str, datetime] = {}
        """When each of this candidate's interviews ended, by its id."""

    @property
    def interviewing(self) -> bool:
        return self._caller is not None

    def take_turn(self, answer: Spoken) -> Gap | None:
        """Listen to a question, speak an answer and wait for the next question. Return None if stopped before Done."""
        if not self._caller:
            self._caller = CandidateClient(self._served.client, self._code)
            self._caller.listen()
        caller, turn = self._caller, self._caller.turn or 0
        if self._stop.wait(QUESTION_S):
            return None
        began = time.monotonic()
        if not (streamed := self._stream(caller, answer, began)):
            return None
        caller.answer(streamed._asdict())
        caller.listen()
        # Done is pressed when the sound ends, however far behind the chunks are.
        gap = Gap(time.monotonic() - began - answer.duration_s, answer, caller.id, turn)
        if not caller.turn:
            self.leave()
        return gap

    def leave(self) -> None:
        """End the interview, unless it has ended by itself."""
        caller, self._caller = self._caller, None
        if caller:
            if caller.standing["state"] != "finished":
                self._served.end(caller.id)
            self.ended[caller.id] = now()

    def _stream(self, caller: CandidateClient, answer: Spoken, due: float) -> Streamed | None:
        """Send each chunk when its sound has been spoken, on one connection.

        Chunks are nearly all the requests, and httpx would spend several times as much on each as `http.client` does.
        """
        address, name = self._served.client.base_url, secrets.token_hex(8)
        path = f"/api/v1/sessions/{caller.id}/turns/{caller.turn}/streams/{name}"
        with contextlib.closing(HTTPConnection(address.host, address.port, TIMEOUT_S)) as connection:
            for index, pcm in enumerate(answer.chunks):
                due += len(pcm) / 2 / RATE
                if self._stop.wait(max(due - time.monotonic(), 0)):
                    return None
                connection.request("PUT", f"{path}/{index}", pcm, caller.headers)
                response = connection.getresponse()
                body = response.read()
                if response.status != 200:
                    raise HTTPException(f"a chunk got {response.status}: {body!r}")
        return Streamed(name, len(answer.chunks), answer.sha256)


class Schedule(NamedTuple):
    """Who arrives when, and what they say. It is the same for every system under test."""

    answers: Sequence[Spoken]
    speakers: int
    arrival_s: float
    """The seconds over which the speakers arrive. Gaps in this period are not counted."""

    def arrives_s(self, number: int) -> float:
        return self.arrival_s * number / self.speakers

    def script(self, number: int) -> Iterator[Spoken]:
        rng = random.Random(number)
        while True:
            yield rng.choice(self.answers)


class Crowd:
    """Speakers at a server, from entering a `with` block until leaving it. They bypass the queue for seats.

    Entering takes until all have arrived. An interview is ended after `interview_s`, and each speaker's first one
    sooner, so that interviews end at a steady rate.
    """

    def __init__(self, served: Server, code: str, schedule: Schedule, interview_s: float = math.inf) -> None:
        self._schedule, self._interview_s = schedule, interview_s
        self._stop, self._pool = threading.Event(), ThreadPoolExecutor(schedule.speakers)
        self._speakers = [Speaker(served, code, self._stop) for _ in range(schedule.speakers)]
        self.gaps: list[Gap] = []

    def __enter__(self) -> Crowd:
        self._counted_from = time.monotonic() + self._schedule.arrival_s
        self._seats = [self._pool.submit(self._sit, *each) for each in enumerate(self._speakers)]
        try:
            self.wait_until(lambda: self.counted_s >= 0)
        except BaseException:
            self._stop.set()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self._stop.set()
        self._pool.shutdown()

    @property
    def counted_s(self) -> float:
        """The seconds since the last speaker arrived."""
        return time.monotonic() - self._counted_from

    @property
    def ended(self) -> dict[str, datetime]:
        """When each interview ended, by its id."""
        return {key: moment for speaker in self._speakers for key, moment in speaker.ended.copy().items()}

    def wait_until(self, condition: Callable[[], bool]) -> None:
        """Let the speakers go on until the condition holds. Raise any error of the generator's own."""
        while not condition():
            for seat in self._seats:
                if seat.done():
                    seat.result()
            time.sleep(0.25)

    def _sit(self, number: int, speaker: Speaker) -> None:
        self._stop.wait(self._schedule.arrives_s(number))
        leaves_at = time.monotonic() + self._interview_s * (number + 1) / self._schedule.speakers
        for answer in self._schedule.script(number):
            if self._stop.is_set():
                return
            try:
                gap = speaker.take_turn(answer)
                if gap and time.monotonic() >= leaves_at:
                    speaker.leave()
            except (httpx.HTTPError, HTTPException, OSError) as error:
                say(f"A turn failed: {error}")
                gap = Gap(FAILED_S, answer)
                with contextlib.suppress(httpx.HTTPError):
                    speaker.leave()
                self._stop.wait(QUESTION_S)
            if not speaker.interviewing:
                leaves_at = time.monotonic() + self._interview_s
            if gap and (gap.seconds == FAILED_S or gap.seconds <= self.counted_s):
                self.gaps.append(gap)
