"""Reads the sheets of an XLSX workbook."""

from __future__ import annotations

import io
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import IO, Any
from xml.etree.ElementTree import iterparse

from openpyxl.reader.excel import ExcelReader
from openpyxl.utils import range_boundaries
from openpyxl.utils.datetime import from_excel
from openpyxl.utils.escape import unescape
from openpyxl.xml.constants import MAX_ROW, SHEET_MAIN_NS

from mensetsu.data.files.cells import cell_text, grid_of
from mensetsu.data.files.grids import MAX_COLUMNS, Grid, Line, Merge

ROW, COLUMN, MERGE, FORMULA, VALUE = (f"{{{SHEET_MAIN_NS}}}{tag}" for tag in ("row", "col", "mergeCell", "f", "v"))
EAST_ASIAN_DATES = {*range(27, 32), 36, *range(50, 59)}
"""The built-in formats of dates such as 2027年4月1日, which openpyxl takes for numbers."""
LAST_DATE = 2_958_465


@dataclass
class _Layout:
    """What openpyxl reports of a sheet only outside read-only mode, where it loads every cell into memory."""

    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    merges: list[Merge] = field(default_factory=list)
    formulas: dict[str | None, str] = field(default_factory=dict)
    """The formulas that have no stored result, by their cell's coordinate."""


def read_xlsx(content: bytes, max_lines: int) -> Iterator[Grid]:
    # This is what `load_workbook` does, but the reader also knows which file in the archive holds each sheet.
    reader = ExcelReader(io.BytesIO(content), read_only=True, data_only=True, keep_links=False)
    reader.read()
    parts = {sheet.name: link.target for sheet, link in reader.parser.find_sheets()}
    for sheet in reader.wb.worksheets:
        if sheet.sheet_state != "visible":
            yield Grid(sheet.title, [], hidden=True)
            continue
        with reader.archive.open(parts[sheet.title]) as xml:
            layout = _layout(xml)
        yield grid_of(sheet.title, _rows(sheet, layout), sorted(layout.hidden_columns), layout.merges, max_lines)


def _layout(xml: IO[bytes]) -> _Layout:
    layout, number = _Layout(), 0
    for _, element in iterparse(xml):
        if element.tag == MERGE:
            left, top, right, bottom = range_boundaries(element.attrib["ref"])
            if left and top:
                layout.merges.append(Merge(top, bottom, left - 1, right - 1))
        elif element.tag == COLUMN and _is_hidden(element.attrib, "width"):
            first, last = (int(element.attrib[edge]) for edge in ("min", "max"))
            layout.hidden_columns.update(range(max(first - 1, 0), min(last, MAX_COLUMNS)))
        elif element.tag == ROW:
            number = int(float(element.get("r", number + 1)))
            if _is_hidden(element.attrib, "ht"):
                layout.hidden_rows.add(number)
            # A script that writes a workbook stores no results, and takes any text that starts with = for a formula.
            for cell in element:
                if cell.find(FORMULA) is not None and not cell.findtext(VALUE) and cell.get("t") != "str":
                    layout.formulas[cell.get("r")] = f"={cell.findtext(FORMULA)}"
            element.clear()
    return layout


def _is_hidden(attributes: dict[str, str], size: str) -> bool:
    return attributes.get("hidden") in ("1", "true") or attributes.get(size) == "0"


def _rows(sheet: Any, layout: _Layout) -> Iterator[Line]:
    # Some programs state a sheet's size wrongly, which would cut rows off.
    sheet.reset_dimensions()
    for number, row in enumerate(sheet.iter_rows(max_row=MAX_ROW), 1):
        if not row:
            continue
        cells = [_text(cell, layout, sheet.parent.epoch) for cell in row]
        struck = [place for place, text in enumerate(cells) if text and _is_struck(row[place])]
        yield Line(number, cells, number in layout.hidden_rows, struck)


def _is_struck(cell: Any) -> bool:
    return bool(cell.has_style and cell.font.strike)


def _text(cell: Any, layout: _Layout, epoch: Any) -> str:
    value = cell.value
    if value is None:
        return layout.formulas.get(getattr(cell, "coordinate", ""), "") if layout.formulas else ""
    if isinstance(value, str):
        return cell_text(unescape(value))
    if cell.data_type == "n" and cell.style_array.numFmtId in EAST_ASIAN_DATES and 0 < value <= LAST_DATE:
        return cell_text(from_excel(value, epoch))
    return cell_text(value, cell.number_format)
