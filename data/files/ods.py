"""Reads the sheets of an OpenDocument spreadsheet (ODS)."""

from __future__ import annotations

import re
from collections.abc import Iterator
from datetime import timedelta
from typing import IO
from xml.etree.ElementTree import Element, iterparse

from mensetsu.data.files.cells import cell_text, grid_of
from mensetsu.data.files.grids import MAX_COLUMNS, Grid, Line, Merge, trimmed

OFFICE, STYLE, TABLE, TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("office", "style", "table", "text")
)
DURATION = re.compile(r"PT(\d+)H(\d+)M([\d.]+)S")
CODE = re.compile(r"[\w/ -]+")
"""The displayed text of a number whose format only pads it or adds text, as that of an id does."""
MAX_SPACES = 1_000


def read_ods(xml: IO[bytes], max_lines: int) -> Iterator[Grid]:
    """Yield the sheets in an ODS file's `content.xml`."""
    hidden_styles, struck_styles = set[str](), set[str]()
    sheet = _Sheet(struck_styles, max_lines)
    for _, element in iterparse(xml):
        if element.tag == f"{STYLE}style":
            if any(each.get(f"{TABLE}display") == "false" for each in element):
                hidden_styles.add(element.attrib[f"{STYLE}name"])
            if any(each.get(f"{STYLE}text-line-through-style", "none") != "none" for each in element):
                struck_styles.add(element.attrib[f"{STYLE}name"])
        elif element.tag == f"{TABLE}table-column":
            sheet.add_columns(element)
        elif element.tag == f"{TABLE}table-row":
            sheet.add_rows(element)
            element.clear()
        elif element.tag == f"{TABLE}table":
            title = element.get(f"{TABLE}name", "Sheet")
            if element.get(f"{TABLE}style-name") in hidden_styles:
                yield Grid(title, [], hidden=True)
            else:
                yield grid_of(title, sheet.lines, sheet.hidden_columns, sheet.merges, max_lines)
            sheet = _Sheet(struck_styles, max_lines)
            element.clear()


class _Sheet:
    """A sheet as it is being read. One element may stand for a million equal rows or cells, which are not built."""

    def __init__(self, struck_styles: set[str], max_lines: int) -> None:
        self._struck_styles, self._max_lines = struck_styles, max_lines
        self._column_styles: list[str | None] = []
        self._number = 1
        self.lines: list[Line] = []
        self.hidden_columns: list[int] = []
        self.merges: list[Merge] = []

    def add_columns(self, column: Element) -> None:
        first = len(self._column_styles)
        count = min(_count(column, "columns-repeated"), MAX_COLUMNS - first)
        self._column_styles += [column.get(f"{TABLE}default-cell-style-name")] * count
        if _is_hidden(column):
            self.hidden_columns += range(first, first + count)

    def add_rows(self, row: Element) -> None:
        cells, struck = list[str](), list[int]()
        for cell in row:
            place = len(cells)
            text = _text(cell) if cell.tag == f"{TABLE}table-cell" else ""
            # Past the last column that is read, one filled cell is enough to show that the sheet is too wide.
            count = min(_count(cell, "columns-repeated"), max(MAX_COLUMNS - place, 0) + bool(text))
            cells += [text] * count
            if text:
                struck += [each for each in range(place, place + count) if self._is_struck(row, cell, each)]
            height, width = _count(cell, "rows-spanned"), _count(cell, "columns-spanned")
            if height * width > 1:
                self.merges.append(Merge(self._number, self._number + height - 1, place, place + width - 1))
        repeated = _count(row, "rows-repeated")
        if any(cells):
            cells = cells if any(cells[MAX_COLUMNS:]) else trimmed(cells)
            numbers = range(self._number, self._number + min(repeated, self._max_lines - len(self.lines)))
            self.lines += [Line(number, cells, _is_hidden(row), struck) for number in numbers]
        self._number += repeated

    def _is_struck(self, row: Element, cell: Element, place: int) -> bool:
        inherited = self._column_styles[place] if place < len(self._column_styles) else None
        style = cell.get(f"{TABLE}style-name") or row.get(f"{TABLE}default-cell-style-name") or inherited
        return style in self._struck_styles


def _count(element: Element, what: str) -> int:
    return max(int(element.get(f"{TABLE}number-{what}", 1)), 1)


def _is_hidden(element: Element) -> bool:
    return element.get(f"{TABLE}visibility", "visible") != "visible"


def _text(cell: Element) -> str:
    shown = cell_text("\n".join(map(_paragraph, cell.findall(f"{TEXT}p"))))
    kind = cell.get(f"{OFFICE}value-type")
    if kind in ("float", "percentage", "currency"):
        number = cell_text(float(cell.attrib[f"{OFFICE}value"]))
        return shown if number.isdigit() and CODE.fullmatch(shown) else number
    if kind == "date":
        return cell.attrib[f"{OFFICE}date-value"].removesuffix("T00:00:00").replace("T", " ")
    if kind == "time" and (parts := DURATION.fullmatch(cell.attrib[f"{OFFICE}time-value"])):
        return cell_text(timedelta(hours=int(parts[1]), minutes=int(parts[2]), seconds=float(parts[3])))
    if kind == "boolean":
        return cell_text(cell.get(f"{OFFICE}boolean-value") == "true")
    return shown or cell_text(cell.get(f"{OFFICE}string-value"))


def _paragraph(element: Element) -> str:
    """Return the text of a paragraph or of a part of it, without its furigana."""
    if element.tag == f"{TEXT}s":
        return " " * min(int(element.get(f"{TEXT}c", 1)), MAX_SPACES)
    fixed = {f"{TEXT}tab": "\t", f"{TEXT}line-break": "\n", f"{TEXT}ruby-text": ""}
    if element.tag in fixed:
        return fixed[element.tag]
    return (element.text or "") + "".join(_paragraph(child) + (child.tail or "") for child in element)
