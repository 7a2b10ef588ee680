"""Counters for rate limits. They are database rows, so all processes share them and they survive a restart."""

from __future__ import annotations

import math
from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy import Column, Integer, String, Table, select

from mensetsu.data.clock import CLOCK_SKEW_S, now
from mensetsu.data.store.database import Database, UtcDateTime, hashed, metadata, upsert

tries = Table(
    "tries",
    metadata,
    Column("key", String, primary_key=True),
    Column("spent", Integer, nullable=False),
    Column("until", UtcDateTime, nullable=False, index=True),
)


class Limit(NamedTuple):
    """A rate limit of `max_tries` attempts in `window_s` seconds from the first. Only a hash of the key is stored."""

    key: str
    max_tries: int
    window_s: float


def _latest_end(limit: Limit) -> datetime:
    """Return the latest time at which a window can end, unless the clock has been set back since it began."""
    return now() + timedelta(seconds=limit.window_s + CLOCK_SKEW_S)


class Throttle:
    """Counts attempts against rate limits."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def wait_s(self, limit: Limit) -> int:
        """Return the seconds until a limit allows another attempt, or 0 if it does now. Do not count an attempt."""
        spent = select(tries.c.until).where(tries.c.key == hashed(limit.key), tries.c.spent >= limit.max_tries)
        with self._database.read() as connection:
            until = connection.scalar(spent)
        return max(0, math.ceil((until - now()).total_seconds())) if until and until <= _latest_end(limit) else 0

    def spend(self, *limits: Limit) -> int:
        """Count an attempt against every limit, and return 0.

        If any limit is used up, count nothing and return the seconds to wait.
        """
        if wait_s := max(map(self.wait_s, limits)):  # Read first, so a flood of refusals takes no write lock.
            return wait_s
        moment = now()
        with self._database.write(tries.name) as connection:
            connection.execute(tries.delete().where(tries.c.until <= moment))
            for limit in limits:
                own = tries.c.key == hashed(limit.key)
                connection.execute(tries.delete().where(own, tries.c.until > _latest_end(limit)))
                new = upsert(connection, tries).values(
                    key=hashed(limit.key), spent=1, until=moment + timedelta(seconds=limit.window_s)
                )
                connection.execute(new.on_conflict_do_update(index_elements=["key"], set_={"spent": tries.c.spent + 1}))
                # RETURNING needs a later SQLite than Red Hat 9 has.
                counted = select(tries.c.spent, tries.c.until).where(own)
                spent, until = connection.execute(counted).one()
                if spent > limit.max_tries:
                    connection.rollback()
                    return math.ceil((until - moment).total_seconds())
        return 0

    def refund(self, *limits: Limit) -> None:
        """Take back the count of an attempt that turned out to be correct.

        Attempts are counted before they are checked, so that many wrong ones sent at once cannot exceed the limit.
        """
        with self._database.write(tries.name) as connection:
            for limit in limits:
                counted = tries.update().where(tries.c.key == hashed(limit.key), tries.c.spent > 0)
                connection.execute(counted.values(spent=tries.c.spent - 1))
