"""The cells of a sheet or a text table, in the one form that the readers of all formats give."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

MAX_COLUMNS = 200


class Line(NamedTuple):
    """One non-empty row of a grid."""

    number: int
    """The row's number as a spreadsheet shows it."""
    cells: list[str]
    """The text of the cells. Empty ones at the end may be missing."""
    hidden: bool = False
    struck: Sequence[int] = ()
    """The indexes of the cells whose text is struck through."""

    def cell(self, place: int) -> str:
        return self.cells[place] if place < len(self.cells) else ""


class Merge(NamedTuple):
    """A merged range, from its first to its last row number and column index."""

    top: int
    bottom: int
    left: int
    right: int


class Grid(NamedTuple):
    """One sheet of a workbook, or a whole text table, which has no title."""

    title: str
    lines: list[Line]
    hidden: bool = False
    """Whether the sheet is hidden, in which case its lines are not read."""
    hidden_columns: Sequence[int] = ()
    merges: Sequence[Merge] = ()
    wide: bool = False
    """Whether there were filled cells past `MAX_COLUMNS`, which the lines lack."""


def trimmed(cells: list[str]) -> list[str]:
    """Return the first `MAX_COLUMNS` cells, without the empty ones at their end."""
    end = min(len(cells), MAX_COLUMNS)
    while end and not cells[end - 1]:
        end -= 1
    return cells[:end]


def letter(place: int) -> str:
    """Return the letter that a spreadsheet gives to the column with this index."""
    return (letter(place // 26 - 1) if place >= 26 else "") + chr(ord("A") + place % 26)
