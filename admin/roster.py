"""The list of candidates for a sitting, as an office sends it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Literal, NamedTuple

from mensetsu.data.errors import InputError, TooLargeError
from mensetsu.data.records import Record
from mensetsu.data.store.sittings import MOST_CANDIDATES
from mensetsu.data.tables import Row, read_id, read_table

MAX_ROSTER_BYTES = 5_000_000
SHOWN_ROWS, SHOWN_PROBLEMS = 100, 1_000
MAX_CHARS = {"id": 64, "name": 200}

COLUMNS = {
    "id": (
        *("student id", "学籍番号", "受験番号", "student number", "student no", "id number"),
        *("candidate id", "candidate number", "candidate no", "employee id"),
        *("学生番号", "学生証番号", "生徒番号", "受験者番号", "社員番号", "学生ID", "受験者ID"),
    ),
    "name": (
        *("full name", "氏名", "名前", "student name", "candidate name"),
        *("お名前", "姓名", "学生氏名", "学生名", "生徒氏名", "受験者名", "受験者氏名", "漢字氏名", "氏名（漢字）"),
    ),
}


class RosterEntry(NamedTuple):
    id: str
    name: str
    extra: dict[str, str]
    """The other columns, by their headers."""


class Problem(Record):
    row: int
    """As a spreadsheet numbers it."""
    code: Literal["no_id", "rounded_id", "long_id", "no_name", "long_name", "duplicate"]
    first_row: int | None = None
    """Of a duplicate, where the id first came."""
    detail: str


class PreviewRow(Record):
    row: int
    id: str
    name: str
    extra: dict[str, str]
    listed: bool
    """They are on the roster already, and will keep their code."""


class Preview(Record):
    count: int
    new: int
    renamed: int
    absent: int
    """On the roster, and not in this file. They stay."""
    columns: list[str]
    rows: list[PreviewRow]
    """The first hundred that have no problem."""
    problem_count: int
    problems: list[Problem]
    """The first thousand. Any one of them refuses the whole file."""


def _entry(row: Row, first_rows: dict[str, int]) -> RosterEntry | Problem:
    where, name = f"roster, row {row.number}", " ".join(row.cells["name"].splitlines())
    try:
        entry = RosterEntry(read_id(row.cells["id"], where), name, row.extra)
    except InputError as error:
        rounded = any(map(str.isdigit, row.cells["id"]))
        return Problem(row=row.number, code="rounded_id" if rounded else "no_id", detail=str(error))
    first = first_rows.setdefault(entry.id, row.number)
    checks = (
        (not name, "no_name", "the name is missing"),
        *(
            (len(getattr(entry, field)) > limit, f"long_{field}", f"the {field} may hold at most {limit} characters")
            for field, limit in MAX_CHARS.items()
        ),
        (first != row.number, "duplicate", f"the id {entry.id} is already in row {first}"),
    )
    for failed, code, detail in checks:
        if failed:
            first_row = first if code == "duplicate" else None
            return Problem(row=row.number, code=code, first_row=first_row, detail=f"{where}: {detail}")
    return entry


def _read(content: bytes) -> tuple[dict[int, RosterEntry], list[Problem]]:
    """The good rows by number, and what is wrong with the others."""
    if len(content) > MAX_ROSTER_BYTES:
        raise TooLargeError(f"roster: the file may hold at most {MAX_ROSTER_BYTES:,} bytes")
    if not (rows := read_table(content, "roster", COLUMNS, COLUMNS, MOST_CANDIDATES)):
        raise InputError("roster: there are no candidates below the header")
    first_rows: dict[str, int] = {}
    read = {row.number: _entry(row, first_rows) for row in rows}
    good = {number: each for number, each in read.items() if isinstance(each, RosterEntry)}
    return good, [each for each in read.values() if isinstance(each, Problem)]


def read_roster(content: bytes) -> list[RosterEntry]:
    entries, problems = _read(content)
    if problems:
        more = f" (and {len(problems) - 1:,} more: the preview lists them)" * (len(problems) > 1)
        raise InputError(problems[0].detail + more)
    return list(entries.values())


def preview(content: bytes, names: Mapping[str, str]) -> Preview:
    """What importing a file would do to a roster that has these names, by id."""
    entries, problems = _read(content)
    listed = [each for each in entries.values() if each.id in names]
    return Preview(
        count=len(entries) + len(problems),
        new=len(entries) - len(listed),
        renamed=sum(names[each.id] != each.name for each in listed),
        absent=len(names) - len(listed),
        columns=list(next(iter(entries.values())).extra) if entries else [],
        rows=[
            PreviewRow(row=number, listed=each.id in names, **each._asdict())
            for number, each in list(entries.items())[:SHOWN_ROWS]
        ],
        problem_count=len(problems),
        problems=problems[:SHOWN_PROBLEMS],
    )
