"""The queue of background jobs, stored as database rows.

A job is added in the same transaction as the change that causes it, and must be safe to run twice.
"""

from __future__ import annotations

from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy import Boolean, Column, ColumnElement, Connection, Integer, String, Table, select

from mensetsu.data.clock import now
from mensetsu.data.store.database import Database, UtcDateTime, metadata

FINAL_PASS, IMPORT, RATE_AGAIN, SHARED_ANSWERS = "final_pass", "import", "rate_again", "shared_answers"
SWEEP, PURGE = "sweep", "purge"
"""The kinds of job. mensetsu/interviewer.py maps each to the function that does it."""

LEASE_S = 20
"""The seconds for which a claimed job is reserved. If its process dies, another can claim it after this long."""

jobs = Table(
    "jobs",
    metadata,
    Column("kind", String, primary_key=True),
    Column("subject", String, primary_key=True),
    Column("awaited", Boolean, nullable=False),
    Column("requests", Integer, nullable=False),
    Column("due_at", UtcDateTime, nullable=False),
)


class Job(NamedTuple):
    """A claimed background job. `subject` is what it works on, such as a session's id."""

    kind: str
    subject: str
    requests: int
    """How many times the job had been requested when it was claimed. If that has grown by its end, it runs again."""


def _same(kind: str, subject: str) -> ColumnElement[bool]:
    return (jobs.c.kind == kind) & (jobs.c.subject == subject)


def add_job(connection: Connection, kind: str, subject: str, awaited: bool = False) -> None:
    """Queue a job, or count another request if it is already queued.

    `awaited` jobs, which a person waits for, go first.
    """
    again = jobs.update().where(_same(kind, subject)).values(requests=jobs.c.requests + 1, awaited=awaited)
    if not connection.execute(again).rowcount:
        connection.execute(jobs.insert().values(kind=kind, subject=subject, awaited=awaited, requests=1, due_at=now()))


class Jobs:
    """Claims, postpones and completes background jobs."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def claim(self, subject: str | None = None) -> Job | None:
        """Lease the most urgent job that is due. Return None if there is none, or if another process took it first."""
        due = select(jobs).where(jobs.c.due_at <= now()).order_by(jobs.c.awaited.desc(), jobs.c.due_at).limit(1)
        with self._database.read() as connection:
            row = connection.execute(due.where(jobs.c.subject == subject) if subject else due).first()
        if not row:
            return None
        lease = jobs.update().where(_same(row.kind, row.subject), jobs.c.due_at == row.due_at)
        with self._database.write(row.subject) as connection:
            won = connection.execute(lease.values(due_at=now() + timedelta(seconds=LEASE_S))).rowcount
        return Job(row.kind, row.subject, row.requests) if won else None

    def postpone(self, job: Job, seconds: float) -> None:
        """Make a job due `seconds` from now, either to renew its lease or to retry it later."""
        with self._database.write(job.subject) as connection:
            later = now() + timedelta(seconds=seconds)
            connection.execute(jobs.update().where(_same(job.kind, job.subject)).values(due_at=later))

    def done(self, job: Job) -> None:
        """Delete a finished job, or make it due again if it was requested again after it was claimed."""
        with self._database.write(job.subject) as connection:
            connection.execute(jobs.delete().where(_same(job.kind, job.subject), jobs.c.requests == job.requests))
            connection.execute(jobs.update().where(_same(job.kind, job.subject)).values(due_at=now()))


def add_job_at(connection: Connection, kind: str, subject: str, due_at: datetime) -> None:
    """Queue a job that is due at the given time, rescheduling it if it is already queued."""
    add_job(connection, kind, subject)
    connection.execute(jobs.update().where(jobs.c.kind == kind, jobs.c.subject == subject).values(due_at=due_at))


def add_next_purge(connection: Connection) -> None:
    """Queue the purge of expired records for the start of the next hour. Each purge queues the one after it."""
    hour = now().replace(minute=0, second=0, microsecond=0) + timedelta(hours=1)
    add_job_at(connection, PURGE, hour.isoformat(), hour)
