"""Counts of sessions and waiting jobs across the whole store, for monitoring."""

from __future__ import annotations

from typing import NamedTuple

from sqlalchemy import func, select

from mensetsu.data.clock import now
from mensetsu.data.records import State
from mensetsu.data.store.database import Database
from mensetsu.data.store.jobs import jobs
from mensetsu.data.store.schema import sessions


class Backlog(NamedTuple):
    """The number of waiting jobs, and the seconds for which the oldest has been due."""

    jobs: int = 0
    oldest_s: float = 0


def sessions_by_state(database: Database) -> dict[State, int]:
    with database.read() as connection:
        rows = connection.execute(select(sessions.c.state, func.count()).group_by(sessions.c.state))
        return dict.fromkeys(State, 0) | {State(state): count for state, count in rows}


def backlog_by_kind(database: Database) -> dict[str, Backlog]:
    """Return the backlog of jobs that are due and that no process has claimed, for each kind of job."""
    moment = now()
    due = select(jobs.c.kind, func.count(), func.min(jobs.c.due_at)).where(jobs.c.due_at <= moment)
    with database.read() as connection:
        rows = connection.execute(due.group_by(jobs.c.kind))
        return {kind: Backlog(count, (moment - oldest).total_seconds()) for kind, count, oldest in rows}
