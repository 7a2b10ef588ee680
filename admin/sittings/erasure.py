"""Erasing candidates' data: their rows and recordings, what the database's files keep, and the home's earlier copies.

Only the audit log remains, and it holds no candidate's name or roster id.
"""

from __future__ import annotations

import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import timedelta
from functools import cached_property
from typing import TypeVar

from sqlalchemy import ColumnElement, Connection, exists, func, select
from sqlalchemy.exc import SQLAlchemyError

from mensetsu.admin.edits import Seen, require_unchanged
from mensetsu.admin.placement.result_rows import standing_of
from mensetsu.data.clock import now
from mensetsu.data.errors import NotFoundError, UnavailableError
from mensetsu.data.refusals import RefusedError
from mensetsu.data.store import Store
from mensetsu.data.store.address import reason
from mensetsu.data.store.audit import entries, entries_in, record
from mensetsu.data.store.candidates import candidate_in
from mensetsu.data.store.erasure.copies import Copy, copies_of
from mensetsu.data.store.erasure.rewrite import is_quick, rewrite
from mensetsu.data.store.erasure.rows import DELETE_SITTING, ERASE, ERASURES, Eraser
from mensetsu.data.store.jobs import ERASE_COPIES, REWRITE, SWEEP, add_job_at, add_only_job
from mensetsu.data.store.recordings import Folder
from mensetsu.data.store.results import result_row
from mensetsu.data.store.schema import candidates, sessions, sittings
from mensetsu.data.store.sittings import sitting_in
from mensetsu.data.terms import Sitting

SWEEP_AFTER = timedelta(minutes=2)
"""The delay before an erased session's recordings are deleted again, to catch an upload that was in progress."""
QUIET_FOR = timedelta(minutes=10)
"""How long no interview must have been active before a large database is rewritten, and the wait between tries."""

Found = TypeVar("Found")
log = logging.getLogger(__name__)


def _refuse_if_held(held: bool) -> None:
    if held:
        raise RefusedError("on_hold", "a hold keeps these records: lift it first")


def queue_cleaning(connection: Connection, session_ids: Sequence[str] = ()) -> None:
    """Queue the jobs that complete an erasure, in case its process dies or cannot complete it at once."""
    for session_id in session_ids:
        add_job_at(connection, SWEEP, session_id, now() + SWEEP_AFTER)
    for kind in (REWRITE, ERASE_COPIES):
        add_only_job(connection, kind, now() + SWEEP_AFTER)


def delete_sessions(connection: Connection, which: ColumnElement[bool]) -> list[str]:
    """Delete the matching sessions' rows, schedule the deletion of their recordings, and return their ids."""
    eraser, ids = Eraser(connection), list(connection.scalars(select(sessions.c.id).where(which)))
    for session_id in ids:
        eraser.subject(connection, session_id)
    queue_cleaning(connection, ids)
    return ids


def _interviews_going_on(connection: Connection) -> bool:
    return bool(connection.scalar(select(exists().where(sessions.c.active_at.between(now() - QUIET_FOR, now())))))


class Erasure:
    """Operations that permanently delete candidates, interviews and recordings. `by` is the actor to log."""

    def __init__(self, store: Store) -> None:
        self._database, self._recordings = store.database, store.recordings

    @cached_property
    def _eraser(self) -> Eraser:
        with self._database.read() as connection:
            return Eraser(connection)

    def candidate(self, by: str, key: str, seen: Seen | None = None) -> int:
        """Erase a candidate and all of their interviews, if they are as `seen`. Return the number of interviews."""
        with self._database.read() as connection:
            candidate = candidate_in(connection, key)
        # Someone who was enrolled again after a restore has another key in the data that it set aside.
        other_keys = self._keys_in_copies(candidate.sitting_id, candidate.id)
        with self._database.write() as connection:
            if seen:
                require_unchanged(seen, standing_of(connection, key))
            for each in other_keys:
                record(connection, by, ERASE, candidate.sitting_id, each, interviews=0)
            erased = self.delete_rows(connection, by, ERASE, sitting_in(connection, candidate.sitting_id), key)
        return self._complete(erased)

    def holder_of(self, by: str, session_id: str) -> int:
        """Erase whoever sat a session, whether a candidate or a trial user. Return the number of interviews erased."""
        with self._database.write() as connection:
            result = result_row(connection, session_id)
            if not result.candidate_key:
                erased = self.delete_rows(connection, by, ERASE, sitting_in(connection, result.sitting_id), session_id)
        return self.candidate(by, result.candidate_key) if result.candidate_key else self._complete(erased)

    def left_in_copies(self, sitting_id: str, roster_id: str) -> bool:
        """Return whether the data that a restore or a move left behind hold someone with this roster id."""
        return bool(self._keys_in_copies(sitting_id, roster_id))

    def from_copies(self, by: str, sitting_id: str, roster_id: str) -> str:
        """Erase someone who is no longer on the roster from the data that a restore or a move left behind.

        Return a key under which that is logged.
        """
        if not (holds := self._keys_in_copies(sitting_id, roster_id)):
            raise NotFoundError(f"no one in the sitting {sitting_id} has the id {roster_id!r}")
        _refuse_if_held(any(holds.values()))
        with self._database.write() as connection:
            for key in holds:
                record(connection, by, ERASE, sitting_id, key, interviews=0)
            queue_cleaning(connection)
        self._erase_copies(unhurried=True)
        return min(holds)

    def sitting(self, by: str, sitting_id: str, seen: Seen | None = None) -> int:
        """Delete a demo sitting, or a sitting with no interviews. Return the number of interviews erased.

        Real interviews can be erased only one person at a time, or by a purge.
        """
        with self._database.write() as connection:
            sitting, here = sitting_in(connection, sitting_id), candidates.c.sitting_id == sitting_id
            _refuse_if_held(sitting.hold or bool(connection.scalar(select(exists().where(here, candidates.c.hold)))))
            if not sitting.demo and connection.scalar(select(exists().where(sessions.c.sitting_id == sitting_id))):
                raise RefusedError("has_interviews", "the sitting has interviews: erase them, or set retention_days")
            roster_size = connection.scalar(select(func.count()).where(here))
            require_unchanged(seen or {}, {**dict(sitting), "roster_size": roster_size})
            queue_cleaning(connection, erased := self._eraser.sitting(connection, sitting_id))
            record(connection, by, DELETE_SITTING, sitting_id)
        return self._complete(erased)

    def delete_rows(self, connection: Connection, by: str, action: str, sitting: Sitting, subject: str) -> list[str]:
        """Delete the rows of one candidate or trial session, unless on hold. Return the ids of the deleted sessions."""
        _refuse_if_held(sitting.hold or (not sitting.trial and candidate_in(connection, subject).hold))
        queue_cleaning(connection, erased := self._eraser.subject(connection, subject))
        record(connection, by, action, sitting.id, subject, interviews=len(erased))
        return erased

    def delete_recordings(self, *session_ids: str) -> None:
        """Delete the recordings of sessions whose rows have been deleted.

        The rows go first, so that no backup refers to a missing file. A job repeats this deletion in case of a crash.
        """
        for session_id in session_ids:
            self._recordings.delete(f"{session_id}/")
        for copy in self._copies():
            with self._reaching(copy):
                copy.delete_recordings(*session_ids)

    def clean(self) -> None:
        """Remove what erasures have left in the copies and in the database's files. Leave slow work to the jobs."""
        self._erase_copies(unhurried=False)
        self._rewrite(unhurried=False)

    def _complete(self, session_ids: Sequence[str]) -> int:
        self.delete_recordings(*session_ids)
        self.clean()
        return len(session_ids)

    def _copies(self) -> list[Copy]:
        with self._database.read() as connection:
            has_bucket = not isinstance(self._recordings, Folder)
            return copies_of(connection, self._database.home, self._database.url, has_bucket)

    @contextmanager
    def _reaching(self, copy: Copy) -> Iterator[None]:
        """Log a failure to use a copy, and go on. A damaged one must not keep anyone from being erased elsewhere."""
        try:
            yield
        except (OSError, SQLAlchemyError) as error:
            place, why = self._database.home / copy.name, reason(self._database.url, error)
            log.warning("Erasure cannot reach %s (%s). Delete it, unless it can be repaired.", place, why)

    def search_copies(self, search: Callable[[Connection], Sequence[Found]]) -> list[Found]:
        """Run a search in each copy of the database that can be read, and return all that it finds."""
        found: list[Found] = []
        for copy in self._copies():
            with suppress(OSError, SQLAlchemyError), copy.connect() as connection:
                found += search(connection) if connection else ()
        return found

    def has_copies(self) -> bool:
        return bool(self._copies())

    def _keys_in_copies(self, sitting_id: str, roster_id: str) -> dict[str, bool]:
        """Return the keys that a roster id has only in the copies, and whether each is on hold there."""
        held = (candidates.c.hold | sittings.c.hold).label("held")
        query = select(candidates.c.key, held).join_from(candidates, sittings)
        query = query.where(sittings.c.id == sitting_id, candidates.c.id == roster_id)
        found = {row.key: row.held for row in self.search_copies(lambda copy: copy.execute(query).all())}
        with self._database.read() as connection:  # Someone still listed may have had this id before a correction.
            listed = connection.scalars(select(candidates.c.key).where(candidates.c.key.in_(found))).all()
        return {key: held for key, held in found.items() if key not in listed}

    def _erase_copies(self, unhurried: bool) -> bool:
        """Repeat every logged erasure in the copies, and return whether all are complete."""
        if not (copies := self._copies()):
            return True
        with self._database.read() as connection:
            erasures = list(entries_in(connection, entries.c.action.in_(ERASURES)))
        complete = 0
        for copy in copies if erasures else ():
            with self._reaching(copy):
                complete += copy.catch_up(erasures, unhurried)
        return not erasures or complete == len(copies)

    def _rewrite(self, unhurried: bool) -> bool:
        """Rewrite the database's files if that disturbs no interview, and return whether it was done."""
        tables, done = self._eraser.personal_tables(), False
        try:
            with self._database.maintain() as connection:
                if is_quick(connection, tables) or (unhurried and not _interviews_going_on(connection)):
                    done = rewrite(connection, tables)
        except UnavailableError as error:
            log.warning("The erased rows stay in the database's files until the server's next try: %s", error)
        return self._database.forget() and done

    def _again_unless(self, done: bool, kind: str) -> bool:
        if not done:
            with self._database.write() as connection:
                add_only_job(connection, kind, now() + QUIET_FOR)
        return False

    def sweep_step(self, session_id: str) -> bool:
        """Run the `sweep` job, which deletes an erased session's recordings."""
        self.delete_recordings(session_id)
        return False

    def rewrite_step(self, _: str) -> bool:
        """Run the `rewrite` job, which removes erased rows from the database's files."""
        return self._again_unless(self._rewrite(unhurried=True), REWRITE)

    def copies_step(self, _: str) -> bool:
        """Run the `erase_copies` job, which repeats the erasures in the data that a restore or a move left behind."""
        return self._again_unless(self._erase_copies(unhurried=True), ERASE_COPIES)
