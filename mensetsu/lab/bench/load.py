"""The load benchmark: a search for the most speakers that a real server and each baseline serve within a gap."""

from __future__ import annotations

import heapq
import math
import time
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from mensetsu.lab.bench.answers import Material, Spoken
from mensetsu.lab.bench.baselines import BATCHED, PLAIN, Timed, baselines
from mensetsu.lab.bench.server import SpawnedServer, server
from mensetsu.lab.bench.simulated import titled
from mensetsu.lab.bench.speakers import ARRIVAL_S, QUESTION_S, Crowd, Gap, Schedule, gap_figures
from mensetsu.lab.datasets.clips import error_rate
from mensetsu.lab.metrics import Row
from mensetsu.lab.plots import load_plot
from mensetsu.lab.progress import say

OURS = "mensetsu"
MAX_SPEAKERS = 2_000
GROWTH, PRECISION = 1.5, 0.1
"""The search multiplies the speakers by `GROWTH` until it fails, and then bisects to within this share of them."""
MAX_EXTENSION = 3
"""A run that has too few answers goes on for at most this many times its seconds."""

Results = dict[int, dict[str, Any]]
"""The figures of one system, by the number of speakers."""


class Plan(NamedTuple):
    """What the load benchmark looks for, and how long it may take."""

    targets_s: Sequence[float]
    """The limits on the 95th percentile of the gap."""
    seconds: float
    answers: int
    """The fewest gaps that a run should count."""
    runs: int = 6
    """The most runs of the server in a search."""
    first: Sequence[int] = ()
    """The numbers of speakers to try before searching. With none, the search starts at the server's own seats."""
    different: int = 6
    """The number of different answers of each length."""

    def schedule(self, answers: Sequence[Spoken], speakers: int) -> Schedule:
        return Schedule(answers, speakers, min(ARRIVAL_S, self.seconds))

    def is_over(self, counted_s: float, gaps: Sequence[Gap]) -> bool:
        """Return whether a run has gone on long enough, or has missed every target too often to meet one."""
        if counted_s >= self.seconds and len(gaps) >= (self.answers if counted_s < MAX_EXTENSION * self.seconds else 1):
            return True
        limit_s = max(self.targets_s)
        return sum(gap.seconds > limit_s for gap in gaps) > 0.2 * max(len(gaps), self.answers)


def bounds(results: Results, target_s: float) -> tuple[int, int | None]:
    """Return the most speakers who were served within a target, and the fewest who were not.

    The first is below the second, so that one lucky run cannot hide a miss.
    """
    missed = min((count for count, each in results.items() if each["p95_gap_s"] > target_s), default=None)
    return max((count for count in results if missed is None or count < missed), default=0), missed


def next_count(results: Results, targets_s: Sequence[float]) -> int | None:
    """Return the number of speakers to try next, or None once the most is known for every target."""
    for target_s in sorted(targets_s, reverse=True):
        served, missed = bounds(results, target_s)
        if missed is None and served < MAX_SPEAKERS:
            return min(max(math.ceil(served * GROWTH), 1), MAX_SPEAKERS)
        if missed and missed - served > max(PRECISION * served, 1):
            return (served + missed) // 2
    return None


def replay(schedule: Schedule, timed: Mapping[Spoken, Timed], plan: Plan) -> list[Gap]:
    """Return the gaps at a baseline that takes answers one at a time, each for as long as it was measured to take.

    Such a queue needs no real time to run. It pays nothing for HTTP, the judge or the voice, as the server does.
    """
    scripts = [schedule.script(number) for number in range(schedule.speakers)]

    def next_done(number: int, asked_s: float) -> tuple[float, int, Spoken]:
        answer = next(scripts[number])
        return asked_s + QUESTION_S + answer.duration_s, number, answer

    waiting = sorted(next_done(number, schedule.arrives_s(number)) for number in range(schedule.speakers))
    gaps, free_s, end_s, checked_s = list[Gap](), 0.0, math.inf, 0.0
    while waiting and waiting[0][0] < end_s:
        done_s, number, answer = heapq.heappop(waiting)
        free_s = max(free_s, done_s) + timed[answer].seconds
        if done_s >= schedule.arrival_s:
            gaps.append(Gap(free_s - done_s, answer))
        if end_s == math.inf and free_s >= checked_s + 1:
            end_s = free_s if plan.is_over((checked_s := free_s) - schedule.arrival_s, gaps) else end_s
        heapq.heappush(waiting, next_done(number, free_s))
    return gaps


def _figures(gaps: Sequence[Gap], texts: Sequence[str] | None, code: str) -> dict[str, Any]:
    return gap_figures(gaps) | {"errors": texts and error_rate([gap.answer.text for gap in gaps], texts, code)}


def _run_server(served: SpawnedServer, schedule: Schedule, plan: Plan, code: str, hears: bool) -> dict[str, Any]:
    say(f"{schedule.speakers} speakers, for {schedule.arrival_s + plan.seconds:.0f} s or more")
    with Crowd(served, code, schedule) as crowd:
        own_s = time.process_time()
        crowd.wait_until(lambda: plan.is_over(crowd.counted_s, crowd.gaps.copy()))
        cores = (time.process_time() - own_s) / max(crowd.counted_s, 1)
    texts = [served.live_text(gap.session_id, gap.turn) if gap.turn else "" for gap in crowd.gaps] if hears else None
    return _figures(crowd.gaps, texts, code) | {"load_generator_cores": cores}


def _search_baseline(timed: Mapping[Spoken, Timed], plan: Plan, code: str, also: Sequence[int]) -> Results:
    """Search for a baseline's most speakers. Return its figures on either side of each target, and at `also`."""

    def gaps_at(count: int) -> list[Gap]:
        return replay(plan.schedule(list(timed), count), timed, plan)

    results: Results = {count: _figures(gaps_at(count), None, code) for count in also}
    while count := next_count(results, plan.targets_s):
        results[count] = _figures(gaps_at(count), None, code)
    shown = {*also, *(count for target_s in plan.targets_s for count in bounds(results, target_s) if count)}
    if not any(each.text for each in timed.values()):
        return {count: results[count] for count in sorted(shown)}
    runs = {count: gaps_at(count) for count in sorted(shown)}
    return {count: _figures(gaps, [timed[gap.answer].text for gap in gaps], code) for count, gaps in runs.items()}


def most_speakers(material: Material, plan: Plan, simulated: str | None, plot: Path) -> Iterator[Row]:
    """Search for the most speakers that the server and each baseline serve within each target.

    Each run has a new server, so that it inherits no backlog.
    """
    answers, code, ours = material.answers(plan.different), material.code, Results()
    timings = baselines((PLAIN, BATCHED), answers, code, simulated) if simulated != "free" else {}
    for run in range(max(plan.runs, len(plan.first))):
        if not (count := plan.first[run] if run < len(plan.first) else next_count(ours, plan.targets_s)):
            break
        with server(simulated) as served:
            seats = served.seats(code)
            count = count if ours or plan.first else min(seats, MAX_SPEAKERS)
            ours[count] = _run_server(served, plan.schedule(answers, count), plan, code, hears=not simulated)
        yield Row(titled(f"Speaking at once: {OURS}", simulated), str(count), ours[count] | {"seats": seats})
    results = {OURS: dict(sorted(ours.items()))}
    for name, timed in timings.items():
        results[name] = _search_baseline(dict(zip(answers, timed, strict=True)), plan, code, list(ours))
        title = titled(f"Speaking at once: {name}, its times replayed in a queue", simulated)
        yield from (Row(title, str(count), figures) for count, figures in results[name].items())
    load_plot(results, plan.targets_s, plot)
    for target_s in plan.targets_s:
        title = titled(f"The most speakers with a 95th percentile within {target_s:g} s", simulated)
        for name, by_count in results.items():
            most, missed = bounds(by_count, target_s)
            times = bounds(ours, target_s)[0] / most if most else None
            yield Row(title, name, {"served": most, "too_many": missed, "mensetsu_times_as_many": times})
