"""Adds a table's scores to a sitting's roster, and puts people in the classes that it names."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Mapping
from typing import Any

from pydantic import Field
from sqlalchemy import Connection, Row, bindparam, select

from mensetsu.admin.edits import require_unchanged
from mensetsu.admin.placement.equating import rescore
from mensetsu.admin.placement.moves import Destination, move_in
from mensetsu.admin.placement.placing import Effect, Rows, effect_of, places_in
from mensetsu.admin.placement.score_files import ScoreChoices, holds_scores, read_score_file, tidied_scores
from mensetsu.admin.sittings.roster import Label, LeftOut
from mensetsu.admin.sittings.roster_preview import stored_titles
from mensetsu.data.errors import InputError
from mensetsu.data.files.headers import match_key
from mensetsu.data.files.numbers import is_no_score
from mensetsu.data.store import Store
from mensetsu.data.store.audit import record
from mensetsu.data.store.database import hashed
from mensetsu.data.store.schema import candidates
from mensetsu.data.store.sittings import sitting_in
from mensetsu.data.terms import Sitting

CLASS = {"class", "classname", "assignedclass", "クラス", "クラス名", "配属クラス"}
SECTION = {"section", "セクション"}
REASON = {"reason", "理由"}
"""The `match_key` of the headings of a class that was decided elsewhere, of its section, and of why."""
MAX_REASON_CHARS = 10_000


class ScoreImport(ScoreChoices):
    """How to read a table of scores, and the dry run that its import confirms."""

    dry_run: bool = False
    seen: Label | None = Field(
        default=None, description="A dry run's `seen`. If the changes differ, the answer is 409."
    )


class ImportedScores(Effect):
    """What a table of scores changed."""

    rows: int
    missing: int
    """The number of candidates who are on the roster and not in the table."""
    scores: dict[str, int]
    """The number of scores in each column of numbers."""
    other_columns: list[str]
    replaced: int
    """The number of stored cells that got another value."""
    classes_set: int
    """The number of candidates whom the table put in a class by hand."""
    class_column_kept: bool
    """Whether a column `class` was kept as a roster column only because the sitting has no classes."""
    respelled: dict[str, str]
    left_out: list[LeftOut]
    seen: str


def _class_named(sitting: Sitting, cell: str, whose: str) -> str:
    names = [each.name for each in sitting.classes]
    folded = [unicodedata.normalize("NFKC", each).casefold() for each in (cell, *names)]
    if cell in names or folded[1:].count(folded[0]) == 1:
        return cell if cell in names else names[folded[1:].index(folded[0])]
    message = f"scores: the id {whose} has the class {cell[:200]!r}, but the sitting's are {', '.join(names)}"
    raise InputError(message, "unknown_class", id=whose, name=cell[:200])


def _section_number(cell: str, whose: str) -> int | None:
    if is_no_score(cell):
        return None
    if not re.fullmatch(r"0*[1-9][0-9]{0,3}", digits := unicodedata.normalize("NFKC", cell[:20])):
        message = f"scores: the section {cell[:20]!r} of the id {whose} must be a whole number from 1"
        raise InputError(message, "bad_section", id=whose, value=cell[:20])
    return int(digits)


def _take_moves(sitting: Sitting, columns: dict[str, dict[str, str]]) -> dict[str, Destination]:
    """Remove the columns of a class decided elsewhere from `columns`, and return their moves by id."""

    def take(headings: set[str]) -> dict[str, str]:
        return columns.pop(next((title for title in columns if match_key(title) in headings), ""), {})

    if not (classes := take(CLASS)):
        return {}
    sections, reasons, names = take(SECTION), take(REASON), {each.name for each in sitting.classes}
    return {
        whose: Destination(
            _class_named(sitting, cell, whose),
            reasons.get(whose, "")[:MAX_REASON_CHARS] or None,
            _section_number(sections.get(whose, ""), whose),
        )
        for whose, cell in classes.items()
        if cell in names or not is_no_score(cell)
    }


def _completed(move: Destination, row: Row[*tuple[Any, ...]]) -> Destination:
    """Return a table's move, with the section and the reason of an earlier move to that class where it gives none."""
    if move.to != row.moved_to:
        return move
    return Destination(move.to, move.reason or row.moved_reason, move.section or row.moved_section)


def _store_cells(connection: Connection, rows: Rows, columns: Mapping[str, Mapping[str, str]]) -> list[tuple[str, ...]]:
    """Store the filled cells, and return the key, the title and the old value of each that they replaced."""
    changed, replaced = [], list[tuple[str, ...]]()
    for row in rows:
        given = {title: cells[row.id] for title, cells in columns.items() if cells.get(row.id)}
        if (extra := row.extra | given) != row.extra:
            changed.append({"whose": row.key, "extra": extra})
            replaced += [(row.key, title, old) for title, old in row.extra.items() if old and old != extra[title]]
    if changed:
        connection.execute(candidates.update().where(candidates.c.key == bindparam("whose")), changed)
    return replaced


def import_scores(store: Store, by: str, sitting_id: str, content: bytes, choices: ScoreImport) -> ImportedScores:
    """Import a whole table or nothing. A blank cell keeps the stored value, and "absent" replaces it."""
    with store.database.read() as connection:
        ids = set(connection.scalars(select(candidates.c.id).where(candidates.c.sitting_id == sitting_id)))
    file = read_score_file(content, choices, ids)
    count, given = len(next(iter(file.columns.values()))), dict(file.columns)
    with store.database.write() as connection:
        sitting = sitting_in(connection, sitting_id)
        rows = places_in(connection, sitting, "id", "extra", "moved_to", "moved_section", "moved_reason")
        moves = _take_moves(sitting, given) if choices.classes and sitting.classes else {}
        titles = stored_titles(list(given), [row.extra for row in rows])
        columns = {titles[title]: cells for title, cells in given.items()}
        numeric = [
            title for title, cells in columns.items() if title in sitting.weights or holds_scores(cells.values())
        ]
        columns |= {title: tidied_scores(title, columns[title]) for title in numeric}
        replaced = _store_cells(connection, rows, columns)
        movers = [row for row in rows if row.id in moves]
        seen = hashed(repr([replaced, [(row.key, row.moved_to, row.moved_section) for row in movers]]))[:16]
        require_unchanged({"scores": choices.seen or seen}, {"scores": seen})
        if movers:
            move_in(connection, by, sitting, {row.key: _completed(moves[row.id], row) for row in movers})
        rescore(connection, sitting)
        record(connection, by, "scores.import", sitting_id, count=count, replaced=len(replaced))
        effect = effect_of(rows, {row.key: (row.class_name, row.section) for row in places_in(connection, sitting)})
        if choices.dry_run:
            connection.rollback()
    return ImportedScores(
        **dict(effect),
        rows=count,
        missing=len(ids) - count,
        scores={title: sum(not is_no_score(cell) for cell in columns[title].values()) for title in numeric},
        other_columns=[title for title in columns if title not in numeric],
        replaced=len(replaced),
        classes_set=len(movers),
        class_column_kept=choices.classes and not sitting.classes and not CLASS.isdisjoint(map(match_key, given)),
        respelled=file.respelled,
        left_out=file.left_out,
        seen=seen,
    )
