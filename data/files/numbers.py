"""Reads a column of scores as people write them: with decimal commas, full-width digits, a unit, or "absent"."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Mapping

from mensetsu.data.errors import InputError
from mensetsu.data.files.headers import match_key

NO_SCORE = frozenset(
    {
        *("", "absent", "abs", "ab", "na", "none", "null", "nan", "missing", "noshow", "dns", "didnotsit", "nottaken"),
        *(
            "exempt",
            "excused",
            "ex",
            "x",
            "欠",
            "欠席",
            "公欠",
            "欠試",
            "未",
            "未受験",
            "不受験",
            "未提出",
            "免除",
            "なし",
            "ー",
        ),
    }
)
"""The `match_key` of each cell that stands for no score. That of a dash is empty."""
NUMBER = re.compile(r"([+-]?) ?(\d[\d.,' ]{0,20}?|[.,]\d{1,15}) ?(%|点|pts?|points?)?", re.ASCII | re.IGNORECASE)
PLAIN = re.compile(r"-?\d{1,15}(\.\d{1,20})?", re.ASCII)
SPELLINGS = {
    ".": re.compile(r"(\d*|[1-9]\d{0,2}([,' ]\d{3})+)(\.\d+)?"),
    ",": re.compile(r"(\d*|[1-9]\d{0,2}([.' ]\d{3})+)(,\d+)?"),
}
"""How a number is written, by its decimal mark."""
SHOWN_CHARS = 40


def is_no_score(cell: str) -> bool:
    """Tell whether a cell is blank, or says that there is no score."""
    return not PLAIN.fullmatch(cell) and match_key(cell) in NO_SCORE


def _readings(cell: str) -> dict[str, float]:
    """Return the number in a cell, by each decimal mark with which it is one."""
    if not (found := NUMBER.fullmatch(unicodedata.normalize("NFKC", cell).replace("−", "-").strip())):
        return {}
    sign, digits, _ = found.groups()
    marks = (mark for mark, spelling in SPELLINGS.items() if spelling.fullmatch(digits))
    return {mark: float(sign + re.sub(rf"[^\d{mark}]", "", digits).replace(",", ".")) for mark in marks}


def is_number(cell: str) -> bool:
    return bool(PLAIN.fullmatch(cell) or _readings(cell))


def read_scores(title: str, cells: Mapping[str, str]) -> dict[str, float]:
    """Return the scores in the column `title`, whose cells are given by id. Leave out the cells that hold none.

    Raise InputError for any other text, and for a number such as 1,234 unless the column shows its decimal mark.
    """
    readings = {cell: _readings(cell) for cell in set(cells.values()) if not is_no_score(cell)}
    marks = {next(iter(each)) for each in readings.values() if len(each) == 1}
    percentages = {cell for cell in readings if cell.endswith(("%", "％"))}
    largest = max((min(map(abs, each.values())) for each in readings.values() if each), default=0)
    numbers: dict[str, float] = {}
    for whose, cell in cells.items():
        if cell in numbers or cell not in readings:
            continue
        found, shown = readings[cell], cell[:SHOWN_CHARS]
        if not found:
            message = f"{title}: {shown!r}, for the id {whose}, is not a number: correct it, or write absent"
            raise InputError(message, "not_a_score", column=title, id=whose, value=shown)
        # 1.250 is a decimal, unless it stands among numbers in the hundreds.
        doubtful = "," in unicodedata.normalize("NFKC", cell) or largest >= 100 * abs(found.get(".", 0))
        if len(set(found.values())) > 1 and len(marks) != 1 and doubtful:
            message = f"{title}: in {shown!r}, for the id {whose}, the separator could mark decimals or thousands"
            raise InputError(
                f"{message}: write it with no thousands separator, or with other than three decimals",
                "unclear_score",
                column=title,
                id=whose,
                value=shown,
            )
        numbers[cell] = found["," if marks == {","} and "," in found else next(iter(found))]
    # A spreadsheet stores 85% as 0.85, beside any cell in which 85% was typed as text.
    if percentages and all(0 <= number <= 1 for cell, number in numbers.items() if cell not in percentages):
        numbers |= {cell: round(100 * number, 10) for cell, number in numbers.items() if cell not in percentages}
    return {whose: numbers[cell] for whose, cell in cells.items() if cell in numbers}


def written(number: float) -> str:
    """Return a number as plain text, which `read_scores` reads back."""
    return f"{number:.10f}".rstrip("0").rstrip(".")
