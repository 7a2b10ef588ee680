"""The server's log, which holds nothing that a person said or sent.

Our own messages name only sessions, jobs and routes. An error's message and a library's are left out, since they may
quote their input: SQLAlchemy its parameters, pydantic its values, a voice its text.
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

OWN_WORDS = ("mensetsu", "uvicorn.error")
REMOTE_FRAME = re.compile(r'^  File "[^"\n]+\.py", line \d+, in [\w<>]+\n', re.MULTILINE)
DATABASE_CODES = ("sqlite_errorname", "sqlstate")

log = logging.getLogger(__name__)


def _named(error: BaseException) -> str:
    """Its class, with the reason where that comes from a fixed list."""
    name = f"{type(error).__module__}.{type(error).__qualname__}".removeprefix("builtins.")
    if isinstance(error, OSError) and isinstance(error.errno, int) and error.errno > 0:
        return f"{name}: {os.strerror(error.errno)}"
    return ": ".join([name, *(str(code) for field in DATABASE_CODES if (code := getattr(error, field, None)))])


def _trace(error: BaseException, seen: set[int]) -> str:
    if id(error) in seen:
        return ""
    seen.add(id(error))
    before = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
    inside = error.exceptions if isinstance(error, BaseExceptionGroup) else ()
    causes = "".join(_trace(each, seen) for each in (before, *inside) if each is not None)
    # A worker's traceback comes back as text.
    remote = type(error).__name__ == "_RemoteTraceback"
    frames = REMOTE_FRAME.findall(str(error)) if remote else traceback.format_tb(error.__traceback__)
    return f"{causes}Traceback (most recent call last):\n{''.join(frames)}{_named(error)}\n"


class Discreet(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        moment = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        own = record.name.startswith(OWN_WORDS)
        message = record.getMessage().strip() if own else f"a message from {record.pathname}, line {record.lineno}"
        trace = _trace(error, set()) if record.exc_info and (error := record.exc_info[1]) is not None else ""
        return f"{moment} {record.levelname} {record.name}: {message}\n{trace}".rstrip()


def _uncaught(event: Any) -> None:
    log.error("An error was not caught.", exc_info=event.exc_value)


def _warned(message: Warning | str, category: type[Warning], filename: str, lineno: int, *_: Any, **__: Any) -> None:
    log.warning("%s from %s, line %d", category.__name__, filename, lineno)


def keep_log() -> None:
    """Send all that this process reports to standard error, discreetly."""
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(Discreet())
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.getLogger("mensetsu").setLevel(logging.INFO)
    threading.excepthook = sys.unraisablehook = _uncaught
    warnings.showwarning = _warned
