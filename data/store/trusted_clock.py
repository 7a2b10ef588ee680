"""A time that does not follow a jump of the system's clock, for decisions that cannot be undone.

It advances while a server runs. A jump looks the same as a time when the server was switched off, so either is believed
only once the server has run for `BELIEVED_AFTER` without the clock being put right.
"""

from __future__ import annotations

from datetime import datetime, timedelta
from time import monotonic

from sqlalchemy import Column, Connection, Float, Integer, Table, func, select

from mensetsu.data.clock import now
from mensetsu.data.records import Record
from mensetsu.data.store.database import Database, UtcDateTime, metadata
from mensetsu.data.store.jobs import PURGE, jobs

BELIEVED_AFTER = timedelta(hours=72)
"""This is long enough for someone to notice a wrong clock after a weekend."""
TOLERANCE_S = 900
"""A gap of up to this many seconds, such as a restart, is believed at once."""
READ_EVERY_S = 60

clock = Table(
    "clock",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("read_at", UtcDateTime, nullable=False),
    Column("trusted", UtcDateTime, nullable=False),
    Column("gap_s", Float, nullable=False),
    Column("gap_lasted_s", Float, nullable=False),
    Column("set_back_to", UtcDateTime),
    Column("set_back_from", UtcDateTime),
)


class Reading(Record):
    """The system's time and the trusted time, when a server last compared them."""

    read_at: datetime
    trusted: datetime
    gap_s: float = 0
    """How far the system's clock is ahead, or behind if this is negative, that is waiting to be believed."""
    gap_lasted_s: float = 0
    set_back_to: datetime | None = None
    set_back_from: datetime | None = None
    """The span that the clock was last set back over. A record dated within it may really be from its end."""

    def days_ago(self, days: int) -> datetime:
        """Return the latest date that a record can bear and surely be this many days old."""
        moment = min(self.read_at, self.trusted) - timedelta(days=days)
        if self.set_back_to and self.set_back_from and moment < self.set_back_from:
            return min(moment, self.set_back_to - timedelta(seconds=TOLERANCE_S))
        return moment

    def after(self, ran_s: float, moment: datetime) -> Reading:
        """Return the next reading, when the server has run for `ran_s` more and the system's clock says `moment`."""
        # Several processes count the same seconds, and a paused virtual machine may count some that it did not run.
        ran_s = min(ran_s, abs((moment - self.read_at).total_seconds()), TOLERANCE_S)
        trusted, back_to, back_from = self.trusted + timedelta(seconds=ran_s), self.set_back_to, self.set_back_from
        gap_s, lasted_s = (moment - trusted).total_seconds(), 0.0
        if abs(gap_s) <= TOLERANCE_S:
            trusted, gap_s = moment, 0
        elif gap_s * self.gap_s > 0:
            gap_s, lasted_s = min(gap_s, self.gap_s, key=abs), self.gap_lasted_s + ran_s
        if gap_s < 0:
            back_to, back_from = min(moment, back_to) if back_to and self.gap_s < 0 else moment, trusted
        if lasted_s >= BELIEVED_AFTER.total_seconds():
            back_to, back_from = (None, None) if gap_s < 0 else (back_to, back_from)
            trusted, gap_s, lasted_s = trusted + timedelta(seconds=gap_s), 0, 0
        set_back = {"set_back_to": back_to, "set_back_from": back_from}
        return Reading(read_at=moment, trusted=trusted, gap_s=gap_s, gap_lasted_s=lasted_s, **set_back)


def last_reading(connection: Connection) -> Reading | None:
    """Return the stored reading. Before the first, the queued purge shows when the clock was last seen, if at all."""
    if row := connection.execute(select(clock)).mappings().first():
        return Reading.model_validate(row)
    purge = connection.execute(select(func.min(jobs.c.due_at), func.max(jobs.c.delay_s)).where(jobs.c.kind == PURGE))
    due_at, delay_s = purge.one()
    return Reading(read_at=(seen := due_at - timedelta(seconds=delay_s)), trusted=seen) if due_at else None


class TrustedClock:
    """Keeps the stored reading up to date. Nothing is stored until a purge has been queued."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._last: tuple[float, datetime] | None = None

    def read(self) -> Reading:
        """Take a new reading, and store it."""
        with self._database.write(clock.name) as connection:
            counted, moment = monotonic(), now()
            if last := last_reading(connection):
                reading = last.after(counted - self._last[0] if self._last else 0, moment)
                connection.execute(clock.delete())
                connection.execute(clock.insert().values(id=1, **reading.model_dump()))
        self._last = (counted, moment)
        return reading if last else Reading(read_at=moment, trusted=moment)

    def watch(self) -> None:
        """Take a new reading if the last is a minute old, or the clock has jumped. Call this often."""
        if (
            not self._last
            or max(monotonic() - self._last[0], abs((now() - self._last[1]).total_seconds())) > READ_EVERY_S
        ):
            self.read()
