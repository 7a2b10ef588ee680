"""The list of candidates for a sitting, as an office sends it."""

from __future__ import annotations

import unicodedata
from collections.abc import Mapping
from typing import Literal, NamedTuple

from mensetsu.data.errors import InputError, TooLargeError
from mensetsu.data.files.tables import LayoutError, Row, loosely, read_id, read_table
from mensetsu.data.records import Record
from mensetsu.data.store.sittings import MOST_CANDIDATES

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
NAME_PARTS = {
    "family name": ("last name", "surname", "姓", "名字", "苗字", "氏"),
    "given name": ("first name", "forename", "given names", "名"),
}
TOTALS = {"total", "subtotal", "grandtotal", "合計", "小計", "総計", "計"}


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
    was: str | None
    """The name that they are listed under, if it is another."""
    like: str | None
    """Of someone new, a listed id that this file lacks and that differs only in its leading zeros."""


class Preview(Record):
    count: int
    new: int
    renamed: int
    absent: int
    """On the roster, and not in this file. They stay."""
    absentees: dict[str, str]
    """The names of the first hundred of those, by id."""
    columns: list[str]
    rows: list[PreviewRow]
    """The first hundred that have no problem. Those with `was` or `like` come before the others."""
    problem_count: int
    problems: list[Problem]
    """The first thousand. Any one of them refuses the whole file."""


def _joined(family: str, given: str) -> str:
    latin = unicodedata.name(family[:1] or " ", "").startswith("LATIN")
    return " ".join(filter(None, (given, family) if latin else (family, given)))


def _rows(content: bytes) -> list[Row]:
    """With whole names, however the file splits them."""
    try:
        rows = read_table(content, "roster", COLUMNS, COLUMNS, MOST_CANDIDATES)
    except LayoutError as whole:
        columns = {"id": COLUMNS["id"], **NAME_PARTS}
        try:
            rows = read_table(content, "roster", columns, columns, MOST_CANDIDATES)
        except LayoutError as split:
            raise (whole if split.code == "no_column" else split) from None
        for row in rows:
            row.cells["name"] = _joined(row.cells["family name"], row.cells["given name"])
        return rows
    families, givens = (
        [title for row in rows[:1] for title in row.extra if loosely(title) in map(loosely, (part, *others))]
        for part, others in NAME_PARTS.items()
    )
    # Beside 名字 or "Surname" alone, 名前 or "Name" is the given name, unless the family names are in it.
    for title in () if givens else families[:1]:
        lacking = sum(loosely(row.extra[title]) not in loosely(row.cells["name"]) for row in rows)
        for row in rows if lacking > len(rows) / 2 else ():
            row.cells["name"] = _joined(row.extra.pop(title), row.cells["name"])
    return rows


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
    if not (rows := [row for row in _rows(content) if loosely(row.cells["id"]) not in TOTALS]):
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
    ids = {each.id for each in entries.values()}
    absentees = [(listed, name) for listed, name in names.items() if listed not in ids]
    unpadded = {listed.lstrip("0"): listed for listed, _ in absentees}
    rows = [
        PreviewRow(
            row=number,
            listed=each.id in names,
            was=None if names.get(each.id) == each.name else names.get(each.id),
            like=None if each.id in names else unpadded.get(each.id.lstrip("0")),
            **each._asdict(),
        )
        for number, each in entries.items()
    ]
    return Preview(
        count=len(entries) + len(problems),
        new=sum(not each.listed for each in rows),
        renamed=sum(bool(each.was) for each in rows),
        absent=len(absentees),
        absentees=dict(absentees[:SHOWN_ROWS]),
        columns=list(next(iter(entries.values())).extra) if entries else [],
        rows=sorted(rows, key=lambda each: not (each.was or each.like))[:SHOWN_ROWS],
        problem_count=len(problems),
        problems=problems[:SHOWN_PROBLEMS],
    )
