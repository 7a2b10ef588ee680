"""Streaming a sitting's results as a CSV or XLSX table."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import Literal

from mensetsu.admin.exports.fields import COLUMNS, OF_SECTIONS, OF_WEIGHTS, ROSTER, account_columns, cells_of
from mensetsu.admin.exports.layouts import ExportLayout
from mensetsu.admin.review.listings import Listings
from mensetsu.admin.sittings.roster_columns import recognise
from mensetsu.admin.sittings.roster_preview import stored_titles
from mensetsu.data.errors import InputError
from mensetsu.data.files.numbers import read_scores
from mensetsu.data.files.sheets import Cell, csv_bytes, xlsx_bytes
from mensetsu.data.store import Store
from mensetsu.data.store.sittings import listed_in
from mensetsu.data.terms import Sitting

Table = Literal["csv", "xlsx"]
WRITERS = {"csv": csv_bytes, "xlsx": xlsx_bytes}
CODE = re.compile(r"[0０]\d|\+|(\d ?){8}")
"""The start of a number that is a code, such as a telephone's, and would be harmed by becoming a number."""


def header_row(ours: tuple[str, ...], others: list[str]) -> list[str]:
    """Return our column names followed by the roster's, adding "roster " to any that clash with ours.

    A roster's own "level" column must not be mistaken for the test's result.
    """
    return [*ours, *(f"roster {name}" if name.lower() in ours else name for name in others)]


def _full(sitting: Sitting, titles: list[str]) -> list[tuple[str, str]]:
    """Return the field and the heading of each column of the full table."""
    ours = (*COLUMNS, "demo") if sitting.demo else COLUMNS
    last = (*(OF_SECTIONS if sitting.divided else ()), *(OF_WEIGHTS if sitting.weights else ()))
    headings = header_row((*ours, *last), titles)[len(ours) + len(last) :]
    others = zip((ROSTER + title for title in titles), headings, strict=True)
    return [*zip(ours, ours, strict=True), *others, *zip(last, last, strict=True)]


def _chosen(layout: ExportLayout, titles: list[str]) -> list[tuple[str, str]]:
    """Return the field and the heading of each column of a layout, with the roster's own spelling of its titles."""
    wanted = [each.field.removeprefix(ROSTER) for each in layout.columns if each.field.startswith(ROSTER)]
    stored = stored_titles(list(dict.fromkeys(wanted)), [titles])
    if lacking := [title for title, own in stored.items() if own not in titles]:
        message = f"layout: {layout.name!r} needs the roster column {lacking[0]!r}, which this sitting lacks"
        raise InputError(message, "no_roster_column", column=lacking[0])
    spelled = {ROSTER + title: ROSTER + own for title, own in stored.items()}
    return [(spelled.get(each.field, each.field), each.heading) for each in layout.columns]


def _numbers(store: Store, sitting: Sitting, titles: Sequence[str]) -> dict[str, dict[str, float]]:
    """Return the numbers, by id, of those roster columns that hold nothing but scores."""
    with store.database.read() as connection:
        listed = listed_in(connection, sitting.id) if titles else {}
    numbers = {}
    for title in titles:
        cells = {whose: each.extra.get(title, "") for whose, each in listed.items()}
        if title in sitting.weights or not (recognise(title) or any(map(CODE.match, cells.values()))):
            try:
                scores = read_scores(title, cells)
            except InputError:
                continue
            numbers[title] = {whose: int(each) if each.is_integer() else each for whose, each in scores.items()}
    return numbers


def result_table(store: Store, sitting: Sitting, form: Table, layout: ExportLayout | None = None) -> Iterator[bytes]:
    """Stream the results table in roster order. With no layout it is the full one, with a row for everyone."""
    titles = store.sittings.columns(sitting.id)
    fields, headings = zip(*(_chosen(layout, titles) if layout else _full(sitting, titles)), strict=True)
    wanted, accounts = [title for title in titles if ROSTER + title in fields], account_columns(titles)
    # The full CSV file gives the roster's cells back as they came.
    numbers = _numbers(store, sitting, wanted) if layout or form == "xlsx" else {}

    def rows() -> Iterator[list[Cell]]:
        for result in Listings(store).everyone(sitting):
            if result.class_name or not (layout and layout.placed_only):
                cells = cells_of(result, sitting, accounts)
                for title, cell in (result.extra or {}).items():
                    cells[ROSTER + title] = numbers.get(title, {}).get(result.id or "", cell)
                yield list(map(cells.get, fields))

    return WRITERS[form](headings, rows())
