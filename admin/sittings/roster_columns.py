"""Chooses the columns of a roster file that hold the id and the name."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from mensetsu.admin.sittings.roster_names import full_name
from mensetsu.data.errors import InputError
from mensetsu.data.files.grids import Line, letter
from mensetsu.data.files.headers import MAX_HEADING_CHARS, Column, Schema, match_key
from mensetsu.data.files.tables import Table, two_columns

HEADINGS = [
    ("id", "id"),
    ("name", "name"),
    (
        "id",
        "student id, student number, student no, id number, candidate id, candidate number, candidate no, employee id,"
        "学籍番号, 受験番号, 学生番号, 学生証番号, 生徒番号, 受験者番号, 社員番号, 学生ID, 受験者ID",
    ),
    (
        "name",
        "full name, student name, candidate name, 氏名, 名前, お名前, 姓名, 学生氏名, 学生名, 生徒氏名, 受験者名,"
        "受験者氏名, 漢字氏名, 氏名（漢字）",
    ),
    (
        "family name",
        "family name, last name, surname, last, family, name (last), 姓, 名字, 苗字, 氏, 姓（漢字）, 氏名（姓）, 성,"
        "nachname, apellido, apellidos, nom de famille",
    ),
    (
        "given name",
        "given name, first name, forename, given names, first names, forenames, first, given, name (first), 名,"
        "名（漢字）, 氏名（名）, vorname, prénom",
    ),
    (
        "id",
        "SIS user id, SIS id, SISユーザーID, IDナンバー, ID番号, id no, student id number, student code, student num,"
        "org defined id, matriculation number, matric number, matric no, registration number, enrolment number,"
        "enrollment number, roll number, roll no, applicant id, learner id, employee number, employee no, staff id,"
        "学籍No, 学生No, 受験No, 学籍コード, 学生コード, 生徒ID, 受講者ID, 受講者番号, 受講番号, 社員ID, 職員番号,"
        "従業員番号, 学号, 學號, 학번, Matrikelnummer, MSSV, mã sinh viên",
    ),
    (
        "name",
        "student, student's name, name of student, student full name, candidate, learner, learner name, display name,"
        "employee name, participant, participant name, user full name, first name / last name, first name / surname,"
        "last name / first name, 名 / 姓, フルネーム, 表示名, 学生, 生徒, 生徒名, 受講生, 受講者, 受講者名, 受講者氏名,"
        "履修者名, 履修者氏名, 社員名, 学生姓名, 성명, 이름, nom, nombre, họ và tên, họ tên",
    ),
]
"""Each standard name with headings that mean it. Of two columns, the one that is listed earlier here is read."""
KNOWN = {match_key(each): (what, rank) for rank, (what, text) in enumerate(HEADINGS) for each in text.split(",")}
QUALIFIER = re.compile(r"[\n/／(（\[【]|(?<=[^\x00-\x7f])\s+(?=[A-Za-z])|(?<=[A-Za-z])\s+(?=[^\x00-\x7f])")
"""The start of a remark or a translation in a heading, as in 学籍番号（半角） and "氏名 / Name"."""
HALF_NAMES = {"name", "名前", "お名前", "nom", "nombre", "이름"}
"""The headings that mean the rest of the name when a column beside them holds one part of it."""
NUMBER = re.compile(r"(\d{3,}|\d{1,3}(,\d{3})+)(\.0+)?")
"""An id that a program has written as a number, as in 270001.0 or 270,001."""
CANVAS = ("sisuserid", "sisloginid")
"""The headings of a Canvas gradebook, whose column `ID` is only Canvas's own number for the student."""


class Chosen(NamedTuple):
    """The columns whose cells, joined, are a row's id and name."""

    id: list[Column]
    name: list[Column]
    split: bool = False
    """Whether the name's columns are a family name and a given name, whose order depends on their script."""

    def id_in(self, line: Line) -> str:
        text = "".join(line.cell(column.place) for column in self.id)
        return text.partition(".")[0].replace(",", "") if NUMBER.fullmatch(text) else text

    def name_in(self, line: Line) -> str:
        parts = [line.cell(column.place) for column in self.name]
        return full_name(*parts) if self.split else " ".join(filter(None, parts))


def _match(heading: str) -> tuple[str | None, int]:
    """Return a heading's standard name, and its rank among the headings that could mean the same."""
    heading = heading[:MAX_HEADING_CHARS]
    if exact := KNOWN.get(match_key(heading)):
        return exact
    what, rank = KNOWN.get(match_key(QUALIFIER.split(heading)[0]), (None, 0))
    return what, rank + len(HEADINGS)


def recognise(heading: str) -> str | None:
    return _match(heading)[0]


def schema(id_column: str | None = None, name_columns: Sequence[str] = ()) -> Schema:
    """Return what a roster's header must hold. The headings that the user has chosen count as known."""
    chosen = {match_key(each): "name" for each in name_columns} | ({match_key(id_column): "id"} if id_column else {})
    # A letter chooses a column by its position, and says nothing of its heading.
    chosen = {key: what for key, what in chosen.items() if not re.fullmatch("[a-z]?", key)}

    def complete(found: Collection[str]) -> bool:
        return "id" in found and ("name" in found or {"family name", "given name"}.issubset(found))

    return Schema(lambda heading: chosen.get(match_key(heading)) or recognise(heading), complete)


def choose(table: Table, id_column: str | None, name_columns: Sequence[str]) -> Chosen:
    """Return the columns that the user has named, and find the others by their headings."""
    ids = [_named(table, id_column)] if id_column else []
    names = [_named(table, each) for each in name_columns]
    free = [column for column in table.header.columns if column not in ids + names]
    ids = ids or _id_columns(table, free)
    if names:
        return Chosen(ids, names)
    return Chosen(ids, *_name_columns(table, [column for column in free if column not in ids]))


def choose_id(table: Table, id_column: str | None) -> list[Column]:
    """Return the id's columns in a table that needs no names."""
    return [_named(table, id_column)] if id_column else _id_columns(table, table.header.columns)


def _named(table: Table, wanted: str) -> Column:
    """Return the column with this title or heading or, failing that, with this letter."""
    columns, key = table.header.columns, match_key(wanted)
    found = (
        [each for each in columns if each.title == wanted]
        or [each for each in columns if key and each.heading and key in map(match_key, (each.title, each.heading))]
        or [each for each in columns if letter(each.place) == wanted.upper()]
    )
    if not found:
        raise InputError(
            f"roster: no column has the heading or letter {wanted!r}: row {table.header.number} has {table.headings}",
            "roster_unknown_column",
            column=wanted,
            headings=table.headings,
        )
    return found[0]


def _cells(table: Table, column: Column) -> list[str]:
    return [line.cell(column.place) for line in table.below]


def _ranked(table: Table, columns: Sequence[Column], what: str) -> list[tuple[tuple[bool, bool, int], Column]]:
    """Return the columns headed as `what`, best first: filled before empty, visible before hidden, and then by rank."""
    return sorted(
        ((not any(_cells(table, each)), each.place in table.grid.hidden_columns, _match(each.heading)[1]), each)
        for each in columns
        if recognise(each.heading) == what
    )


def _best(table: Table, columns: Sequence[Column], what: str) -> Column:
    """Return the best column headed as `what`. Raise InputError if there is none, or if two differing ones tie."""
    row, option = table.header.number, "id" if what == "id" else "name"
    advice = f"choose the {option} column"
    if not (ranked := _ranked(table, columns, what)):
        lacking = f"no column holds {'an id' if what == 'id' else 'a whole name'}"
        has = f"row {row} has {table.headings}" if row else "the table has no header"
        message = f"roster: {lacking}: {has}: {advice}, or head one {option!r}"
        raise InputError(message, "no_column", column=option, row=row, headings=table.headings)
    rank, first = ranked[0]
    for other_rank, other in ranked[1:]:
        if other_rank == rank and _cells(table, other) != _cells(table, first):
            raise two_columns("roster", row, option, first, other, advice)
    return first


def _with_continuations(table: Table, first: Column) -> list[Column]:
    """Return a column and those under the same merged heading."""
    columns = [first]
    for column in table.header.columns[first.place + 1 :]:
        if not column.continues:
            break
        columns.append(column)
    return columns


def _id_columns(table: Table, columns: Sequence[Column]) -> list[Column]:
    keys = {match_key(column.heading): column for column in columns}
    if all(key in keys for key in CANVAS) and any(_cells(table, keys[CANVAS[0]])):
        return [keys[CANVAS[0]]]
    found = _with_continuations(table, _best(table, columns, "id"))
    if table.below and not any(cell for column in found for cell in _cells(table, column)):
        message = f"roster: no column holds an id, since {found[0].title!r} is empty: choose the id column"
        raise InputError(message, "roster_empty_column", column=found[0].title)
    return found


def _name_columns(table: Table, columns: Sequence[Column]) -> tuple[list[Column], bool]:
    """Return the name's columns, and whether they are a family name and a given name."""
    whole, family, given = (_ranked(table, columns, what) for what in ("name", "family name", "given name"))
    if family and given and not (whole and whole[0][0] < min(family[0][0], given[0][0])):
        return [_best(table, columns, "family name"), _best(table, columns, "given name")], True
    name = _best(table, columns, "name")
    names = _cells(table, name)
    if bool(family) != bool(given) and match_key(name.heading) in HALF_NAMES:
        part = (family or given)[0][1]
        pairs = zip(_cells(table, part), names, strict=True)
        if _most([match_key(cell) not in match_key(rest) for cell, rest in pairs if rest]):
            return ([part, name] if family else [name, part]), True
    found = _with_continuations(table, name)
    # Saved as CSV, a heading that was merged over both parts of the name leaves the second without one.
    for beside in table.header.columns[name.place + 1 : name.place + 2]:
        if found == [name] and beside in columns and not beside.heading:
            pairs = zip(names, _cells(table, beside), strict=True)
            if _most([len(first.split()) == 1 and _is_wordy(second) for first, second in pairs if first]):
                found.append(beside)
    return found, False


def _is_wordy(cell: str) -> bool:
    return any(map(str.isalpha, cell)) and not re.search(r"[\d@]", cell)


def _most(checks: Sequence[bool]) -> bool:
    return sum(checks) > len(checks) / 2
