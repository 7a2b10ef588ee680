"""Erasing candidates' data, on request or when the retention period ends.

Only the audit log remains, and it holds no candidate's name or roster id.
"""

from __future__ import annotations

from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import islice
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, exists, select

from mensetsu.admin.review.results import Stage
from mensetsu.data.clock import now
from mensetsu.data.errors import NotFoundError
from mensetsu.data.refusals import RefusedError
from mensetsu.data.store import Store, schema
from mensetsu.data.store.audit import SERVER, record
from mensetsu.data.store.candidates import candidate_in
from mensetsu.data.store.jobs import SWEEP, add_job_at, add_next_purge, jobs
from mensetsu.data.store.results import result_row
from mensetsu.data.store.schema import candidates, results, sessions, sittings
from mensetsu.data.store.sittings import sitting_in
from mensetsu.data.terms import Sitting

SWEEP_AFTER = timedelta(minutes=2)
"""The delay before an erased session's recordings are deleted again, to catch an upload that was in progress."""
PURGES_PER_STEP = 20
SESSION_TABLES = (
    *(schema.tokens, schema.turns, schema.ratings, schema.examiner_ratings),
    *(schema.corrections, schema.comments, schema.imports, schema.wordings, results),
)
"""The tables whose rows belong to one session, and are deleted with it."""


class Due(NamedTuple):
    """A candidate or a trial interview whose retention period has ended."""

    sitting_id: str
    subject: str
    """The candidate's key or, in a trial sitting, the session's id."""


def _delete_sessions(connection: Connection, which: ColumnElement[bool]) -> list[str]:
    """Delete the matching sessions' rows, schedule the deletion of their recordings, and return their ids."""
    ids = list(connection.scalars(select(sessions.c.id).where(which)))
    for table in SESSION_TABLES:
        connection.execute(table.delete().where(table.c.session_id.in_(ids)))
    connection.execute(sessions.delete().where(sessions.c.id.in_(ids)))
    connection.execute(jobs.delete().where(jobs.c.subject.in_(ids)))
    for session_id in ids:
        add_job_at(connection, SWEEP, session_id, now() + SWEEP_AFTER)
    return ids


def _refuse_if_held(held: bool) -> None:
    if held:
        raise RefusedError("on_hold", "a hold keeps these records: lift it first")


def _overdue(connection: Connection, sitting: Sitting, moment: datetime, subject: str | None = None) -> list[str]:
    """Return the candidate keys (or trial session ids) whose retention period has ended by `moment`.

    The period runs from the latest of the sitting's window, enrolment, interview activity, a release and a request for
    review. If `subject` is given, only that candidate or session is checked.
    """
    if sitting.hold or not sitting.retention_days:
        return []
    limit = moment - timedelta(days=sitting.retention_days)
    if any(edge and edge > limit for edge in (sitting.opens_at, sitting.closes_at)):
        return []
    if sitting.trial:
        query = select(sessions.c.id).where(sessions.c.sitting_id == sitting.id, sessions.c.active_at <= limit)
    else:
        alive = (sessions.c.active_at > limit) | (results.c.stage == Stage.REQUESTED) | (results.c.requested_at > limit)
        recent = exists().select_from(results.join(sessions)).where(results.c.candidate_key == candidates.c.key, alive)
        past = ((each <= limit) | each.is_(None) for each in candidates.c["enrolled_at", "open_until", "released_at"])
        query = select(candidates.c.key).where(
            candidates.c.sitting_id == sitting.id, ~candidates.c.hold, ~recent, *past
        )
    return list(connection.scalars(query.where(query.selected_columns[0] == subject) if subject else query))


def _erase(connection: Connection, by: str, action: str, sitting: Sitting, subject: str) -> list[str]:
    """Delete the rows of one candidate or trial session, unless on hold. Return the ids of the deleted sessions."""
    if sitting.trial:
        _refuse_if_held(sitting.hold)
        erased = _delete_sessions(connection, sessions.c.id == subject)
    else:
        candidate = candidate_in(connection, subject)
        _refuse_if_held(sitting.hold or candidate.hold)
        theirs = (sessions.c.sitting_id == sitting.id) & (sessions.c.candidate_id == candidate.id)
        erased = _delete_sessions(connection, theirs)
        connection.execute(candidates.delete().where(candidates.c.key == subject))
    record(connection, by, action, sitting.id, subject, interviews=len(erased))
    return erased


class Erasure:
    """Operations that permanently delete candidates, interviews and recordings. `by` is the actor to log."""

    def __init__(self, store: Store) -> None:
        self._database, self._recordings = store.database, store.recordings

    def _sweep(self, *session_ids: str) -> None:
        """Delete the recordings of sessions whose rows have been deleted.

        The rows go first, so that no backup refers to a missing file. A job repeats this deletion in case of a crash.
        """
        for session_id in session_ids:
            self._recordings.delete(f"{session_id}/")

    def sweep_step(self, session_id: str) -> bool:
        """Run the `sweep` job: delete an erased session's recordings, and empty SQLite's write-ahead log.

        The log still holds the deleted rows, so another sweep is scheduled if it cannot be emptied now.
        """
        self._sweep(session_id)
        if not self._database.forget():
            with self._database.write() as connection:
                add_job_at(connection, SWEEP, f"log-{now():%Y%m%d%H%M}", now() + SWEEP_AFTER)
        return False

    def candidate(self, by: str, key: str) -> int:
        """Erase a candidate and all of their interviews. Return the number of interviews erased."""
        with self._database.write() as connection:
            sitting = sitting_in(connection, candidate_in(connection, key).sitting_id)
            erased = _erase(connection, by, "candidate.erase", sitting, key)
        self._sweep(*erased)
        self._database.forget()
        return len(erased)

    def holder_of(self, by: str, session_id: str) -> int:
        """Erase whoever sat a session, whether a candidate or a trial user. Return the number of interviews erased."""
        with self._database.write() as connection:
            result = result_row(connection, session_id)
            sitting = sitting_in(connection, result.sitting_id)
            erased = _erase(connection, by, "candidate.erase", sitting, result.candidate_key or session_id)
        self._sweep(*erased)
        self._database.forget()
        return len(erased)

    def sitting(self, by: str, sitting_id: str) -> int:
        """Delete a demo sitting, or a sitting with no interviews. Return the number of interviews erased.

        Real interviews can be erased only one person at a time, or by `purge`.
        """
        with self._database.write() as connection:
            sitting, here = sitting_in(connection, sitting_id), candidates.c.sitting_id == sitting_id
            _refuse_if_held(sitting.hold or bool(connection.scalar(select(exists().where(here, candidates.c.hold)))))
            if not sitting.demo and connection.scalar(select(exists().where(sessions.c.sitting_id == sitting_id))):
                raise RefusedError("has_interviews", "the sitting has interviews: erase them, or set retention_days")
            erased = _delete_sessions(connection, sessions.c.sitting_id == sitting_id)
            connection.execute(candidates.delete().where(here))
            connection.execute(sittings.delete().where(sittings.c.id == sitting_id))
            record(connection, by, "sitting.delete", sitting_id)
        self._sweep(*erased)
        self._database.forget()
        return len(erased)

    def overdue(self) -> list[Due]:
        """List the candidates and trial interviews whose retention period has ended, except those on hold."""
        with self._database.read() as connection:
            limited = connection.scalars(select(sittings.c.id).where(sittings.c.retention_days.is_not(None))).all()
            found = {each: _overdue(connection, sitting_in(connection, each), now()) for each in limited}
        return [Due(sitting_id, subject) for sitting_id, subjects in found.items() for subject in subjects]

    def purge(self, by: str) -> Iterator[Due]:
        """Erase each candidate or trial interview whose retention period has ended, and yield it.

        Each is erased in its own transaction, which checks again that it is overdue and not on hold.
        """
        for due in self.overdue():
            try:
                with self._database.write() as connection:
                    sitting = sitting_in(connection, due.sitting_id)
                    if not _overdue(connection, sitting, now(), due.subject):
                        continue
                    erased = _erase(connection, by, "candidate.purge", sitting, due.subject)
            except (NotFoundError, RefusedError):
                continue
            self._sweep(*erased)
            yield due
        self._database.forget()

    def purge_step(self, _hour: str) -> bool:
        """Run one batch of the hourly `purge` job, and return whether there may be more to erase.

        The last batch schedules the next hour's job, if any sitting has a retention period.
        """
        if len(list(islice(self.purge(SERVER), PURGES_PER_STEP))) == PURGES_PER_STEP:
            return True
        with self._database.write() as connection:
            if connection.scalar(select(exists().where(sittings.c.retention_days.is_not(None)))):
                add_next_purge(connection)
        return False
