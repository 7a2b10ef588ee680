"""Counts of recent tries. They are rows, so every process shares them and a restart forgets none."""

from __future__ import annotations

import math
from datetime import timedelta
from typing import NamedTuple

from sqlalchemy import Column, Integer, String, Table, select

from mensetsu.data.clock import now
from mensetsu.data.store.database import Database, Moment, hashed, metadata, upsert

tries = Table(
    "tries",
    metadata,
    Column("key", String, primary_key=True),
    Column("spent", Integer, nullable=False),
    Column("until", Moment, nullable=False, index=True),
)


class Limit(NamedTuple):
    """At most `most` tries in the `window_s` that starts with the first. Only a hash of the key is stored."""

    key: str
    most: int
    window_s: float


class Throttle:
    def __init__(self, database: Database) -> None:
        self._database = database

    def wait_s(self, limit: Limit) -> int:
        """How long until this limit allows a try, or 0. It counts nothing."""
        spent = select(tries.c.until).where(tries.c.key == hashed(limit.key), tries.c.spent >= limit.most)
        with self._database.read() as connection:
            until = connection.scalar(spent)
        return max(0, math.ceil((until - now()).total_seconds())) if until else 0

    def spend(self, *limits: Limit) -> int:
        """Count a try against every limit and give 0, or if one is used up, count none and give the seconds to wait."""
        if wait_s := max(map(self.wait_s, limits)):  # A flood that is being refused takes no write lock.
            return wait_s
        moment = now()
        with self._database.write(tries.name) as connection:
            connection.execute(tries.delete().where(tries.c.until <= moment))
            for limit in limits:
                new = upsert(connection, tries).values(
                    key=hashed(limit.key), spent=1, until=moment + timedelta(seconds=limit.window_s)
                )
                connection.execute(new.on_conflict_do_update(index_elements=["key"], set_={"spent": tries.c.spent + 1}))
                # RETURNING needs a later SQLite than Red Hat 9 has.
                counted = select(tries.c.spent, tries.c.until).where(tries.c.key == hashed(limit.key))
                spent, until = connection.execute(counted).one()
                if spent > limit.most:
                    connection.rollback()
                    return math.ceil((until - moment).total_seconds())
        return 0

    def refund(self, *limits: Limit) -> None:
        """Take back a try that turned out to be right. Counting it first stops many wrong ones being sent at once."""
        with self._database.write(tries.name) as connection:
            for limit in limits:
                counted = tries.update().where(tries.c.key == hashed(limit.key), tries.c.spent > 0)
                connection.execute(counted.values(spent=tries.c.spent - 1))
