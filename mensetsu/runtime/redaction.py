"""Describes errors for the log, with as much of their messages as cannot quote a person.

A message may hold its input: SQLAlchemy quotes its parameters, pydantic its values, and a voice its text. So nothing is
kept for looking harmless. A part is kept only if it is known to come from a program, and the rest becomes "…".
"""

from __future__ import annotations

import dis
import itertools
import os
import re
import sqlite3
import sys
import traceback
from collections.abc import Iterable, Iterator
from pathlib import Path
from types import CodeType

from pydantic import BaseModel, ValidationError

from mensetsu.data.errors import UnavailableError
from mensetsu.runtime.devices import DEVICE_ERROR

HIDDEN, MAX_CHARS = "…", 400
PLACEHOLDER = re.compile(r"%(?:\(\w+\))?[-#0-9.]*[a-zA-Z]|\{[^{}]*\}")
QUOTED = re.compile(r"""['"`«»„“”「].*""", re.DOTALL)
BUILT_IN_TYPE = re.compile(r"'(NoneType|bool|int|float|str|bytes|list|tuple|dict|set|function)'")
INTERPRETER_ERRORS = (TypeError, IndexError, ArithmeticError, RecursionError, MemoryError)
"""When Python itself raises one of these, the first line of its message puts any value in quotation marks."""
NUMERIC_LIBRARIES = ("torch", "numpy", "scipy", "ctranslate2", "onnxruntime", "safetensors")
"""The packages whose compiled code is given arrays, and no text."""
DEVICE_FAULT = re.compile(rf"{DEVICE_ERROR.pattern}|libcu|bad_alloc|out of memory")
SQLSTATES_WITHOUT_DATA = ("08", "0A", "23", "25", "28", "3D", "3F", "40", "425", "427", "42P", "53", "55", "57", "58")
"""How the codes begin of PostgreSQL's errors whose first line names only tables, columns, files and users."""
WORKER_TRACE = "worker_trace"
"""The attribute in which an exception carries its description from a worker process. Pickling drops its traceback."""


def _strings(constants: Iterable[object]) -> Iterator[str]:
    for each in constants:
        if isinstance(each, str):
            yield each
        elif isinstance(each, tuple | frozenset):
            yield from _strings(each)


def literal_parts(message: str, codes: Iterable[CodeType]) -> str:
    """Return a message with only those phrases that stand as literals in the given functions' source."""
    literals, message = {each for code in codes for each in _strings(code.co_consts)}, message[: 10 * MAX_CHARS]
    if message in literals or message in map(repr, literals):
        return message
    kept = [False] * len(message)
    for phrase in {part for each in literals for part in PLACEHOLDER.split(each) if " " in part and len(part) > 3}:
        for match in re.finditer(re.escape(phrase), message):
            kept[match.start() : match.end()] = [True] * len(phrase)
    runs = itertools.groupby(zip(kept, message, strict=True), key=lambda pair: pair[0])
    return "".join("".join(letter for _, letter in run) if keep else HIDDEN for keep, run in runs)


def _first_line(error: BaseException) -> str:
    return str(error).strip().partition("\n")[0]


def _unquoted(message: str) -> str:
    """Cut a message at its first quotation mark."""
    return QUOTED.sub(HIDDEN, message)


def _os_message(number: int, filename: object) -> str:
    """Describe an operating system's error by its number, and as much of its file's path as is on disk."""
    places = (Path(filename), *Path(filename).parents[:-1]) if isinstance(filename, str | Path) else ()
    found = next((each for each in places if each.is_absolute() and os.path.lexists(each)), None)
    return os.strerror(number) + (f": {found}{'' if found == places[0] else '/' + HIDDEN}" if found else "")


def _field_names(model: type[BaseModel]) -> Iterator[str]:
    for each in model.__subclasses__():
        yield from itertools.chain(each.model_fields, _field_names(each))


def _validation_message(error: ValidationError) -> str:
    """Name the fields that failed and how. A part of a field's path that is no field's name is a key of the input."""
    fields = set(_field_names(BaseModel))
    problems = (
        (
            ".".join(str(part) if part in fields or isinstance(part, int) else HIDDEN for part in each["loc"]),
            each["type"],
        )
        for each in error.errors()
    )
    return f"{error.title}: {', '.join(f'{place} {kind}'.strip() for place, kind in problems)}"


def _message_by_origin(error: BaseException) -> str:
    """Return the safe part of a message, going by the code that raised it."""
    if not (trace := error.__traceback__):
        return HIDDEN if str(error) else ""
    while trace.tb_next:
        trace = trace.tb_next
    code, package = trace.tb_frame.f_code, str(trace.tb_frame.f_globals.get("__name__")).partition(".")[0]
    if dis.opname[code.co_code[trace.tb_lasti]] not in ("RAISE_VARARGS", "RERAISE"):
        # Compiled code raised it, and its literals cannot be read.
        line = _first_line(error)
        if isinstance(error, AttributeError | NameError):
            return line if not error.name or error.name in code.co_names else _unquoted(line)
        is_numeric = package in NUMERIC_LIBRARIES or (type(error) is RuntimeError and DEVICE_FAULT.search(line))
        if isinstance(error, INTERPRETER_ERRORS) or (is_numeric and not isinstance(error, KeyError)):
            return _unquoted(BUILT_IN_TYPE.sub(r"\1", line))
    return literal_parts(str(error), [code])


def safe_message(error: BaseException) -> str:
    """Return what the log may show of an exception's message."""
    if isinstance(number := getattr(error, "errno", None), int) and number > 0 and isinstance(error, OSError):
        return _os_message(number, error.filename)
    if isinstance(error, ValidationError):
        return _validation_message(error)
    # A worker has no need of SQLAlchemy. The cause, which is logged too, has the database's own message.
    if (errors := sys.modules.get("sqlalchemy.exc")) and isinstance(error, errors.StatementError):
        return _unquoted(" ".join((error.statement or "").replace('"', "").split()))
    if isinstance(error, sqlite3.Error):
        return f"{getattr(error, 'sqlite_errorname', '')} {_unquoted(_first_line(error))}".strip()
    if hasattr(error, "sqlstate"):  # An error of psycopg, which may not be installed. A lost connection has no code.
        is_safe = error.sqlstate.startswith(SQLSTATES_WITHOUT_DATA) if error.sqlstate else _is_outage(error)
        lead = re.sub(r"[^A-Za-z_ ].*", HIDDEN, _first_line(error))
        return f"{error.sqlstate or ''} {_first_line(error) if is_safe else lead}".strip()
    if isinstance(error, UnavailableError):
        return _unquoted(_first_line(error))
    if isinstance(error, ImportError):
        return _first_line(error)
    return _message_by_origin(error)


def _is_outage(error: BaseException) -> bool:
    return any(kind.__name__ == "OperationalError" for kind in type(error).__mro__)


def one_line(message: str) -> str:
    return " ".join(message.split())[:MAX_CHARS]


def safe_trace(error: BaseException, seen: frozenset[int] = frozenset()) -> str:
    """Format the tracebacks of an exception and its causes, with the safe parts of their messages."""
    if id(error) in seen:
        return ""
    name = f"{type(error).__module__}.{type(error).__qualname__}".removeprefix("builtins.")
    frames = traceback.format_tb(error.__traceback__)
    if causes := getattr(error, WORKER_TRACE, ""):
        message = "in a worker, as above"
    else:
        before = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
        inside = error.exceptions if isinstance(error, BaseExceptionGroup) else ()
        causes = "".join(safe_trace(each, seen | {id(error)}) for each in (before, *inside) if each is not None)
        message = one_line(safe_message(error))
    return f"{causes}Traceback (most recent call last):\n{''.join(frames)}{': '.join(filter(None, (name, message)))}\n"


def attach_trace(error: BaseException) -> None:
    """Describe an exception while its traceback is at hand, before it is sent to another process."""
    setattr(error, WORKER_TRACE, safe_trace(error))
