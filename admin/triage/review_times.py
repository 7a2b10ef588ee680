"""Measures how long a review takes, from the audit log's entries for opening and rating an interview."""

from __future__ import annotations

from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy import Connection, select

from mensetsu.data.store.audit import entries

ASSUMED = timedelta(minutes=3)
"""The time that a review is taken to need. It counts as one measurement, so that the first is not taken at its word."""
SHORTEST, LONGEST = timedelta(seconds=10), timedelta(minutes=45)
"""A level given sooner after opening was decided elsewhere, and one given later came after a break."""
LATEST_ENTRIES = 1000


class Pace(NamedTuple):
    """The mean time of a review, and the number of reviews that were timed."""

    minutes: float
    timed: int


def pace_in(connection: Connection, sitting_id: str) -> Pace:
    """Time a sitting's latest reviews, each from when its examiner first opened it after giving their last level."""
    query = select(*entries.c["at", "actor", "action", "subject"]).where(
        entries.c.sitting_id == sitting_id, entries.c.action.in_(("session.view", "session.rate"))
    )
    latest = connection.execute(query.order_by(entries.c.at.desc(), entries.c.id.desc()).limit(LATEST_ENTRIES)).all()
    opened, times = dict[str, dict[str, list[datetime]]](), list[timedelta]()
    for at, actor, action, subject in reversed(latest):
        if action == "session.view":
            opened.setdefault(actor, {}).setdefault(subject, []).append(at)
        elif views := opened.pop(actor, {}).get(subject):
            times += [at - view for view in views if SHORTEST <= at - view <= LONGEST][:1]
    return Pace(sum(times, ASSUMED) / (len(times) + 1) / timedelta(minutes=1), len(times))
