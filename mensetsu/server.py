"""Running the server. It listens at once, and /health answers 503 until the models have run."""

from __future__ import annotations

import asyncio
import contextlib
import gc
import logging
import os
import signal
import socket
import sys
import threading
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from joblib import cpu_count

from mensetsu.data.errors import InputError
from mensetsu.data.language_codes import CODES
from mensetsu.hosting import start_engines
from mensetsu.runtime.cluster import connected
from mensetsu.runtime.logs import configure_logging
from mensetsu.runtime.memory import loading, start_memory_trimmer
from mensetsu.runtime.workers import Recipe
from mensetsu.settings import Settings
from mensetsu.wiring import Hosting, build_interviewer

if TYPE_CHECKING:
    from mensetsu.interviewer import Interviewer
    from mensetsu.seating import SeatCounter

SHUTDOWN_S = 60
"""How long the running requests may take after SIGTERM or Ctrl-C. compose.yaml waits longer than this."""
CORES_PER_WEB_PROCESS, MAX_WEB_PROCESSES = 3, 16
MAX_ON_POSTGRESQL = 5
"""The most web processes whose connections fit within PostgreSQL's default limit of 100."""

OnReady = Callable[[str, "Interviewer"], None]
"""Called once, with the server's address and its interviewer, when every web process is ready."""

log = logging.getLogger(__name__)


def _listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        raise InputError(f"cannot listen on {host}, port {port}: {error.strerror}. Try another --port") from None


def web_processes(settings: Settings, cores: int) -> int:
    """Return how many web processes to run. The engines need the rest of the cores."""
    if os.name == "posix":
        most = MAX_ON_POSTGRESQL if (settings.database_url or "").startswith("postgres") else MAX_WEB_PROCESSES
        return settings.web_processes or min(max(cores // CORES_PER_WEB_PROCESS, 1), most)
    if (settings.web_processes or 1) > 1:
        raise InputError("MENSETSU_WEB_PROCESSES: several web processes need Linux or macOS")
    return 1


def run(
    settings: Settings,
    host: str,
    port: int,
    on_ready: OnReady,
    ray: bool = False,
    recipes: Mapping[str, Recipe[Any]] | None = None,
) -> None:
    """Serve until SIGTERM or Ctrl-C. `recipes` replace the engines of the same names, as a benchmark may need."""
    configure_logging()
    start_memory_trimmer()
    count, listening = web_processes(settings, cpu_count()), _listen(host, port)
    shown = "localhost" if host in ("127.0.0.1", "0.0.0.0", "::") else f"[{host}]" if ":" in host else host
    address = f"http://{shown}:{listening.getsockname()[1]}"
    with contextlib.ExitStack() as stack:
        cluster = stack.enter_context(connected(settings)) if ray else None
        # uvicorn raises the signal again when it has stopped, which would leave no time to close the workers.
        signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
        hosting = stack.enter_context(contextlib.closing(start_engines(settings, CODES, cluster, recipes)))
        # The rest of the server is imported only here, while the engines load.
        with loading():
            from mensetsu.data.store.backup.restore import serving
            from mensetsu.seating import SeatCounter

            stack.enter_context(serving(settings.home))
            interviewer = stack.enter_context(contextlib.closing(build_interviewer(settings, hosting=hosting)))
        seats = SeatCounter(settings, interviewer, count, cluster, remember=not recipes)
        start = _Start(interviewer, seats, lambda: on_ready(address, interviewer))
        try:
            if count == 1:
                _serve_here(settings, listening, interviewer, start)
            else:
                _serve_in_children(settings, listening, hosting, interviewer, count, start)
        finally:
            log.info("The server has stopped.")
        if start.failure:
            raise start.failure


class _Start:
    """Warms up the models and counts the seats, in a thread, while /health answers 503."""

    def __init__(self, interviewer: Interviewer, seats: SeatCounter, announce: Callable[[], None]) -> None:
        self._interviewer, self._seats, self.announce = interviewer, seats, announce
        self.failure: Exception | None = None

    def begin(self, on_ready: Callable[[], None], stop: Callable[[], None], await_others: Callable[[], None]) -> None:
        def work() -> None:
            try:
                self._interviewer.warm_up()
                await_others()
                self._seats.count()
            except Exception as error:
                self.failure = None if self._interviewer.closed else error
                stop()
            else:
                gc.freeze()
                self._interviewer.ready.set()
                threading.Thread(target=self._seats.follow, daemon=True).start()
                on_ready()

        threading.Thread(target=work, daemon=True).start()


def _serve_here(settings: Settings, listening: socket.socket, interviewer: Interviewer, start: _Start) -> None:
    from mensetsu.app import create_app
    from mensetsu.http_server import catch_up, http_server

    def on_ready() -> None:
        start.announce()
        interviewer.service.follow_ups.start()
        interviewer.job_runner.start()
        catch_up(interviewer)

    server = http_server(create_app(settings, interviewer), SHUTDOWN_S)
    # The engines close before the loop does, since the loop waits for any turn that is stuck in one.
    with asyncio.Runner(loop_factory=server.config.get_loop_factory()) as loop, contextlib.closing(interviewer):
        start.begin(on_ready, lambda: setattr(server, "should_exit", True), lambda: None)
        loop.run(server.serve([listening]))


def _serve_in_children(
    settings: Settings, listening: socket.socket, hosting: Hosting, interviewer: Interviewer, count: int, start: _Start
) -> None:
    from mensetsu.web_processes import WebProcesses

    def on_ready() -> None:
        children.wait_until_serving()
        start.announce()

    stop = threading.Event()
    with contextlib.closing(WebProcesses(settings, listening, hosting, interviewer, count, SHUTDOWN_S)) as children:
        start.begin(on_ready, stop.set, children.wait_until_warm)
        children.supervise(stop)
