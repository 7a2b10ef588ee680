"""Configures the server's log so that it holds nothing that a person said or sent.

Our own messages name only sessions, jobs and routes. Exception messages and libraries' log messages are left out, since
they may quote their input: SQLAlchemy quotes its parameters, pydantic its values, and a voice its text.
"""

from __future__ import annotations

import logging
import os
import re
import sys
import threading
import traceback
import warnings
from datetime import UTC, datetime
from typing import Any

TRUSTED_LOGGERS = ("mensetsu", "uvicorn.error")
"""The name prefixes of the loggers whose messages are written in full."""
REMOTE_FRAME = re.compile(r'^  File "[^"\n]+\.py", line \d+, in [\w<>]+\n', re.MULTILINE)
DATABASE_CODES = ("sqlite_errorname", "sqlstate")
"""The attributes in which the SQLite and PostgreSQL drivers give an exception's error code."""

log = logging.getLogger(__name__)


def _describe_error(error: BaseException) -> str:
    """Return an exception's class name, with its OS or database error code if it has one, but never its message."""
    name = f"{type(error).__module__}.{type(error).__qualname__}".removeprefix("builtins.")
    if isinstance(error, OSError) and isinstance(error.errno, int) and error.errno > 0:
        return f"{name}: {os.strerror(error.errno)}"
    return ": ".join([name, *(str(code) for field in DATABASE_CODES if (code := getattr(error, field, None)))])


def _trace(error: BaseException, seen: set[int]) -> str:
    """Format the tracebacks of an exception and its causes, without their messages."""
    if id(error) in seen:
        return ""
    seen.add(id(error))
    before = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
    inside = error.exceptions if isinstance(error, BaseExceptionGroup) else ()
    causes = "".join(_trace(each, seen) for each in (before, *inside) if each is not None)
    # A worker's traceback comes back as text.
    remote = type(error).__name__ == "_RemoteTraceback"
    frames = REMOTE_FRAME.findall(str(error)) if remote else traceback.format_tb(error.__traceback__)
    return f"{causes}Traceback (most recent call last):\n{''.join(frames)}{_describe_error(error)}\n"


class RedactingFormatter(logging.Formatter):
    """A log formatter that leaves out exception messages and other libraries' messages, which may quote a person."""

    def format(self, record: logging.LogRecord) -> str:
        moment = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        trusted = record.name.startswith(TRUSTED_LOGGERS)
        message = record.getMessage().strip() if trusted else f"a message from {record.pathname}, line {record.lineno}"
        trace = _trace(error, set()) if record.exc_info and (error := record.exc_info[1]) is not None else ""
        return f"{moment} {record.levelname} {record.name}: {message}\n{trace}".rstrip()


def _log_uncaught(event: Any) -> None:
    log.error("An error was not caught.", exc_info=event.exc_value)


def _log_warning(
    message: Warning | str, category: type[Warning], filename: str, lineno: int, *_: Any, **__: Any
) -> None:
    log.warning("%s from %s, line %d", category.__name__, filename, lineno)


def configure_logging() -> None:
    """Send this process's logs, warnings and uncaught thread errors to standard error, without personal data."""
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(RedactingFormatter())
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.getLogger("mensetsu").setLevel(logging.INFO)
    threading.excepthook = sys.unraisablehook = _log_uncaught
    warnings.showwarning = _log_warning
