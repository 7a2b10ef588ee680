"""A real server in a home of its own, and a candidate who speaks to it as the page does."""

from __future__ import annotations

import contextlib
import os
import re
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import httpx
import numpy as np
import psutil

from mensetsu.data.errors import InputError
from mensetsu.data.store import Store
from mensetsu.data.store.accounts import Role, User
from mensetsu.interview.streams import send_chunks

PATIENCE_S = 600


class Server:
    def __init__(self, process: subprocess.Popen[str], client: httpx.Client, store: Store) -> None:
        self._process, self.client, self.store = psutil.Process(process.pid), client, store
        self._staff = {"Authorization": f"Bearer {store.accounts.issue(User(name='bench', role=Role.ADMIN))}"}

    def finish(self, session_id: str) -> None:
        """End an interview, and wait for its rating."""
        self.client.post(f"/api/v1/sessions/{session_id}/finish", headers=self._staff).raise_for_status()
        deadline = time.monotonic() + PATIENCE_S
        while not self.store.sessions.get(session_id).ratings:
            if time.monotonic() > deadline:
                raise TimeoutError(f"session {session_id} was not rated")
            time.sleep(0.2)

    def memory_gb(self) -> float:
        """Resident, over all its processes. Libraries that they share are counted in each."""
        return sum(each.memory_info().rss for each in (self._process, *self._process.children(recursive=True))) / 1e9


@contextlib.contextmanager
def server() -> Iterator[Server]:
    with tempfile.TemporaryDirectory() as home:
        own = {"MENSETSU_HOME": home, "MENSETSU_TRIAL": "on"}
        own |= {"MENSETSU_DATABASE_URL": "", "MENSETSU_RECORDINGS_URL": ""}
        command = [sys.executable, "-m", "mensetsu", "serve", "--port", "0"]
        with subprocess.Popen(command, env=os.environ | own, stderr=subprocess.PIPE, encoding="utf-8") as process:
            assert process.stderr is not None
            try:
                printed = ""
                while not (found := re.search(r"http://localhost:(\d+)", printed)):
                    if not (line := process.stderr.readline()):
                        raise InputError(f"the server did not start: {printed.strip()}")
                    printed += line
                threading.Thread(target=sys.stderr.writelines, args=(process.stderr,), daemon=True).start()
                with (
                    httpx.Client(
                        base_url=f"http://127.0.0.1:{found[1]}", timeout=PATIENCE_S, trust_env=False
                    ) as client,
                    contextlib.closing(Store(Path(home))) as store,
                ):
                    yield Server(process, client, store)
            finally:
                process.terminate()


class Caller:
    """One trial interview."""

    def __init__(self, client: httpx.Client, language: str) -> None:
        entry = {"trial": True, "language": language, "consent": True}
        self.standing = client.post("/api/v1/sessions", json=entry).raise_for_status().json()
        self.id, self._client = self.standing["id"], client
        self._headers = {"Authorization": f"Bearer {self.standing['token']}"}

    @property
    def turn(self) -> int | None:
        return self.standing["next"] and self.standing["next"]["turn"]

    def listen(self) -> bytes:
        """The sound of what the interviewer says now."""
        url = self.standing["next"]["audio_url"] if self.turn else self.standing["message_audio_url"]
        return self._client.get(url).raise_for_status().content

    def speak(self, blocks: Iterable[np.ndarray]) -> dict[str, Any]:
        """Stream an answer, and give what Done would send."""

        def send(name: str, index: int, pcm: bytes) -> None:
            self._call("PUT", f"turns/{self.turn}/streams/{name}/{index}", content=pcm)

        return send_chunks(blocks, send)._asdict()

    def answer(self, body: dict[str, Any]) -> None:
        self.standing = self._call("PUT", f"turns/{self.turn}", json=body)
        while self.standing["state"] == "waiting":
            time.sleep(1)
            self.standing = self._call("GET", "state")

    def _call(self, method: str, path: str, **body: Any) -> dict[str, Any]:
        response = self._client.request(method, f"/api/v1/sessions/{self.id}/{path}", headers=self._headers, **body)
        return response.raise_for_status().json()
