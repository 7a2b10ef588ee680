"""The audit log of who did what and when. The database refuses to change or delete an entry.

A candidate can be erased and the log cannot, so no entry may hold their name, roster id, code, token or words.
"""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime

from sqlalchemy import (
    JSON,
    BigInteger,
    Column,
    ColumnElement,
    Connection,
    Index,
    Integer,
    String,
    Table,
    select,
    tuple_,
)

from mensetsu.data.clock import now
from mensetsu.data.records import Record
from mensetsu.data.store.database import Database, UtcDateTime, hashed, metadata

# Actors who are not staff. No account's name starts with a bracket.
COMMAND_LINE, SERVER, CANDIDATE, NOBODY = "(command line)", "(server)", "(candidate)", "(nobody)"
MAX_DETAILS_CHARS = 1000
PERSONAL = frozenset({"name", "candidate_id", "code", "token", "password", "text", "transcript", "comment"})
"""The keys that an entry's details may not have, because their values would be personal or secret."""
VIEW_ACTIONS = ("%.view", "class.report")
"""The SQL patterns of the actions that only say that someone looked or listened."""

Detail = str | int | float | bool | list[str] | list[int] | None

entries = Table(
    "audit_log",
    metadata,
    Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
    Column("at", UtcDateTime, nullable=False),
    Column("actor", String, nullable=False),
    Column("action", String, nullable=False),
    Column("sitting_id", String),
    Column("subject", String),
    Column("details", JSON, nullable=False),
    Index("ix_audit_log_at", "at", "id"),
    Index("ix_audit_log_subject", "subject", "at", "id"),
    Index("ix_audit_log_sitting_id", "sitting_id", "at", "id", "actor", "action"),
    Index("ix_audit_log_actor", "actor", "at", "id", "action"),
    Index("ix_audit_log_action", "action", "at", "id"),
)


class Entry(Record):
    """One entry of the audit log."""

    id: int
    at: datetime
    actor: str
    action: str
    sitting_id: str | None
    subject: str | None
    details: dict[str, Detail]

    def identity(self) -> str:
        """Return a hash that is the same in every database that has this entry, whatever its `id` there."""
        return hashed(json.dumps(self.model_dump(mode="json", exclude={"id"}), sort_keys=True))


def candidate_key(code: str) -> str:
    """Derive a candidate's opaque key from their first access code. After erasure, it cannot be traced to them."""
    return hashed(f"audit {code}")[:16]


def record(
    connection: Connection,
    actor: str,
    action: str,
    sitting_id: str | None = None,
    subject: str | None = None,
    **details: Detail,
) -> None:
    """Add an audit entry in the caller's transaction, so that it commits or rolls back with the change it records."""
    if personal := PERSONAL & details.keys():
        raise ValueError(f"the audit log cannot be erased, so it must not hold {', '.join(sorted(personal))}")
    if len(json.dumps(details, ensure_ascii=False, allow_nan=False)) > MAX_DETAILS_CHARS:
        raise ValueError(f"the details of {action} are over {MAX_DETAILS_CHARS} characters")
    about = {"sitting_id": sitting_id, "subject": subject, "details": details}
    connection.execute(entries.insert().values(at=now(), actor=actor, action=action, **about))


def entries_in(connection: Connection, *which: ColumnElement[bool]) -> Iterator[Entry]:
    """Yield the entries that meet all the conditions in `which`, in the order in which they were added."""
    query = select(entries).where(*which).order_by(entries.c.id).execution_options(yield_per=1_000)
    with connection.execute(query) as rows:
        yield from map(Entry.model_validate, rows.mappings())


def carry_over(connection: Connection, others: Iterable[Entry]) -> None:
    """Add entries of another database to this one's log, with their own times and actors."""
    if rows := [entry.model_dump(exclude={"id"}) for entry in others]:
        connection.execute(entries.insert(), rows)


class Audit:
    """Writes and searches the audit log."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def record(
        self, actor: str, action: str, sitting_id: str | None = None, subject: str | None = None, **details: Detail
    ) -> None:
        """Add an audit entry in a new transaction. Inside `Database.write`, use the module-level `record` instead."""
        with self._database.write(entries.name) as connection:
            record(connection, actor, action, sitting_id, subject, **details)

    def page(
        self,
        limit: int = 100,
        before: int | None = None,
        since: datetime | None = None,
        until: datetime | None = None,
        *,
        subject: str | None = None,
        sitting_id: str | None = None,
        actor: str | None = None,
        action: str | None = None,
        views: bool = True,
    ) -> list[Entry]:
        """Return a page of matching audit entries, newest first.

        `before` is the id of the previous page's last entry.
        """
        query = select(entries).order_by(entries.c.at.desc(), entries.c.id.desc()).limit(limit)
        wanted = {"subject": subject, "sitting_id": sitting_id, "actor": actor, "action": action}
        for rank, name in enumerate(name for name in wanted if wanted[name] is not None):
            # SQLite cannot tell which index is most selective. Appending "" disables all but the first filter's.
            query = query.where((entries.c[name] + "" if rank else entries.c[name]) == wanted[name])
        if not views:
            query = query.where(*(entries.c.action.not_like(pattern) for pattern in VIEW_ACTIONS))
        if since:
            query = query.where(entries.c.at >= since.astimezone(UTC))
        with self._database.read() as connection:
            if before is not None:
                last = connection.scalar(select(entries.c.at).where(entries.c.id == before))
                if last is None:
                    return []
                query = query.where(tuple_(entries.c.at, entries.c.id) < (last.astimezone(UTC), before))
            if until and (before is None or until <= last):
                query = query.where(entries.c.at < until.astimezone(UTC))
            return [Entry.model_validate(row) for row in connection.execute(query).mappings()]
