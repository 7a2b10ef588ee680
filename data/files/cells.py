"""Turns a workbook's values into the text that a person sees, and its rows into a grid."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from datetime import datetime, time

from mensetsu.data.files.grids import MAX_COLUMNS, Grid, Line, Merge, trimmed

EXCEL_DIGITS = 15
"""The number of significant digits that Excel keeps."""
FORMAT_PART = re.compile(r'"([^"]*)"|\\(.)|([-/ ]|[^\W\d_eE])|([0#])|[_*].|\[[^]<>=]*]')
"""One part of a number format: quoted, escaped or plain text, a digit's place, padding, a colour or a locale."""
UNSTORABLE = re.compile("[\x00\ud800-\udfff]")


def cell_text(value: object, number_format: str = "") -> str:
    """Return a cell's value as text."""
    if value is None:
        return ""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return _number_text(value, number_format.partition(";")[0])
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    return UNSTORABLE.sub("\ufffd", str(value)).strip()


def _number_text(value: float, number_format: str) -> str:
    """Return a number as text. Apply only formats such as 00000, 00-000 and "S"0000, which keep an id's zeros."""
    text = f"{value:.{EXCEL_DIGITS}G}"
    if not text.isdigit() or "0" not in number_format or FORMAT_PART.sub("", number_format):
        return text
    parts = FORMAT_PART.findall(number_format)
    if not (places := "".join(place for *_, place in parts)):
        return text
    text = text.zfill(len(places.lstrip("#"))).rjust(len(places))
    first = len(text) - len(places) + 1
    digits = iter([text[:first], *text[first:]])
    return "".join(next(digits).strip() if place else "".join(literal) for *literal, place in parts).strip()


def grid_of(
    title: str, rows: Iterable[Line], hidden_columns: Sequence[int], merges: Sequence[Merge], max_lines: int
) -> Grid:
    """Collect a sheet's first `max_lines` non-empty rows. A cell that is merged downwards repeats its text in each."""
    lines, wide = list[Line](), False
    for row in rows:
        wide = wide or any(row.cells[MAX_COLUMNS:])
        if cells := trimmed(row.cells):
            lines.append(row._replace(cells=cells))
            if len(lines) == max_lines:
                break
    merges = [each for each in merges if 0 <= each.left < MAX_COLUMNS]
    starts: dict[int, list[Merge]] = {}
    for merge in merges:
        starts.setdefault(merge.top, []).append(merge)
    above: dict[int, tuple[str, int]] = {}
    for line in lines:
        above |= {each.left: (line.cell(each.left), each.bottom) for each in starts.get(line.number, ())}
        for place, (text, bottom) in above.items():
            if text and line.number <= bottom:
                line.cells.extend([""] * (place + 1 - len(line.cells)))
                line.cells[place] = text
    return Grid(title, lines, hidden_columns=hidden_columns, merges=merges, wide=wide)
