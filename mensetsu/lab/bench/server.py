"""Benchmark helpers: a real server in a temporary home, and a client that calls it as the candidate's page does."""

from __future__ import annotations

import contextlib
import os
import re
import socket
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator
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
from mensetsu.lab.progress import say

TIMEOUT_S = 600
"""The seconds to wait for a response, a next question or a rating."""


class Server:
    """A running server, reached through its HTTP API with an admin token, and directly through its store."""

    def __init__(self, client: httpx.Client, store: Store) -> None:
        self.client, self.store = client, store
        self._staff = {"Authorization": f"Bearer {Users(store).issue(User(name='bench', role=Role.ADMIN))}"}

    def end(self, session_id: str) -> None:
        """End an interview, as staff would."""
        self.client.post(f"/api/v1/sessions/{session_id}/finish", headers=self._staff).raise_for_status()

    def seats(self, code: str) -> int:
        """Return how many candidates the server would let speak at once."""
        path = f"/api/v1/sittings/{self.store.sittings.trials(code).id}/forecast"
        return int(self.client.get(path, headers=self._staff).raise_for_status().json()["capacity"])

    def live_text(self, session_id: str, turn: int) -> str:
        """Return the live transcript of an answer."""
        transcript = self.store.sessions.get(session_id).turns[turn - 1].transcript
        return transcript.text if transcript else ""

    def finish(self, *session_ids: str) -> None:
        """End the given interviews, and wait until each has a rating."""
        for session_id in session_ids:
            self.end(session_id)
        for session_id in session_ids:
            deadline = time.monotonic() + TIMEOUT_S
            while not self.store.sessions.get(session_id).ratings:
                if time.monotonic() > deadline:
                    raise TimeoutError(f"session {session_id} was not rated")
                time.sleep(0.2)


class SpawnedServer(Server):
    """A server that the benchmark started, so that its processes are known, and how long it took to be healthy."""

    def __init__(self, client: httpx.Client, store: Store, pid: int, start_s: float) -> None:
        super().__init__(client, store)
        self._process, self.start_s = psutil.Process(pid), start_s

    def memory_gb(self) -> float:
        """Return the resident memory of all the server's processes, in GB. Shared libraries count once per process."""
        return sum(each.memory_info().rss for each in (self._process, *self._process.children(recursive=True))) / 1e9

    def cpu_s(self) -> dict[str, float]:
        """Return the CPU seconds that the server's processes have used so far, by the names that they go by."""
        used = defaultdict[str, float](float)
        for each in (self._process, *self._process.children(recursive=True)):
            with contextlib.suppress(psutil.NoSuchProcess):
                times = each.cpu_times()
                used["web" if each is self._process else each.name()] += times.user + times.system
        return dict(used)


def unpooled_client(address: str) -> httpx.Client:
    """Return an HTTP client for many threads to share, which opens a new connection for every request.

    Connections are not reused because httpx's pool can close an idle one just as another thread begins to use it.
    """
    headers, unlimited = {"Connection": "close"}, httpx.Limits()
    return httpx.Client(base_url=address, timeout=TIMEOUT_S, headers=headers, limits=unlimited, trust_env=False)


def _await_health(client: httpx.Client, process: subprocess.Popen[bytes], log: Path) -> None:
    while process.poll() is None:
        with contextlib.suppress(httpx.TransportError):
            if client.get("/health").is_success:
                return
        time.sleep(0.1)
    raise InputError(f"the server did not start: {log.read_text('utf-8', 'replace').strip()[-2000:]}")


@contextlib.contextmanager
def server(simulated: str | None = None, home: Path | None = None) -> Iterator[SpawnedServer]:
    """Run a server on a free port, with trial interviews on, and stop it on exit. Print any warnings that it logged.

    Its home is temporary unless one is given. `simulated` names the cost of a simulated recogniser to use.
    """
    with tempfile.TemporaryDirectory() as scratch, socket.create_server(("127.0.0.1", 0)) as probe:
        port, home, log = probe.getsockname()[1], home or Path(scratch, "home"), Path(scratch, "log")
        probe.close()
        own = {"MENSETSU_HOME": str(home), "MENSETSU_TRIAL": "on"}
        own |= {"MENSETSU_DATABASE_URL": "", "MENSETSU_RECORDINGS_URL": ""}
        program = ["mensetsu.lab.bench.simulated", simulated] if simulated else ["mensetsu", "serve", "--port"]
        command, began = [sys.executable, "-m", *program, str(port)], time.monotonic()
        with (
            log.open("wb") as errors,
            subprocess.Popen(command, env=os.environ | own, stderr=errors) as process,
            unpooled_client(f"http://127.0.0.1:{port}") as client,
        ):
            try:
                _await_health(client, process, log)
                start_s = time.monotonic() - began
                with contextlib.closing(store_at(home)) as store:
                    yield SpawnedServer(client, store, process.pid, start_s)
            finally:
                process.terminate()
                if re.search("WARNING|ERROR", logged := log.read_text("utf-8", "replace")):
                    say(logged)


def written_answers(code: str) -> list[list[str]]:
    """Return the answers of each model-written demo interview in one language."""
    interviews = [each for each in read_interviews(INTERVIEWS, Interview) if each.language == code]
    return [[turn.response for turn in each.turns if any(map(str.isalnum, turn.response))] for each in interviews]


class CandidateClient:
    """An HTTP client that takes one trial interview as a candidate.

    The client does not declare that it will speak, so it never has to queue for a seat.
    """

    def __init__(self, client: httpx.Client, language: str) -> None:
        entry = {"trial": True, "language": language, "consent": True}
        self.standing = client.post("/api/v1/sessions", json=entry).raise_for_status().json()
        self.id, self._client = self.standing["id"], client
        self.headers = {"Authorization": f"Bearer {self.standing['token']}"}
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
        response = self._client.request(method, f"/api/v1/sessions/{self.id}/{path}", headers=self.headers, **body)
        return response.raise_for_status().json()
