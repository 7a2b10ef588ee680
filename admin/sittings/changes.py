"""Changing a sitting's settings (its `Terms`), and refusing changes that would contradict its stored data."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, case, select

from mensetsu.admin.edits import Seen, require_unchanged
from mensetsu.admin.review.blind_draw import redraw
from mensetsu.data.clock import in_zone
from mensetsu.data.errors import InputError
from mensetsu.data.levels import Level
from mensetsu.data.refusals import RefusedError
from mensetsu.data.store import Store
from mensetsu.data.store.schema import candidates, sessions, sittings
from mensetsu.data.store.schema.placement_tables import placements
from mensetsu.data.store.sittings import audit_terms, checked_sitting, sitting_in
from mensetsu.data.terms import Sitting


def with_zone(values: Mapping[str, Any], zone: str) -> dict[str, Any]:
    """Return `values` with each time in the time zone `zone`. Refuse a time that a clock change skips or repeats."""
    zoned = dict(values)
    for name, value in values.items():
        if isinstance(value, datetime):
            try:
                zoned[name] = in_zone(value, zone)
            except ValueError as error:
                raise InputError(f"{name}: {error}", "clock_change", time=f"{value:%F %R}", zone=zone) from None
    return zoned


def _apply_class_changes(connection: Connection, old: Sitting, new: Sitting) -> None:
    """Update the moves by hand and the released reports, after the sitting's classes have changed.

    A new class with the same start as a removed one counts as a rename. Any other removal of a class that
    someone was moved to is refused. A move becomes outdated if its class takes other scores than it did, or if the
    level that it rested on falls in another class.
    """
    here, names = candidates.c.sitting_id == old.id, {each.name for each in new.classes}
    fresh = {each.start: each.name for each in new.classes if each.name not in {it.name for it in old.classes}}
    gone = [each for each in old.classes if each.name not in names]
    renamed = {each.name: fresh[each.start] for each in gone if each.start in fresh}
    lost = [each.name for each in gone if each.name not in renamed]
    if used := connection.scalar(select(candidates.c.moved_to).where(here, candidates.c.moved_to.in_(lost)).limit(1)):
        raise RefusedError("class_in_use", f"classes: someone was moved to {used!r}: move them out first", name=used)
    for column in (*candidates.c["moved_to", "released_class"], placements.c.class_name) if renamed else ():
        named = column.table.update().where(column.table.c.sitting_id == old.id, column.in_(renamed))
        connection.execute(named.values({column: case(renamed, value=column)}))
    edges = {*(level.score - 0.5 for level in Level), *old.borders, *new.borders}
    was = {score: renamed.get(old.class_at(score) or "", old.class_at(score)) for score in edges}
    shifted = [score for score in edges if was[score] != new.class_at(score)]
    recut = {name for score in shifted for name in (was[score], new.class_at(score)) if name}
    affected = candidates.c.moved_to.in_(recut) | candidates.c.moved_level.in_(set(map(Level.nearest, shifted)))
    connection.execute(candidates.update().where(here, affected).values(moved_recut=True))


class SittingChanges:
    """Operations that change a sitting. Each takes `by`, the actor to name in the audit log."""

    def __init__(self, store: Store) -> None:
        self._database = store.database

    def change(self, by: str, sitting_id: str, changes: Mapping[str, Any], seen: Seen | None = None) -> Sitting:
        """Change a sitting's settings. Interviews that have begun keep the conditions that they began under."""
        with self._database.write() as connection:
            old = sitting_in(connection, sitting_id)
            wanted = with_zone(changes, changes.get("time_zone", old.time_zone))
            require_unchanged(seen or {}, dict(old), wanted)
            new = checked_sitting({**old.model_dump(), **wanted})
            if not (fields := [name for name, value in new if value != getattr(old, name)]):
                return old
            if old.trial and not {"retention_days", "hold"}.issuperset(fields):
                raise RefusedError("trial_sitting", "of the trial interviews, only retention_days and hold can change")
            begun = select(sessions.c.id).where(sessions.c.sitting_id == sitting_id).limit(1)
            if "language" in fields and connection.scalar(begun):
                raise RefusedError("has_interviews", "language: it cannot change once an interview has begun")
            if "classes" in fields:
                _apply_class_changes(connection, old, new)
            connection.execute(sittings.update().where(sittings.c.id == sitting_id), new.model_dump(include={*fields}))
            if "blind_share" in fields:
                redraw(connection, sitting_id, new.blind_share)
            audit_terms(connection, by, "sitting.change", new, fields)
        return new
