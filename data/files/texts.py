"""Reads texts from a file: one plain text, JSON Lines with a `text` field, or a table with a `text` column."""

from __future__ import annotations

import gzip
import io
import re
import sys
import zlib
from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel, ValidationError

from mensetsu.data.errors import InputError, TooLargeError, describe
from mensetsu.data.files.decoding import decode
from mensetsu.data.files.tables import TABLE_SUFFIXES, read_table
from mensetsu.data.files.workbooks import OLE_START, ZIP_START

MAX_BYTES, MAX_ROWS = 20_000_000, 100_000
COLUMNS = {"text": ("sentence", "本文", "文章", "テキスト"), "id": ()}
GZIP_START, DOCUMENT_STARTS = b"\x1f\x8b", (b"%PDF-", b"{\\rtf", ZIP_START, OLE_START)
JSON_START = re.compile(r"""\s*(\[\s*)?\{\s*["'}]""")


class Text(NamedTuple):
    """One text from a file, with its location and any id that the file gives it."""

    text: str
    place: str
    """The file's name for messages, with the line or row if the file holds several texts."""
    id: str | int | float | None = None


class _Line(BaseModel):
    text: str
    id: str | int | float | None = None


def _content(path: Path, name: str) -> bytes:
    try:
        with nullcontext(sys.stdin.buffer) if str(path) == "-" else path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
        if content.startswith(GZIP_START) and len(content) <= MAX_BYTES:
            content = gzip.GzipFile(fileobj=io.BytesIO(content)).read(MAX_BYTES + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(f"{name}: {getattr(error, 'strerror', None) or error}") from None
    if len(content) > MAX_BYTES:
        raise TooLargeError(f"{name}: a file of texts may hold at most {MAX_BYTES // 1_000_000} MB")
    return content


def _json_lines(content: str, name: str) -> Iterator[Text]:
    for number, line in enumerate(content.split("\n"), 1):
        if line := line.removeprefix("\ufeff").strip():
            try:
                found = _Line.model_validate_json(line)
            except ValidationError as error:
                problem = describe(error).replace("at line 1 column", "at column")
                raise InputError(
                    f'{name}, line {number}: {problem} (expected {{"text": "..."}} on each line)'
                ) from None
            yield Text(found.text, f"{name}, line {number}", found.id)


def read_texts(path: Path) -> list[Text]:
    """Return the texts in a file, which may be gzipped. The path "-" means standard input."""
    name = "standard input" if str(path) == "-" else str(path)
    content, suffix = _content(path, name), Path(path.name.lower().removesuffix(".gz")).suffix
    if suffix in TABLE_SUFFIXES:
        rows = read_table(content, name, COLUMNS, ("text",), MAX_ROWS)
        texts = [Text(row.cells["text"], f"{name}, row {row.number}", row.cells["id"] or None) for row in rows]
    elif content.startswith(DOCUMENT_STARTS):
        raise InputError(f"{name}: a PDF, Word or other formatted file: save it as plain text")
    elif not (text := re.sub(r"\r+\n?", "\n", decode(content, name))).strip():
        texts = []
    elif suffix in (".jsonl", ".ndjson", ".json") or JSON_START.match(text):
        texts = list(_json_lines(text, name))
    else:
        texts = [Text(text, name)]
    if not texts:
        raise InputError(f"{name}: it is empty")
    return texts
