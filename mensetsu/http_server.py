"""What each web process does: serve HTTP, and carry on with the work that the last stop left."""

from __future__ import annotations

import logging
import sys

import uvicorn
from starlette.types import ASGIApp
from threadpoolctl import threadpool_limits

from mensetsu.admin.validation.jobs import queue_after_start
from mensetsu.interviewer import Interviewer
from mensetsu.runtime.logs import working_on

SWITCH_INTERVAL_S = 0.001
"""How long a busy thread, such as an export's, may keep the GIL from another. A turn asks for it hundreds of times."""

log = logging.getLogger(__name__)


def http_server(app: ASGIApp, shutdown_s: float) -> uvicorn.Server:
    """Ready this process to serve, and return its server."""
    # The tagger's matrices are tiny, and the threads of BLAS would spin after each product.
    threadpool_limits(1, "blas")
    sys.setswitchinterval(SWITCH_INTERVAL_S)
    return uvicorn.Server(
        uvicorn.Config(
            app, log_config=None, access_log=False, server_header=False, timeout_graceful_shutdown=int(shutdown_s)
        )
    )


def catch_up(interviewer: Interviewer) -> None:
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
