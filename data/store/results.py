"""Reading a session's result row, and writing entries about the session. admin/review decides what the row says."""

from __future__ import annotations

from typing import Any

from sqlalchemy import Connection, Row, Table, select

from mensetsu.data.clock import now
from mensetsu.data.errors import NotFoundError
from mensetsu.data.store.audit import Detail, record
from mensetsu.data.store.schema import results


def result_row(connection: Connection, session_id: str) -> Row[Any]:
    """A session's result, which no one else can change while the caller's `write` lasts."""
    if not (row := connection.execute(select(results).where(results.c.session_id == session_id)).first()):
        raise NotFoundError("there is no session with this id")
    return row


def audit_session(connection: Connection, by: str, action: str, result: Row[Any], **details: Detail) -> None:
    """An entry about a session. Its subject is the candidate, so that one search finds all that concerns them."""
    subject = result.candidate_key or result.session_id
    record(connection, by, action, result.sitting_id, subject, session=result.session_id, **details)


def add_entry(connection: Connection, table: Table, by: str, session_id: str, **values: Any) -> None:
    connection.execute(table.insert(), {"session_id": session_id, "by": by, "at": now(), **values})
