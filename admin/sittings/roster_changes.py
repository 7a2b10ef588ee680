"""An admin's changes to a roster: importing a file, adding one person, and correcting one."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Annotated

from pydantic import ConfigDict, Field, StringConstraints
from sqlalchemy import Connection, select

from mensetsu.admin.edits import Seen, require_unchanged
from mensetsu.admin.placement.equating import rescore
from mensetsu.admin.sittings.roster import RosterFile, checked_id, checked_name, no_name
from mensetsu.admin.sittings.roster_preview import Preview, preview
from mensetsu.data.errors import InputError, NotFoundError
from mensetsu.data.files.grids import MAX_COLUMNS
from mensetsu.data.records import Record
from mensetsu.data.refusals import RefusedError
from mensetsu.data.store import Store
from mensetsu.data.store.audit import record
from mensetsu.data.store.candidates import candidate_in, update_candidate
from mensetsu.data.store.schema import candidates, sessions
from mensetsu.data.store.sittings import add_candidates, enrol_in, listed_in, sitting_in
from mensetsu.data.terms import NO_NUL, Candidate

Text = Annotated[str, StringConstraints(strip_whitespace=True, max_length=10_000, pattern=NO_NUL)]
Title = Annotated[Text, StringConstraints(min_length=1)]
Cells = Annotated[dict[Title, Text | None], Field(max_length=MAX_COLUMNS)]


class Person(Record):
    """One person to add to a roster."""

    model_config = ConfigDict(extra="forbid")

    id: Text
    name: Text
    extra: Cells = {}
    """Their values in the roster's other columns, by header."""


class Correction(Record):
    """The changes to one person on a roster. Whatever is not given stays as it is."""

    model_config = ConfigDict(extra="forbid")

    id: Text | None = None
    """Another id, which is possible until they have an interview."""
    name: Text | None = None
    extra: Cells = {}
    """New values in the roster's other columns, by header. An empty or null value clears the cell."""
    seen: Seen = {}
    """The fields are `id`, `name` and, for each other column, `extra.` and its header."""


class RosterChanges:
    """Operations that change a sitting's roster. Each takes `by`, the actor to name in the audit log."""

    def __init__(self, store: Store) -> None:
        self._database = store.database

    def preview(self, sitting_id: str, file: RosterFile) -> Preview:
        with self._database.read() as connection:
            return preview(file, listed_in(connection, sitting_id))

    def import_file(
        self, by: str, sitting_id: str, file: RosterFile, seen: str | None = None
    ) -> tuple[list[Candidate], Preview]:
        """Import a whole roster file or nothing, and return its candidates and what changed.

        `seen` comes from the preview that the user confirmed.
        """
        with self._database.write() as connection:
            found = preview(file, listed_in(connection, sitting_id))
            # If a colleague has already made the same changes, nothing is left that could undo theirs.
            if seen and (found.new or found.changed or found.problems):
                require_unchanged({"roster": seen}, {"roster": found.seen})
            if found.problems:
                first, others = found.problems[0], found.problem_count - 1
                more = f" (and {others:,} more: the preview lists them)" if others else ""
                raise InputError(first.detail + more, "roster_bad_rows", row=first.row, count=found.problem_count)
            if not found.rows:
                raise InputError("roster: every row below the header is left out: the preview says why", "roster_empty")
            entries = [(each.id, each.name, each.extra) for each in sorted(found.rows, key=lambda each: each.row)]
            enrolled = enrol_in(connection, by, sitting_id, entries)
            rescore(connection, sitting_in(connection, sitting_id))
        return enrolled, found

    def add(self, by: str, sitting_id: str, person: Person) -> Candidate:
        roster_id, name = checked_id(person.id, "id"), _required_name(person.name)
        with self._database.write() as connection:
            _require_free(connection, sitting_id, roster_id)
            (added,) = add_candidates(connection, sitting_id, [(roster_id, name, _cleared(person.extra))], update=False)
            rescore(connection, sitting_in(connection, sitting_id))
            record(connection, by, "roster.add", sitting_id, added.key)
        return added

    def correct(self, by: str, sitting_id: str, key: str, correction: Correction) -> Candidate:
        with self._database.write() as connection:
            before = candidate_in(connection, key)
            if before.sitting_id != sitting_id:
                raise NotFoundError("key: this candidate is in another sitting", "no_candidate")
            values = {
                "id": before.id if correction.id is None else checked_id(correction.id, "id"),
                "name": before.name if correction.name is None else _required_name(correction.name),
                "extra": before.extra | _cleared(correction.extra),
            }
            after = before.model_copy(update=values)
            blanks = {name: "" for name in correction.seen if name.startswith("extra.")}
            given = {*correction.model_dump(exclude_none=True), *(f"extra.{title}" for title in correction.extra)}
            wanted = {name: value for name, value in _fields(after).items() if name in given}
            require_unchanged(correction.seen, blanks | _fields(before), wanted)
            if after.id != before.id:
                _require_free(connection, sitting_id, after.id)
                _require_no_interview(connection, before)
            if changed := [name for name, value in values.items() if value != getattr(before, name)]:
                update_candidate(connection, key, values)
                rescore(connection, sitting_in(connection, sitting_id))
                record(connection, by, "roster.correct", sitting_id, key, fields=changed)
        return after


def _cleared(cells: Mapping[str, str | None]) -> dict[str, str]:
    return {title: value or "" for title, value in cells.items()}


def _fields(candidate: Candidate) -> dict[str, str]:
    cells = {f"extra.{title}": value for title, value in candidate.extra.items()}
    return {"id": candidate.id, "name": candidate.name, **cells}


def _required_name(text: str) -> str:
    if not (name := checked_name(text, "name")):
        raise no_name("name")
    return name


def _require_free(connection: Connection, sitting_id: str, roster_id: str) -> None:
    query = select(candidates.c.name).where(candidates.c.sitting_id == sitting_id, candidates.c.id == roster_id)
    if (name := connection.scalar(query)) is not None:
        raise RefusedError("id_taken", f"id: {roster_id} is already on the roster, as {name}", id=roster_id, name=name)


def _require_no_interview(connection: Connection, candidate: Candidate) -> None:
    theirs = (sessions.c.sitting_id == candidate.sitting_id) & (sessions.c.candidate_id == candidate.id)
    if connection.scalar(select(sessions.c.id).where(theirs).limit(1)):
        raise RefusedError("id_in_use", "id: it cannot change, because the candidate has an interview under it")
