"""Tells a roster file's candidates from its other rows: totals, notes, withdrawn students and the like."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Collection
from typing import Literal, NamedTuple

from mensetsu.admin.sittings.roster_columns import Chosen, recognise
from mensetsu.data.files.grids import Line
from mensetsu.data.files.headers import match_key
from mensetsu.data.files.tables import SPREADSHEET_ERRORS, Table

Doubtful = Literal["hidden", "struck_out", "staff", "footer"]
"""The reasons for leaving out a row that the user can overrule, since it may be a candidate after all."""
RowReason = Doubtful | Literal["title", "repeated_header", "total", "note", "example", "no_person"]

# These are matched against a cell's `match_key`, which has no spaces or punctuation.
_PEOPLE = "(名|人|件|students?|candidates?|records?|rows?)"
TOTAL = re.compile(
    "((grand|sub|class)?(totals?|average)|sum|mean|count|pointspossible|(total)?numberof"
    f"|(クラス|男子|女子)?(合計|小計|総計|計|平均)(人数|点)?|総数|人数|(履修|受講|受験)者数|以上|配点|満点|end)"
    rf"{_PEOPLE}?\d*{_PEOPLE}?|\d+{_PEOPLE}"
)
EXAMPLE = re.compile(
    "(記入|入力)?例|example|sample|studenttest|teststudent|(受講生|学生|生徒)テスト|テスト(受講生|学生|生徒)"
)
STAFF = re.compile(
    "(nonediting|co)?teacher|instructor|lecturer|professor|ta|teachingassistant|observer|designer|organi[sz]er|owner"
    "|(授業)?(担当)?(教員|教師|講師)|編集権限のない教師|授業補助者|開催者|所有者"
)
STUDENT = re.compile("student|learner|attendee|member|履修生|履修者|受講生|受講者|学生|生徒|出席者|メンバー")
ROLE_HEADINGS = {"role", "roles", "courserole", "ロール", "役割"}

REMARK = re.compile(
    r"[※*#](?![\d\W]*$|[A-Za-z]*\d\S*$)|\(?注[\d意記):]|備考|(作成|出力|印刷|更新)(日|者)|.*。"
    r"|(notes?|page|printed|generated|exported|created|updated|source|signed|date)[\s:]",
    re.IGNORECASE | re.DOTALL,
)
"""The start of a remark. An id that only carries a mark, as *0012 does, is none."""
NOTE = re.compile(rf"{REMARK.pattern}|(\S+\s+){{2}}.*[^\W\d]{{2}}", REMARK.flags)
"""The start of a remark, or of any text of three words."""
DATE = re.compile(r"\d{4}\s*([-/.]\d\d?[-/.]\d\d?(?!\d)|年)|\d\d?([/.])\d\d?\2\d{4}|(令和|平成)\s*\d")
CODE = re.compile(r"[!-~]*\d[!-~]*|\S*\d{3}\S*")
"""What is spelled as ids are: one word with a digit, or with three if it has more than ASCII."""
MAIL = re.compile(r"[^\s@]+@[^\s@]+")
MAX_CHARS = 100
"""The number of a cell's characters that are enough to judge it."""


class _Row(NamedTuple):
    line: Line
    id: str
    name: str
    first: str
    """The first cell that is filled."""

    @property
    def named(self) -> bool:
        """Whether the row has an id and a name that are not a total."""
        counted = re.fullmatch(_PEOPLE + r"|\d*", match_key(self.name)) or _is_total(self.name)
        return bool(self.id and self.name) and not (_is_total(self.id) or (counted and _is_total(self.first)))


def left_out_rows(table: Table, chosen: Chosen, keep: Collection[str]) -> dict[int, RowReason]:
    """Return why each row that is no candidate is left out, by its number. The reasons in `keep` do not apply."""
    rows = [
        _Row(line, *map(_plain, (chosen.id_in(line), chosen.name_in(line), next(filter(None, line.cells), ""))))
        for line in table.below
    ]
    places = {column.place for column in chosen.id + chosen.name}
    reasons: dict[int, RowReason] = {line.number: "title" for line in table.above}
    staff = _staff(table)
    for row in rows:
        number = row.line.number
        checks: dict[RowReason, object] = {
            "repeated_header": _repeats_header(row.line, table, chosen),
            "hidden": row.line.hidden,
            "struck_out": places.intersection(row.line.struck),
            "staff": number in staff,
            "example": _is_example(row),
        }
        if reason := next((each for each, met in checks.items() if met and each not in keep), None):
            reasons[number] = reason

    rest = [row for row in rows if row.line.number not in reasons]
    footers = _footers(rows, [row for row in rest if row.named])
    shapes = {_shape(row.id) for row in rest if row.named and row.line.number not in footers}
    for row in rest:
        if row.line.number in footers and "footer" not in keep:
            reasons[row.line.number] = "footer"
        elif not row.named and (reason := _incomplete(row, shapes)):
            reasons[row.line.number] = reason
    return dict(sorted(reasons.items()))


def _plain(cell: str) -> str:
    return unicodedata.normalize("NFKC", cell[:MAX_CHARS])


def _is_total(cell: str) -> bool:
    return bool(TOTAL.fullmatch(match_key(cell))) and not re.fullmatch(r"[A-Za-z]+[-_]?\d+", cell)


def _is_example(row: _Row) -> bool:
    """Tell whether a row is a template's example, or the test student that Canvas or Blackboard adds to a course."""
    marked = row.first != row.id and EXAMPLE.fullmatch(match_key(row.first))
    if marked and (row.first != row.name or not row.id or "," in row.name):
        return True
    return bool(EXAMPLE.fullmatch(match_key(row.id))) or any(cell.endswith("_previewuser") for cell in row.line.cells)


def _repeats_header(line: Line, table: Table, chosen: Chosen) -> bool:
    places = [column.place for column in chosen.id + chosen.name]
    cells = [line.cell(place) for place in places]
    same = any(cells == [each.cell(place) for place in places] for each in table.header.lines)
    return any(cells) and (same or (recognise(cells[0]) == "id" and recognise(cells[-1]) not in (None, "id")))


def _staff(table: Table) -> set[int]:
    """Return the rows of a course's staff. A list with no students is of staff who take the test, and gives none."""
    for column in table.header.columns:
        if match_key(column.heading) in ROLE_HEADINGS:
            roles = {line.number: match_key(line.cell(column.place)) for line in table.below}
            if any(map(STUDENT.fullmatch, roles.values())):
                return {number for number, role in roles.items() if STAFF.fullmatch(role)}
    return set()


def _shape(text: str) -> str:
    """Reduce an id to its pattern of digits, letters and signs, so that S0012 and T345 are alike."""
    return re.sub(r"[^\W\d]+", "a", re.sub(r"\d+", "9", text))


def _is_code(text: str) -> bool:
    return bool(CODE.fullmatch(text)) and not DATE.match(text) and not NOTE.match(text)


def _footers(rows: list[_Row], named: list[_Row]) -> set[int]:
    """Return the rows that fill both the id and the name with a remark, such as when and by whom it was printed."""
    named = [row for row in named if row.id not in SPREADSHEET_ERRORS]
    remarks = {row.line.number for row in named if row.id != row.name and NOTE.match(row.id)}
    others = [row for row in named if row.line.number not in remarks]
    codes = [row for row in others if _is_code(row.id)]
    # Where the ids are themselves several words, nothing can be told from their spelling.
    if sum(" " not in row.id for row in others) <= len(others) / 2:
        return set()
    if codes:
        last = codes[-1].line.number
        after = [row.line.number for row in rows if row.line.number > last]
        gap = next((number for index, number in enumerate(after, 1) if number > last + index), None)
        before = [row for row in others if gap and row.line.number < gap]
        if gap and all(_is_code(row.id) for row in before):
            remarks |= {row.line.number for row in others if row.line.number >= gap}
    return remarks


def _incomplete(row: _Row, shapes: Collection[str]) -> RowReason | None:
    """Return what a row without both an id and a name is, or None if it is a candidate who lacks one of them."""
    if any(map(_is_total, (row.first, row.id, row.name))):
        return "total"
    if row.id:
        like_an_id = _is_code(row.id) or _shape(row.id) in shapes or not (shapes or NOTE.match(row.id))
        return None if like_an_id else "note"
    if row.name:
        # A long name reads like a sentence, so a remark must also have a digit or a sign that names lack.
        remark = NOTE.match(row.name) and re.search(r"[\d※*#:。]", row.name)
        return "note" if remark or DATE.match(row.name) or (row.first != row.name and REMARK.match(row.first)) else None
    if any(map(MAIL.fullmatch, row.line.cells)):
        return None
    return "note" if NOTE.match(row.first) else "no_person"
