"""Reads a session's row in `results`, and writes entries about a session. admin/review decides the row's values."""

from __future__ import annotations

from typing import Any

from sqlalchemy import Connection, Row, Table, select

from mensetsu.data.clock import now
from mensetsu.data.errors import NotFoundError
from mensetsu.data.store.audit import Detail, record
from mensetsu.data.store.schema import results


def result_row(connection: Connection, session_id: str) -> Row[Any]:
    """Return a session's row in `results`, or raise NotFoundError.

    No one else can change the row until the caller's write transaction ends.
    """
    if not (row := connection.execute(select(results).where(results.c.session_id == session_id)).first()):
        raise NotFoundError("there is no session with this id", "no_session")
    return row


def audit_session(connection: Connection, by: str, action: str, result: Row[Any], **details: Detail) -> None:
    """Write an audit entry about a session. Its subject is the candidate, so that one search finds all of theirs."""
    subject = result.candidate_key or result.session_id
    record(connection, by, action, result.sitting_id, subject, session=result.session_id, **details)


def add_entry(connection: Connection, table: Table, by: str, session_id: str, **values: Any) -> None:
    """Insert an examiner's rating, correction or comment on a session into `table`, with its author and the time."""
    connection.execute(table.insert(), {"session_id": session_id, "by": by, "at": now(), **values})
