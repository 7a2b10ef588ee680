"""Reads a CSV, TSV or XLSX table as people save them, finding its header row anywhere near the top."""

from __future__ import annotations

import csv
import io
import re
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from itertools import islice
from typing import Literal, NamedTuple

from mensetsu.data.errors import InputError, TooLargeError
from mensetsu.data.files.decoding import decode
from mensetsu.data.files.workbooks import MAX_COLUMNS, Lines, worksheets

MAX_TABLE_BYTES = 20_000_000
MAX_TITLE_ROWS = 30
"""The maximum number of non-blank rows above the header."""

DELIMITERS = ",;\t|"
ZIP_START = b"PK\x03\x04"
OLE_START = b"\xd0\xcf\x11\xe0"
SPREADSHEET_ERRORS = {"#N/A", "#NAME?", "#REF!", "#VALUE!", "#DIV/0!", "#NUM!", "#NULL!", "#SPILL!"}
# The two ways of telling a spreadsheet that a CSV cell is text: ="007" and '=x.
GUARDED = re.compile(r"""="([^"]*)"|'([=+\-@].*)""", re.DOTALL)

Columns = Mapping[str, Sequence[str]]
"""Maps each column's standard name to the other headers that are accepted for it."""


class LayoutError(InputError):
    """A file lacks a required column, or has more than one sheet that could be the table."""

    def __init__(self, code: Literal["no_column", "many_sheets"], message: str) -> None:
        super().__init__(message)
        self.code = code


class Row(NamedTuple):
    """One data row of a table."""

    number: int
    """The row's number as a spreadsheet shows it."""
    cells: dict[str, str]
    """The cells of the requested columns, by standard name. A column that the file lacks gives ""."""
    extra: dict[str, str]
    """The cells of all other columns, by header."""


class _Header(NamedTuple):
    """The row of a sheet that looks most like its header, and the rows below it."""

    number: int
    titles: list[str]
    found: set[str]
    below: Lines


def read_table(
    content: bytes, name: str, columns: Columns, required: Collection[str], max_rows: int = 20_000
) -> list[Row]:
    """Return the non-empty rows below a table's header. `name` is the file's name, for errors.

    `columns` maps each column's standard name to its other accepted headers, and `required` lists those that must
    exist.
    """
    if len(content) > MAX_TABLE_BYTES:
        raise TooLargeError(f"{name}: a table may hold at most {MAX_TABLE_BYTES:,} bytes")
    if content.startswith(OLE_START):
        raise InputError(f"{name}: an XLS file or a workbook with a password: save it as XLSX or CSV, without one")
    known = {match_key(title): column for column, aliases in columns.items() for title in (column, *aliases)}
    if content.startswith(ZIP_START):
        headers = {title: _find_header(lines, known, required) for title, lines in worksheets(content, name).items()}
    else:
        headers = {name: _find_text_header(decode(content, name), name, known, required)}

    tables = {
        title: _rows(header, name, columns, known, max_rows)
        for title, header in headers.items()
        if header.found and header.found.issuperset(required)
    }
    if not tables:
        raise LayoutError("no_column", f"{name}: {_what_is_missing(headers.values(), columns, required)}")
    filled = [title for title, rows in tables.items() if rows]
    if len(filled) > 1:
        both = f"the sheets {filled[0]!r} and {filled[1]!r} both hold such a table"
        raise LayoutError("many_sheets", f"{name}: {both}: save each as a file of its own")
    return tables[filled[0]] if filled else []


def match_key(text: str) -> str:
    """Normalise text for matching headers and labels: ignore case, character width, spacing and punctuation."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", text).casefold())


def read_id(cell: str, where: str) -> str:
    """Normalise an id to half-width characters and single spaces, with no invisible characters.

    Raise InputError, prefixed with `where`, if it is empty or a spreadsheet has rounded it, as in 1.2E+11.
    """
    spaced = " ".join(unicodedata.normalize("NFKC", cell).replace("−", "-").split())
    text = "".join(filter(str.isprintable, spaced)).strip()
    if not text:
        raise InputError(f"{where}: the id is missing")
    if re.fullmatch(r"\d([.,]\d+)?E\+\d+", text, re.IGNORECASE):
        raise InputError(
            f"{where}: a spreadsheet has rounded the id to {text}: format ids as text and enter them again"
        )
    return text


def _find_header(lines: Lines, known: Mapping[str, str], required: Collection[str]) -> _Header:
    """Among the top rows, return the first with all the required columns, or else the one that comes closest."""
    best = _Header(0, [], set(), lines)
    for number, cells in islice(lines, MAX_TITLE_ROWS + 1):
        found = {known[key] for key in map(match_key, cells[:MAX_COLUMNS]) if key in known}
        if found and found.issuperset(required):
            return _Header(number, cells, found, lines)
        if (len(found), sum(map(bool, cells))) > (len(best.found), sum(map(bool, best.titles))):
            best = _Header(number, cells, found, lines)
    return best


def _find_text_header(text: str, name: str, known: Mapping[str, str], required: Collection[str]) -> _Header:
    """Find the header of a text table, using the delimiter that reveals the most known columns.

    Counting delimiters would not work, because names and answers are full of commas.
    """

    def fit(delimiter: str) -> tuple[int, int]:
        with suppress(InputError):
            header = _find_header(_text_lines(text, name, delimiter), known, required)
            return len(header.found), len(header.titles)
        return 0, len(text)  # If no delimiter finds a header, this one wins and its quoting error is reported.

    return _find_header(_text_lines(text, name, max(DELIMITERS, key=fit)), known, required)


def _text_lines(text: str, name: str, delimiter: str) -> Lines:
    number = 0
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        for number, cells in enumerate(reader, 1):
            if "".join(cells).strip():
                yield number, [_unguarded(cell.strip()) for cell in cells]
    except csv.Error as error:
        raise InputError(f'{name}, row {number + 1}: check the quotation marks (") in this row: {error}') from None


def _unguarded(cell: str) -> str:
    """Remove the quoting that marks a CSV cell as text for a spreadsheet."""
    match = GUARDED.fullmatch(cell)
    return (match[1] or match[2] or "") if match else cell


def _what_is_missing(headers: Collection[_Header], columns: Columns, required: Collection[str]) -> str:
    best = max(headers, key=lambda header: (len(header.found), bool(header.titles)), default=None)
    if best is None or not best.titles:
        return "the file is empty"
    missing = [column for column in columns if column in (required or columns) and column not in best.found]
    wanted = " and ".join(
        f"{column!r} (or {', '.join(columns[column][:4])})" if columns[column] else repr(column) for column in missing
    )
    seen = ", ".join(repr(title[:30]) for title in islice(filter(None, best.titles), 8))
    return f"no column headed {wanted}: row {best.number} has {seen}"


def _column_indexes(header: _Header, name: str, known: Mapping[str, str]) -> dict[str, int]:
    """Return the index of each known column. A header with the standard name wins over one with an alias."""
    keys = [match_key(title) for title in header.titles]
    places = {}
    for column in sorted(header.found):
        own = [place for place, key in enumerate(keys) if key == match_key(column)]
        first, *others = own or [place for place, key in enumerate(keys) if known.get(key) == column]
        if others:
            raise InputError(
                f"{name}, row {header.number}: the columns {header.titles[first]!r} and {header.titles[others[0]]!r} "
                f"could both be the {column}: head only one of them {column!r}"
            )
        places[column] = first
    return places


def _rows(header: _Header, name: str, columns: Columns, known: Mapping[str, str], max_rows: int) -> list[Row]:
    width = len(header.titles)
    if any(header.titles[MAX_COLUMNS:]):
        raise TooLargeError(f"{name}: a table may hold at most {MAX_COLUMNS} columns")
    places = _column_indexes(header, name, known)
    others: dict[str, int] = {}
    for place, title in enumerate(header.titles):
        if title and place not in places.values():
            others[f"{title} ({place + 1})" if title in others else title] = place

    rows: list[Row] = []
    characters = 0
    for count, (number, cells) in enumerate(header.below, 1):
        if count > max_rows:
            raise TooLargeError(f"{name}: a table may hold at most {max_rows:,} rows")
        # A workbook stores repeated text only once, so the file's size does not limit the number of characters.
        characters += sum(map(len, cells))
        if characters > MAX_TABLE_BYTES:
            raise TooLargeError(f"{name}: a table may hold at most {MAX_TABLE_BYTES:,} characters")
        if any(cells[width:]):
            raise InputError(
                f"{name}, row {number}: more cells than the header's {width}: "
                "put quotation marks around a cell that holds the separator"
            )
        cells += [""] * (min(width, MAX_COLUMNS) - len(cells))
        wanted = dict.fromkeys(columns, "") | {column: cells[place] for column, place in places.items()}
        extra = {title: cells[place] for title, place in others.items()}
        for column, cell in wanted.items():
            if cell in SPREADSHEET_ERRORS:
                raise InputError(f"{name}, row {number}: the {column} is the spreadsheet error {cell}")
        repeats_header = all(cells[place] == header.titles[place] for place in places.values())
        if not repeats_header and (any(wanted.values()) or any(extra.values())):
            rows.append(Row(number, wanted, extra))
    return rows
