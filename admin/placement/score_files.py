"""Reads a table of scores, or of classes decided elsewhere, whose rows are known by id alone."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Mapping
from typing import NamedTuple

from mensetsu.admin.sittings.roster import Label, LeftOut, checked_id, open_roster, require_room
from mensetsu.admin.sittings.roster_columns import Chosen, choose_id, recognise, schema
from mensetsu.admin.sittings.roster_preview import loose_id
from mensetsu.admin.sittings.roster_rows import left_out_rows
from mensetsu.data.errors import InputError
from mensetsu.data.files.grids import Line
from mensetsu.data.files.numbers import PLAIN, is_no_score, is_number, read_scores, written
from mensetsu.data.files.tables import SPREADSHEET_ERRORS, Table, error_value, too_many_cells
from mensetsu.data.records import Record
from mensetsu.data.store import Store
from mensetsu.data.store.sittings import extras_in

NAMES = ("name", "family name", "given name")
LISTED_IDS = 10
SAMPLE_CELLS = 100
"""The number of different cells that are enough to tell whether a stored column holds scores."""


class ScoreChoices(Record):
    """How to read a table of scores. Whatever is not given is found from the file."""

    encoding: Label | None = None
    sheet: Label | None = None
    id_column: Label | None = None
    """The heading or the letter of the column of ids."""
    classes: bool = True
    """Whether a column `class` puts candidates in the sitting's classes. If not, it is a column like any other."""


class ScoreFile(NamedTuple):
    """A table's cells, by column and then by the roster's id, and how it was read."""

    columns: dict[str, dict[str, str]]
    respelled: dict[str, str]
    """The roster's id for each id of the file that differs from it in leading zeros or case."""
    left_out: list[LeftOut]


class RosterColumns(Record):
    """The titles of a roster's columns other than the id and the name."""

    columns: list[str]
    scores: list[str]
    """Those that can be given a weight."""


def _table(content: bytes, choices: ScoreChoices) -> Table:
    wanted = schema(choices.id_column)._replace(complete=lambda found: "id" in found)
    return open_roster(content, "scores", wanted, choices.encoding).table(choices.sheet)


def _lines_by_id(
    table: Table, chosen: Chosen, listed: Collection[str]
) -> tuple[dict[str, Line], dict[str, str], list[LeftOut]]:
    """Return the rows by the roster's id, the respelled ids, and the other rows. Refuse an id that is not listed."""
    strangers = [line for line in table.below if chosen.id_in(line) not in listed]
    skipped = left_out_rows(table._replace(below=strangers), chosen, ("hidden", "struck_out"))
    alike = defaultdict(list)
    for roster_id in listed if strangers else ():
        alike[loose_id(roster_id)].append(roster_id)
    lines, respelled, unknown, left_out = dict[str, Line](), {}, dict[str, int](), []
    for line in table.below:
        where, reason = f"scores, row {line.number}", skipped.get(line.number)
        if reason and not (reason == "no_person" and any(map(is_number, line.cells))):
            left_out.append(LeftOut.of_row(reason, line))
            continue
        if table.overflows(line):
            raise too_many_cells(where, line.number)
        if (whose := checked_id(chosen.id_in(line), where, line.number)) not in listed:
            if len(matches := alike[loose_id(whose)]) != 1:
                unknown.setdefault(whose, line.number)
                continue
            respelled[whose] = matches[0]
            whose = matches[0]
        if (first := lines.setdefault(whose, line)) is not line:
            message = f"{where}: the id {whose} is already in row {first.number}"
            raise InputError(message, "score_id_twice", row=line.number, id=whose, first_row=first.number)
    if unknown:
        ids, row = ", ".join(list(unknown)[:LISTED_IDS]) + ", …" * (len(unknown) > LISTED_IDS), min(unknown.values())
        message = f"scores, row {row}: not on the roster: {ids} ({len(unknown):,} in all): add them, or correct the ids"
        raise InputError(message, "unknown_ids", row=row, ids=ids, count=len(unknown))
    return lines, respelled, left_out


def read_score_file(content: bytes, choices: ScoreChoices, listed: Collection[str]) -> ScoreFile:
    """Read a table whose ids must all be `listed`. Names are ignored, and hidden rows and columns are read."""
    table = _table(content, choices)
    chosen = Chosen(choose_id(table, choices.id_column), [])
    lines, respelled, left_out = _lines_by_id(table, chosen, listed)
    headed = (each for each in table.header.columns if each.heading and each not in chosen.id)
    if not (kept := [each for each in headed if recognise(each.heading) not in NAMES]) or not lines:
        raise InputError("scores: the table needs a row for a candidate, and a column besides the id", "no_scores")
    require_room(len(lines), kept)
    for line in lines.values():
        for column in kept:
            if (cell := line.cell(column.place)) in SPREADSHEET_ERRORS - {"#N/A"}:
                raise error_value(f"scores, row {line.number}", line.number, column.title, column.title, cell)
    columns = {each.title: {whose: line.cell(each.place) for whose, line in lines.items()} for each in kept}
    return ScoreFile(columns, respelled, left_out)


def holds_scores(cells: Collection[str]) -> bool:
    """Tell whether at least half of a column's filled cells are numbers."""
    filled = [cell for cell in cells if not is_no_score(cell)]
    return bool(filled) and 2 * sum(map(is_number, filled)) >= len(filled)


def roster_columns(store: Store, sitting_id: str) -> RosterColumns:
    """Return the titles of a roster's other columns, and of those among them that hold scores."""
    cells = defaultdict[str, set[str]](set)
    with store.database.read() as connection:
        for extra in extras_in(connection, sitting_id):
            for title, cell in extra.items():
                if len(sample := cells[title]) < SAMPLE_CELLS:
                    sample.add(cell)
    return RosterColumns(columns=list(cells), scores=[title for title, each in cells.items() if holds_scores(each)])


def tidied_scores(title: str, cells: Mapping[str, str]) -> dict[str, str]:
    """Return a column's cells with each score written plainly. A plain one keeps its zeros, since it may be a code."""
    scores = read_scores(title, cells)
    changed = (
        whose for whose, score in scores.items() if not PLAIN.fullmatch(cells[whose]) or float(cells[whose]) != score
    )
    return {**cells, **{whose: written(scores[whose]) for whose in changed}}
