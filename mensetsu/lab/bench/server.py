"""Benchmark helpers: a real server in a temporary home, and a client that calls it as the candidate's page does."""

from __future__ import annotations

import contextlib
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import httpx
import numpy as np
import psutil

from mensetsu.admin.accounts.users import Users
from mensetsu.admin.demo.home import INTERVIEWS
from mensetsu.admin.storage import store_at
from mensetsu.data.errors import InputError
from mensetsu.data.interviews import Interview, read_interviews
from mensetsu.data.store import Store
from mensetsu.data.store.accounts import Role, User
from mensetsu.interview.streams import send_chunks
from mensetsu.speech.audio import in_real_time

TIMEOUT_S = 600
"""The seconds to wait for a response, a next question or a rating."""
BLOCK_S, BLOCKS, BLOCKS_AT_PAUSE, QUIET_BLOCKS = 0.05, 10, 4, 3
"""How the candidate's page batches audio for upload.

Audio comes in blocks of `BLOCK_S` seconds, and is sent every `BLOCKS` blocks, or every `BLOCKS_AT_PAUSE` once
`QUIET_BLOCKS` in a row have been quiet.
"""


class Server:
    """A running server, reached through its HTTP API with an admin token, and directly through its store."""

    def __init__(self, client: httpx.Client, store: Store) -> None:
        self.client, self.store = client, store
        self._staff = {"Authorization": f"Bearer {Users(store).issue(User(name='bench', role=Role.ADMIN))}"}

    def finish(self, *session_ids: str) -> None:
        """End the given interviews, and wait until each has a rating."""
        for session_id in session_ids:
            self.client.post(f"/api/v1/sessions/{session_id}/finish", headers=self._staff).raise_for_status()
        for session_id in session_ids:
            deadline = time.monotonic() + TIMEOUT_S
            while not self.store.sessions.get(session_id).ratings:
                if time.monotonic() > deadline:
                    raise TimeoutError(f"session {session_id} was not rated")
                time.sleep(0.2)


class SpawnedServer(Server):
    """A server that the benchmark started, so that its process and its number of seats (`capacity`) are known."""

    def __init__(self, client: httpx.Client, store: Store, pid: int, capacity: int) -> None:
        super().__init__(client, store)
        self._process, self.capacity = psutil.Process(pid), capacity

    def memory_gb(self) -> float:
        """Return the resident memory of all the server's processes, in GB. Shared libraries count once per process."""
        return sum(each.memory_info().rss for each in (self._process, *self._process.children(recursive=True))) / 1e9


def unpooled_client(address: str) -> httpx.Client:
    """Return an HTTP client for many threads to share, which opens a new connection for every request.

    Connections are not reused because httpx's pool can close an idle one just as another thread begins to use it.
    """
    headers, unlimited = {"Connection": "close"}, httpx.Limits()
    return httpx.Client(base_url=address, timeout=TIMEOUT_S, headers=headers, limits=unlimited, trust_env=False)


@contextlib.contextmanager
def server() -> Iterator[SpawnedServer]:
    """Run `mensetsu serve` on a free port, with a temporary home and trial interviews on, and stop it on exit."""
    with tempfile.TemporaryDirectory() as home:
        own = {"MENSETSU_HOME": home, "MENSETSU_TRIAL": "on"}
        own |= {"MENSETSU_DATABASE_URL": "", "MENSETSU_RECORDINGS_URL": ""}
        command = [sys.executable, "-m", "mensetsu", "serve", "--port", "0"]
        with (
            subprocess.Popen(command, env=os.environ | own, stderr=subprocess.PIPE, encoding="utf-8") as process,
            ThreadPoolExecutor(1) as copying,
        ):
            assert process.stderr is not None
            try:
                printed = ""
                while not (found := re.search(r"(?s)http://localhost:(\d+).*seats: (\d+)", printed)):
                    if not (line := process.stderr.readline()):
                        raise InputError(f"the server did not start: {printed.strip()}")
                    printed += line
                copying.submit(sys.stderr.writelines, process.stderr)
                with (
                    unpooled_client(f"http://127.0.0.1:{found[1]}") as client,
                    contextlib.closing(store_at(Path(home))) as store,
                ):
                    yield SpawnedServer(client, store, process.pid, int(found[2]))
            finally:
                process.terminate()


def written_answers(code: str) -> list[list[str]]:
    """Return the answers of each model-written demo interview in one language."""
    interviews = [each for each in read_interviews(INTERVIEWS, Interview) if each.language == code]
    return [[turn.response for turn in each.turns if any(map(str.isalnum, turn.response))] for each in interviews]


def page_chunks(samples: np.ndarray) -> Iterator[np.ndarray]:
    """Yield audio in real time, in chunks like those of the candidate's page: every 0.5 s, or sooner in a pause."""
    waiting, quiet, soft = [], 0, 0.1 * samples.std()
    for block in in_real_time(samples, BLOCK_S):
        waiting.append(block)
        quiet = quiet + 1 if block.std() < soft else 0
        if len(waiting) >= (BLOCKS_AT_PAUSE if quiet >= QUIET_BLOCKS else BLOCKS):
            yield np.concatenate(waiting)
            waiting = []
    if waiting:
        yield np.concatenate(waiting)


class CandidateClient:
    """An HTTP client that takes one trial interview as a candidate.

    The client does not declare that it will speak, so it never has to queue for a seat.
    """

    def __init__(self, client: httpx.Client, language: str) -> None:
        entry = {"trial": True, "language": language, "consent": True}
        self.standing = client.post("/api/v1/sessions", json=entry).raise_for_status().json()
        self.id, self._client = self.standing["id"], client
        self._headers = {"Authorization": f"Bearer {self.standing['token']}"}
        self._await_question()

    @property
    def turn(self) -> int | None:
        """The number of the turn that awaits an answer, or None once the interview is over."""
        return self.standing["next"] and self.standing["next"]["turn"]

    def listen(self) -> bytes:
        """Download the audio of the current question, or of the closing message if the interview is over."""
        url = self.standing["next"]["audio_url"] if self.turn else self.standing["message_audio_url"]
        return self._client.get(url).raise_for_status().content

    def speak(self, blocks: Iterable[np.ndarray]) -> dict[str, Any]:
        """Stream an answer's audio, and return the request body that `answer` needs to submit it."""

        def send(name: str, index: int, pcm: bytes) -> None:
            self._call("PUT", f"turns/{self.turn}/streams/{name}/{index}", content=pcm)

        return send_chunks(blocks, send)._asdict()

    def answer(self, body: dict[str, Any] | bytes, turn: int | None = None) -> None:
        """Submit an answer, as a JSON body or as the bytes of an audio file, and wait for the next question."""
        sent = {"content" if isinstance(body, bytes) else "json": body}
        self.standing = self._call("PUT", f"turns/{turn or self.turn}", **sent)
        self._await_question()

    def _await_question(self) -> None:
        deadline = time.monotonic() + TIMEOUT_S
        while self.standing["state"] == "waiting":
            if time.monotonic() > deadline:
                raise TimeoutError(f"session {self.id} got no next question")
            time.sleep(1)
            self.standing = self._call("GET", "state")

    def _call(self, method: str, path: str, **body: Any) -> dict[str, Any]:
        response = self._client.request(method, f"/api/v1/sessions/{self.id}/{path}", headers=self._headers, **body)
        return response.raise_for_status().json()
