"""Placing a sitting: storing the weights of its scores, and giving everyone in a class a section."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from math import isfinite
from typing import Annotated, Any, NamedTuple

from pydantic import ConfigDict, Field
from sqlalchemy import Connection, Row, select

from mensetsu.admin.edits import Seen, require_unchanged
from mensetsu.admin.placement.combined import shown
from mensetsu.admin.placement.equating import links_in, rescore, store_placements
from mensetsu.admin.placement.result_rows import result_rows
from mensetsu.admin.placement.sections import Member, divide
from mensetsu.data.errors import InputError
from mensetsu.data.files.grids import MAX_COLUMNS
from mensetsu.data.files.headers import match_key
from mensetsu.data.levels import Level
from mensetsu.data.records import Record
from mensetsu.data.refusals import RefusedError
from mensetsu.data.store import Store
from mensetsu.data.store.audit import record
from mensetsu.data.store.schema import sittings
from mensetsu.data.store.sittings import columns_in, sitting_in
from mensetsu.data.terms import INTERVIEW, NO_NUL, Class, Count, Sitting

MAX_WEIGHT = 1_000_000
MAX_GROUPS = 200
"""The number of different values that a column may have for sections to be mixed by it."""
LISTED_COLUMNS = 12
PLAN = {"weights", "max_size", "mix_by"}
Title = Annotated[str, Field(min_length=1, max_length=10_000, pattern=NO_NUL)]
Rows = Sequence[Row[*tuple[Any, ...]]]


class Plan(Record):
    """How to place a sitting. Whatever is not sent stays as it was when the sitting was last placed."""

    model_config = ConfigDict(extra="forbid")

    weights: Annotated[dict[Title, float], Field(max_length=MAX_COLUMNS)] = {}
    """The weights of `interview` and of roster columns. Only their ratios matter, and what is not named has none."""
    max_size: Count | None = None
    mix_by: Title | None = None
    dry_run: bool = False
    seen: Seen = {}
    """It may name the sitting's fields."""


class Seat(NamedTuple):
    """One candidate's place. A class that is not divided is its own section 1."""

    id: str
    name: str
    class_name: str | None
    section: int | None
    combined_score: float | None
    scores_disagree: bool


class Effect(Record):
    """What a change did to the candidates' places."""

    moved: int
    """The number who had a place, and have another class or section."""
    released_changed: int
    """The number whose class or section it changed from that in their report, which stays until the next release."""


class Placed(Effect):
    """The outcome of placing a sitting."""

    placed: int
    unplaced: int
    without_interview: int
    """How many of those placed have no level, and were placed by their other scores."""
    disagreements: int
    classes_made: bool
    """Whether the sitting had no classes, and was given one for each level."""
    weights: dict[str, float]
    unlinked: list[str]
    """The weighted columns whose holders have too few interviews to say which level a score stands for."""


def places_in(connection: Connection, sitting: Sitting, *more: str) -> Rows:
    """Return everyone's place, and the place in their report, in roster order. `more` names further columns."""
    rows = result_rows(sitting, None).c
    names = ("key", "class_name", "section", "released_at", "released_class", "released_section", *more)
    return connection.execute(select(*rows[names]).order_by(rows.position)).all()


def effect_of(before: Rows, after: Mapping[str, tuple[str | None, int | None]]) -> Effect:
    """Compare the rows of `places_in` with each candidate's class and section afterwards, by key."""
    changed = [(row, *after[row.key]) for row in before if after[row.key] != (row.class_name, row.section)]
    return Effect(
        moved=sum(bool(row.section or row.class_name not in (None, name)) for row, name, _ in changed),
        released_changed=sum(
            bool(row.released_at) and (row.released_class, row.released_section) != (name, section)
            for row, name, section in changed
        ),
    )


def _column(field: str, wanted: str, titles: Collection[str]) -> str:
    """Return the roster column that a user means, whatever their case, spacing and punctuation."""
    key = match_key(wanted)
    if found := [wanted] if wanted in titles else [each for each in titles if key and match_key(each) == key]:
        return found[0]
    known = ", ".join(repr(each[:40]) for each in list(titles)[:LISTED_COLUMNS])
    message = f"{field}: the roster has no column {wanted[:200]!r}: besides id and name, it has {known or 'none'}"
    raise InputError(message, "no_roster_column", column=wanted[:200])


def _checked_weights(given: Mapping[str, float], titles: Collection[str]) -> dict[str, float]:
    weights: dict[str, float] = {}
    for name, weight in given.items():
        title = INTERVIEW if match_key(name) == INTERVIEW and name not in titles else name
        title = title if title == INTERVIEW else _column("weights", name, titles)
        if not (isfinite(weight) and 0 <= weight <= MAX_WEIGHT):
            message = f"weights: that of {title!r} must be a number from 0 to {MAX_WEIGHT:,}, not {weight:g}"
            raise InputError(message, "bad_weight", column=title, limit=MAX_WEIGHT)
        if title in weights:
            raise InputError(f"weights: {title!r} is given twice", "weight_twice", column=title)
        weights[title] = weight
    if weights and not any(weights.values()):
        raise InputError("weights: they are all 0, so nothing would count: give one above 0", "no_weight")
    return {title: weight for title, weight in weights.items() if weight}


def _planned(connection: Connection, old: Sitting, plan: Plan) -> Sitting:
    """Return the sitting with the plan's choices. One with no classes gets a class for each level."""
    wanted = plan.model_dump(include=PLAN, exclude_unset=True)
    require_unchanged(plan.seen, dict(old), wanted)
    titles = columns_in(connection, old.id) if plan.weights or plan.mix_by else []
    if plan.weights:
        wanted["weights"] = _checked_weights(plan.weights, titles)
    if plan.mix_by:
        wanted["mix_by"] = _column("mix_by", plan.mix_by, titles)
    classes = old.classes or tuple(Class(name=level.value, lowest=level) for level in Level)
    return old.model_copy(update={**wanted, "classes": classes})


def _groups(title: str | None, rows: Rows) -> dict[str, str]:
    """Return each candidate's group for the mix, by key. Spellings that differ only in case or spacing are one."""
    cells = {row.key: row.extra.get(title, "") for row in rows} if title else {}
    keys = {cell: match_key(cell) or cell for cell in set(cells.values())}
    if title and (size := len(set(keys.values()))) > MAX_GROUPS:
        message = f"mix_by: {title!r} has {size:,} different values, and sections can be mixed by at most {MAX_GROUPS}"
        raise InputError(message, "too_many_groups", column=title, count=size, limit=MAX_GROUPS)
    return {key: keys[cell] for key, cell in cells.items()}


def _sections(sitting: Sitting, rows: Rows, remix: bool) -> dict[str, int]:
    """Return the section of everyone in a divided class, by key."""
    groups, members, sections = _groups(sitting.mix_by, rows), defaultdict(list), dict[str, int]()
    for row in rows:
        told = row.released_section if row.released_at and row.released_class == row.class_name else None
        # Someone who is back in the class of their report goes back to its section.
        section = row.section or told
        own = (row.combined_score or 0, groups.get(row.key, ""), section, bool(row.moved_section))
        members[row.class_name].append(Member(row.key, *own, told=bool(told) and told == section))
    for each in sitting.classes:
        if each.name in sitting.divided and members[each.name]:
            sections |= divide(each, each.max_size or sitting.max_size, members[each.name], remix)
    return sections


def place(store: Store, by: str, sitting_id: str, plan: Plan) -> tuple[Placed, list[Seat]]:
    """Place everyone in a sitting, or raise InputError and change nothing. Return the outcome and each one's seat."""
    with store.database.write() as connection:
        if (old := sitting_in(connection, sitting_id)).trial:
            raise RefusedError("trial_sitting", "the trial interviews have no classes: make a sitting")
        sitting, before = _planned(connection, old, plan), places_in(connection, old)
        changes = sitting.model_dump(include={*PLAN, "classes"})
        connection.execute(sittings.update().where(sittings.c.id == old.id), changes)
        rescore(connection, sitting, refit=True)
        more = ("id", "name", "level", "combined_score", "scores_disagree", "moved_to", "moved_section")
        rows = places_in(connection, sitting, *more, *["extra"] * bool(sitting.mix_by))
        sections = _sections(sitting, rows, remix=sitting.mix_by != old.mix_by)
        after = {row.key: (row.class_name, sections.get(row.key)) for row in rows}
        given = (row for row in rows if row.key in sections and row.section != sections[row.key])
        store_placements(
            connection, old.id, {row.key: {"class_name": row.class_name, "section": sections[row.key]} for row in given}
        )
        placed = Placed(
            **dict(effect_of(before, after)),
            placed=sum(bool(row.class_name) for row in rows),
            unplaced=sum(not row.class_name for row in rows),
            without_interview=sum(bool(row.class_name) and not (row.level or row.moved_to) for row in rows),
            disagreements=sum(row.scores_disagree for row in rows),
            classes_made=not old.classes,
            weights=sitting.weights or {INTERVIEW: 1},
            unlinked=[title for title, link in links_in(connection, old.id).items() if not link.pairs],
        )
        counts = placed.model_dump(include={"placed", "moved", "released_changed", "classes_made"})
        fields = sorted(name for name in PLAN if getattr(sitting, name) != getattr(old, name))
        record(connection, by, "sitting.place", old.id, fields=fields, **counts)
        if plan.dry_run:
            connection.rollback()
    return placed, [
        Seat(
            *(row.id, row.name, row.class_name),
            sections.get(row.key, 1) if row.class_name else None,
            *(shown(row.combined_score), bool(row.scores_disagree)),
        )
        for row in rows
    ]
