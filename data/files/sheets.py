"""Writes CSV and XLSX tables, so that a spreadsheet never treats people's text as a formula."""

from __future__ import annotations

import codecs
import csv
import io
import math
import re
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain
from typing import Any

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

Cell = str | int | float | bool | None

# The characters that XML cannot hold. Tabs and line breaks are allowed.
UNWRITABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
# Japanese Excel starts a formula at the full-width signs too.
FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]")
MIN_COLUMN_WIDTH = 14


def csv_bytes(header: Sequence[str], rows: Iterable[Sequence[Cell]]) -> Iterator[bytes]:
    """Yield a UTF-8 CSV file row by row. It starts with a byte-order mark, without which Excel garbles Japanese."""
    yield codecs.BOM_UTF8
    for row in chain([header], rows):
        line = io.StringIO()
        csv.writer(line).writerow(_csv_cell(_writable(cell)) for cell in row)
        yield line.getvalue().encode()


def xlsx_bytes(header: Sequence[str], rows: Iterable[Sequence[Cell]]) -> Iterator[bytes]:
    """Yield an XLSX file in chunks. The rows are buffered in a temporary file, so they need not fit in memory."""
    book = Workbook(write_only=True)
    sheet = book.create_sheet()
    sheet.freeze_panes = "A2"
    titles = [_xlsx_cell(sheet, title) for title in header]
    for number, title in enumerate(titles, 1):
        title.font = Font(bold=True)
        sheet.column_dimensions[get_column_letter(number)].width = max(MIN_COLUMN_WIDTH, len(title.value) + 2)
    sheet.append(titles)
    for row in rows:
        sheet.append([_xlsx_cell(sheet, cell) for cell in row])
    with tempfile.TemporaryFile() as file:
        book.save(file)
        file.seek(0)
        yield from iter(partial(file.read, io.DEFAULT_BUFFER_SIZE * 16), b"")


def _writable(cell: Cell) -> Cell:
    if isinstance(cell, str):
        return UNWRITABLE.sub(" ", cell)
    return None if isinstance(cell, float) and not math.isfinite(cell) else cell


def _csv_cell(cell: Cell) -> Cell:
    if isinstance(cell, bool):
        return str(cell).lower()
    return f"'{cell}" if isinstance(cell, str) and FORMULA.match(cell) else cell


def _xlsx_cell(sheet: Any, value: Cell) -> Any:
    cell = WriteOnlyCell(sheet, _writable(value))
    if isinstance(value, str):
        cell.data_type = "s"
        # The text format keeps it text after someone edits the cell, too.
        cell.number_format = "@"
    return cell
