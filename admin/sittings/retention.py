"""The purge, which erases the candidates and trial interviews whose retention period has ended."""

from __future__ import annotations

import logging
from collections.abc import Callable, Iterator
from datetime import datetime, timedelta
from itertools import islice
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, exists, select

from mensetsu.admin.review.results import Stage
from mensetsu.admin.sittings.erasure import Erasure, queue_cleaning
from mensetsu.data.clock import now
from mensetsu.data.store import Store
from mensetsu.data.store.audit import SERVER, entries, record
from mensetsu.data.store.erasure.rows import ERASURES, PURGE
from mensetsu.data.store.jobs import add_next_purge
from mensetsu.data.store.schema import candidates, results, sessions, sittings
from mensetsu.data.store.sittings import sitting_in
from mensetsu.data.store.trusted_clock import BELIEVED_AFTER, Reading, TrustedClock

PURGES_PER_STEP = 20
TERMS = select(*sittings.c["id", "trial", "hold", "retention_days", "opens_at", "closes_at"])
"""Selects what decides a sitting's purge. Every released schema has these columns, so it works on a copy too."""

DaysAgo = Callable[[int], datetime]
"""A function that returns the time a number of days ago."""

log = logging.getLogger(__name__)


class Due(NamedTuple):
    """A candidate or a trial interview whose retention period has ended."""

    sitting_id: str
    subject: str
    """The candidate's key or, in a trial sitting, the session's id."""


def _by_system_clock(days: int) -> datetime:
    return now() - timedelta(days=days)


def _overdue(connection: Connection, terms: Row[Any], days_ago: DaysAgo, subject: str | None = None) -> list[Due]:
    """Return those of a sitting whose retention period has ended. If `subject` is given, check only that one.

    The period runs from the latest of the sitting's window, enrolment, interview activity, a release and a request for
    review.
    """
    if terms.hold or not terms.retention_days:
        return []
    limit = days_ago(terms.retention_days)
    if any(edge and edge > limit for edge in (terms.opens_at, terms.closes_at)):
        return []
    if terms.trial:
        query = select(sessions.c.id).where(sessions.c.sitting_id == terms.id, sessions.c.active_at <= limit)
    else:
        alive = (sessions.c.active_at > limit) | (results.c.stage == Stage.REQUESTED) | (results.c.requested_at > limit)
        recent = exists().select_from(results.join(sessions)).where(results.c.candidate_key == candidates.c.key, alive)
        past = ((each <= limit) | each.is_(None) for each in candidates.c["enrolled_at", "open_until", "released_at"])
        query = select(candidates.c.key).where(candidates.c.sitting_id == terms.id, ~candidates.c.hold, ~recent, *past)
    found = connection.scalars(query.where(query.selected_columns[0] == subject) if subject else query)
    return [Due(terms.id, each) for each in found]


def _is_known(connection: Connection, subject: str) -> bool:
    """Return whether a candidate or session is in this database, or has been erased from it."""
    erased = exists().where(entries.c.subject == subject, entries.c.action.in_(ERASURES))
    present = exists().where(candidates.c.key == subject) | exists().where(sessions.c.id == subject)
    return bool(connection.scalar(select(present | erased)))


class Retention:
    """Finds and erases those whose retention period has ended.

    The server's hourly purge goes by the trusted time. One that a person asks for goes by the system's clock.
    """

    def __init__(self, store: Store) -> None:
        self._database, self._erasure = store.database, Erasure(store)
        self.clock = TrustedClock(store.database)

    def _overdue_here(self, days_ago: DaysAgo) -> list[Due]:
        with self._database.read() as connection:
            return [due for terms in connection.execute(TERMS).all() for due in _overdue(connection, terms, days_ago)]

    def _overdue_in_copies(self, days_ago: DaysAgo) -> list[Due]:
        """List the overdue whom only the data set aside by a restore hold. A sitting's present terms apply to them."""
        with self._database.read() as connection:
            present = {terms.id: terms for terms in connection.execute(TERMS)}

        def search(copy: Connection) -> list[Due]:
            own = copy.execute(TERMS).all()
            return [due for terms in own for due in _overdue(copy, present.get(terms.id, terms), days_ago)]

        found = dict.fromkeys(self._erasure.search_copies(search))
        with self._database.read() as connection:
            return [due for due in found if not _is_known(connection, due.subject)]

    def overdue(self, days_ago: DaysAgo = _by_system_clock) -> list[Due]:
        """List the candidates and trial interviews whose retention period has ended, except those on hold."""
        return self._overdue_here(days_ago) + self._overdue_in_copies(days_ago)

    def purge(self, by: str, days_ago: DaysAgo = _by_system_clock) -> Iterator[Due]:
        """Erase each candidate or trial interview whose retention period has ended, and yield it.

        Each is erased in its own transaction, which checks again that it is overdue and not on hold.
        """
        for due in (here := self._overdue_here(days_ago)):
            with self._database.write() as connection:
                terms = connection.execute(TERMS.where(sittings.c.id == due.sitting_id)).first()
                if not (terms and _overdue(connection, terms, days_ago, due.subject)):
                    continue
                erased = self._erasure.delete_rows(connection, by, PURGE, sitting_in(connection, terms.id), due.subject)
            self._erasure.delete_recordings(*erased)
            yield due
        if elsewhere := self._overdue_in_copies(days_ago):
            with self._database.write() as connection:
                for due in elsewhere:
                    record(connection, by, PURGE, *due, interviews=0)
                queue_cleaning(connection)
        if here or elsewhere:
            self._erasure.clean()
        yield from elsewhere

    def _warn_of_doubt(self, reading: Reading) -> None:
        if reading.gap_s > 0 and (count := len(self._overdue_here(_by_system_clock))):
            log.warning(
                "The clock has jumped %.1f days ahead, or the server was off for that long. %d people who would be "
                "past their retention period are kept for at least %.0f more hours. If the clock is right, "
                "`mensetsu purge` erases them at once.",
                (reading.read_at - reading.trusted) / timedelta(days=1),
                count,
                (BELIEVED_AFTER.total_seconds() - reading.gap_lasted_s) / 3600,
            )

    def purge_step(self, _: str) -> bool:
        """Run one batch of the hourly `purge` job, and return whether there may be more to erase.

        The last batch schedules the next hour's job, if any sitting may have a retention period.
        """
        reading = self.clock.read()
        if len(list(islice(self.purge(SERVER, reading.days_ago), PURGES_PER_STEP))) == PURGES_PER_STEP:
            return True
        self._warn_of_doubt(reading)
        has_copies = self._erasure.has_copies()
        with self._database.write() as connection:
            if has_copies or connection.scalar(select(exists().where(sittings.c.retention_days.is_not(None)))):
                add_next_purge(connection)
        return False
