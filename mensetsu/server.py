"""Running the server. It listens at once, and /health answers 503 until the models have loaded."""

from __future__ import annotations

import asyncio
import contextlib
import logging
import signal
import socket
import sys
import threading
from collections.abc import Callable
from functools import partial

import uvicorn

from mensetsu.admin.validation.jobs import queue_after_start
from mensetsu.app import create_app
from mensetsu.data.errors import InputError
from mensetsu.interview.capacity import measured_capacity
from mensetsu.interviewer import Interviewer
from mensetsu.runtime.cluster import Cluster, connected
from mensetsu.runtime.logs import configure_logging, working_on
from mensetsu.runtime.memory import start_memory_trimmer
from mensetsu.settings import Settings
from mensetsu.wiring import build_interviewer

SHUTDOWN_S = 60
"""How long the running requests may take after SIGTERM or Ctrl-C. compose.yaml waits longer than this."""

OnReady = Callable[[str, Interviewer], None]
"""Called with the server's address and its interviewer, once the models have loaded."""

log = logging.getLogger(__name__)


def _listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        raise InputError(f"cannot listen on {host}, port {port}: {error.strerror}. Try another --port") from None


def _catch_up(interviewer: Interviewer) -> None:
    """Carry on with the answers that were acknowledged just before the last stop."""
    for session_id in interviewer.service.store.sessions.waiting():
        try:
            with working_on(f"session {session_id}"):
                interviewer.service.advance(interviewer.service.store.sessions.get(session_id))
        except Exception:
            log.exception("Session %s could not be carried on. Its answers are kept.", session_id)
    try:
        queue_after_start(interviewer.service)
    except Exception:
        log.exception("Ratings by an earlier version could not be looked for.")


def _capacity(interviewer: Interviewer, cluster: Cluster | None) -> int:
    service = interviewer.service
    each = measured_capacity(service.engines, service.engines.voice, next(iter(service.packs.values())))
    return each * (min(cluster.replicas, cluster.machines) if cluster else 1)


def run(settings: Settings, host: str, port: int, on_ready: OnReady, ray: bool = False) -> None:
    configure_logging()
    start_memory_trimmer()
    listening = _listen(host, port)
    shown = "localhost" if host in ("127.0.0.1", "0.0.0.0", "::") else f"[{host}]" if ":" in host else host
    with connected(settings) if ray else contextlib.nullcontext() as cluster:
        _serve(settings, listening, partial(on_ready, f"http://{shown}:{listening.getsockname()[1]}"), cluster)


def _serve(
    settings: Settings, listening: socket.socket, on_ready: Callable[[Interviewer], None], cluster: Cluster | None
) -> None:
    # uvicorn raises the signal again when it has stopped, which would leave no time to close the workers.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    interviewer, failures = build_interviewer(settings, in_workers=True, cluster=cluster), list[Exception]()

    def warm_up() -> None:
        try:
            interviewer.warm_up()
            interviewer.service.capacity = settings.capacity or _capacity(interviewer, cluster)
        except Exception as error:
            if not server.should_exit:
                failures.append(error)
            server.should_exit = True
        else:
            interviewer.ready.set()
            on_ready(interviewer)
            interviewer.job_runner.start()
            _catch_up(interviewer)

    config = uvicorn.Config(
        create_app(settings, interviewer),
        log_config=None,
        access_log=False,
        server_header=False,
        timeout_graceful_shutdown=SHUTDOWN_S,
    )
    server = uvicorn.Server(config)
    try:
        # The engines close before the loop does, since the loop waits for any turn that is stuck in one.
        with asyncio.Runner(loop_factory=config.get_loop_factory()) as loop, contextlib.closing(interviewer):
            threading.Thread(target=warm_up, daemon=True).start()
            loop.run(server.serve([listening]))
    finally:
        log.info("The server has stopped.")
    if failures:
        raise failures[0]
