"""Queries that list a sitting's results and its review queue.

The columns that a blind rater must not see are set to null before any filter or sort, so neither can reveal them.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from functools import cache, partial
from itertools import pairwise
from typing import Annotated, Any, Generic, Literal, TypeVar

from pydantic import Field
from sqlalchemy import ColumnElement, RowMapping, Select, String, Subquery, case, false, func, literal, or_, select

from mensetsu.admin.review.results import Source, Stage
from mensetsu.data.clock import now
from mensetsu.data.errors import NotFoundError
from mensetsu.data.levels import Level
from mensetsu.data.rating_summary import Concern
from mensetsu.data.records import Accommodation, Ending, Record, State
from mensetsu.data.store import Store
from mensetsu.data.store.accounts import Role, User
from mensetsu.data.store.audit import entries
from mensetsu.data.store.portable import ByCodePoint, matching
from mensetsu.data.store.schema import candidates, examiner_ratings, results, sessions
from mensetsu.data.terms import NO_NUL, Sitting

BATCH_SIZE = 500
IN_REVIEW_WINDOW = timedelta(minutes=5)
"""How long after opening an interview a person is assumed to be still reviewing it."""
Item = TypeVar("Item")
Short = Annotated[str, Field(max_length=200, pattern=NO_NUL)]
Release = Literal["unreleased", "released", "changed"]
"""Whether a result has been released to the candidate. `changed` means that it has changed since its release."""


class Paging(Record):
    offset: int = Field(default=0, ge=0, le=10**9)
    limit: int = Field(default=50, ge=1, le=200)


class Page(Record, Generic[Item]):
    """One page of a list, with the total number of items in the list."""

    total: int
    items: list[Item]


class Search(Paging):
    """Filters, order and paging for a list of results."""

    q: Short | None = None
    """Part of a candidate's name or id, to search for."""
    stage: Stage | Literal["not_started"] | None = None
    level: Level | None = None
    class_name: Short | None = None
    release: Release | None = None
    sort: Literal["roster", "id", "name", "level", "-level"] = "roster"


class QueueSearch(Search):
    """Filters and paging for the review queue."""

    limit: int = Field(default=50, ge=0, le=200)
    """The page size. A limit of 0 returns only the total."""
    unopened_first: bool = False
    """Whether to list last the interviews that someone else has just opened."""


class Result(Record):
    """A candidate, with the result of one of their interviews.

    The candidate's fields are null for a trial interview, and the interview's are null for someone who has not begun.
    """

    key: str | None
    id: str | None
    name: str | None
    extra: dict[str, str] | None
    session_id: str | None
    state: State | None
    started_at: datetime | None
    attempt: int | None
    counts: bool | None
    """Whether this is the attempt that decides the candidate's placement."""
    accommodations: list[Accommodation] | None
    imported: bool | None
    stage: Stage | None
    veiled: bool | None
    """Whether the caller is a blind rater of this interview. If so, `extra` and all the later fields are null."""
    level: Level | None
    """The final level: the adjudicator's, or else an examiner's, or else the machine's."""
    cefr: str | None
    source: Source | None
    provisional: bool | None
    machine_level: Level | None
    score: float | None
    interval: tuple[Level, Level] | None
    flags: list[str] | None
    across_cut: bool | None
    """Whether `interval`, the machine's range of likely levels, spans a boundary between two classes."""
    stale: bool | None
    """Whether the transcript has been corrected since the machine last rated it."""
    class_name: str | None
    moved_by: str | None
    moved_reason: str | None
    release: Release | None
    released_at: datetime | None


class Queued(Result):
    """A result in the review queue."""

    reasons: list[str]
    """Why the interview is queued: its stage (unless `unreviewed`), `across_cut` if that is true, and its flags."""


def _class_by_cuts(sitting: Sitting) -> ColumnElement[Any]:
    """Build the SQL expression for the name of the class that a result's level falls in."""
    steps = [(results.c.level >= each.lowest, each.name) for each in reversed(sitting.classes)]
    return case(*steps) if steps else literal(None, String)


def _release_status(class_name: ColumnElement[Any]) -> ColumnElement[Any]:
    """Build the SQL expression for a result's `Release` status, by comparing it with the released snapshot."""
    stands = {"session": results.c.session_id, "level": results.c.level, "source": results.c.source}
    differences = [
        candidates.c[f"released_{name}"].is_distinct_from(new) for name, new in (*stands.items(), ("class", class_name))
    ]
    changed = or_(*differences, results.c.requested_at > candidates.c.released_at)
    return case((candidates.c.released_at.is_(None), "unreleased"), (changed, "changed"), else_="released")


def result_rows(sitting: Sitting, user: User | None, of_sessions: bool = False) -> Subquery:
    """Build the subquery of a sitting's results, with the columns that `user` must not see set to null.

    There is a row for each candidate, with the attempt that counts. With `of_sessions`, or in a trial sitting, there is
    a row for each session instead. If `user` is None, nothing is hidden.
    """
    veiled = results.c.blind if user and user.role is not Role.ADMIN else false()
    class_name = func.coalesce(candidates.c.moved_to, _class_by_cuts(sitting))
    guarded = {
        **{name: results.c[name] for name in ("level", "source", "machine_level", "score", "low", "high")},
        **{name: results.c[name] for name in ("flags", "concern", "version", "stale")},
        **{name: candidates.c[name] for name in ("extra", "moved_to", "moved_by", "moved_reason", "released_at")},
        "across_cut": or_(false(), *((results.c.low < cut) & (results.c.high >= cut) for cut in sitting.cuts)),
        "class_name": class_name,
        "release": _release_status(class_name),
    }
    query = select(
        *candidates.c["key", "id", "name", "position"],
        *results.c["session_id", "stage", "counts"],
        *sessions.c["state", "started_at", "attempt", "accommodations"],
        (sessions.c.ending == Ending.IMPORTED).label("imported"),
        veiled.label("veiled"),
        *(case((veiled.is_not(True), column)).label(name) for name, column in guarded.items()),
    )
    theirs = results.c.candidate_key == candidates.c.key
    if of_sessions or sitting.trial:
        query = query.select_from(results.join(sessions).outerjoin(candidates, theirs))
        return query.where(results.c.sitting_id == sitting.id).subquery()
    query = query.select_from(candidates.outerjoin(results, theirs & results.c.counts).outerjoin(sessions))
    return query.where(candidates.c.sitting_id == sitting.id).subquery()


def _searched(rows: Subquery, search: Search) -> Select[Any]:
    query = matching(select(rows), search.q)
    if search.stage == "not_started":
        return query.where(rows.c.session_id.is_(None))
    wanted = search.model_dump(include={"stage", "level", "class_name", "release"}, exclude_none=True)
    return query.where(*(rows.c[name] == value for name, value in wanted.items()))


def _queue_order(rows: Subquery, cuts: Sequence[Level]) -> list[ColumnElement[Any]]:
    """Return the review queue's sort keys: the reason for review, then the score's distance from the nearest cut.

    All blind ratings tie on these keys, so their order reveals nothing of the machine's rating.
    """
    stage, serious, unreviewed = rows.c.stage, rows.c.concern == int(Concern.SERIOUS), rows.c.stage == Stage.UNREVIEWED
    kinds = (
        *(stage == each for each in (Stage.REQUESTED, Stage.ADJUDICATION, Stage.MARKING)),
        *(unreviewed & each for each in (serious & rows.c.across_cut, serious, rows.c.across_cut, rows.c.concern > 0)),
        stage == Stage.BLIND,
    )
    order: list[ColumnElement[Any]] = [case(*((kind, rank) for rank, kind in enumerate(kinds)), else_=len(kinds))]
    if borders := [cut.score - 0.5 for cut in cuts]:
        score = func.coalesce(rows.c.score, borders[0])
        nearest = [(score < (low + high) / 2, func.abs(score - low)) for low, high in pairwise(borders)]
        order.append(case((~unreviewed, 0.0), *nearest, else_=func.abs(score - borders[-1])))
    return order


def _opened_by_others(rows: Subquery, user: User) -> ColumnElement[bool]:
    """Build the SQL condition that someone other than `user` opened the interview within `IN_REVIEW_WINDOW`."""
    viewed = select(entries.c.subject).where(
        entries.c.action == "session.view", entries.c.at >= now() - IN_REVIEW_WINDOW
    )
    return func.coalesce(rows.c.key, rows.c.session_id).in_(viewed.where(entries.c.actor != user.name))


class Listings:
    """The reader of a sitting's results. Methods that take a `user` hide what that user must not see."""

    def __init__(self, store: Store) -> None:
        self._database, self._validations = store.database, store.validations

    def _results(self, sitting: Sitting, query: Select[Any]) -> list[Result]:
        validated = cache(partial(self._validations.levels, sitting.language))

        def result(row: RowMapping) -> Result:
            level, by_machine = row["level"], row["source"] == "machine"
            return Result(
                **row,
                cefr=level.cefr if level else None,
                provisional=by_machine and level not in validated(row["version"]) if level else None,
                interval=(row["low"], row["high"]) if row["low"] else None,
            )

        with self._database.read() as connection:
            return list(map(result, connection.execute(query).mappings()))

    def _page(self, sitting: Sitting, query: Select[Any], order: Sequence[Any], paging: Paging) -> Page[Result]:
        with self._database.read() as connection:
            total = connection.execute(select(func.count()).select_from(query.subquery())).scalar_one()
        page = query.order_by(*order).offset(paging.offset).limit(paging.limit)
        return Page[Result](total=total, items=self._results(sitting, page))

    def results(self, sitting: Sitting, user: User | None, search: Search) -> Page[Result]:
        """Return one page of a sitting's results, filtered and sorted as `search` asks."""
        rows = result_rows(sitting, user)
        firsts: dict[str, list[Any]] = {
            "roster": [],
            **{name: [ByCodePoint(rows.c[name])] for name in ("id", "name")},
            "level": [rows.c.level.nulls_last(), rows.c.score.nulls_first()],
            "-level": [rows.c.level.desc().nulls_last(), rows.c.score.desc().nulls_last()],
        }
        last = [rows.c.started_at, rows.c.session_id] if sitting.trial else [rows.c.position]
        return self._page(sitting, _searched(rows, search), [*firsts[search.sort], *last], search)

    def queue(self, sitting: Sitting, user: User, search: QueueSearch) -> Page[Queued]:
        """Return one page of the interviews that await review, most urgent first.

        An examiner is not offered a blind rating or an adjudication of an interview that they have already rated.
        """
        rows = result_rows(sitting, user, of_sessions=True)
        stage, own = rows.c.stage, select(examiner_ratings.c.session_id).where(examiner_ratings.c.by == user.name)
        unsettled: ColumnElement[bool] = stage.in_((Stage.BLIND, Stage.ADJUDICATION))
        if user.role is not Role.ADMIN:
            unsettled &= rows.c.session_id.not_in(own)
        due = stage.in_((Stage.REQUESTED, Stage.MARKING)) | (rows.c.counts & (unsettled | (stage == Stage.UNREVIEWED)))
        taken = [_opened_by_others(rows, user)] if search.unopened_first else []
        order = [*taken, *_queue_order(rows, sitting.cuts), rows.c.started_at, rows.c.session_id]
        page = self._page(sitting, _searched(rows, search).where(due), order, search)

        def queued(result: Result) -> Queued:
            reasons = [] if result.stage is Stage.UNREVIEWED else [str(result.stage)]
            if result.across_cut:
                reasons.append("across_cut")
            reasons += result.flags or []
            return Queued(**dict(result), reasons=reasons)

        return Page[Queued](total=page.total, items=list(map(queued, page.items)))

    def of_session(self, sitting: Sitting, user: User | None, session_id: str) -> Result:
        """Return one session's result, as `user` may see it."""
        rows = result_rows(sitting, user, of_sessions=True)
        if not (found := self._results(sitting, select(rows).where(rows.c.session_id == session_id))):
            raise NotFoundError("there is no session with this id")
        return found[0]

    def of_candidate(self, sitting: Sitting, key: str, every_attempt: bool = False) -> list[Result]:
        """Return a list of one result, for the candidate's attempt that counts, or else one for each attempt."""
        rows = result_rows(sitting, None, of_sessions=every_attempt)
        return self._results(sitting, select(rows).where(rows.c.key == key).order_by(rows.c.attempt))

    def everyone(self, sitting: Sitting, shuffled: bool = False) -> Iterator[Result]:
        """Yield all of a sitting's results in roster order or, if `shuffled`, in the order of their opaque keys.

        Results are read in batches, so that no transaction stays open during a slow download.
        """
        rows = result_rows(sitting, None)
        key, place = (rows.c.session_id, rows.c.started_at) if sitting.trial else (rows.c.key, rows.c.position)
        order = (key,) if shuffled else (place, key)
        with self._database.read() as connection:
            keys = connection.scalars(select(key).order_by(*order)).all()
        for start in range(0, len(keys), BATCH_SIZE):
            yield from self._results(
                sitting, select(rows).where(key.in_(keys[start : start + BATCH_SIZE])).order_by(*order)
            )
