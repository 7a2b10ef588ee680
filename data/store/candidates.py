"""Looks up and updates individual candidates, and finds the session of their current attempt."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, select

from mensetsu.data.errors import NotFoundError
from mensetsu.data.records import State
from mensetsu.data.store.database import Database
from mensetsu.data.store.schema import candidates, sessions
from mensetsu.data.terms import Candidate


def candidate_in(connection: Connection, key: str) -> Candidate:
    """Return the candidate with this key, in the caller's transaction. Raise NotFoundError if there is none."""
    query = select(candidates).where(candidates.c.key == key)
    if not (row := connection.execute(query).mappings().first()):
        raise NotFoundError("there is no candidate with this key", "no_candidate")
    return Candidate.model_validate(row)


def _own(candidate: Candidate) -> ColumnElement[bool]:
    return (sessions.c.sitting_id == candidate.sitting_id) & (sessions.c.candidate_id == candidate.id)


def current_attempt(candidate: Candidate) -> ColumnElement[bool]:
    """Return an SQL condition that selects the session of the candidate's current attempt."""
    return _own(candidate) & (sessions.c.attempt == candidate.attempt)


def attempts_of(connection: Connection, candidate: Candidate) -> Sequence[Row[Any]]:
    """Return the rows of a candidate's sessions, latest first."""
    return connection.execute(select(sessions).where(_own(candidate)).order_by(sessions.c.attempt.desc())).all()


def update_candidate(connection: Connection, key: str, values: Mapping[str, Any]) -> None:
    connection.execute(candidates.update().where(candidates.c.key == key), values)


class Candidates:
    """Looks up individual candidates by key or by roster id."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, key: str) -> Candidate:
        with self._database.read() as connection:
            return candidate_in(connection, key)

    def with_id(self, sitting_id: str, roster_id: str) -> Candidate:
        query = select(candidates.c.key).where(candidates.c.sitting_id == sitting_id, candidates.c.id == roster_id)
        with self._database.read() as connection:
            if not (key := connection.scalar(query)):
                raise NotFoundError(f"no one in the sitting {sitting_id} has the id {roster_id!r}")
            return candidate_in(connection, key)

    def session_of(self, candidate: Candidate) -> tuple[str, State] | None:
        """Return the session id and state of the candidate's current attempt, or None if they have not begun it."""
        with self._database.read() as connection:
            row = connection.execute(select(sessions.c.id, sessions.c.state).where(current_attempt(candidate))).first()
        return (row.id, State(row.state)) if row else None
