"""The list of candidates for a sitting, as an office sends it."""

from __future__ import annotations

from typing import NamedTuple

from mensetsu.data.errors import InputError, TooLargeError
from mensetsu.data.tables import read_id, read_table

MAX_ROSTER_BYTES = 5_000_000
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


def read_roster(content: bytes) -> list[RosterEntry]:
    if len(content) > MAX_ROSTER_BYTES:
        raise TooLargeError(f"roster: the file may hold at most {MAX_ROSTER_BYTES:,} bytes")
    entries = []
    first_rows: dict[str, int] = {}
    for row in read_table(content, "roster", COLUMNS, required=COLUMNS):
        where = f"roster, row {row.number}"
        entry = RosterEntry(read_id(row.cells["id"], where), " ".join(row.cells["name"].splitlines()), row.extra)
        if not entry.name:
            raise InputError(f"{where}: the name is missing")
        for field, limit in MAX_CHARS.items():
            if len(getattr(entry, field)) > limit:
                raise InputError(f"{where}: the {field} may hold at most {limit} characters")
        if first_rows.setdefault(entry.id, row.number) != row.number:
            raise InputError(f"{where}: the id {entry.id} is already in row {first_rows[entry.id]}")
        entries.append(entry)
    if not entries:
        raise InputError("roster: there are no candidates below the header")
    return entries
