"""Which results may be released to candidates, releasing them, and a candidate's request for a review.

A release stores a snapshot, so a candidate sees their result as it stood when it was released.
"""

from __future__ import annotations

from collections import Counter
from datetime import datetime
from typing import Annotated, Any, Literal

from pydantic import ConfigDict, Field
from sqlalchemy import Connection, Row, Select, bindparam, select

from mensetsu.admin.review.listings import Short, result_rows
from mensetsu.admin.review.results import Source, Stage, update_result
from mensetsu.admin.sittings.candidates import UNRELEASED
from mensetsu.data.clock import now
from mensetsu.data.errors import InputError, NotFoundError
from mensetsu.data.levels import Level
from mensetsu.data.records import Accommodation, Record
from mensetsu.data.refusals import RefusedError
from mensetsu.data.store import Store
from mensetsu.data.store.audit import CANDIDATE, entries, record
from mensetsu.data.store.candidates import candidate_in, update_candidate
from mensetsu.data.store.results import add_entry
from mensetsu.data.store.schema import candidates, comments, results, sessions
from mensetsu.data.store.sittings import sitting_in

HeldBack = Literal["not_rated", "blind", "adjudication", "requested", "no_level", "flagged", "across_cut"]
"""A reason that a result cannot be released."""


class Choice(Record):
    """The choice of results to release. Give either `which` or `keys`."""

    model_config = ConfigDict(extra="forbid")

    which: Literal["reviewed", "unflagged"] | None = None
    """A group of results: `reviewed` is the levels that people gave, and `unflagged` the machine's with no flag."""
    keys: Annotated[list[Short], Field(min_length=1, max_length=500)] | None = None
    across_cuts: bool = False
    """Whether `unflagged` also releases results whose range of likely levels spans a class boundary."""
    dry_run: bool = False


class Released(Record):
    """The number of results that a release included, and the number held back for each reason."""

    released: int
    unreviewed: int
    """How many of the released results no person has rated."""
    held_back: dict[HeldBack, int]


class Announced(Record):
    """A candidate's result as it stood when it was released."""

    level: Level
    source: Source
    class_name: str | None
    released_at: datetime
    started_at: datetime
    accommodations: list[Accommodation]
    review: Literal["requested", "answered"] | None
    """The status of the candidate's request for a review, if they made one. The next release answers it."""


def _obstacle(row: Row[Any], choice: Choice) -> HeldBack | None:
    """Return the first reason that a result cannot be released, or None if it can."""
    bulk = choice.which == "unflagged"
    obstacles: dict[HeldBack, Any] = {
        "not_rated": not row.source or (row.stale and row.source == "machine"),
        "blind": row.stage == Stage.BLIND,
        "adjudication": row.stage == Stage.ADJUDICATION,
        "requested": row.stage == Stage.REQUESTED,
        "no_level": not row.level,
        "flagged": bulk and row.concern,
        "across_cut": bulk and row.across_cut and not choice.across_cuts,
    }
    return next((name for name, holds in obstacles.items() if holds), None)


def _released(connection: Connection, key: str) -> Row[Any]:
    """Return a candidate's released result. Raise RefusedError if none has been released."""
    query: Select[Any] = select(candidates.c.released_at).where(candidates.c.key == key)
    columns = (
        *(candidates.c[f"released_{name}"].label(name) for name in ("level", "source")),
        candidates.c.released_class.label("class_name"),
        *results.c["session_id", "requested_at", "version"],
        *sessions.c["started_at", "accommodations"],
    )
    query = query.select_from(
        candidates.join(results, results.c.session_id == candidates.c.released_session).join(sessions)
    )
    if not (row := connection.execute(query.add_columns(*columns)).first()):
        raise RefusedError("not_released", "your result has not been released yet")
    return row


def _snapshot(row: Row[Any]) -> dict[str, Any]:
    """Return the parameters of the UPDATE that copies a current result into the candidate's `released_*` columns."""
    told = {"session": row.session_id, "level": row.level, "source": row.source, "class": row.class_name}
    return {"whose": row.key, **{f"released_{name}": value for name, value in told.items()}}


class Releases:
    """Releases and withdraws results. `by` is who acts, for the audit log."""

    def __init__(self, store: Store) -> None:
        self._database = store.database

    def release(self, by: str, sitting_id: str, choice: Choice) -> Released:
        """Release the chosen results to their candidates. Skip any that are already released and unchanged."""
        if (choice.which is None) == (choice.keys is None):
            raise InputError("which: give either it or `keys`")
        with self._database.read() if choice.dry_run else self._database.write() as connection:
            if (sitting := sitting_in(connection, sitting_id)).trial:
                raise RefusedError("trial_sitting", "a trial's candidate has seen their level already")
            rows = result_rows(sitting, None).c
            facts = ("session_id", "stage", "level", "source", "class_name", "concern", "across_cut", "stale")
            query = select(*rows["key", "release", *facts])
            if choice.keys:
                found = connection.execute(query.where(rows.key.in_(choice.keys))).all()
                if len(found) < len(set(choice.keys)):
                    raise NotFoundError("keys: the sitting has no candidate with one of these")
            else:
                by_machine = rows.source == "machine"
                found = connection.execute(
                    query.where(by_machine if choice.which == "unflagged" else ~by_machine)
                ).all()
            obstacles = [(row, _obstacle(row, choice)) for row in found if row.release != "released"]
            ready, moment = [row for row, obstacle in obstacles if not obstacle], now()
            if ready and not choice.dry_run:
                told = candidates.update().where(candidates.c.key == bindparam("whose")).values(released_at=moment)
                connection.execute(told, list(map(_snapshot, ready)))
                logged = entries.insert().values(at=moment, actor=by, action="result.release", sitting_id=sitting_id)
                details = [{"session": row.session_id, "unreviewed": row.source == "machine"} for row in ready]
                connection.execute(
                    logged, [{"subject": r.key, "details": d} for r, d in zip(ready, details, strict=True)]
                )
        return Released(
            released=len(ready),
            unreviewed=sum(row.source == "machine" for row in ready),
            held_back=Counter(obstacle for _, obstacle in obstacles if obstacle),
        )

    def withdraw(self, by: str, key: str) -> None:
        """Withdraw a candidate's released result. Do nothing if none has been released."""
        with self._database.write() as connection:
            if (candidate := candidate_in(connection, key)).released_at:
                update_candidate(connection, key, UNRELEASED)
                record(connection, by, "result.withdraw", candidate.sitting_id, key)

    def announced(self, key: str) -> tuple[Announced, str]:
        """Return a candidate's released result, and the version of the machine rater that rated the interview."""
        with self._database.read() as connection:
            row = _released(connection, key)
        review = row.requested_at and ("requested" if row.requested_at > row.released_at else "answered")
        return Announced(**row._asdict(), review=review), row.version

    def request_review(self, key: str, message: str | None) -> None:
        """Record a candidate's request for a review of their result. Only the first request after a release counts."""
        with self._database.write() as connection:
            candidate = candidate_in(connection, key)
            row = _released(connection, key)
            if row.requested_at and row.requested_at > row.released_at:
                return
            update_result(connection, row.session_id, requested_at=now())
            if message:
                add_entry(connection, comments, CANDIDATE, row.session_id, text=message)
            record(connection, CANDIDATE, "review.request", candidate.sitting_id, key, session=row.session_id)
