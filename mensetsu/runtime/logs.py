"""Configures the server's log so that it holds nothing that a person said or sent.

Our own messages name only sessions, jobs and routes. Of exceptions' and libraries' messages, only the parts that
`redaction` finds safe are written. Each line names the request or the job that it belongs to.
"""

from __future__ import annotations

import inspect
import logging
import sys
import threading
import traceback
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import UTC, datetime
from typing import Any

from mensetsu.runtime.redaction import literal_parts, one_line, safe_trace

TRUSTED_LOGGERS = ("mensetsu", "uvicorn.error")
"""The name prefixes of the loggers whose messages are written in full."""
WORK: ContextVar[Callable[[], str]] = ContextVar("work", default=lambda: "")
"""A function that names the request or the job that this thread or task works on."""

log = logging.getLogger(__name__)


def current_work() -> str:
    return WORK.get()()


@contextmanager
def working_on(name: str) -> Iterator[None]:
    """Add `name` to every line that this thread logs during the block. It must hold nothing personal."""
    token = WORK.set(lambda: name)
    try:
        yield
    finally:
        WORK.reset(token)


def _from_a_library(message: str, path: str, line: int) -> str:
    """Return the parts of a message that are literals of the file that is logging it, and where it comes from."""
    codes = [frame.f_code for frame, _ in traceback.walk_stack(inspect.currentframe())]
    safe = literal_parts(message, [code for code in codes if code.co_filename == path])
    return f"{one_line(safe)} (from {path}, line {line})"


class RedactingFormatter(logging.Formatter):
    """A log formatter that leaves out whatever may quote a person, in exceptions and in other libraries' messages."""

    def format(self, record: logging.LogRecord) -> str:
        moment = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        message = record.getMessage().strip()
        if not record.name.startswith(TRUSTED_LOGGERS):
            message = _from_a_library(message, record.pathname, record.lineno)
        work = f" [{name}]" if (name := current_work()) else ""
        trace = safe_trace(error) if record.exc_info and (error := record.exc_info[1]) is not None else ""
        return f"{moment} {record.levelname} {record.name}{work}: {message}\n{trace}".rstrip()


def _log_uncaught(event: Any) -> None:
    log.error("An error was not caught.", exc_info=event.exc_value)


def _log_warning(
    message: Warning | str, category: type[Warning], filename: str, lineno: int, *_: Any, **__: Any
) -> None:
    log.warning("%s: %s", category.__name__, _from_a_library(str(message), filename, lineno))


def configure_logging() -> None:
    """Send this process's logs, warnings and uncaught thread errors to standard error, without personal data."""
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(RedactingFormatter())
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.getLogger("mensetsu").setLevel(logging.INFO)
    threading.excepthook = sys.unraisablehook = _log_uncaught
    warnings.showwarning = _log_warning
