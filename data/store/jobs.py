"""Work that can wait. A job is a row, written with its cause, and its work must be safe to do twice."""

from __future__ import annotations

from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy import Boolean, Column, ColumnElement, Connection, Integer, String, Table, select

from mensetsu.data.clock import now
from mensetsu.data.store.database import Database, Moment, metadata

FINAL_PASS, IMPORT, RATE_AGAIN, SHARED_ANSWERS = "final_pass", "import", "rate_again", "shared_answers"
SWEEP, PURGE = "sweep", "purge"
"""The kinds of job. mensetsu/interviewer.py maps each to the function that does it."""

LEASE_S = 20
"""A job whose process has died is taken up again after this long."""

jobs = Table(
    "jobs",
    metadata,
    Column("kind", String, primary_key=True),
    Column("subject", String, primary_key=True),
    Column("awaited", Boolean, nullable=False),
    Column("requests", Integer, nullable=False),
    Column("due_at", Moment, nullable=False),
)


class Job(NamedTuple):
    kind: str
    subject: str
    requests: int
    """How often it had been asked for when it was claimed. One more since then keeps it from being struck off."""


def _same(kind: str, subject: str) -> ColumnElement[bool]:
    return (jobs.c.kind == kind) & (jobs.c.subject == subject)


def add_job(connection: Connection, kind: str, subject: str, awaited: bool = False) -> None:
    """Jobs that someone awaits are done first."""
    again = jobs.update().where(_same(kind, subject)).values(requests=jobs.c.requests + 1, awaited=awaited)
    if not connection.execute(again).rowcount:
        connection.execute(jobs.insert().values(kind=kind, subject=subject, awaited=awaited, requests=1, due_at=now()))


class Jobs:
    def __init__(self, database: Database) -> None:
        self._database = database

    def claim(self, subject: str | None = None) -> Job | None:
        """The most pressing job that is due, which no one else then gets until its lease runs out."""
        due = select(jobs).where(jobs.c.due_at <= now()).order_by(jobs.c.awaited.desc(), jobs.c.due_at).limit(1)
        with self._database.read() as connection:
            row = connection.execute(due.where(jobs.c.subject == subject) if subject else due).first()
        if not row:
            return None
        lease = jobs.update().where(_same(row.kind, row.subject), jobs.c.due_at == row.due_at)
        with self._database.write(row.subject) as connection:
            won = connection.execute(lease.values(due_at=now() + timedelta(seconds=LEASE_S))).rowcount
        return Job(row.kind, row.subject, row.requests) if won else None

    def put_off(self, job: Job, seconds: float) -> None:
        with self._database.write(job.subject) as connection:
            later = now() + timedelta(seconds=seconds)
            connection.execute(jobs.update().where(_same(job.kind, job.subject)).values(due_at=later))

    def done(self, job: Job) -> None:
        with self._database.write(job.subject) as connection:
            connection.execute(jobs.delete().where(_same(job.kind, job.subject), jobs.c.requests == job.requests))
            connection.execute(jobs.update().where(_same(job.kind, job.subject)).values(due_at=now()))


def add_job_at(connection: Connection, kind: str, subject: str, due_at: datetime) -> None:
    add_job(connection, kind, subject)
    connection.execute(jobs.update().where(jobs.c.kind == kind, jobs.c.subject == subject).values(due_at=due_at))


def add_next_purge(connection: Connection) -> None:
    """Each hour's purge is a job of its own, which asks for the next."""
    hour = now().replace(minute=0, second=0, microsecond=0) + timedelta(hours=1)
    add_job_at(connection, PURGE, hour.isoformat(), hour)
