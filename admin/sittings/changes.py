"""Changing a sitting's settings (its `Terms`), and refusing changes that would contradict its stored data."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from sqlalchemy import Connection, case, select

from mensetsu.admin.review.blind_draw import redraw
from mensetsu.data.refusals import RefusedError
from mensetsu.data.store import Store
from mensetsu.data.store.schema import candidates, sessions, sittings
from mensetsu.data.store.sittings import audit_terms, checked_sitting, sitting_in
from mensetsu.data.terms import Sitting


def _apply_class_renames(connection: Connection, old: Sitting, new: Sitting) -> None:
    """Update the candidates who were moved to a class by hand, after the sitting's classes have changed.

    A new class with the same lowest level as a removed one counts as a rename. Any other removal of a class that
    someone was moved to is refused.
    """
    here, names = candidates.c.sitting_id == old.id, {each.name for each in new.classes}
    fresh = {each.lowest: each.name for each in new.classes if each.name not in {it.name for it in old.classes}}
    gone = [each for each in old.classes if each.name not in names]
    renamed = {each.name: fresh[each.lowest] for each in gone if each.lowest in fresh}
    lost = [each.name for each in gone if each.name not in renamed]
    if used := connection.scalar(select(candidates.c.moved_to).where(here, candidates.c.moved_to.in_(lost)).limit(1)):
        raise RefusedError("class_in_use", f"classes: someone was moved to {used!r}: move them out of it first")
    if renamed:
        moved = candidates.update().where(here, candidates.c.moved_to.in_(renamed))
        connection.execute(moved.values(moved_to=case(renamed, value=candidates.c.moved_to)))


class SittingChanges:
    """Operations that change a sitting. Each takes `by`, the actor to name in the audit log."""

    def __init__(self, store: Store) -> None:
        self._database = store.database

    def change(self, by: str, sitting_id: str, changes: Mapping[str, Any]) -> Sitting:
        """Change a sitting's settings. Interviews that have begun keep the conditions that they began under."""
        with self._database.write() as connection:
            old = sitting_in(connection, sitting_id)
            new = checked_sitting({**old.model_dump(), **changes})
            if not (fields := [name for name, value in new if value != getattr(old, name)]):
                return old
            if old.trial and not {"retention_days", "hold"}.issuperset(fields):
                raise RefusedError("trial_sitting", "of the trial interviews, only retention_days and hold can change")
            begun = select(sessions.c.id).where(sessions.c.sitting_id == sitting_id).limit(1)
            if "language" in fields and connection.scalar(begun):
                raise RefusedError("has_interviews", "language: it cannot change once an interview has begun")
            _apply_class_renames(connection, old, new)
            connection.execute(sittings.update().where(sittings.c.id == sitting_id), new.model_dump(include={*fields}))
            if "blind_share" in fields:
                redraw(connection, sitting_id, new.blind_share)
            audit_terms(connection, by, "sitting.change", new, fields)
        return new
