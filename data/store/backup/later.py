"""Reads what a home knows that a backup does not: the later audit entries, and the secrets that replaced others.

It uses only columns that every released schema has, since the home may not have been migrated.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

from sqlalchemy import Connection, func, inspect, select
from sqlalchemy.exc import SQLAlchemyError

from mensetsu.data.store.accounts import users
from mensetsu.data.store.audit import Entry, entries, entries_in
from mensetsu.data.store.credentials import credentials
from mensetsu.data.store.erasure.copies import Copy
from mensetsu.data.store.erasure.rows import ERASURES
from mensetsu.data.store.schema import candidates


@dataclass
class Later:
    """What has happened since a backup was taken, as far as the home's databases tell."""

    entries: dict[str, Entry] = field(default_factory=dict)
    """The audit entries that the backup lacks, by their identity, oldest first."""
    password_hashes: dict[str, str | None] = field(default_factory=dict)
    credential_ids: dict[str, set[str]] = field(default_factory=dict)
    """The credentials that each account still has, by the account's id."""
    codes: dict[str, str] = field(default_factory=dict)
    """Each candidate's present access code, by their key."""
    is_known: bool = False
    """Whether any of the databases belongs to the installation that made the backup."""
    unread: list[str] = field(default_factory=list)
    """The names of the databases that are too damaged to be read to the end."""

    def add(self, source: Connection, first: str | None, known: set[str]) -> None:
        """Add what one database knows. `first` and `known` are the identities of the backup's own entries."""
        is_same_installation = None
        for entry in entries_in(source):
            identity = entry.identity()
            is_same_installation = identity == first if is_same_installation is None else is_same_installation
            # Another installation's accounts may have the same names, but its candidates cannot have the same keys.
            if identity not in known and (is_same_installation or entry.action in ERASURES):
                self.entries.pop(identity, None)
                self.entries[identity] = entry
        if is_same_installation:
            self.is_known = True
            hashes = {row.id: row.password_hash for row in source.execute(select(users.c.id, users.c.password_hash))}
            self.password_hashes |= hashes
            self.credential_ids |= {user_id: set() for user_id in hashes}
            for row in source.execute(select(credentials.c.user_id, credentials.c.id)):
                self.credential_ids[row.user_id].add(row.id)
            self.codes |= {row.key: row.code for row in source.execute(select(candidates.c.key, candidates.c.code))}


@contextmanager
def _reading(copy: Copy, restoring: Connection) -> Iterator[Connection | None]:
    """Open a copy. A PostgreSQL schema is read in the restore's own transaction, which may just have made it."""
    if not copy.schema:
        with copy.connect() as connection:
            yield connection
        return
    with restoring.begin_nested() as savepoint:
        restoring.execute(select(func.set_config("search_path", copy.schema, True)))
        yield restoring if inspect(restoring).has_table(entries.name) else None
        savepoint.rollback()


def later_than(restored: Connection, copies: Sequence[Copy]) -> Later:
    """Compare a restored database with the home's earlier ones, which are given oldest first."""
    later = Later()
    identities = [entry.identity() for entry in entries_in(restored)] if copies else []
    for copy in copies:
        try:
            with _reading(copy, restored) as source:
                if source:
                    later.add(source, next(iter(identities), None), set(identities))
        except (SQLAlchemyError, ValueError):
            later.unread.append(copy.name)
    return later
