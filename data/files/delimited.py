"""Reads text whose cells are separated by commas, semicolons, tabs or bars."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from statistics import median_low

from mensetsu.data.errors import InputError, TooLargeError
from mensetsu.data.files.grids import MAX_COLUMNS, Grid, Line
from mensetsu.data.files.headers import MAX_TITLE_ROWS, Schema, find_header

DELIMITERS = ",;\t|"
# The ways of telling a spreadsheet that a CSV cell is text: ="007", '007 and '=x.
GUARDED = re.compile(r"""="([^"]*)"|'([=+\-@＝＋－＠].*|\d+)""", re.DOTALL)


def read_delimited(text: str, name: str, schema: Schema, max_lines: int) -> Grid:
    """Return the first `max_lines` non-empty rows, using the delimiter that reveals the most known columns.

    Counting delimiters would not work, because names and answers are full of commas.
    """
    delimiter = max(DELIMITERS, key=lambda each: _fit(text, name, each, schema))
    lines = []
    for number, cells in islice(_rows(text, name, delimiter), max_lines):
        if any(cells[MAX_COLUMNS:]):
            message = f"{name}, row {number}: a table may hold at most {MAX_COLUMNS} columns"
            raise TooLargeError(message, "table_too_wide", row=number, limit=MAX_COLUMNS)
        lines.append(_line(number, cells))
    return Grid("", lines)


def _fit(text: str, name: str, delimiter: str, schema: Schema) -> tuple[int, int, bool]:
    """Score a delimiter by the top rows, as far as they can be parsed with it."""
    lines = []
    with suppress(InputError):
        for number, cells in islice(_rows(text, name, delimiter), MAX_TITLE_ROWS + 2):
            lines.append(_line(number, cells))
    header = find_header(Grid("", lines), schema)
    if header.found:
        return len(header.found), len(header.lines[0].cells), delimiter == ","
    return 0, median_low([len(line.cells) for line in lines] or [0]), delimiter != ","


def _rows(text: str, name: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    number = 0
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        for number, cells in enumerate(reader, 1):
            if cells and "".join(cells).strip():
                yield number, cells
    except csv.Error as error:
        message = f'{name}, row {number + 1}: check the quotation marks (") in this row: {error}'
        raise InputError(message, "table_quotes", row=number + 1) from None


def _line(number: int, cells: list[str]) -> Line:
    return Line(number, [_unguarded(cell.strip()) for cell in cells[:MAX_COLUMNS]])


def _unguarded(cell: str) -> str:
    """Remove the quoting that marks a CSV cell as text for a spreadsheet."""
    match = GUARDED.fullmatch(cell)
    return (match[1] or match[2] or "") if match else cell
