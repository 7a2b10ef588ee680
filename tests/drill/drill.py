"""The failure drill: parts of an installation die in mid-interview, and every acknowledged answer must survive."""

from __future__ import annotations

import contextlib
import itertools
import random
import tempfile
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Annotated

import httpx
import numpy as np
import typer

from mensetsu.admin.storage import open_store
from mensetsu.data.records import Outcome, Turn
from mensetsu.data.store import Store
from mensetsu.lab.bench.server import TIMEOUT_S, CandidateClient, Server, unpooled_client, written_answers
from mensetsu.lab.progress import say
from mensetsu.runtime.engines import Line
from mensetsu.speech.audio import decode, pcm_of, wav_bytes
from mensetsu.wiring import build_voice
from tests.drill.rig import Rig, filled, rig

CODE = "en"
SENTENCES = ("I walk to the station every morning.", "My sister cooks curry on Sundays.")
DOWN_S, THINKING_S = 4, 1

SentAnswer = str | np.ndarray
"""An answer as it was sent: typed text, or audio samples."""


class Balancer(httpx.HTTPTransport):
    """A load balancer that sends each request to a random web process, and retries failures as the page does."""

    def __init__(self, ports: Sequence[int], seed: int) -> None:
        super().__init__()
        self._ports, self._rng = ports, random.Random(seed)
        self.retries = Counter[str]()

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        deadline = time.monotonic() + TIMEOUT_S
        while time.monotonic() < deadline:
            request.url = request.url.copy_with(port=self._rng.choice(self._ports))
            try:
                (response := super().handle_request(request)).read()
                if not response.is_server_error:
                    return response
                self.retries[str(response.status_code)] += 1
            except httpx.TransportError:
                self.retries["no reply"] += 1
            time.sleep(0.3)
        raise TimeoutError(f"no web process took {request.url.path}")


class SimulatedCandidate:
    """A simulated candidate who types, uploads and streams answers in turn, and records the acknowledged ones."""

    def __init__(self, client: httpx.Client, sounds: Sequence[np.ndarray], seed: int) -> None:
        self._client, self._sounds, self._rng = client, sounds, np.random.default_rng(seed)
        self._texts = itertools.cycle(written_answers(CODE)[-1])
        self._ways = itertools.islice(itertools.cycle(("typed", "whole", "streamed")), seed % 3, None)
        self.acknowledged: dict[str, list[SentAnswer]] = {}
        self.turns = 0

    def sit(self, stop: threading.Event) -> None:
        """Take one interview after another until `stop` is set."""
        while not stop.is_set():
            caller = CandidateClient(self._client, CODE)
            given = self.acknowledged[caller.id] = []
            while (turn := caller.turn) and not stop.wait(THINKING_S * self._rng.random()):
                answer, body = self._answer(caller)
                caller.answer(body)
                given.append(answer)
                # Send the answer again, as if the server's reply had been lost.
                caller.answer(body, turn)
                caller.listen()
                self.turns += 1

    def _answer(self, caller: CandidateClient) -> tuple[SentAnswer, dict[str, object] | bytes]:
        if (way := next(self._ways)) == "typed":
            return (text := next(self._texts).strip()), {"text": text}
        sound = self._sounds[int(self._rng.integers(len(self._sounds)))]
        wav = wav_bytes(sound + self._rng.normal(0, 1e-3, len(sound)))  # The noise makes each answer unique.
        samples = decode(wav).samples
        return samples, wav if way == "whole" else caller.speak(np.array_split(samples, 4))


def _is_stored(given: SentAnswer, turn: Turn, store: Store) -> bool:
    """Return whether a turn holds the whole answer, transcribed and analysed.

    A turn that is marked as a technical fault does not count, because the rating would leave it out.
    """
    if not (turn.analysis and turn.transcript and turn.transcript.outcome is not Outcome.FAULT):
        return False
    if isinstance(given, str) or not turn.recording:
        return isinstance(given, str) and turn.transcript.text == given
    stored = np.frombuffer(pcm_of(decode(store.recordings.read(turn.recording)).samples), np.int16)
    return len(stored) == len(given) and np.allclose(stored, np.frombuffer(pcm_of(given), np.int16), atol=2)


def discrepancies(acknowledged: dict[str, list[SentAnswer]], store: Store) -> Iterator[str]:
    """Yield a message for each acknowledged answer that is not stored intact, and each session not rated once."""
    for session_id, answers in acknowledged.items():
        session = store.sessions.get(session_id)
        turns = [turn for turn in session.turns if turn.answered_at]
        if len(turns) != len(answers) or len(session.ratings) != 1:
            yield f"{session_id}: {len(answers)} answers, {len(turns)} stored, {len(session.ratings)} ratings"
        for given, turn in zip(answers, turns, strict=False):
            if not _is_stored(given, turn, store):
                yield f"{session_id}: turn {turn.number} is not what was acknowledged, or was not heard"


def _faults(parts: Rig, disk: Path | None, short: bool, rng: random.Random) -> dict[str, Callable[[], None]]:
    """Return the functions that cause each fault, by the fault's description."""

    def restart(kill: Callable[[], None], start: Callable[[], None]) -> None:
        kill()
        time.sleep(DOWN_S)
        start()

    def fill(disk: Path) -> None:
        with filled(disk):
            time.sleep(4 * DOWN_S)
        # PostgreSQL may stop when it cannot write its log, and must then be restarted.
        if parts.database.process and parts.database.process.poll() is not None:
            restart(parts.database.kill, parts.database.start)

    web = rng.choice(list(parts.webs.values()))
    faults = {
        "a replica killed": lambda: rng.choice(parts.replicas("recognizer")).kill(),
        "a web process killed": web.kill if short else lambda: restart(web.kill, web.start),
        "the database killed": lambda: restart(parts.database.kill, parts.database.start),
        "a node killed": parts.node.kill,
    }
    return faults | ({"the disk filled": lambda: fill(disk)} if disk else {})


def _await_turns(candidates: Sequence[SimulatedCandidate], running: Sequence[Future[None]]) -> None:
    """Wait until each candidate has finished two more turns, so that at least one of them began after this call."""
    due = [each.turns + 2 for each in candidates]
    while any(each.turns < count for each, count in zip(candidates, due, strict=True)):
        for each in filter(Future.done, running):
            each.result()
        time.sleep(0.1)


def _broken_web_processes(parts: Rig) -> Iterator[str]:
    """Yield a message for each running web process that cannot take a turn. The balancer's retries would hide it."""
    for port, web in parts.webs.items():
        if web.process and web.process.poll() is None:
            with unpooled_client(f"http://127.0.0.1:{port}") as client:
                try:
                    (caller := CandidateClient(client, CODE)).answer({"text": SENTENCES[0]})
                    caller.listen()
                except (httpx.HTTPError, TimeoutError):
                    yield f"the web process on port {port} cannot take a turn by itself"


def drill(logs: Path, seed: int, short: bool, disk: Path | None = None) -> list[str]:
    """Run the failure drill, and return a message for each problem found.

    The short form has fewer candidates, one replica of each engine and a smaller Whisper.
    """
    rng, stop = random.Random(seed), threading.Event()
    variables = {"MENSETSU_TRIAL": "on", "MENSETSU_CAPACITY": "100", "MENSETSU_REPLY_MODEL": "off"}
    variables |= {"MENSETSU_REPLICAS": "1", "MENSETSU_WHISPER_MODEL": "base"} if short else {}
    sounds = [decode(each).samples for each in build_voice([CODE]).speak([Line(text, CODE) for text in SENTENCES])]
    with rig(disk or logs, logs, variables) as parts, contextlib.closing(open_store(parts.settings)) as store:
        balancer = Balancer(list(parts.webs), seed)
        with httpx.Client(base_url="http://127.0.0.1", transport=balancer, timeout=90, trust_env=False) as client:
            candidates = [SimulatedCandidate(client, sounds, seed + number) for number in range(2 if short else 4)]
            faults = list(_faults(parts, disk, short, rng).items())
            with ThreadPoolExecutor(len(candidates)) as pool:
                try:
                    _await_turns(candidates, running := [pool.submit(each.sit, stop) for each in candidates])
                    for name, fault in rng.sample(faults, len(faults)):
                        time.sleep(rng.random())
                        began = time.monotonic()
                        balancer.retries.clear()
                        fault()
                        _await_turns(candidates, running)
                        took_s = time.monotonic() - began
                        say(f"{name}: all two turns further after {took_s:.0f} s. Retries: {dict(balancer.retries)}")
                finally:
                    stop.set()
            for each in running:
                each.result()
            acknowledged = {key: given for each in candidates for key, given in each.acknowledged.items()}
            Server(client, store).finish(*acknowledged)
        say(f"{sum(map(len, acknowledged.values()))} answers were acknowledged, in {len(acknowledged)} interviews.")
        return [*discrepancies(acknowledged, store), *_broken_web_processes(parts), *parts.exposed()]


def main(
    seed: int = 0,
    short: bool = False,
    disk: Annotated[Path | None, typer.Option(help="A small file system for the stores, which is filled.")] = None,
) -> None:
    say(f"The logs are in {(logs := tempfile.mkdtemp(prefix='drill-'))}.")
    problems = drill(Path(logs), seed, short, disk)
    say("\n".join(problems) or "None was lost or counted twice, and each interview has one rating.")
    raise typer.Exit(bool(problems))


if __name__ == "__main__":
    typer.run(main)
