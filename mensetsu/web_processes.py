"""Several web processes on one listening socket. They share the engines of their parent, which keeps them running."""

from __future__ import annotations

import asyncio
import contextlib
import gc
import logging
import os
import signal
import socket
import tempfile
import threading
import time
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import NamedTuple

from mensetsu.app import create_app
from mensetsu.data.errors import InputError
from mensetsu.data.store.jobs import FINAL_PASS
from mensetsu.http_server import catch_up, http_server
from mensetsu.interviewer import Interviewer
from mensetsu.runtime.hosts import LazyHost
from mensetsu.runtime.priority import LivePriority
from mensetsu.runtime.processes import SPAWN, set_up_child
from mensetsu.runtime.remote import RemoteHost, share_hosts
from mensetsu.settings import Settings
from mensetsu.speech.asr.model_choice import WhisperModels
from mensetsu.web.metrics import SHARED_FOLDER
from mensetsu.web.relay import Relay
from mensetsu.wiring import Hosting, build_interviewer

POLL_S = 0.5
HOSTS_SOCKET, PARENT = "hosts", "parent"

log = logging.getLogger(__name__)


class Status(NamedTuple):
    """What a web process has to learn from its parent."""

    seats: int
    restarts: int


class _Orders(NamedTuple):
    """What every web process is started with."""

    settings: Settings
    listening: socket.socket
    folder: Path
    processes: int
    engines: list[str]
    whisper: WhisperModels | None
    shutdown_s: float


class WebProcesses:
    """The parent's side: it starts the web processes, replaces one that dies, and stops them."""

    def __init__(
        self,
        settings: Settings,
        listening: socket.socket,
        hosting: Hosting,
        interviewer: Interviewer,
        count: int,
        shutdown_s: float,
    ) -> None:
        self._interviewer, self._priority = interviewer, hosting.priority
        # Only this user may enter the folder. It is not in the home, because a socket's path must be short.
        self._folder = tempfile.TemporaryDirectory(prefix="mensetsu-", dir="/tmp", ignore_cleanup_errors=True)
        folder = Path(self._folder.name)
        self._orders = _Orders(settings, listening, folder, count, list(hosting.hosts), hosting.whisper, shutdown_s)
        self._warm, self._serving = ([threading.Event() for _ in range(count)] for _ in range(2))
        self._live, self._lock = set[int](), threading.Lock()
        os.environ[SHARED_FOLDER] = str(folder)
        self._stop_sharing = share_hosts(folder / HOSTS_SOCKET, {**hosting.hosts, PARENT: LazyHost(lambda: self)})
        self._processes = [self._start(index) for index in range(count)]

    def wait_until_warm(self) -> None:
        for event in self._warm:
            event.wait()

    def wait_until_serving(self) -> None:
        for event in self._serving:
            event.wait()

    def supervise(self, stop: threading.Event) -> None:
        """Replace each process that dies, until `stop` is set. The others serve its sessions meanwhile."""
        while not stop.wait(POLL_S):
            for index, process in enumerate(self._processes):
                if not process.is_alive():
                    if not self._serving[index].is_set():
                        raise InputError("a web process ended as it started: the log above says why")
                    log.warning("Web process %s ended with status %s, and is being restarted.", index, process.exitcode)
                    self.report_live(index, False)
                    self._processes[index] = self._start(index)

    def close(self) -> None:
        """Let the processes finish the requests in hand, and then end them."""
        self._orders.listening.close()
        deadline = time.monotonic() + self._orders.shutdown_s + 1
        try:
            for process in self._processes:
                process.terminate()
            for process in self._processes:
                process.join(max(deadline - time.monotonic(), 0))
        finally:
            for process in self._processes:
                process.kill()
                process.join()
            del os.environ[SHARED_FOLDER]
            self._stop_sharing()
            self._folder.cleanup()

    def report(self, index: int, serving: bool) -> Status:
        """Note that a process is warmed up or serving. Wait until the server is ready, and return its status."""
        (self._serving if serving else self._warm)[index].set()
        self._interviewer.ready.wait()
        return Status(self._interviewer.service.capacity, self._interviewer.restarts())

    def report_live(self, index: int, live: bool) -> None:
        """Note whether a process has live work, which the engines' background work gives way to."""
        with self._lock:
            if live and index not in self._live:
                self._live.add(index)
                self._priority.__enter__()
            elif not live and index in self._live:
                self._live.remove(index)
                self._priority.__exit__()

    def _start(self, index: int) -> BaseProcess:
        process = SPAWN.Process(target=_web_process, args=(self._orders, index, self._serving[index].is_set()))
        process.start()
        return process


def _web_process(orders: _Orders, index: int, is_replacement: bool) -> None:
    set_up_child("web")
    try:
        _serve(orders, index, is_replacement)
    except Exception:
        log.exception("A web process failed.")
        os._exit(1)
    os._exit(0)  # A thread may still be waiting for an engine. What it was doing is stored.


def _serve(orders: _Orders, index: int, is_replacement: bool) -> None:
    path = orders.folder / HOSTS_SOCKET
    parent = RemoteHost[WebProcesses](path, PARENT)
    priority = LivePriority(lambda live: parent.call(WebProcesses.report_live, index, live))
    hosting = Hosting({name: RemoteHost(path, name) for name in orders.engines}, orders.whisper, priority)
    interviewer = build_interviewer(orders.settings, hosting=hosting)
    sessions, app = interviewer.service.store.sessions, create_app(orders.settings, interviewer)
    relay = Relay(app, orders.folder, index, orders.processes, lambda key: sessions.with_speech_key(key).id)
    server = http_server(relay, orders.shutdown_s)

    def report(serving: bool) -> None:
        interviewer.service.capacity, restarts = parent.call(WebProcesses.report, index, serving)
        interviewer.restarts = lambda: restarts

    def start() -> None:
        # If an engine fails at the first start, the parent meets the same error, and tells it once.
        with contextlib.suppress(Exception):
            interviewer.warm_up()
        gc.freeze()
        report(serving=False)
        interviewer.ready.set()
        interviewer.service.follow_ups.start()
        # Some jobs keep their place in memory, so only the final pass is spread over the processes.
        interviewer.job_runner.start(kinds=[FINAL_PASS] if index else None)
        if is_replacement or not index:
            threading.Thread(target=catch_up, args=(interviewer,), daemon=True).start()
        while True:
            report(serving=True)
            time.sleep(POLL_S)

    async def serve() -> None:
        async with relay.listening():
            await server.serve([orders.listening])

    threading.Thread(target=start, daemon=True).start()
    if is_replacement:
        interviewer.ready.wait()  # It would answer 503 to requests that the others can serve.
    # uvicorn raises the signal again when it has stopped, which would cut off the other processes' requests.
    signal.signal(signal.SIGTERM, lambda *_: setattr(server, "should_exit", True))
    asyncio.Runner(loop_factory=server.config.get_loop_factory()).run(serve())
