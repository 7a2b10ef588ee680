"""Running the application: it listens at once, and loads its models behind /health."""

from __future__ import annotations

import logging
import signal
import socket
import sys
import threading
from collections.abc import Callable

import uvicorn

from mensetsu.app import create_app
from mensetsu.data.errors import InputError
from mensetsu.settings import Settings
from mensetsu.web.logs import keep_log
from mensetsu.wiring import Interviewer, build_interviewer

SHUTDOWN_S = 60
"""How long the requests in hand may take after SIGTERM or Ctrl-C. compose.yaml waits longer than this."""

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
            interviewer.service.advance(session_id)
        except Exception:
            log.exception("Session %s could not be carried on. Its answers are kept.", session_id)


def run(settings: Settings, host: str, port: int, on_ready: Callable[[str, Interviewer], None]) -> None:
    keep_log()
    listening = _listen(host, port)
    shown = "localhost" if host in ("127.0.0.1", "0.0.0.0", "::") else f"[{host}]" if ":" in host else host
    interviewer, failures = build_interviewer(settings, in_workers=True), list[Exception]()

    def warm_up() -> None:
        try:
            interviewer.warm_up()
        except Exception as error:
            if not server.should_exit:
                failures.append(error)
            server.should_exit = True
        else:
            on_ready(f"http://{shown}:{listening.getsockname()[1]}", interviewer)
            interviewer.background.start()
            _catch_up(interviewer)

    # uvicorn raises the signal again when it has stopped, which would leave no time to close the workers.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    try:
        app = create_app(settings, interviewer)
        server = uvicorn.Server(
            uvicorn.Config(
                app, log_config=None, access_log=False, server_header=False, timeout_graceful_shutdown=SHUTDOWN_S
            )
        )
        threading.Thread(target=warm_up, daemon=True).start()
        server.run([listening])
    finally:
        interviewer.close()
        log.info("The server has stopped.")
    if failures:
        raise failures[0]
