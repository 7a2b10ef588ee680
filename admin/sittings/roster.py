"""Reads a roster: a table that lists a sitting's candidates."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Annotated, Literal, NamedTuple

from pydantic import Field, StringConstraints

from mensetsu.admin.sittings.roster_columns import Chosen, choose, recognise, schema
from mensetsu.admin.sittings.roster_names import GARBLED, INCOMPLETE, is_plausible, tidy
from mensetsu.admin.sittings.roster_rows import Doubtful, RowReason, left_out_rows
from mensetsu.data.errors import InputError, TooLargeError
from mensetsu.data.files.grids import MAX_COLUMNS, Line, letter
from mensetsu.data.files.headers import Column, Schema
from mensetsu.data.files.tables import SPREADSHEET_ERRORS, Table, TableFile, error_value, read_id, too_many_cells
from mensetsu.data.records import Record
from mensetsu.data.store.sittings import MAX_CANDIDATES, roster_full

MAX_ROSTER_BYTES = 5_000_000
MAX_CHARS = {"id": 64, "name": 200}
MAX_OTHER_ROWS = 2_000
"""The number of rows that a full roster may have besides its candidates, such as headers repeated on each page."""
MAX_STORED_CHARS, CHARS_PER_CELL = 40_000_000, 20
"""The limit on the other columns. Each candidate's entry repeats their headings, even over blank cells."""
FIRST_CELLS = 10
"""The number of a row's cells that are searched for the header of a second table."""
SHOWN_CHARS = 120

Keep = Doubtful | Literal["hidden_column"]
Reason = RowReason | Literal["hidden_column", "no_heading", "too_wide", "hidden_sheet", "other_sheet"]
Label = Annotated[str, StringConstraints(min_length=1, max_length=500)]


class Choices(Record):
    """How to read a roster file. Whatever is not given is found from the file."""

    encoding: Label | None = None
    """The encoding of a text file, such as gbk or cp1258."""
    sheet: Label | None = None
    header_row: int | None = Field(default=None, ge=0)
    """The number of the header's row, or 0 if the table has no header."""
    id_column: Label | None = None
    """The heading or the letter of the column of ids."""
    name_column: list[Label] = Field(default=[], max_length=5)
    """The same for the names. Several columns are joined in this order."""
    keep: list[Keep] = []
    """The reasons for which nothing is to be left out."""


class Layout(Record):
    """What a roster file holds, for choosing how to read it."""

    encoding: str | None
    """The encoding in which a text file was read. It is null for a workbook."""
    sheets: list[str]
    sheet: str | None = None
    header_row: int | None = None
    examples: dict[str, str] = {}
    """The first filled cell of each column, by the column's title."""


class LeftOut(Record):
    """A row, column or sheet of a roster file that is not imported."""

    reason: Reason
    row: int | None = None
    column: str | None = None
    """The column's letter."""
    text: str
    """The start of the row's cells, the column's heading or first cell, or the sheet's title."""

    @classmethod
    def of_row(cls, reason: Reason, line: Line) -> LeftOut:
        return cls(reason=reason, row=line.number, text=", ".join(filter(None, line.cells))[:SHOWN_CHARS])


class Reading(Layout):
    """How a roster file was read, and what of it was left out."""

    encoding_guessed: bool
    """Whether the encoding is a guess that only a look at the names can confirm."""
    id_columns: list[str]
    name_columns: list[str]
    left_out: list[LeftOut]
    incomplete_names: dict[int, str]
    """The names, by row, in which a sign such as ? stands for a character that the file has lost."""


class Problem(Record):
    """The reason that one row of a roster file cannot be imported."""

    row: int
    """The row's number, as a spreadsheet program shows it."""
    code: str
    values: dict[str, str | int] = {}
    """The values that a translation of `code` needs."""
    first_row: int | None = None
    """The row in which a duplicate id first appeared. It is null for other problems."""
    detail: str

    @classmethod
    def of(cls, row: int, error: InputError) -> Problem:
        first_row = error.values.get("first_row")
        return cls(row=row, code=error.code, values=error.values, first_row=first_row, detail=str(error))


class RosterEntry(NamedTuple):
    """One candidate, as read from a roster file."""

    id: str
    name: str
    """The name, which may be empty for someone who is already on the roster."""
    extra: dict[str, str]
    """The row's cells other than the id and the name, keyed by column header."""


class RosterFile(NamedTuple):
    """A roster file's valid entries by row number, the problems in its other rows, and how it was read."""

    entries: dict[int, RosterEntry]
    problems: list[Problem]
    reading: Reading


def checked_id(cell: str, where: str, row: int | None = None) -> str:
    """Return an id as it is stored. Raise InputError, prefixed with `where`, if it cannot be one."""
    text = read_id(cell, where, row)
    _require_short("id", text, where)
    return text


def checked_name(cell: str, where: str) -> str:
    """Return a name as it is stored, which may be empty. Raise InputError if it is too long or garbled."""
    name = tidy(cell)
    _require_short("name", name, where)
    if GARBLED.search(name):
        message = f"{where}: the name {name!r} is garbled: it was read or saved in a wrong encoding"
        raise InputError(message, "garbled_name", name=name)
    return name


def no_name(where: str) -> InputError:
    return InputError(f"{where}: the name is missing", "no_name")


def layout_of(content: bytes, choices: Choices) -> Layout:
    """Return a roster file's sheets and, if it is clear which holds the table, its columns."""
    file = _opened(content, choices)
    try:
        return _layout(file, _table(file, choices))
    except InputError:
        return Layout(encoding=file.encoding, sheets=file.sheets)


def read_roster(content: bytes, choices: Choices | None = None) -> RosterFile:
    """Read a roster file. Raise InputError if it has no table of candidates, or if its encoding seems misjudged."""
    choices = choices or Choices()
    file = _opened(content, choices)
    table = _table(file, choices)
    # A known heading that is not in ASCII can only have come from the right encoding.
    headings = [column.heading for column in table.header.columns]
    guessed = file.guessed and not any(recognise(each) and not each[:2].isascii() for each in headings)
    try:
        chosen = choose(table, choices.id_column, choices.name_column)
    except InputError:
        if guessed:
            _require_plausible([(table.header.number, heading) for heading in headings], file.encoding)
        raise

    skipped = left_out_rows(table, chosen, choices.keep)
    lines = [line for line in table.below if line.number not in skipped]
    if guessed:
        _require_plausible([(line.number, chosen.name_in(line)) for line in lines], file.encoding)
    _require_candidates(lines, skipped)
    dropped = _dropped_columns(table, chosen, lines, choices)
    kept = [each for each in table.header.columns if each not in (*chosen.id, *chosen.name, *dropped)]
    kept = [each for each in kept if each.heading or any(line.cell(each.place) for line in lines)]
    require_room(len(lines), kept)

    entries, problems, first_rows = dict[int, RosterEntry](), list[Problem](), dict[str, int]()
    for line in lines:
        try:
            own = _id_and_name(line, table, chosen, first_rows)
            entries[line.number] = RosterEntry(*own, {each.title: line.cell(each.place) for each in kept})
        except InputError as error:
            problems.append(Problem.of(line.number, error))
    reading = Reading(
        **dict(_layout(file, table, lines)),
        encoding_guessed=guessed,
        id_columns=[each.title for each in chosen.id],
        name_columns=[each.title for each in chosen.name],
        left_out=list(_left_out(file, table, skipped, dropped)),
        incomplete_names={row: each.name for row, each in entries.items() if INCOMPLETE.search(each.name)},
    )
    return RosterFile(entries, problems, reading)


def open_roster(content: bytes, name: str, wanted: Schema, encoding: str | None) -> TableFile:
    """Open a file that has a row for each candidate, within the limits of a roster. `name` is for errors."""
    if len(content) > MAX_ROSTER_BYTES:
        message = f"{name}: the file may hold at most {MAX_ROSTER_BYTES:,} bytes"
        raise TooLargeError(message, "table_too_large", megabytes=MAX_ROSTER_BYTES // 1_000_000)
    return TableFile(content, name, wanted, MAX_CANDIDATES + MAX_OTHER_ROWS, encoding)


def _opened(content: bytes, choices: Choices) -> TableFile:
    return open_roster(content, "roster", schema(choices.id_column, choices.name_column), choices.encoding)


def _table(file: TableFile, choices: Choices) -> Table:
    """Return the file's table. A supposed header with no known heading and with an id in it is the first candidate."""
    table = file.table(choices.sheet, choices.header_row)
    if choices.header_row is None and not table.header.found:
        cells = [cell for line in table.header.lines for cell in line.cells]
        if any(re.fullmatch(r"[!-~]*(\d{3}|@)[!-~]*", cell[: MAX_CHARS["id"]]) for cell in cells) or cells[0].isdigit():
            return file.table(table.grid.title, 0)
    return table


def _layout(file: TableFile, table: Table, lines: list[Line] | None = None) -> Layout:
    examples = {each.title: _first_cell(lines or table.below, each) for each in table.header.columns}
    return Layout(
        encoding=file.encoding,
        sheets=file.sheets,
        sheet=table.grid.title or None,
        header_row=table.header.number,
        examples={
            each.title: examples[each.title] for each in table.header.columns if each.heading or examples[each.title]
        },
    )


def _first_cell(lines: list[Line], column: Column) -> str:
    return next(filter(None, (line.cell(column.place) for line in lines)), "")[:SHOWN_CHARS]


def _require_short(field: str, text: str, where: str) -> None:
    if len(text) > (limit := MAX_CHARS[field]):
        raise InputError(f"{where}: the {field} may hold at most {limit} characters", f"long_{field}", limit=limit)


def _require_plausible(texts: list[tuple[int, str]], encoding: str | None) -> None:
    for row, text in texts:
        if not is_plausible(shown := text[:SHOWN_CHARS], encoding):
            raise InputError(
                f"roster, row {row}: {shown!r} looks garbled, so the file's encoding may not be {encoding}: name the "
                "encoding (such as gbk, big5, cp949, cp1258 or cp932), or save the file as XLSX or as CSV UTF-8",
                "unsure_encoding",
                row=row,
                text=shown,
            )


def _require_candidates(lines: list[Line], skipped: dict[int, RowReason]) -> None:
    if len(lines) > MAX_CANDIDATES:
        raise roster_full()
    if not lines and not {"hidden", "struck_out", "staff"}.intersection(skipped.values()):
        raise InputError("roster: there are no candidates below the header", "roster_empty")


def require_room(rows: int, columns: list[Column]) -> None:
    """Raise TooLargeError if these columns are too much to store for so many candidates."""
    if rows * sum(len(each.title) + CHARS_PER_CELL for each in columns) > MAX_STORED_CHARS:
        message = f"roster: {len(columns)} other columns, with such headings, are too much for {rows:,} candidates"
        raise TooLargeError(f"{message}: delete those not needed", "roster_too_wide", columns=len(columns), rows=rows)


def _dropped_columns(table: Table, chosen: Chosen, lines: list[Line], choices: Choices) -> dict[Column, Reason]:
    """Return the columns that hold something and are not imported, each with the reason."""
    dropped: dict[Column, Reason] = {}
    for column in table.header.columns:
        if column in chosen.id + chosen.name or not (column.heading or _first_cell(lines, column)):
            continue
        if column.place in table.grid.hidden_columns and "hidden_column" not in choices.keep:
            dropped[column] = "hidden_column"
        elif table.header.lines and not (column.heading or column.continues):
            dropped[column] = "no_heading"
    return dropped


def _left_out(
    file: TableFile, table: Table, rows: dict[int, RowReason], columns: dict[Column, Reason]
) -> Iterator[LeftOut]:
    for line in table.grid.lines:
        if line.number in rows:
            yield LeftOut.of_row(rows[line.number], line)
    for column, reason in columns.items():
        text = column.title[:SHOWN_CHARS] if column.heading else _first_cell(table.below, column)
        yield LeftOut(reason=reason, column=letter(column.place), text=text)
    if table.grid.wide:
        yield LeftOut(reason="too_wide", column=letter(MAX_COLUMNS), text="")
    for grid in file.grids:
        if grid is not table.grid and (grid.hidden or grid.lines):
            yield LeftOut(reason="hidden_sheet" if grid.hidden else "other_sheet", text=grid.title[:SHOWN_CHARS])


def _id_and_name(line: Line, table: Table, chosen: Chosen, first_rows: dict[str, int]) -> tuple[str, str]:
    """Validate one row. `first_rows` maps each id seen so far to its first row, and is updated here."""
    where, id_cell = f"roster, row {line.number}", chosen.id_in(line)
    if table.overflows(line):
        raise too_many_cells(where, line.number)
    for what, columns in (("id", chosen.id), ("name", chosen.name)):
        for column in columns:
            if (cell := line.cell(column.place)) in SPREADSHEET_ERRORS:
                raise error_value(where, line.number, what, column.title, cell)
    if not any(map(str.isdigit, id_cell)) and {"id", "name"} <= set(map(recognise, line.cells[:FIRST_CELLS])):
        message = f"{where}: another table starts here, with other columns: give each table as a file of its own"
        raise InputError(message, "roster_second_header")
    roster_id = checked_id(id_cell, where)
    first = first_rows.setdefault(roster_id, line.number)
    name = checked_name(chosen.name_in(line), where)
    if first != line.number:
        raise InputError(f"{where}: the id {roster_id} is already in row {first}", "duplicate", first_row=first)
    return roster_id, name
