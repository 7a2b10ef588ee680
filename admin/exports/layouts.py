"""The layouts of a results table: which columns it has, under which headings. Coordinators add their own."""

from __future__ import annotations

from collections import Counter
from typing import Annotated

from pydantic import ConfigDict, Field, StringConstraints
from sqlalchemy import Connection, select

from mensetsu.admin.edits import Seen, require_unchanged
from mensetsu.admin.exports.fields import FIELDS, ROSTER
from mensetsu.data.errors import InputError, NotFoundError
from mensetsu.data.files.grids import MAX_COLUMNS
from mensetsu.data.records import Record
from mensetsu.data.refusals import RefusedError
from mensetsu.data.store import Store
from mensetsu.data.store.audit import record
from mensetsu.data.store.database import upsert
from mensetsu.data.store.schema.placement_tables import export_layouts
from mensetsu.data.terms import NO_NUL, Name

MAX_LAYOUTS = 100
FULL = "full"
"""The name of the default table, which has every column of the results and of the roster."""


class ExportColumn(Record):
    """One column of a layout."""

    model_config = ConfigDict(extra="forbid")

    field: Annotated[str, StringConstraints(max_length=10_000, pattern=NO_NUL)]
    """A field of the results, or `roster:` and the title of a roster column."""
    heading: Name


class ExportLayout(Record):
    """A named choice of columns and headings, which serves every sitting."""

    model_config = ConfigDict(extra="forbid")

    name: Name
    columns: Annotated[tuple[ExportColumn, ...], Field(min_length=1, max_length=MAX_COLUMNS)]
    placed_only: bool = False
    """Whether those who have no class are left out."""


class SavedLayout(ExportLayout):
    """A layout to save under its name."""

    seen: Seen = {}
    """It may name the `columns` and `placed_only` that are stored under this name. Both are null if there are none."""


def _columns(*same: str, **fields: str) -> tuple[ExportColumn, ...]:
    headed = {name: name for name in same} | fields
    return tuple(ExportColumn(field=field, heading=heading) for heading, field in headed.items())


SHIPPED = {
    each.name: each
    for each in (
        ExportLayout(
            name="registrar",
            columns=_columns("id", "name", "level", "cefr", "provisional", "class", "section", "release"),
        ),
        ExportLayout(
            name="moodle",
            columns=_columns(
                "username",
                firstname="given_name",
                lastname="family_name",
                email="email",
                idnumber="id",
                course1="class",
                group1="class_and_section",
            ),
            placed_only=True,
        ),
    )
}


def _stored(connection: Connection) -> dict[str, ExportLayout]:
    rows = connection.execute(select(export_layouts))
    return {name: ExportLayout(name=name, **layout) for name, layout in sorted(rows, key=lambda row: row.name)}


def _check(layout: ExportLayout) -> None:
    for each in layout.columns:
        if each.field not in FIELDS and not each.field.startswith(ROSTER):
            message = (
                f"columns: there is no field {each.field[:200]!r}: give {ROSTER}TITLE, or one of {', '.join(FIELDS)}"
            )
            raise InputError(message, "no_export_field", field=each.field[:200])
    heading, count = Counter(each.heading for each in layout.columns).most_common(1)[0]
    if count > 1:
        raise InputError(f"columns: two have the heading {heading!r}", "heading_twice", heading=heading)


def _require_own(name: str) -> None:
    if name.casefold() in (FULL, *SHIPPED):
        raise RefusedError("layout_shipped", f"name: {name!r} comes with mensetsu: choose another name", name=name)


def _grounds(layout: ExportLayout | None) -> dict[str, object]:
    return {name: getattr(layout, name, None) for name in ("columns", "placed_only")}


class Layouts:
    """Reads and saves the installation's export layouts. `by` is who acts, for the audit log."""

    def __init__(self, store: Store) -> None:
        self._database = store.database

    def all(self) -> dict[str, ExportLayout]:
        """Return the shipped layouts and the saved ones, by name."""
        with self._database.read() as connection:
            return SHIPPED | _stored(connection)

    def get(self, name: str) -> ExportLayout:
        if name not in (layouts := self.all()):
            message = f"layout: there is none called {name!r}: there are {', '.join([FULL, *layouts])}"
            raise NotFoundError(message, "no_layout", name=name)
        return layouts[name]

    def save(self, by: str, layout: ExportLayout, seen: Seen | None = None) -> None:
        """Save a layout, in place of any other of its name."""
        _require_own(layout.name)
        _check(layout)
        with self._database.write() as connection:
            stored = _stored(connection)
            require_unchanged(seen or {}, _grounds(stored.get(layout.name)), _grounds(layout))
            if len({*stored, layout.name}) > MAX_LAYOUTS:
                message = f"there may be at most {MAX_LAYOUTS} layouts: delete one first"
                raise RefusedError("too_many_layouts", message, limit=MAX_LAYOUTS)
            values = {"layout": layout.model_dump(mode="json", include=set(_grounds(None)))}
            insert = upsert(connection, export_layouts).values(name=layout.name, **values)
            connection.execute(insert.on_conflict_do_update(index_elements=["name"], set_=values))
            record(connection, by, "layout.save", layout=layout.name)

    def delete(self, by: str, name: str, seen: Seen | None = None) -> None:
        """Delete a saved layout. Do nothing if there is none of this name."""
        _require_own(name)
        with self._database.write() as connection:
            if layout := _stored(connection).get(name):
                require_unchanged(seen or {}, _grounds(layout))
                connection.execute(export_layouts.delete().where(export_layouts.c.name == name))
                record(connection, by, "layout.delete", layout=name)
