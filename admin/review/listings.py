"""Queries that list a sitting's results.

The columns that a blind rater must not see are set to null before any filter or sort, so neither can reveal them.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from datetime import datetime
from functools import cache, partial
from typing import Annotated, Any, Generic, Literal, TypeVar

from pydantic import Field
from sqlalchemy import Select, Subquery, func, select

from mensetsu.admin.placement.result_rows import PENDING_RETAKES, Doubt, MoveOutdated, Release, Retake, result_rows
from mensetsu.admin.placement.typed_answers import Answers, answers_of
from mensetsu.admin.review.results import Source, Stage
from mensetsu.admin.triage.estimates import Estimate, estimates, learned_in, with_inputs
from mensetsu.data.errors import NotFoundError
from mensetsu.data.levels import Level
from mensetsu.data.records import Accommodation, Record, State
from mensetsu.data.store import Store
from mensetsu.data.store.accounts import User
from mensetsu.data.store.portable import ByCodePoint, matching
from mensetsu.data.terms import NO_NUL, Sitting

BATCH_SIZE = 500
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
    class_probability: float | None
    """The probability that the class is right.

    It is null with no level or no cuts, after a move by hand, and while a person's level awaits another person.
    """
    review_gain: float | None
    """How much a review is expected to add to that probability."""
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


def searched(rows: Subquery, search: Search) -> Select[Any]:
    """Build the query of the `result_rows` that pass a search's filters."""
    query = matching(select(rows), search.q)
    wanted = search.model_dump(include={"stage", "level", "class_name", "section", "release"}, exclude_none=True)
    if search.stage == "not_started":
        wanted["stage"] = None
    if search.pending == "move":
        query = query.where(rows.c.move_outdated.is_not(None))
    if search.pending == "retake":
        query = query.where(rows.c.retake.in_(PENDING_RETAKES))
    return query.where(*(rows.c[name] == value for name, value in wanted.items()))


class Listings:
    """The reader of a sitting's results. Methods that take a `user` hide what that user must not see."""

    def __init__(self, store: Store) -> None:
        self._database, self._validations = store.database, store.validations

    def _results(self, sitting: Sitting, rows: Subquery, query: Select[Any]) -> list[Result]:
        validated = cache(partial(self._validations.levels, sitting.language))

        with self._database.read() as connection:
            found = connection.execute(with_inputs(rows, query)).all()
            answers = answers_of(connection, [row.session_id for row in found])
            chances = estimates(sitting, learned_in(connection, sitting).model, found)

        def result(row: dict[str, Any], estimate: Estimate | None) -> Result:
            level, by_machine = row["level"], row["source"] == "machine"
            return Result(
                **row,
                answers=answers.get(row["session_id"]),
                class_probability=estimate and round(estimate.right, 3),
                review_gain=estimate and round(estimate.gain, 3),
                cefr=level.cefr if level else None,
                provisional=by_machine and level not in validated(row["version"]) if level else None,
                interval=(row["low"], row["high"]) if row["low"] else None,
            )

        return [result(row._asdict(), estimate) for row, estimate in zip(found, chances, strict=True)]

    def _page(
        self, sitting: Sitting, rows: Subquery, query: Select[Any], order: Sequence[Any], paging: Paging
    ) -> Page[Result]:
        with self._database.read() as connection:
            total = connection.execute(select(func.count()).select_from(query.subquery())).scalar_one()
        page = query.order_by(*order).offset(paging.offset).limit(paging.limit)
        return Page[Result](total=total, items=self._results(sitting, rows, page))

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
        return self._page(sitting, rows, searched(rows, search), [*firsts[search.sort], *last], search)

    def of_sessions(self, sitting: Sitting, user: User | None, session_ids: Sequence[str]) -> dict[str | None, Result]:
        """Return some sessions' results by their ids, as `user` may see them."""
        rows = result_rows(sitting, user, of_sessions=True)
        found = self._results(sitting, rows, select(rows).where(rows.c.session_id.in_(session_ids)))
        return {each.session_id: each for each in found}

    def of_session(self, sitting: Sitting, user: User | None, session_id: str) -> Result:
        """Return one session's result, as `user` may see it."""
        if not (found := self.of_sessions(sitting, user, [session_id])):
            raise NotFoundError("there is no session with this id", "no_session")
        return found[session_id]

    def of_candidate(self, sitting: Sitting, key: str, every_attempt: bool = False) -> list[Result]:
        """Return a list of one result, for the candidate's attempt that counts, or else one for each attempt."""
        rows = result_rows(sitting, None, of_sessions=every_attempt)
        return self._results(sitting, rows, select(rows).where(rows.c.key == key).order_by(rows.c.attempt))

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
                sitting, rows, select(rows).where(key.in_(keys[start : start + BATCH_SIZE])).order_by(*order)
            )
