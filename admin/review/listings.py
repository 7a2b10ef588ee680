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
from sqlalchemy import ColumnElement, RowMapping, Select, Subquery, case, func, select

from mensetsu.admin.placement.result_rows import PENDING_RETAKES, Doubt, MoveOutdated, Release, Retake, result_rows
from mensetsu.admin.placement.typed_answers import Answers, answers_of
from mensetsu.admin.review.results import NotBlind, Source, Stage
from mensetsu.data.clock import now
from mensetsu.data.errors import NotFoundError
from mensetsu.data.levels import Level
from mensetsu.data.rating_summary import Concern
from mensetsu.data.records import Accommodation, Record, State
from mensetsu.data.store import Store
from mensetsu.data.store.accounts import Role, User
from mensetsu.data.store.audit import entries
from mensetsu.data.store.portable import ByCodePoint, matching
from mensetsu.data.store.schema import examiner_ratings
from mensetsu.data.terms import NO_NUL, Sitting

BATCH_SIZE = 500
IN_REVIEW_WINDOW = timedelta(minutes=5)
"""How long after opening an interview a person is assumed to be still reviewing it."""
Item = TypeVar("Item")
Short = Annotated[str, Field(max_length=200, pattern=NO_NUL)]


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
    section: int | None = Field(default=None, ge=1, le=20_000)
    release: Release | None = None
    pending: Literal["move", "retake"] | None = None
    """Keeps only those whose move by hand must be kept or dropped, or only those with a retake to come."""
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
    answers: Answers | None
    """How the candidate answered, or null if they have given no answer."""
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
    version: str | None
    """The version of the rater that gave `machine_level` and `score`."""
    interval: tuple[Level, Level] | None
    flags: list[str] | None
    reopened_for: list[str] | None
    """What the machine has found since the review or the release: serious flags, or `level_moved` by a correction."""
    across_cut: bool | None
    """Whether `interval`, the machine's range of likely levels, spans a boundary between two classes."""
    stale: bool | None
    """Whether the transcript has been corrected since the machine last rated it."""
    class_name: str | None
    section: int | None
    """The number of the candidate's section. It is null if their class has no sections, or has yet to give them one."""
    combined_score: float | None
    """The weighted mean of the interview and the other scores, from 1 (NL) to 10 (S), which decides the class."""
    other_score: float | None
    interview_share: float | None
    scores_disagree: bool | None
    moved_section: int | None
    class_by_level: str | None
    """The class that the cuts give, whether or not the candidate was moved by hand."""
    moved_by: str | None
    moved_reason: str | None
    move_outdated: MoveOutdated | None
    retake: Retake | None
    release: Release | None
    doubt: Doubt | None
    released_at: datetime | None
    released_session: str | None
    released_level: Level | None
    released_class: str | None
    """With `released_level`, what the candidate's report says."""
    released_section: int | None


class Queued(Result):
    """A result in the review queue."""

    reasons: list[str]
    """Why the interview is queued: its stage (unless `unreviewed`), `reopened_for`, `across_cut`, and its flags."""


def _searched(rows: Subquery, search: Search) -> Select[Any]:
    query = matching(select(rows), search.q)
    wanted = search.model_dump(include={"stage", "level", "class_name", "section", "release"}, exclude_none=True)
    if search.stage == "not_started":
        wanted["stage"] = None
    if search.pending == "move":
        query = query.where(rows.c.move_outdated.is_not(None))
    if search.pending == "retake":
        query = query.where(rows.c.retake.in_(PENDING_RETAKES))
    return query.where(*(rows.c[name] == value for name, value in wanted.items()))


def _queue_order(rows: Subquery, borders: Sequence[float]) -> list[ColumnElement[Any]]:
    """Return the review queue's sort keys: the reason for review, then the score's distance from the nearest cut.

    All blind ratings tie on these keys, so their order reveals nothing of the machine's rating.
    """
    stage, serious, unreviewed = rows.c.stage, rows.c.concern == int(Concern.SERIOUS), rows.c.stage == Stage.UNREVIEWED
    kinds = (
        *(stage == each for each in (Stage.REQUESTED, Stage.REOPENED, Stage.ADJUDICATION, Stage.MARKING)),
        *(unreviewed & each for each in (serious & rows.c.across_cut, serious, rows.c.across_cut, rows.c.concern > 0)),
        stage == Stage.BLIND,
    )
    order: list[ColumnElement[Any]] = [case(*((kind, rank) for rank, kind in enumerate(kinds)), else_=len(kinds))]
    if borders:
        score = func.coalesce(rows.c.combined_score, borders[0])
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

        with self._database.read() as connection:
            rows = connection.execute(query).mappings().all()
            answers = answers_of(connection, [row["session_id"] for row in rows])

        def result(row: RowMapping) -> Result:
            level, by_machine = row["level"], row["source"] == "machine"
            return Result(
                **row,
                answers=answers.get(row["session_id"]),
                cefr=level.cefr if level else None,
                provisional=by_machine and level not in validated(row["version"]) if level else None,
                interval=(row["low"], row["high"]) if row["low"] else None,
            )

        return list(map(result, rows))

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
        A retake with no level does not count, but is offered, since a person may be able to rate it.
        """
        rows = result_rows(sitting, user, of_sessions=True)
        stage, own = rows.c.stage, select(examiner_ratings.c.session_id).where(examiner_ratings.c.by == user.name)
        own = own.where(examiner_ratings.c.not_blind.is_distinct_from(NotBlind.IN_DISPUTE))
        unsettled: ColumnElement[bool] = stage.in_((Stage.BLIND, Stage.ADJUDICATION))
        if user.role is not Role.ADMIN:
            unsettled &= rows.c.session_id.not_in(own)
        matters, unrated = rows.c.counts | rows.c.latest, stage.in_((Stage.UNREVIEWED, Stage.REOPENED))
        due = stage.in_((Stage.REQUESTED, Stage.MARKING)) | (matters & (unsettled | unrated))
        taken = [_opened_by_others(rows, user)] if search.unopened_first else []
        order = [*taken, *_queue_order(rows, sitting.borders), rows.c.started_at, rows.c.session_id]
        page = self._page(sitting, _searched(rows, search).where(due), order, search)

        def queued(result: Result) -> Queued:
            reasons = [] if result.stage is Stage.UNREVIEWED else [str(result.stage)]
            reasons += result.reopened_for or []
            if result.across_cut:
                reasons.append("across_cut")
            reasons += result.flags or []
            return Queued(**dict(result), reasons=list(dict.fromkeys(reasons)))

        return Page[Queued](total=page.total, items=list(map(queued, page.items)))

    def of_session(self, sitting: Sitting, user: User | None, session_id: str) -> Result:
        """Return one session's result, as `user` may see it."""
        rows = result_rows(sitting, user, of_sessions=True)
        if not (found := self._results(sitting, select(rows).where(rows.c.session_id == session_id))):
            raise NotFoundError("there is no session with this id", "no_session")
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
