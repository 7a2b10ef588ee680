"""Parses the labels that people type into spreadsheets, such as a level, in any of their usual spellings."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from mensetsu.data.errors import InputError
from mensetsu.data.files.tables import Row, match_key, read_id, read_table
from mensetsu.data.language_codes import CODES, language_name
from mensetsu.data.levels import Function, Level

LEVEL_COLUMNS = {
    "level": ("rating", "OPI level", "レベル", "判定", "OPIレベル", "OPI判定", "判定結果"),
    "sst_level": ("SST",),
}
ID_HEADERS = ("interview id", "interview", "file", "file name", "student id", "面接ID", "ファイル名", "学籍番号")


def _level_spellings() -> dict[str, Level]:
    names = [f"{major} {step}" for major in ("Novice", "Intermediate", "Advanced") for step in ("Low", "Mid", "High")]
    spellings = {level.value: level for level in Level} | dict(zip([*names, "Superior"], Level, strict=True))
    for link in ("", "の", "ー"):
        names = [f"{major}級{link}{step}" for major in "初中上" for step in "下中上"]
        spellings |= dict(zip([*names, "超級"], Level, strict=True))
    return spellings


SPELLINGS: dict[str, Mapping[str, Any]] = {
    "language": {code: code for code in CODES} | {language_name(code): code for code in CODES},
    "level": _level_spellings(),
    "sst_level": {str(number): number for number in range(1, 10)},
    "function": {function.value: function for function in Function} | dict(zip("xyfdncoh", Function, strict=True)),
    "difficulty": {"easy": "easy", "difficult": "difficult", "none": None, "hard": "difficult"},
    "appropriate": dict.fromkeys(("true", "1", "yes", "y", "○", "〇", "◯", "はい", "適切"), True)
    | dict.fromkeys(("false", "0", "no", "n", "×", "いいえ", "不適切"), False),
}
"""For each label column, the accepted spellings and the value that each stands for."""


def _key(text: str) -> str:
    """Normalise a label for lookup, keeping a leading or trailing sign so that IM+ does not match IM.

    A trailing ".0" is dropped, because data frames write 6 as 6.0.
    """
    signed = not text[0].isalnum() or text.endswith(("+", "-", "＋", "－"))
    return text if signed else match_key(text.removesuffix(".0"))


MEANINGS = {label: {_key(text): value for text, value in table.items()} for label, table in SPELLINGS.items()}


def labels_in(row: Row, name: str) -> dict[str, Any]:
    """Return the parsed value of each non-empty label cell in a row. Raise InputError for an unknown spelling."""
    labels = {}
    for label, meanings in MEANINGS.items():
        if not (cell := row.cells.get(label)):
            continue
        if _key(cell) not in meanings:
            usual = {value: text for text, value in reversed(list(SPELLINGS[label].items()))}
            choices = ", ".join(text for text in SPELLINGS[label] if text in usual.values())
            message = f"{name}, row {row.number}: {label}: {cell[:40]!r} is not one of {choices}"
            raise InputError(message, "label_unknown", row=row.number, value=cell[:40], choices=choices)
        labels[label] = meanings[_key(cell)]
    return labels


def read_levels(content: bytes, name: str) -> dict[str, dict[str, Any]]:
    """Read a table of levels, and return the `level` or `sst_level` for each id. Skip ids that have neither."""
    levels: dict[str, dict[str, Any]] = {}
    for row in read_table(content, name, {"id": ID_HEADERS, **LEVEL_COLUMNS}, required=["id"]):
        if labels := labels_in(row, name):
            where = f"{name}, row {row.number}"
            interview_id = read_id(row.cells["id"], where).removesuffix(".txt")
            if levels.setdefault(interview_id, labels) != labels:
                raise InputError(f"{where}: {interview_id} has another level in an earlier row")
    if not levels:
        raise InputError(f"{name}: no levels found: it needs a column headed 'level' or 'sst_level'")
    return levels
