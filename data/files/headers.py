"""Finds a grid's header, which may follow title rows, take two rows, and have merged cells."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from itertools import accumulate
from typing import NamedTuple

from mensetsu.data.files.grids import MAX_COLUMNS, Grid, Line, letter

MAX_TITLE_ROWS = 30
"""The maximum number of non-blank rows above the header."""
MAX_HEADING_CHARS = 200
"""The length past which a cell is not worth comparing with the known headings."""


class Schema(NamedTuple):
    """What the reader of a table looks for in its header."""

    recognise: Callable[[str], str | None]
    """Returns the standard name of the column with this heading, or None."""
    complete: Callable[[Collection[str]], bool]
    """Tells whether columns with these standard names are enough for a table."""

    def known(self, heading: str) -> str | None:
        return self.recognise(heading) if 0 < len(heading) <= MAX_HEADING_CHARS else None


class Column(NamedTuple):
    """One column of a table."""

    place: int
    title: str
    """A name that no other column has. Without a heading, it is the column's letter in brackets."""
    heading: str
    """The text by which the column is recognised. In a header of two rows, that may be either row's, or both."""
    continues: bool = False
    """Whether the column has no heading of its own, and lies under one that is merged across from its left."""


class Header(NamedTuple):
    """The rows of a grid that look most like its header, and the columns that they give."""

    lines: list[Line]
    """One row or two, or none if the table has no header."""
    columns: list[Column]
    found: set[str]
    """The standard names of the recognised columns."""

    @property
    def number(self) -> int:
        return self.lines[0].number if self.lines else 0


def _or_left(left: str, cell: str) -> str:
    return cell or left


def match_key(text: str) -> str:
    """Normalise text for matching headers and labels: ignore case, character width, spacing and punctuation."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", text).casefold())


def find_header(grid: Grid, schema: Schema, number: int | None = None) -> Header:
    """Among the top rows, return the first complete header, or else the one that comes closest.

    `number` names the header's row instead. If no such row is near the top, as with 0, the table has no header.
    """
    width = max((len(line.cells) for line in grid.lines), default=0)
    best, best_score = _header([], grid, schema, width), (0, 0)
    for index, line in enumerate(grid.lines[: MAX_TITLE_ROWS + 1]):
        if number not in (None, line.number):
            continue
        lines = grid.lines[index : index + 2]
        header = _header(lines if _is_one_header(lines, grid, schema) else [line], grid, schema, width)
        if number or (header.found and schema.complete(header.found)):
            return header
        score = len(header.found), sum(bool(cell) and not re.search(r"\d", cell) for cell in line.cells)
        if score > best_score or not best.lines:
            best, best_score = header, score
    return best


def _is_one_header(lines: Sequence[Line], grid: Grid, schema: Schema) -> bool:
    """Tell whether the second of two rows holds subheadings or translations, and not the first row of data."""
    if len(lines) < 2 or lines[1].number != lines[0].number + 1:
        return False
    top, bottom = lines
    known = [place for place, cell in enumerate(top.cells) if schema.known(cell)]
    if not known or top.cells == bottom.cells:
        return False
    if any(each.top <= top.number < each.bottom and each.left in known for each in grid.merges):
        return True
    under = [cell for place in known if (cell := bottom.cell(place))]
    if under and all(map(schema.known, under)):
        return True
    # Saved as CSV, a heading that was merged across leaves blanks over its subheadings.
    above = [top.cell(place) for place in range(len(bottom.cells))]
    uppers = list(accumulate(above, _or_left))
    if not any(cell and not top.cell(place) for place, cell in enumerate(bottom.cells)) or len(under) == len(known):
        return False
    pairs = zip(uppers, bottom.cells, strict=True)
    return not under or any(_specific_heading(above, below, True, schema) for above, below in pairs)


def _header(lines: list[Line], grid: Grid, schema: Schema, width: int) -> Header:
    top, bottom = [*lines, Line(0, []), Line(0, [])][:2]
    own = ["" if bottom.cell(place) == top.cell(place) else bottom.cell(place) for place in range(width)]
    # The column at which each column's upper heading starts. A CSV file has no merges, only blanks over subheadings.
    starts = list(range(width))
    for merge in grid.merges:
        if merge.top <= top.number <= merge.bottom:
            for place in range(merge.left, min(merge.right + 1, width, MAX_COLUMNS)):
                starts[place] = merge.left
    for place in range(1, width):
        if not top.cell(place) and own[place] and own[place - 1]:
            starts[place] = starts[place - 1]

    pairs = [(top.cell(start), below) for start, below in zip(starts, own, strict=True)]
    counts = Counter(own)
    headings = [_specific_heading(above, below, counts[below] == 1, schema) for above, below in pairs]
    claimed = {start for start, heading in zip(starts, headings, strict=True) if heading}
    columns: dict[str, Column] = {}
    for place, (above, below) in enumerate(pairs):
        text = f"{above} {below}".strip()
        continues = bool(above) and not below and starts[place] != place
        heading = headings[place] or (above if schema.known(above) and starts[place] not in claimed else text)
        title = text or f"({letter(place)})"
        while title in columns:
            title += f" ({place + 1})"
        columns[title] = Column(place, title, "" if continues else heading, continues)
    found = {name for column in columns.values() if (name := schema.known(column.heading))}
    return Header(lines, list(columns.values()), found)


def _specific_heading(above: str, below: str, unique: bool, schema: Schema) -> str | None:
    """Return the known heading that a subheading gives, if any. 姓 under フリガナ gives none if there is another 姓."""
    if below and schema.known(below) and (unique or not above or schema.known(above)):
        return below
    both = f"{above} {below}"
    return both if below and schema.known(both) else None
