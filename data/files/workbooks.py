"""Reads XLSX, XLS and ODS workbooks in a process of their own, whose memory and time are limited.

A workbook of a few kilobytes can unpack to gigabytes, or send its parser round a loop forever.
"""

from __future__ import annotations

import os
import subprocess
import sys
import threading
from typing import Literal

from pydantic import TypeAdapter

from mensetsu.data.errors import InputError, TooLargeError
from mensetsu.data.files.grids import Grid

ZIP_START = b"PK\x03\x04"
OLE_START = b"\xd0\xcf\x11\xe0"
MAX_UNPACKED_BYTES = 50_000_000
MAX_CELLS, MAX_CHARACTERS = 2_000_000, 20_000_000
BASE_SECONDS, SECONDS_PER_MB, MAX_SECONDS = 6, 30, 120
"""The processor time that a workbook may take. It grows with the file, so a small one is refused soon."""
WAIT_FACTOR = 5
"""How much longer than its processor time a parser may take on a busy machine."""

Failure = Literal[
    "workbook_unreadable", "workbook_password", "workbook_unpacked", "workbook_too_large", "workbook_too_complex"
]
Parsed = list[Grid] | Failure

_PARSED = TypeAdapter[Parsed](Parsed)
_PARSERS = threading.BoundedSemaphore(2)


def read_workbook(content: bytes, name: str, max_lines: int) -> list[Grid]:
    """Return the first `max_lines` non-empty rows of each sheet. `name` is the file's name, for errors."""
    parsed = parse_apart(content, max_lines)
    if isinstance(parsed, str):
        raise _refusal(parsed, name)
    return parsed


def parse_apart(content: bytes, max_lines: int) -> Parsed:
    """Run `workbook_parser.py` on a workbook, and return its result."""
    seconds = min(BASE_SECONDS + SECONDS_PER_MB * len(content) // 1_000_000, MAX_SECONDS)
    # With -P, a script in the user's folder is never imported in place of a library.
    command = [sys.executable, "-P", "-m", f"{__package__}.workbook_parser", str(max_lines), str(seconds)]
    # openpyxl imports numpy, whose threads would spend processor time on every core.
    environment = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    try:
        with _PARSERS:
            done = subprocess.run(
                command, input=content, capture_output=True, timeout=seconds * WAIT_FACTOR, env=environment
            )
    except subprocess.TimeoutExpired:
        return "workbook_too_complex"
    if done.returncode < 0 or b"MemoryError" in done.stderr:
        return "workbook_too_complex"
    if done.returncode:
        raise RuntimeError(f"the workbook parser failed: {done.stderr.decode(errors='replace')}")
    return _PARSED.validate_json(done.stdout)


def _refusal(code: Failure, name: str) -> InputError:
    alone = "copy the table alone into a new workbook, or save it as CSV"
    match code:
        case "workbook_unreadable":
            return InputError(f"{name}: not a readable XLSX, XLS or ODS workbook: save it again as XLSX or CSV", code)
        case "workbook_password":
            return InputError(f"{name}: the workbook has a password: save a copy without one", code)
        case "workbook_unpacked":
            message = f"{name}: a workbook may unpack to at most {MAX_UNPACKED_BYTES:,} bytes: {alone}"
            return TooLargeError(message, code, megabytes=MAX_UNPACKED_BYTES // 1_000_000)
        case "workbook_too_large":
            message = f"{name}: a workbook may hold at most {MAX_CELLS:,} cells and {MAX_CHARACTERS:,} characters"
            return TooLargeError(f"{message}: {alone}", code, cells=MAX_CELLS, characters=MAX_CHARACTERS)
        case "workbook_too_complex":
            return TooLargeError(f"{name}: the workbook would take too much memory or time to read: {alone}", code)
