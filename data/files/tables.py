"""Reads a table as people save them: delimited text, or a sheet of an XLSX, XLS or ODS workbook."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from mensetsu.data.errors import InputError, TooLargeError
from mensetsu.data.files.decoding import decoded
from mensetsu.data.files.delimited import read_delimited
from mensetsu.data.files.grids import Grid, Line
from mensetsu.data.files.headers import MAX_TITLE_ROWS, Column, Header, Schema, find_header, match_key
from mensetsu.data.files.workbooks import OLE_START, ZIP_START, read_workbook

MAX_TABLE_BYTES = 20_000_000
TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods")
SPREADSHEET_ERRORS = {"#N/A", "#NAME?", "#REF!", "#VALUE!", "#DIV/0!", "#NUM!", "#NULL!", "#SPILL!"}
DOCUMENT_STARTS = (b"%PDF-", b"{\\rtf")
MARKUP_START = re.compile(r"\s*(<(\?xml|!doctype|html|head|meta|style|table)\b|mime-version:)", re.IGNORECASE)
LISTED_HEADINGS = 12

Columns = Mapping[str, Sequence[str]]
"""Maps each column's standard name to the other headers that are accepted for it."""


class Row(NamedTuple):
    """One data row of a table."""

    number: int
    """The row's number as a spreadsheet shows it."""
    cells: dict[str, str]
    """The cells of the requested columns, by standard name. A column that the file lacks gives ""."""
    extra: dict[str, str]
    """The cells of all other columns that have a heading, by that heading."""


class Table(NamedTuple):
    """A grid, divided at its header."""

    grid: Grid
    header: Header
    above: list[Line]
    below: list[Line]

    @property
    def headings(self) -> str:
        """The first headings, quoted, for a message."""
        titles = [column.title[:30] for column in self.header.columns if column.heading]
        return ", ".join(map(repr, titles[:LISTED_HEADINGS])) + (", …" if titles[LISTED_HEADINGS:] else "")

    def overflows(self, line: Line) -> bool:
        """Tell whether a row of a text table has more cells than its header, as when a comma is not quoted."""
        widths = [len(each.cells) for each in self.header.lines]
        return not self.grid.title and bool(widths) and any(line.cells[max(widths) :])


class TableFile:
    """A file that is opened to look for a table of at most `max_rows` rows. `name` is its name, for errors."""

    def __init__(self, content: bytes, name: str, schema: Schema, max_rows: int, encoding: str | None = None) -> None:
        self._name, self._schema, self._max_rows = name, schema, max_rows
        self.encoding: str | None = None
        """The encoding of a text file. A workbook has none."""
        self.guessed = False
        """Whether the encoding was guessed, so that the text may be garbled."""
        if len(content) > MAX_TABLE_BYTES:
            message = f"{name}: a table may hold at most {MAX_TABLE_BYTES:,} bytes"
            raise TooLargeError(message, "table_too_large", megabytes=MAX_TABLE_BYTES // 1_000_000)
        if content.startswith(DOCUMENT_STARTS):
            raise InputError(f"{name}: a PDF or RTF document, not a table: ask for it as XLSX or CSV", "table_document")
        # Besides the titles and a header of two rows, one more row shows that there are too many.
        max_lines = MAX_TITLE_ROWS + 2 + max_rows + 1
        if content.startswith((ZIP_START, OLE_START)):
            self.grids = read_workbook(content, name, max_lines)
            return
        text, self.encoding, self.guessed = decoded(content, name, encoding)
        if MARKUP_START.match(text):
            message = f"{name}: a web page or XML, whatever its name: open it in a spreadsheet, and save it as XLSX"
            raise InputError(message, "table_markup")
        self.grids = [read_delimited(text, name, schema, max_lines)]

    @property
    def sheets(self) -> list[str]:
        """The titles of the visible sheets that are not empty."""
        return [grid.title for grid in self.grids if grid.title and grid.lines]

    def table(self, sheet: str | None = None, header_row: int | None = None) -> Table:
        """Return the table on the one sheet that has a complete header, or else on the sheet that comes closest."""
        name, grids = self._name, [grid for grid in self.grids if grid.lines]
        if not grids:
            raise InputError(f"{name}: the file is empty", "table_empty")
        sheets = ", ".join(map(repr, self.sheets[:LISTED_HEADINGS]))
        if sheet and not (grids := [grid for grid in grids if grid.title in (sheet, "")]):
            message = f"{name}: no visible sheet with cells is called {sheet!r}: it has {sheets}"
            raise InputError(message, "table_no_sheet", sheet=sheet, sheets=sheets)
        tables = [_divided(grid, find_header(grid, self._schema, header_row)) for grid in grids]
        complete = [each for each in tables if each.header.found and self._schema.complete(each.header.found)]
        filled = [each for each in complete if each.below]
        if len(filled) > 1:
            first, second = (each.grid.title for each in filled[:2])
            message = f"{name}: the sheets {first!r} and {second!r} both hold such a table: give one at a time"
            raise InputError(message, "many_sheets", first=first, second=second)
        table = max(filled or complete or tables, key=lambda each: (len(each.header.found), len(each.below)))
        if header_row and not table.header.lines:
            message = (
                f"{name}, row {header_row}: the header must be a filled row, after at most {MAX_TITLE_ROWS} others"
            )
            raise InputError(message, "table_no_header", row=header_row, limit=MAX_TITLE_ROWS)
        if len(table.below) > self._max_rows:
            message = f"{name}: a table may hold at most {self._max_rows:,} rows"
            raise TooLargeError(message, "table_too_long", limit=self._max_rows)
        return table


def read_table(
    content: bytes,
    name: str,
    columns: Columns,
    required: Collection[str],
    max_rows: int = 20_000,
    encoding: str | None = None,
) -> list[Row]:
    """Return the non-empty rows below a table's header, hidden or not. `name` is the file's name, for errors.

    `columns` maps each column's standard name to its other accepted headers, and `required` lists those that must
    exist.
    """
    known = {match_key(title): column for column, aliases in columns.items() for title in (column, *aliases)}
    schema = Schema(lambda heading: known.get(match_key(heading)), set(required).issubset)
    table = TableFile(content, name, schema, max_rows, encoding).table()
    header = table.header
    if not (header.found and schema.complete(header.found)):
        missing = [column for column in columns if column in (required or columns) and column not in header.found]
        wanted = " and ".join(
            f"{column!r} (or {', '.join(columns[column][:4])})" if columns[column] else repr(column)
            for column in missing
        )
        message = f"{name}: no column headed {wanted}: row {header.number} has {table.headings}"
        raise InputError(message, "no_column", column=missing[0], row=header.number, headings=table.headings)

    chosen = {column: _column(header, name, column, schema) for column in sorted(header.found)}
    others = [each for each in header.columns if (each.heading or each.continues) and each not in chosen.values()]
    rows = []
    for line in table.below:
        if table.overflows(line):
            raise too_many_cells(f"{name}, row {line.number}", line.number)
        cells = dict.fromkeys(columns, "") | {column: line.cell(each.place) for column, each in chosen.items()}
        for column, each in chosen.items():
            if cells[column] in SPREADSHEET_ERRORS:
                raise error_value(f"{name}, row {line.number}", line.number, column, each.title, cells[column])
        extra = {each.title: line.cell(each.place) for each in others}
        repeats_header = any(
            all(cells[column] == heading.cell(each.place) for column, each in chosen.items()) and any(cells.values())
            for heading in header.lines
        )
        if not repeats_header and (any(cells.values()) or any(extra.values())):
            rows.append(Row(line.number, cells, extra))
    return rows


def read_id(cell: str, where: str, row: int | None = None) -> str:
    """Normalise an id to half-width characters and single spaces, with no invisible characters.

    Raise InputError, prefixed with `where`, if it is empty or a spreadsheet has rounded it, as in 1.2E+11. With a
    `row`, a page's translation of the error names it.
    """
    spaced = " ".join(unicodedata.normalize("NFKC", cell).replace("−", "-").split())
    text = "".join(filter(str.isprintable, spaced)).strip()
    prefix, values = ("row_", {"row": row}) if row else ("", {})
    if not text:
        raise InputError(f"{where}: the id is missing", f"{prefix}no_id", **values)
    if re.fullmatch(r"\d([.,]\d+)?E\+\d+", text, re.IGNORECASE):
        message = f"{where}: a spreadsheet has rounded the id to {text}: format ids as text and enter them again"
        raise InputError(message, f"{prefix}rounded_id", id=text, **values)
    return text


def two_columns(name: str, row: int, what: str, first: Column, second: Column, advice: str) -> InputError:
    """Return the error for two columns that could both be the one called `what`."""
    message = f"{name}, row {row}: the columns {first.title!r} and {second.title!r} could both be the {what}: {advice}"
    return InputError(message, "two_columns", row=row, column=what, first=first.title, second=second.title)


def too_many_cells(where: str, row: int) -> InputError:
    """Return the error for a row that `Table.overflows`."""
    message = f"{where}: more cells than the header has: put quotation marks around a cell that holds the separator"
    return InputError(message, "table_extra_cells", row=row)


def error_value(where: str, row: int, what: str, title: str, value: str) -> InputError:
    """Return the error for a needed cell that holds one of `SPREADSHEET_ERRORS`."""
    message = f"{where}: the {what} is the spreadsheet error {value}"
    return InputError(message, "table_error_value", row=row, column=title, value=value)


def _divided(grid: Grid, header: Header) -> Table:
    last = header.lines[-1].number if header.lines else 0
    above = [line for line in grid.lines if line.number < header.number]
    return Table(grid, header, above, [line for line in grid.lines if line.number > last])


def _column(header: Header, name: str, what: str, schema: Schema) -> Column:
    """Return the column with the standard name `what`. That name as a heading wins over an alias."""
    matches = [each for each in header.columns if schema.known(each.heading) == what]
    first, *others = [each for each in matches if match_key(each.heading) == match_key(what)] or matches
    if others:
        raise two_columns(name, header.number, what, first, others[0], f"head only one of them {what!r}")
    return first
