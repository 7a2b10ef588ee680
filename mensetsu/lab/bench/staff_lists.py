"""A benchmark of the staff's lists and exports, on a large sitting filled with synthetic sessions."""

from __future__ import annotations

import gc
import random
import tempfile
import time
import tracemalloc
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from statistics import median

from fastapi.testclient import TestClient

from mensetsu.admin.accounts.users import Users
from mensetsu.admin.demo.answers import Spoken
from mensetsu.admin.demo.home import CLASSES, INTERVIEWS, session_of
from mensetsu.admin.exports.corpus import Format, export
from mensetsu.admin.review.listings import Listings, Search
from mensetsu.admin.review.results import update_result
from mensetsu.app import create_app
from mensetsu.data.interviews import LabelledInterview, read_interviews
from mensetsu.data.levels import Level
from mensetsu.data.records import Outcome, TimedWord, Transcript
from mensetsu.data.store import Store
from mensetsu.data.store.accounts import Role, User
from mensetsu.data.store.results import add_entry, result_row
from mensetsu.data.store.schema import examiner_ratings
from mensetsu.data.terms import Sitting
from mensetsu.lab.metrics import Row
from mensetsu.lab.progress import track
from mensetsu.runtime.engines import Rater
from mensetsu.settings import Settings
from mensetsu.wiring import build_interviewer

REPEATS = 5
"""How many times each request is repeated, after the first, to get a median."""
TRACED: tuple[Format, ...] = ("csv", "xlsx", "jsonl")
"""The export formats whose peak memory is measured."""


def _without_audio(text: str) -> Spoken:
    """Return a demo answer that has a transcript with made-up word times, and no audio."""
    words = tuple(TimedWord(text=each, start_s=n, end_s=n + 1, confidence=0.9) for n, each in enumerate(text.split()))
    return Spoken(b"", Transcript(outcome=Outcome.ANSWERED, text=text, words=words, producer="filler"))


def fill(
    store: Store, rater: Rater, count: int, seed: int = 0, blind_share: float = 0.2, noise: float = 0.4
) -> Sitting:
    """Create a sitting with `count` finished sessions that have random ratings and no audio.

    Each session drawn for blind rating also gets two examiners' ratings, which differ from the machine's score by
    Gaussian noise with the standard deviation `noise`.
    """
    rng, interviews = random.Random(seed), list(read_interviews(INTERVIEWS, LabelledInterview))
    scripts = [
        (each, [_without_audio(turn.response) for turn in each.turns], rater.rate(each))
        for each in interviews
        if each.language == interviews[0].language
    ]
    sitting = store.sittings.add("Filler", interviews[0].language, classes=CLASSES, blind_share=blind_share)
    entries = [(f"{n:06}", f"Candidate {n}", {"faculty": "AB"[n % 2], "written": str(n % 100)}) for n in range(count)]
    roster = store.sittings.enrol(sitting.id, entries)
    with store.database.write() as connection:
        for candidate in track(roster, "filling"):
            (interview, answers, rating), score = rng.choice(scripts), round(rng.uniform(1.5, 7.5), 2)
            low, level, high = (Level.nearest(score + step) for step in (-0.8, 0, 0.8))
            made_up = {"score": score, "level": level, "interval": (low, high), "cefr": level.cefr}
            rating = rating.model_copy(update={**made_up, "flags": ("not_ratable",) if rng.random() < 0.1 else ()})
            session = session_of(sitting, candidate, interview, answers, "finished")
            store.sessions.insert(connection, session.model_copy(update={"ratings": (rating,)}))
            if result_row(connection, session.id).blind:
                for name in ("first", "second"):
                    given = {"level": Level.nearest(rng.gauss(score, noise)), "double": True, "blind": True}
                    add_entry(connection, examiner_ratings, name, session.id, producer="examiner", **given)
                update_result(connection, session.id)
    return sitting


def _lists(client: TestClient, store: Store, sitting: Sitting, count: int) -> Iterator[Row]:
    """Yield the CPU time of each of the staff's list requests: the first call, and then its repeats."""
    tokens = {role: Users(store).issue(User(name=role, role=role)) for role in Role}
    base, last = f"/sittings/{sitting.id}", f"offset={max(count - 50, 0)}"
    (first,) = Listings(store).results(sitting, User(name="bench", role=Role.ADMIN), Search(limit=1)).items
    paths = {
        "board": f"{base}/board",
        "board, searched": f"{base}/board?q=99&status=finished",
        "queue": f"{base}/queue",
        "queue, unopened first": f"{base}/queue?unopened_first=true",
        "queue, last page": f"{base}/queue?offset={count * 3 // 4}",
        "results": f"{base}/results",
        "results by level, last page": f"{base}/results?sort=-level&{last}",
        "results, searched": f"{base}/results?q=99&release=unreleased",
        "results in a class": f"{base}/results?class_name={sitting.classes[-1].name}&sort=name",
        "results with a move pending": f"{base}/results?pending=move",
        "review forecast": f"{base}/review-forecast",
        "one session": f"/sessions/{first.session_id}",
    }
    tabs = ("placement", "disagreements", "progress", "progress/doubts", "roster", "slips", "links", "blind-draw")
    own = {name: f"{base}/{name}" for name in tabs} | {"one person": f"/candidates/{first.key}/person"}
    own |= {"roster, searched": f"{base}/roster?q=99", "one candidate": f"/candidates/{first.key}"}
    own |= {"sittings": "/sittings", "audit log": "/audit", "validation": f"/validation/{sitting.language}?cuts=IL"}
    own = {"placing everyone": f"{base}/place", **own, "a release's dry run": f"{base}/release"}
    bodies = {
        "placing everyone": {"weights": {"interview": 2, "written": 1}, "max_size": 25, "mix_by": "faculty"},
        "a release's dry run": {"which": "likely", "dry_run": True},
    }
    for name, path in (own | paths).items():
        times, headers = [], {"Authorization": f"Bearer {tokens[Role.ADMIN if name in own else Role.EXAMINER]}"}
        for _ in range(1 + REPEATS):
            method, began = "POST" if name in bodies else "GET", time.process_time()
            client.request(method, f"/api/v1{path}", json=bodies.get(name), headers=headers).raise_for_status()
            times.append(round(1000 * (time.process_time() - began)))
        figures = {"first_cpu_ms": times[0], "median_cpu_ms": median(times[1:]), "most_cpu_ms": max(times[1:])}
        yield Row(f"Staff's requests, with {count:,} finished sessions", name, figures)


def staff_costs(count: int = 5_000, seed: int = 0) -> Iterator[Row]:
    """Measure the CPU time of the staff's lists and the memory of exports, in a sitting of `count` sessions.

    The app runs in this process, in a temporary home on SQLite, and loads no model but the rater. The test client's
    own CPU time is counted too.
    """
    with tempfile.TemporaryDirectory() as home:
        settings = Settings(home=Path(home), database_url=None)
        with (
            closing(build_interviewer(settings)) as interviewer,
            TestClient(create_app(settings, interviewer)) as client,
        ):
            store, engines = interviewer.service.store, interviewer.service.engines
            fill(store, engines.rater, count, seed + 1)  # Progress is measured from this one.
            sitting = fill(store, engines.rater, count, seed)
            gc.freeze()  # As a server does once it has started.
            yield from _lists(client, store, sitting, count)
            for form in TRACED:
                tracemalloc.start()
                size = sum(map(len, export(store, engines.codec, "bench", sitting, form, False)))
                figures = {"file_mb": size / 1e6, "peak_python_mb": tracemalloc.get_traced_memory()[1] / 1e6}
                tracemalloc.stop()
                yield Row(f"Exports of {count:,} sessions", form, figures)
