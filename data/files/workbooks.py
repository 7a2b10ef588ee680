"""Reading of XLSX workbooks. Each cell is read as the text that a person sees in it."""

from __future__ import annotations

import io
import re
import warnings
import zipfile
from collections import defaultdict
from collections.abc import Callable, Iterator
from datetime import datetime, time
from functools import partial
from typing import Any

from openpyxl import load_workbook
from openpyxl.reader.excel import ExcelReader
from openpyxl.utils import column_index_from_string
from openpyxl.utils.escape import unescape

from mensetsu.data.errors import InputError, TooLargeError

MAX_UNPACKED_BYTES = 50_000_000
MAX_COLUMNS = 200
EXCEL_ROWS = 1_048_576
EXCEL_DIGITS = 15
"""The number of significant digits that Excel keeps."""

FORMAT_PART = re.compile(r'"([^"]*)"|\\(.)|([- ])|(0)')
"""One part of a number format: quoted text, an escaped character, a hyphen or space, or the digit placeholder 0."""
MERGED = re.compile(rb'mergeCell ref="([A-Z]{1,3})(\d{1,7}):[A-Z]{1,3}(\d{1,7})"')

# openpyxl warns of styles and drop-down lists that saving would lose, but these workbooks are never saved.
warnings.filterwarnings("ignore", category=UserWarning, module="openpyxl")

Lines = Iterator[tuple[int, list[str]]]
"""The non-empty rows of a table, as pairs of the row's number (from 1) and its cells."""


def worksheets(content: bytes, name: str) -> dict[str, Lines]:
    """Return the rows of each visible sheet by its title, parsed lazily. `name` is the file's name in errors."""
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise TooLargeError(f"{name}: a workbook may unpack to at most {MAX_UNPACKED_BYTES:,} bytes")
        # This is what `load_workbook` does, but the reader also knows which file in the archive holds each sheet.
        reader = ExcelReader(io.BytesIO(content), read_only=True, data_only=True, keep_links=False)
        reader.read()
        read_xml = {
            sheet.name: partial(reader.archive.read, link.target) for sheet, link in reader.parser.find_sheets()
        }
        formulas = load_workbook(io.BytesIO(content), read_only=True, data_only=False, keep_links=False)
        return {
            sheet.title: _lines(sheet, formulas[sheet.title], read_xml[sheet.title], name)
            for sheet in reader.wb.worksheets
            if sheet.sheet_state == "visible"
        }
    except InputError:
        raise
    except Exception as error:  # openpyxl has no error of its own for a damaged file.
        raise InputError(f"{name}: not a readable XLSX workbook: save it again as XLSX or CSV") from error


def _merged_ranges(xml: bytes) -> dict[int, dict[int, int]]:
    """Return the last row of each merged range in a sheet's XML, by its first row and then its column index.

    openpyxl reports merged ranges only outside read-only mode, where it loads every cell into memory.
    """
    merged = defaultdict[int, dict[int, int]](dict)
    for column, first, last in MERGED.findall(xml):
        merged[int(first)][column_index_from_string(column.decode()) - 1] = int(last)
    return merged


def _lines(results: Any, formulas: Any, read_xml: Callable[[], bytes], name: str) -> Lines:
    """Yield a sheet's non-empty rows. A cell that is merged downwards repeats its text in each of its rows.

    `results` and `formulas` are the same sheet, opened with its formulas' stored results and with the formulas.
    """
    # Some programs state a sheet's size wrongly, which would cut rows off.
    results.reset_dimensions()
    formulas.reset_dimensions()
    bounds = {"max_row": EXCEL_ROWS, "max_col": MAX_COLUMNS}
    rows = zip(results.iter_rows(**bounds), formulas.iter_rows(**bounds, values_only=True), strict=True)
    try:
        merged, above = _merged_ranges(read_xml()), dict[int, tuple[str, int]]()
        for number, (row, sources) in enumerate(rows, 1):
            if sources.count(None) == len(sources):
                continue
            pairs = zip(row, sources, strict=True)
            cells = ["" if source is None else _cell_text(cell, source) for cell, source in pairs]
            above |= {column: (cells[column], last) for column, last in merged[number].items() if column < MAX_COLUMNS}
            if any(cells):
                for column, (text, last) in above.items():
                    if number <= last:
                        cells[column] = text
                yield number, cells
    except Exception as error:
        raise InputError(f"{name}: the sheet {results.title!r} is damaged: save it again as XLSX or CSV") from error


def _cell_text(cell: Any, source: Any) -> str:
    """Return a cell's value as text. `source` is what was entered in the cell, which may be a formula."""
    value = cell.value
    if value is None:
        # A script that writes a workbook stores no results, and takes any text that starts with = for a formula.
        return source if cell.data_type == "n" and isinstance(source, str) else ""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return _number_text(value, cell.number_format)
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    return str(unescape(str(value))).encode(errors="replace").decode().strip()


def _number_text(value: float, number_format: str) -> str:
    """Return a number as text. Apply only formats such as 00000, 00-000 and "S"0000, which keep an id's zeros."""
    text = f"{value:.{EXCEL_DIGITS}G}"
    parts = FORMAT_PART.findall(number_format)
    places = sum(bool(zero) for *_, zero in parts)
    if not text.isdigit() or not places or FORMAT_PART.sub("", number_format):
        return text
    text = text.zfill(places)
    first = len(text) - places + 1
    digits = iter([text[:first], *text[first:]])
    return "".join(next(digits) if zero else "".join(literal) for *literal, zero in parts).strip()
