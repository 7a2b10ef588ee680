"""The queue of background jobs, stored as database rows.

A job is added in the same transaction as the change that causes it, and must be safe to run twice. If the system's
clock is set back, a job waits no longer than it was meant to.
"""

from __future__ import annotations

import math
import secrets
from collections.abc import Collection
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from sqlalchemy import Boolean, Column, ColumnElement, Connection, Integer, String, Table, func, select, tuple_

from mensetsu.data.clock import CLOCK_SKEW_S, now
from mensetsu.data.store.database import Database, UtcDateTime, metadata

FINAL_PASS, IMPORT, RATE_AGAIN, SHARED_ANSWERS = "final_pass", "import", "rate_again", "shared_answers"
SWEEP, REWRITE, ERASE_COPIES, PURGE = "sweep", "rewrite", "erase_copies", "purge"
GRADES, GRADES_AGAIN = "grades", "grades_again"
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
    # How far ahead `due_at` was when it was set. If it is any further ahead, the clock has been set back.
    Column("delay_s", Integer, nullable=False, server_default="0"),
)


class Job(NamedTuple):
    """A claimed background job. `subject` is what it works on, such as a session's id."""

    kind: str
    subject: str
    requests: int
    """How many times the job had been requested when it was claimed. If that has grown by its end, it runs again."""
    awaited: bool = False


def _same(kind: str, subject: str) -> ColumnElement[bool]:
    return (jobs.c.kind == kind) & (jobs.c.subject == subject)


def _due_in(seconds: float) -> dict[str, Any]:
    """Return the column values that make a job due after this many seconds."""
    return {"due_at": now() + timedelta(seconds=seconds), "delay_s": max(0, math.ceil(seconds))}


def _latest_due(delay_s: int) -> datetime:
    return now() + timedelta(seconds=delay_s + CLOCK_SKEW_S)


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

    def _follow_clock_back(self) -> None:
        """Start the delay afresh for the jobs that are further ahead than their delay."""
        ahead = select(jobs.c.delay_s, func.max(jobs.c.due_at)).where(jobs.c.due_at > now()).group_by(jobs.c.delay_s)
        with self._database.read() as connection:
            delays = [delay_s for delay_s, due_at in connection.execute(ahead).all() if due_at > _latest_due(delay_s)]
        for delay_s in delays:
            with self._database.write() as connection:
                stranded = jobs.update().where(jobs.c.delay_s == delay_s, jobs.c.due_at > _latest_due(delay_s))
                connection.execute(stranded.values(_due_in(delay_s)))

    def claim(self, subject: str | None = None, lanes: Collection[tuple[str, bool]] | None = None) -> Job | None:
        """Lease the most urgent job that is due. Return None if there is none, or if another process took it first.

        `lanes` are the pairs of `kind` and `awaited` to choose among, if not all.
        """
        self._follow_clock_back()
        due = select(jobs).where(jobs.c.due_at <= now()).order_by(jobs.c.awaited.desc(), jobs.c.due_at).limit(1)
        if lanes is not None:
            due = due.where(tuple_(jobs.c.kind, jobs.c.awaited).in_(list(lanes)))
        with self._database.read() as connection:
            row = connection.execute(due.where(jobs.c.subject == subject) if subject else due).first()
        if not row:
            return None
        lease = jobs.update().where(_same(row.kind, row.subject), jobs.c.due_at == row.due_at)
        with self._database.write(row.subject) as connection:
            won = connection.execute(lease.values(_due_in(LEASE_S))).rowcount
        return Job(row.kind, row.subject, row.requests, row.awaited) if won else None

    def postpone(self, job: Job, seconds: float) -> None:
        """Make a job due `seconds` from now, either to renew its lease or to retry it later."""
        with self._database.write(job.subject) as connection:
            connection.execute(jobs.update().where(_same(job.kind, job.subject)).values(_due_in(seconds)))

    def done(self, job: Job) -> None:
        """Delete a finished job, or make it due again if it was requested again after it was claimed."""
        with self._database.write(job.subject) as connection:
            connection.execute(jobs.delete().where(_same(job.kind, job.subject), jobs.c.requests == job.requests))
            connection.execute(jobs.update().where(_same(job.kind, job.subject)).values(_due_in(0)))


def add_job_at(connection: Connection, kind: str, subject: str, due_at: datetime) -> None:
    """Queue a job that is due at the given time, rescheduling it if it is already queued."""
    add_job(connection, kind, subject)
    connection.execute(jobs.update().where(_same(kind, subject)).values(_due_in((due_at - now()).total_seconds())))


def add_only_job(connection: Connection, kind: str, due_at: datetime) -> None:
    """Queue a job that needs no subject, in place of any other of its kind. A step may call this to run again later."""
    connection.execute(jobs.delete().where(jobs.c.kind == kind))
    add_job_at(connection, kind, secrets.token_hex(4), due_at)


def add_next_purge(connection: Connection) -> None:
    """Queue the purge of expired records for the start of the next hour. Each purge queues the one after it."""
    add_only_job(connection, PURGE, now().replace(minute=0, second=0, microsecond=0) + timedelta(hours=1))
