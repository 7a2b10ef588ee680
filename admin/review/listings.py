"""Results as lists show them. What a blind rater must not see is null before any filter or order can reach it."""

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

AT_ONCE = 500
IN_HAND = timedelta(minutes=5)
"""For this long, whoever opened an interview is taken to be reviewing it."""
Item = TypeVar("Item")
Short = Annotated[str, Field(max_length=200, pattern=NO_NUL)]
Release = Literal["unreleased", "released", "changed"]


class Paging(Record):
    offset: int = Field(default=0, ge=0, le=10**9)
    limit: int = Field(default=50, ge=1, le=200)


class Page(Record, Generic[Item]):
    total: int
    items: list[Item]


class Search(Paging):
    q: Short | None = None
    """Part of a name or an id."""
    stage: Stage | Literal["not_started"] | None = None
    level: Level | None = None
    class_name: Short | None = None
    release: Release | None = None
    sort: Literal["roster", "id", "name", "level", "-level"] = "roster"


class QueueSearch(Search):
    limit: int = Field(default=50, ge=0, le=200)
    """With 0, the answer is only the total."""
    unopened_first: bool = False
    """What another person has just opened comes last."""


class Result(Record):
    """A candidate and one of their interviews. A trial has no candidate, and someone who never came no interview."""

    key: str | None
    id: str | None
    name: str | None
    extra: dict[str, str] | None
    session_id: str | None
    state: State | None
    started_at: datetime | None
    attempt: int | None
    counts: bool | None
    """Whether this is the attempt that places them."""
    accommodations: list[Accommodation] | None
    imported: bool | None
    stage: Stage | None
    veiled: bool | None
    """The caller is a blind rater of it, so `extra` and all that follows are null."""
    level: Level | None
    """The final level."""
    cefr: str | None
    source: Source | None
    provisional: bool | None
    machine_level: Level | None
    score: float | None
    interval: tuple[Level, Level] | None
    flags: list[str] | None
    across_cut: bool | None
    stale: bool | None
    """Its text has been corrected, and the machine has yet to rate that."""
    class_name: str | None
    moved_by: str | None
    moved_reason: str | None
    release: Release | None
    released_at: datetime | None


class Queued(Result):
    reasons: list[str]
    """The stage unless it is `unreviewed`, then `across_cut`, then the flags."""


def _class_by_cuts(sitting: Sitting) -> ColumnElement[Any]:
    steps = [(results.c.level >= each.lowest, each.name) for each in reversed(sitting.classes)]
    return case(*steps) if steps else literal(None, String)


def _release(class_name: ColumnElement[Any]) -> ColumnElement[Any]:
    stands = {"session": results.c.session_id, "level": results.c.level, "source": results.c.source}
    differences = [
        candidates.c[f"released_{name}"].is_distinct_from(new) for name, new in (*stands.items(), ("class", class_name))
    ]
    changed = or_(*differences, results.c.requested_at > candidates.c.released_at)
    return case((candidates.c.released_at.is_(None), "unreleased"), (changed, "changed"), else_="released")


def shown(sitting: Sitting, user: User | None, of_sessions: bool = False) -> Subquery:
    """A row for each candidate, with the attempt that counts, or else one for each session. No user sees it all."""
    veiled = results.c.blind if user and user.role is not Role.ADMIN else false()
    class_name = func.coalesce(candidates.c.moved_to, _class_by_cuts(sitting))
    guarded = {
        **{name: results.c[name] for name in ("level", "source", "machine_level", "score", "low", "high")},
        **{name: results.c[name] for name in ("flags", "concern", "version", "stale")},
        **{name: candidates.c[name] for name in ("extra", "moved_to", "moved_by", "moved_reason", "released_at")},
        "across_cut": or_(false(), *((results.c.low < cut) & (results.c.high >= cut) for cut in sitting.cuts)),
        "class_name": class_name,
        "release": _release(class_name),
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
    """Blind ratings have one place whatever the machine thinks, and keep the order in which they began."""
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


def _in_other_hands(rows: Subquery, user: User) -> ColumnElement[bool]:
    viewed = select(entries.c.subject).where(entries.c.action == "session.view", entries.c.at >= now() - IN_HAND)
    return func.coalesce(rows.c.key, rows.c.session_id).in_(viewed.where(entries.c.actor != user.name))


class Listings:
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
        rows = shown(sitting, user)
        firsts: dict[str, list[Any]] = {
            "roster": [],
            **{name: [ByCodePoint(rows.c[name])] for name in ("id", "name")},
            "level": [rows.c.level.nulls_last(), rows.c.score.nulls_first()],
            "-level": [rows.c.level.desc().nulls_last(), rows.c.score.desc().nulls_last()],
        }
        last = [rows.c.started_at, rows.c.session_id] if sitting.trial else [rows.c.position]
        return self._page(sitting, _searched(rows, search), [*firsts[search.sort], *last], search)

    def queue(self, sitting: Sitting, user: User, search: QueueSearch) -> Page[Queued]:
        """What awaits a person, most pressing first. An examiner is not offered what they have rated already."""
        rows = shown(sitting, user, of_sessions=True)
        stage, own = rows.c.stage, select(examiner_ratings.c.session_id).where(examiner_ratings.c.by == user.name)
        unsettled: ColumnElement[bool] = stage.in_((Stage.BLIND, Stage.ADJUDICATION))
        if user.role is not Role.ADMIN:
            unsettled &= rows.c.session_id.not_in(own)
        due = stage.in_((Stage.REQUESTED, Stage.MARKING)) | (rows.c.counts & (unsettled | (stage == Stage.UNREVIEWED)))
        taken = [_in_other_hands(rows, user)] if search.unopened_first else []
        order = [*taken, *_queue_order(rows, sitting.cuts), rows.c.started_at, rows.c.session_id]
        page = self._page(sitting, _searched(rows, search).where(due), order, search)

        def queued(result: Result) -> Queued:
            reasons = [str(result.stage)] * (result.stage is not Stage.UNREVIEWED)
            reasons += ["across_cut"] * bool(result.across_cut) + (result.flags or [])
            return Queued(**dict(result), reasons=reasons)

        return Page[Queued](total=page.total, items=list(map(queued, page.items)))

    def of_session(self, sitting: Sitting, user: User | None, session_id: str) -> Result:
        rows = shown(sitting, user, of_sessions=True)
        if not (found := self._results(sitting, select(rows).where(rows.c.session_id == session_id))):
            raise NotFoundError("there is no session with this id")
        return found[0]

    def of_candidate(self, sitting: Sitting, key: str, every_attempt: bool = False) -> list[Result]:
        rows = shown(sitting, None, of_sessions=every_attempt)
        return self._results(sitting, select(rows).where(rows.c.key == key).order_by(rows.c.attempt))

    def everyone(self, sitting: Sitting, shuffled: bool = False) -> Iterator[Result]:
        """In the roster's order, or in one that tells nothing. No transaction stays open for a slow download."""
        rows = shown(sitting, None)
        key, place = (rows.c.session_id, rows.c.started_at) if sitting.trial else (rows.c.key, rows.c.position)
        order = (key,) if shuffled else (place, key)
        with self._database.read() as connection:
            keys = connection.scalars(select(key).order_by(*order)).all()
        for start in range(0, len(keys), AT_ONCE):
            yield from self._results(
                sitting, select(rows).where(key.in_(keys[start : start + AT_ONCE])).order_by(*order)
            )
