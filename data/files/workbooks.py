"""The cells of an XLSX workbook, as the text that a person sees in them."""

from __future__ import annotations

import io
import re
import warnings
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime, time
from typing import Any

from openpyxl import load_workbook
from openpyxl.utils import column_index_from_string
from openpyxl.utils.escape import unescape

from mensetsu.data.errors import InputError, TooLargeError

MAX_UNPACKED_BYTES = 50_000_000
MAX_COLUMNS = 200
EXCEL_ROWS = 1_048_576
EXCEL_DIGITS = 15

FORMAT_PART = re.compile(r'"([^"]*)"|\\(.)|([- ])|(0)')
MERGED = re.compile(rb'mergeCell ref="([A-Z]{1,3})(\d{1,7}):[A-Z]{1,3}(\d{1,7})"')

# They concern styles and drop-down lists that would be lost on saving, and we never save what we read.
warnings.filterwarnings("ignore", category=UserWarning, module="openpyxl")

Lines = Iterator[tuple[int, list[str]]]
"""Rows that hold something, each with the number that a spreadsheet shows beside it."""


def worksheets(content: bytes, name: str) -> dict[str, Lines]:
    """The visible sheets by title. Their rows are parsed as they are asked for."""
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise TooLargeError(f"{name}: a workbook may unpack to at most {MAX_UNPACKED_BYTES:,} bytes")
        results, formulas = (
            load_workbook(io.BytesIO(content), read_only=True, data_only=data_only, keep_links=False)
            for data_only in (True, False)
        )
        return {
            sheet.title: _lines(sheet, formulas[sheet.title], name)
            for sheet in results.worksheets
            if sheet.sheet_state == "visible"
        }
    except InputError:
        raise
    except Exception as error:  # openpyxl has no error of its own for a damaged file.
        raise InputError(f"{name}: not a readable XLSX workbook: save it again as XLSX or CSV") from error


def _merged_down(sheet: Any) -> dict[int, dict[int, int]]:
    """By first row and place in it, the last row of each merged cell. A sheet read row by row does not tell them."""
    merged = defaultdict[int, dict[int, int]](dict)
    with sheet._get_source() as source:
        for column, first, last in MERGED.findall(source.read()):
            merged[int(first)][column_index_from_string(column.decode()) - 1] = int(last)
    return merged


def _lines(results: Any, formulas: Any, name: str) -> Lines:
    # Some programs state a sheet's size wrongly, which would cut rows off.
    results.reset_dimensions()
    formulas.reset_dimensions()
    bounds = {"max_row": EXCEL_ROWS, "max_col": MAX_COLUMNS}
    rows = zip(results.iter_rows(**bounds), formulas.iter_rows(**bounds, values_only=True), strict=True)
    try:
        merged, above = _merged_down(results), dict[int, tuple[str, int]]()
        for number, (row, typed) in enumerate(rows, 1):
            if typed.count(None) == len(typed):
                continue
            cells = ["" if source is None else _shown(cell, source) for cell, source in zip(row, typed, strict=True)]
            above |= {place: (cells[place], last) for place, last in merged[number].items() if place < MAX_COLUMNS}
            if any(cells):
                for place, (text, last) in above.items():
                    cells[place] = text if number <= last else cells[place]
                yield number, cells
    except Exception as error:
        raise InputError(f"{name}: the sheet {results.title!r} is damaged: save it again as XLSX or CSV") from error


def _shown(cell: Any, source: Any) -> str:
    value = cell.value
    if value is None:
        # A script that writes a workbook stores no results, and takes any text that starts with = for a formula.
        return source if cell.data_type == "n" and isinstance(source, str) else ""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return _number(value, cell.number_format)
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    return str(unescape(str(value))).encode(errors="replace").decode().strip()


def _number(value: float, number_format: str) -> str:
    """Formats such as 00000, 00-000 and "S"0000 are how ids keep their zeros, so they are applied."""
    text = f"{value:.{EXCEL_DIGITS}G}"
    parts = FORMAT_PART.findall(number_format)
    places = sum(bool(zero) for *_, zero in parts)
    if not text.isdigit() or not places or FORMAT_PART.sub("", number_format):
        return text
    text = text.zfill(places)
    first = len(text) - places + 1
    digits = iter([text[:first], *text[first:]])
    return "".join(next(digits) if zero else "".join(literal) for *literal, zero in parts).strip()
