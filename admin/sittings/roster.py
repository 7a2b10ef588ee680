"""Reading a roster (a spreadsheet that lists a sitting's candidates), and previewing its import."""

from __future__ import annotations

import unicodedata
from collections.abc import Mapping
from typing import Literal, NamedTuple

from mensetsu.data.errors import InputError, TooLargeError
from mensetsu.data.files.tables import LayoutError, Row, match_key, read_id, read_table
from mensetsu.data.records import Record
from mensetsu.data.store.sittings import MAX_CANDIDATES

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
"""The required columns, each with the other headers that are accepted for it."""
NAME_PARTS = {
    "family name": ("last name", "surname", "姓", "名字", "苗字", "氏"),
    "given name": ("first name", "forename", "given names", "名"),
}
"""The columns of a roster that splits each name in two, each with the other headers accepted for it."""
TOTALS = {"total", "subtotal", "grandtotal", "合計", "小計", "総計", "計"}
"""Words that mark a row as a spreadsheet's total when they appear in the id column. Such rows are skipped."""


class RosterEntry(NamedTuple):
    """One candidate, as read from a roster file."""

    id: str
    name: str
    extra: dict[str, str]
    """The row's cells other than the id and the name, keyed by column header."""


class Problem(Record):
    """The reason that one row of a roster file cannot be imported."""

    row: int
    """The row's number, as a spreadsheet program shows it."""
    code: Literal["no_id", "rounded_id", "long_id", "no_name", "long_name", "duplicate"]
    first_row: int | None = None
    """The row in which a duplicate id first appeared. It is null for other problems."""
    detail: str


class PreviewRow(Record):
    """One valid row of a roster file, compared with the sitting's current roster."""

    row: int
    id: str
    name: str
    extra: dict[str, str]
    listed: bool
    """Whether this id is already on the roster. If so, the candidate keeps their access code."""
    was: str | None
    """The candidate's current name on the roster, if the file gives a different one."""
    like: str | None
    """An id that is on the roster but not in the file, and differs from this new id only in its leading zeros."""


class Preview(Record):
    """A summary of what importing a roster file would change."""

    count: int
    new: int
    renamed: int
    absent: int
    """The number of candidates who are on the roster but not in this file. An import does not remove them."""
    absentees: dict[str, str]
    """The names, by id, of the first 100 candidates who are on the roster but not in this file."""
    columns: list[str]
    """The headers of the file's columns other than the id and the name."""
    rows: list[PreviewRow]
    """The first 100 valid rows. Rows that have `was` or `like` come before the others."""
    problem_count: int
    problems: list[Problem]
    """The first 1,000 problems. A single problem makes the import refuse the whole file."""


def _full_name(family: str, given: str) -> str:
    """Join a family name and a given name. The given name goes first only if the family name is in Latin script."""
    latin = unicodedata.name(family[:1] or " ", "").startswith("LATIN")
    return " ".join(filter(None, (given, family) if latin else (family, given)))


def _rows(content: bytes) -> list[Row]:
    """Read a roster file's rows, each with a full name in its `name` cell even if the file splits names in two."""
    try:
        rows = read_table(content, "roster", COLUMNS, COLUMNS, MAX_CANDIDATES)
    except LayoutError as whole:
        columns = {"id": COLUMNS["id"], **NAME_PARTS}
        try:
            rows = read_table(content, "roster", columns, columns, MAX_CANDIDATES)
        except LayoutError as split:
            raise (whole if split.code == "no_column" else split) from None
        for row in rows:
            row.cells["name"] = _full_name(row.cells["family name"], row.cells["given name"])
        return rows
    families, givens = (
        [title for row in rows[:1] for title in row.extra if match_key(title) in map(match_key, (part, *others))]
        for part, others in NAME_PARTS.items()
    )
    # If the file has a family name column (名字, "Surname") but no given name column, then 名前 or "Name" holds the
    # given name, unless at least half of its cells already contain the family name.
    if families and not givens:
        title = families[0]
        lacking = sum(match_key(row.extra[title]) not in match_key(row.cells["name"]) for row in rows)
        if lacking > len(rows) / 2:
            for row in rows:
                row.cells["name"] = _full_name(row.extra.pop(title), row.cells["name"])
    return rows


def _entry(row: Row, first_rows: dict[str, int]) -> RosterEntry | Problem:
    """Validate one row. `first_rows` maps each id seen so far to its first row, and is updated here."""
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
    """Parse a roster file. Return its valid entries by row number, and the problems in its other rows."""
    if len(content) > MAX_ROSTER_BYTES:
        raise TooLargeError(f"roster: the file may hold at most {MAX_ROSTER_BYTES:,} bytes")
    if not (rows := [row for row in _rows(content) if match_key(row.cells["id"]) not in TOTALS]):
        raise InputError("roster: there are no candidates below the header")
    first_rows: dict[str, int] = {}
    read = {row.number: _entry(row, first_rows) for row in rows}
    good = {number: each for number, each in read.items() if isinstance(each, RosterEntry)}
    return good, [each for each in read.values() if isinstance(each, Problem)]


def read_roster(content: bytes) -> list[RosterEntry]:
    """Return the candidates in a roster file. Raise InputError, naming the first problem, if any row is invalid."""
    entries, problems = _read(content)
    if problems:
        more = f" (and {len(problems) - 1:,} more: the preview lists them)" if len(problems) > 1 else ""
        raise InputError(problems[0].detail + more)
    return list(entries.values())


def preview(content: bytes, names: Mapping[str, str]) -> Preview:
    """Describe what importing a roster file would change. `names` holds the current roster's names, by id."""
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
