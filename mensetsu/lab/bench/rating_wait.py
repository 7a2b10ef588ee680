"""The benchmark of the wait from an interview's end to its rating, while every seat is full."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from datetime import datetime, timedelta
from itertools import pairwise
from statistics import linear_regression, median
from typing import Any

from sqlalchemy import func, select

from mensetsu.data.clock import now
from mensetsu.data.store import Store
from mensetsu.data.store.schema import ratings
from mensetsu.lab.bench.answers import Material
from mensetsu.lab.bench.server import server
from mensetsu.lab.bench.simulated import titled
from mensetsu.lab.bench.speakers import ARRIVAL_S, Crowd, Schedule, gap_figures
from mensetsu.lab.metrics import Row
from mensetsu.lab.progress import say

PERIODS, DIFFERENT_ANSWERS = 4, 4
TARGET_S = 120
"""The load goes on for up to this long at the end, so that the last interviews wait under it too."""

Moments = Mapping[str, datetime]


def _rated_at(store: Store) -> dict[str, datetime]:
    query = select(ratings.c.session_id, func.min(ratings.c.created_at)).group_by(ratings.c.session_id)
    with store.database.read() as connection:
        return dict(connection.execute(query).tuples().all())


def waits(ended: Moments, rated: Moments, since: datetime, until: datetime, stopped: datetime) -> dict[str, Any]:
    """Summarise the waits of the interviews that ended in a period.

    One that had no rating when the load `stopped` counts with its wait until then, which is too short.
    """
    own = {key: moment for key, moment in ended.items() if since <= moment < until}
    waits_s = [max((rated.get(key, stopped) - moment).total_seconds(), 0) for key, moment in own.items()]
    minutes = [(moment - since).total_seconds() / 60 for moment in own.values()]
    return {
        "interviews": len(own),
        "median_wait_s": median(waits_s) if own else None,
        "longest_wait_s": max(waits_s, default=None),
        "growth_s_a_minute": linear_regression(minutes, waits_s).slope if len(set(minutes)) > 2 else None,
        "never_rated": len(own.keys() - rated.keys()),
        "backlog_at_end": sum(moment < until < rated.get(key, stopped + timedelta(1)) for key, moment in ended.items()),
    }


def rating_waits(
    material: Material, minutes: float, interview_s: float, speakers: int | None, simulated: str | None
) -> Iterator[Row]:
    """Keep every seat full, or `speakers` speaking, and report the waits for ratings in each part of that time."""
    answers = material.answers(DIFFERENT_ANSWERS)
    with server(simulated) as served:
        schedule = Schedule(answers, speakers or served.seats(material.code), min(ARRIVAL_S, 60 * minutes))
        say(f"{schedule.speakers} speakers, for {minutes:g} minutes")
        with Crowd(served, material.code, schedule, interview_s) as crowd:
            since = now()
            crowd.wait_until(lambda: crowd.counted_s >= 60 * minutes)
            until, ended = now(), crowd.ended
            crowd.wait_until(
                lambda: ended.keys() <= _rated_at(served.store).keys() or crowd.counted_s >= 60 * minutes + TARGET_S
            )
            stopped, rated = now(), _rated_at(served.store)
    title = titled(f"From an interview's end to its rating, with {schedule.speakers} speakers", simulated)
    for start, end in (*pairwise(n / PERIODS for n in range(PERIODS + 1)), (0, 1)):
        period = (since + (until - since) * start, since + (until - since) * end)
        yield Row(title, f"minutes {start * minutes:g} to {end * minutes:g}", waits(ended, rated, *period, stopped))
    yield Row(titled("The gaps meanwhile", simulated), str(schedule.speakers), gap_figures(crowd.gaps))
