"""The jobs that a coordinator's and an examiner's work leaves behind."""

from __future__ import annotations

from datetime import datetime, timedelta

from sqlalchemy import Connection

from mensetsu.data.store.database import now
from mensetsu.data.store.jobs import add_job, jobs

IMPORT, RATE_AGAIN, SWEEP, PURGE = "import", "rate_again", "sweep", "purge"
SHARED_ANSWERS = "shared_answers"


def add_job_at(connection: Connection, kind: str, subject: str, due_at: datetime) -> None:
    add_job(connection, kind, subject)
    connection.execute(jobs.update().where(jobs.c.kind == kind, jobs.c.subject == subject).values(due_at=due_at))


def add_next_purge(connection: Connection) -> None:
    """Each hour's purge is a job of its own, which asks for the next."""
    hour = now().replace(minute=0, second=0, microsecond=0) + timedelta(hours=1)
    add_job_at(connection, PURGE, hour.isoformat(), hour)
