"""Deletes every row that belongs to a candidate, a trial interview or a sitting.

The tables are reflected from the database, so this covers any new table, and a copy with an older schema.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from sqlalchemy import Column, ColumnElement, Connection, MetaData, Table, select, tuple_

from mensetsu.data.store.audit import Entry, entries

ERASE, PURGE, DELETE_SITTING = ERASURES = ("candidate.erase", "candidate.purge", "sitting.delete")
"""The actions of the audit log that record an erasure."""
LINKS = {
    ("session_id",): ("sessions", "id"),
    ("candidate_key",): ("candidates", "key"),
    ("sitting_id", "candidate_id"): ("candidates", "sitting_id", "id"),
    ("sitting_id",): ("sittings", "id"),
}
"""The columns that tie a row to its owner even without a foreign key, with the owner's table and columns."""


class Link(NamedTuple):
    """Columns of one table that refer to the columns `to` of another."""

    columns: tuple[Column[Any], ...]
    to: tuple[Column[Any], ...]


def _links(table: Table) -> Iterator[Link]:
    for key in table.foreign_key_constraints:
        yield Link(tuple(each.parent for each in key.elements), tuple(each.column for each in key.elements))
    for names, (owner, *to) in LINKS.items():
        if all(name in table.c for name in names):
            yield Link(tuple(table.c[names]), tuple(table.metadata.tables[owner].c[tuple(to)]))


class Eraser:
    """Deletes rows from one database, in the caller's transactions. It heeds no hold, and writes no audit entry."""

    def __init__(self, connection: Connection) -> None:
        (found := MetaData()).reflect(connection)
        self._sittings, self._candidates, self._sessions, self._jobs = (
            found.tables[name] for name in ("sittings", "candidates", "sessions", "jobs")
        )
        erasable = (table for table in found.tables.values() if table.name != entries.name)
        self.links = {link for table in erasable for link in _links(table)}

    def personal_tables(self) -> set[str]:
        """Return the names of the tables that an erasure can delete from."""
        names = {self._sittings.name}
        while more := {link.columns[0].table.name for link in self.links if link.to[0].table.name in names} - names:
            names |= more
        return names

    def _delete(self, connection: Connection, table: Table, which: ColumnElement[bool], *owners: Table) -> list[str]:
        """Delete the matching rows and all that refer to them. Return the ids of the sessions among them."""
        sessions = list(connection.scalars(select(table.c.id).where(which))) if table is self._sessions else []
        for columns, to in self.links:
            if to[0].table is table and (child := columns[0].table) not in (table, *owners):
                theirs = tuple_(*columns).in_(select(*to).where(which))
                sessions += self._delete(connection, child, theirs, table, *owners)
        connection.execute(table.delete().where(which))
        return sessions

    def _delete_with_jobs(self, connection: Connection, column: Column[Any], value: str) -> list[str]:
        sessions = self._delete(connection, column.table, column == value)
        connection.execute(self._jobs.delete().where(self._jobs.c.subject.in_([value, *sessions])))
        return sessions

    def subject(self, connection: Connection, subject: str) -> list[str]:
        """Delete the candidate with this key, or the trial interview with this id. Return the deleted sessions' ids."""
        is_key = connection.scalar(select(self._candidates.c.key).where(self._candidates.c.key == subject))
        return self._delete_with_jobs(connection, self._candidates.c.key if is_key else self._sessions.c.id, subject)

    def sitting(self, connection: Connection, sitting_id: str) -> list[str]:
        """Delete a sitting with everyone in it, and return the deleted sessions' ids."""
        return self._delete_with_jobs(connection, self._sittings.c.id, sitting_id)

    def repeat(self, connection: Connection, logged: Iterable[Entry]) -> list[tuple[Entry, list[str]]]:
        """Repeat the erasures among another database's entries. Return those that applied, with their sessions' ids."""
        subjects = set(connection.scalars(select(self._candidates.c.key).union_all(select(self._sessions.c.id))))
        # A trial sitting is made again under the same id, and can be deleted only while it is empty.
        sittings = set(connection.scalars(select(self._sittings.c.id).where(~self._sittings.c.trial)))
        done = []
        for entry in logged:
            if entry.action in (ERASE, PURGE) and entry.subject in subjects:
                subjects.remove(entry.subject)
                done.append((entry, self.subject(connection, str(entry.subject))))
            elif entry.action == DELETE_SITTING and entry.sitting_id in sittings:
                sittings.remove(entry.sitting_id)
                done.append((entry, self.sitting(connection, str(entry.sitting_id))))
        return done
