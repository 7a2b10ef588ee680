"""Which results may be released to candidates, releasing them, and a candidate's request for a review.

A release stores a snapshot, so a candidate sees their result as it stood when it was released.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Sequence
from datetime import datetime
from typing import Annotated, Any, Literal

from pydantic import ConfigDict, Field
from sqlalchemy import Connection, Row, Subquery, bindparam, select

from mensetsu.admin.edits import Seen, require_unchanged
from mensetsu.admin.placement.equating import refresh_links
from mensetsu.admin.placement.result_rows import result_rows, standing_of
from mensetsu.admin.placement.typed_answers import Answers, answers_of
from mensetsu.admin.proctoring.far_scores import refresh_far_flags
from mensetsu.admin.review.listings import Short
from mensetsu.admin.review.results import Source, Stage, update_result
from mensetsu.admin.triage.audit import draw, is_drawn
from mensetsu.admin.triage.estimates import Estimate, estimates, learned_in, with_inputs
from mensetsu.data.clock import now
from mensetsu.data.errors import InputError, NotFoundError
from mensetsu.data.levels import Level
from mensetsu.data.records import Accommodation, Record
from mensetsu.data.refusals import RefusedError
from mensetsu.data.store import Store
from mensetsu.data.store.audit import CANDIDATE, entries, record
from mensetsu.data.store.candidates import candidate_in, update_candidate
from mensetsu.data.store.courses import queue_grades
from mensetsu.data.store.database import hashed
from mensetsu.data.store.results import add_entry
from mensetsu.data.store.schema import candidates, comments, results, sessions
from mensetsu.data.store.schema.placement_tables import audit_draws
from mensetsu.data.store.sittings import sitting_in
from mensetsu.data.terms import INTERVIEW, Sitting

HeldBack = Literal[
    "not_rated",
    "blind",
    "adjudication",
    "requested",
    "reopened",
    "move_outdated",
    "no_level",
    "may_still_sit",
    "flagged",
    "audit",
    "across_cut",
    "doubtful",
    "no_section",
]
"""A reason that a result cannot be released."""
SNAPSHOT = {
    "released_session": "session_id",
    "released_level": "level",
    "released_source": "source",
    "released_class": "class_name",
    "released_section": "section",
}
"""The candidate's columns that hold a released result, each with the field of the result that it copies."""
UNRELEASED = dict.fromkeys(("released_at", *SNAPSHOT))
"""The column values that clear a candidate's released result."""
GROUNDS = ("key", *SNAPSHOT.values(), "release", "stage", "stale", "concern", "across_cut", "moved_to", "move_outdated")
"""The fields of a result that its release in a group rests on. Only these are read, since a group may be thousands."""

BY_MACHINE = ("unflagged", "likely")
"""The groups of results that no person has reviewed."""


class Choice(Record):
    """The choice of results to release. Give either `which` or `keys`."""

    model_config = ConfigDict(extra="forbid")

    which: Literal["reviewed", "unflagged", "likely"] | None = None
    """A group of results: `reviewed` is what people decided, and `unflagged` the machine's levels with no flag.

    `likely` is those of the machine's whose class is right with at least `min_probability`, less a random audit.
    What people decided includes the class of someone with no level, who was placed by hand or by other scores.
    """
    keys: Annotated[list[Short], Field(min_length=1, max_length=500)] | None = None
    across_cuts: bool = False
    """Whether `unflagged` also releases results whose range of likely levels spans a class boundary."""
    min_probability: float = Field(default=0.8, ge=0, le=1)
    audit_share: float = Field(default=0.05, ge=0.01, le=1)
    """The share of the `likely` results that is drawn at random and held back for review."""
    dry_run: bool = False
    seen: Seen = {}
    """It may name a dry run's `digest` and, with one key, the fields of that candidate's result."""


class Released(Record):
    """The number of results that a release included, and the number held back for each reason."""

    released: int
    unreviewed: int
    """How many of the released results have a level that no person gave."""
    without_level: int
    """How many of the released results are a class with no level."""
    drawn: int
    """How many results this release drew for the audit. They are among those held back."""
    expected_misplaced: float | None
    """How many of the released results are expected to be in the wrong class. Only `likely` says."""
    held_back: dict[HeldBack, int]
    digest: str
    """A hash of the included results. Send a dry run's in `seen` to release exactly what it counted."""


class Announced(Record):
    """A candidate's result as it stood when it was released."""

    level: Level | None
    """The level, or null for someone who was placed in a class without one, by hand or by other scores."""
    source: Source | None
    class_name: str | None
    section: int | None
    """The number of the candidate's section, or null if their class has no sections."""
    released_at: datetime
    started_at: datetime | None
    """When the interview began, or null if there was none."""
    accommodations: list[Accommodation]
    answers: Answers | None
    review: Literal["requested", "answered"] | None
    """The status of the candidate's request for a review, if they made one. The next release answers it."""


def _awaits_interviews(sitting: Sitting) -> bool:
    """Return whether the interview has a weight, and the sitting has an opening or closing time still to come."""
    to_come = any(edge and edge > now() for edge in (sitting.opens_at, sitting.closes_at))
    return to_come and bool(sitting.weights.get(INTERVIEW))


def _obstacle(
    row: Row[Any], estimate: Estimate | None, choice: Choice, divided: Collection[str], awaits_interviews: bool
) -> HeldBack | None:
    """Return the first reason that a result cannot be released, or None if it can."""
    by_machine = choice.which in BY_MACHINE
    placed_unheard = row.class_name and not row.session_id
    # An interview in which the machine found no level may have been lost, so a person looks before others decide.
    by_other_scores = row.class_name and (row.source != "machine" or choice.keys)
    obstacles: dict[HeldBack, Any] = {
        "not_rated": not (row.source or placed_unheard) or (row.stale and row.source == "machine"),
        "blind": row.stage == Stage.BLIND,
        "adjudication": row.stage == Stage.ADJUDICATION,
        "requested": row.stage == Stage.REQUESTED,
        "reopened": row.stage == Stage.REOPENED,
        "move_outdated": row.move_outdated,
        "no_level": not (row.level or row.moved_to or by_other_scores),
        "may_still_sit": placed_unheard and awaits_interviews and not (row.moved_to or choice.keys),
        "flagged": by_machine and row.concern,
        "audit": by_machine and row.audit,
        "across_cut": choice.which == "unflagged" and row.across_cut and not choice.across_cuts,
        "doubtful": estimate and estimate.right < choice.min_probability,
        "no_section": row.class_name in divided and not row.section,
    }
    return next((name for name, holds in obstacles.items() if holds), None)


def _chosen(connection: Connection, rows: Subquery, choice: Choice) -> Sequence[Row[Any]]:
    """Return the results that a choice names, in roster order, whether or not they can be released."""
    query = select(rows).order_by(rows.c.position)
    if choice.keys:
        found = connection.execute(query.where(rows.c.key.in_(choice.keys))).all()
        if len(found) < len(set(choice.keys)):
            raise NotFoundError("keys: the sitting has no candidate with one of these", "no_candidate")
        return found
    class_alone = rows.c.level.is_(None) & rows.c.class_name.is_not(None)
    by_people, by_machine = (rows.c.source != "machine") | class_alone, (rows.c.source == "machine") & ~class_alone
    query = query.with_only_columns(*rows.c[GROUNDS], is_drawn(rows).label("audit"))
    query = query.where(by_people if choice.which == "reviewed" else by_machine, rows.c.release != "released")
    return connection.execute(with_inputs(rows, query) if choice.which == "likely" else query).all()


def _estimates(
    connection: Connection, sitting: Sitting, choice: Choice, found: Sequence[Row[Any]]
) -> list[Estimate | None]:
    """Return the estimate of each chosen result, if the choice is by probability."""
    if choice.which != "likely":
        return [None] * len(found)
    if not sitting.borders:
        raise RefusedError("no_cuts", "the sitting has no cut between classes, so no class has a probability")
    return estimates(sitting, learned_in(connection, sitting).model, found)


def _released(connection: Connection, key: str) -> Row[*tuple[Any, ...]]:
    """Return a candidate's released result. Raise RefusedError if none has been released."""
    query = select(
        *(candidates.c[f"released_{name}"].label(name) for name in ("level", "source", "section")),
        candidates.c.released_class.label("class_name"),
        candidates.c.released_at,
        *results.c["session_id", "requested_at", "machine_level", "version"],
        *sessions.c["started_at", "accommodations"],
    ).select_from(
        candidates.outerjoin(results, results.c.session_id == candidates.c.released_session).outerjoin(sessions)
    )
    row = connection.execute(query.where(candidates.c.key == key, candidates.c.released_at.is_not(None))).first()
    if not row:
        raise RefusedError("not_released", "your result has not been released yet")
    return row


def _snapshot(row: Row[Any]) -> dict[str, Any]:
    """Return the parameters of the UPDATE that copies a current result into the candidate's `released_*` columns."""
    return {"whose": row.key, **{column: getattr(row, field) for column, field in SNAPSHOT.items()}}


def _is_unreviewed(result: Row[Any]) -> bool:
    return bool(result.level) and result.source == "machine"


class Releases:
    """Releases and withdraws results. `by` is who acts, for the audit log."""

    def __init__(self, store: Store) -> None:
        self._database = store.database

    def release(self, by: str, sitting_id: str, choice: Choice) -> Released:
        """Release the chosen results to their candidates. Skip any that are already released and unchanged."""
        if (choice.which is None) == (choice.keys is None):
            raise InputError("which: give either it or `keys`")
        if choice.which != "likely" and (stray := {"min_probability", "audit_share"} & choice.model_fields_set):
            raise InputError(f"{min(stray)}: it applies only to a release of `likely` results")
        refresh_links(self._database, sitting_id)
        if choice.which in BY_MACHINE:
            refresh_far_flags(self._database, sitting_id, only_if_behind=choice.dry_run)
        with self._database.read() if choice.dry_run else self._database.write() as connection:
            if (sitting := sitting_in(connection, sitting_id)).trial:
                raise RefusedError("trial_sitting", "a trial's candidate has seen their level already")
            found = _chosen(connection, result_rows(sitting, None), choice)
            terms = sitting.divided, _awaits_interviews(sitting)
            chances = _estimates(connection, sitting, choice, found)
            untold = [(row, each) for row, each in zip(found, chances, strict=True) if row.release != "released"]
            obstacles = [_obstacle(row, each, choice, *terms) for row, each in untold]
            clear = [pair for pair, obstacle in zip(untold, obstacles, strict=True) if not obstacle]
            pool = {row.session_id: each for row, each in clear if each}
            lots = draw(connection, sitting_id, pool, choice.audit_share)
            drawn = {lot["session_id"] for lot in lots if lot["drawn"]}
            ready, moment = [row for row, _ in clear if row.session_id not in drawn], now()
            snapshots = list(map(_snapshot, ready))
            digest = hashed(repr(snapshots))
            one = found[0]._asdict() if choice.keys and len(found) == 1 else {}
            require_unchanged(choice.seen, {**one, "digest": digest})
            if lots and not choice.dry_run:
                connection.execute(audit_draws.insert(), lots)
                asked = choice.model_dump(include={"min_probability", "audit_share"})
                record(connection, by, "audit.draw", sitting_id, count=len(drawn), **asked)
            if ready and not choice.dry_run:
                told = candidates.update().where(candidates.c.key == bindparam("whose")).values(released_at=moment)
                connection.execute(told, snapshots)
                queue_grades(connection, sitting_id)
                logged = entries.insert().values(at=moment, actor=by, action="result.release", sitting_id=sitting_id)
                details = [{"session": row.session_id, "unreviewed": _is_unreviewed(row)} for row in ready]
                connection.execute(
                    logged, [{"subject": r.key, "details": d} for r, d in zip(ready, details, strict=True)]
                )
        misplaced = sum(1 - each.right for session_id, each in pool.items() if session_id not in drawn)
        return Released(
            released=len(ready),
            unreviewed=sum(map(_is_unreviewed, ready)),
            without_level=sum(not row.level for row in ready),
            drawn=len(drawn),
            expected_misplaced=round(misplaced, 1) if choice.which == "likely" else None,
            held_back=Counter(filter(None, obstacles)) + Counter(audit=len(drawn)),
            digest=digest,
        )

    def withdraw(self, by: str, key: str, seen: Seen | None = None) -> None:
        """Withdraw a candidate's released result. Do nothing if none has been released."""
        with self._database.write() as connection:
            require_unchanged(seen or {}, standing := standing_of(connection, key), UNRELEASED)
            if standing["released_at"]:
                update_candidate(connection, key, UNRELEASED)
                queue_grades(connection, standing["sitting_id"])
                record(connection, by, "result.withdraw", standing["sitting_id"], key)

    def announced(self, key: str) -> tuple[Announced, str | None]:
        """Return a candidate's released result, and the version of the machine rater if it still gives that level."""
        with self._database.read() as connection:
            row = _released(connection, key)
            answers = answers_of(connection, [row.session_id]).get(row.session_id)
        review = row.requested_at and ("requested" if row.requested_at > row.released_at else "answered")
        told = row._asdict() | {"accommodations": row.accommodations or [], "answers": answers, "review": review}
        return Announced(**told), row.version if row.machine_level == row.level else None

    def request_review(self, key: str, message: str | None) -> None:
        """Record a candidate's request for a review of their result. Only the first request after a release counts."""
        with self._database.write() as connection:
            candidate = candidate_in(connection, key)
            row = _released(connection, key)
            if not row.session_id:
                why = "you were placed without an interview, so there is none to review"
                raise RefusedError("nothing_to_review", why)
            if row.requested_at and row.requested_at > row.released_at:
                return
            update_result(connection, row.session_id, requested_at=now())
            if message:
                add_entry(connection, comments, CANDIDATE, row.session_id, text=message)
            record(connection, CANDIDATE, "review.request", candidate.sitting_id, key, session=row.session_id)
