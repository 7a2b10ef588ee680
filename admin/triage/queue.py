"""The review queue: which interviews await a person, and in what order."""

from __future__ import annotations

from datetime import timedelta
from operator import itemgetter
from typing import Any, NamedTuple

from pydantic import Field
from sqlalchemy import ColumnElement, Connection, Select, Subquery, func, select

from mensetsu.admin.placement.result_rows import result_rows
from mensetsu.admin.review.listings import Listings, Page, Result, Search, searched
from mensetsu.admin.review.results import NotBlind, Stage
from mensetsu.admin.triage.audit import is_drawn
from mensetsu.admin.triage.error_model import ErrorModel
from mensetsu.admin.triage.estimates import Estimate, estimates, learned_in, with_inputs
from mensetsu.admin.triage.order import place_in_queue
from mensetsu.data.clock import now
from mensetsu.data.rating_summary import Concern
from mensetsu.data.store import Store
from mensetsu.data.store.accounts import Role, User
from mensetsu.data.store.audit import entries
from mensetsu.data.store.schema import examiner_ratings
from mensetsu.data.terms import Sitting

IN_REVIEW_WINDOW = timedelta(minutes=5)
"""How long after opening an interview a person is assumed to be still reviewing it."""


class QueueSearch(Search):
    """Filters and paging for the review queue."""

    limit: int = Field(default=50, ge=0, le=200)
    """The page size. A limit of 0 returns only the total."""
    unopened_first: bool = False
    """Whether to list last the interviews that someone else has just opened."""
    audit: bool = False
    """Whether to keep only those drawn for the audit."""


class Queued(Result):
    """A result in the review queue."""

    reasons: list[str]
    """Why it is queued: its stage (unless `unreviewed`), `reopened_for`, `audit`, `across_cut`, and its flags."""


class Waiting(NamedTuple):
    """An interview, with what decides its place in the queue."""

    session_id: str
    stage: Stage
    due: bool
    audit: bool
    estimate: Estimate | None


def is_due(rows: Subquery) -> ColumnElement[bool]:
    """Build the SQL condition that an interview awaits someone.

    A retake with no level does not count, but is offered, since a person may be able to rate it.
    """
    stage, open_stages = rows.c.stage, (Stage.BLIND, Stage.ADJUDICATION, Stage.UNREVIEWED, Stage.REOPENED)
    return stage.in_((Stage.REQUESTED, Stage.MARKING)) | ((rows.c.counts | rows.c.latest) & stage.in_(open_stages))


def in_order(
    connection: Connection, sitting: Sitting, model: ErrorModel, rows: Subquery, query: Select[Any]
) -> list[Waiting]:
    """Return the interviews that a query of `rows` selects, most urgent first, and otherwise oldest first."""
    columns: list[ColumnElement[Any]] = [*rows.c["session_id", "stage", "concern"], is_due(rows), is_drawn(rows)]
    narrowed = with_inputs(rows, query.with_only_columns(*columns))
    found = connection.execute(narrowed.order_by(rows.c.started_at, rows.c.session_id)).all()
    placed = []
    for row, estimate in zip(found, estimates(sitting, model, found), strict=True):
        session_id, stage, concern, due, audit = row[:5]
        # An interview with no level has no class to be right, so nothing in its rank needs a person more.
        gain = estimate.gain if estimate else float(concern == Concern.SERIOUS)
        placed.append((place_in_queue(stage, concern, audit, gain), Waiting(session_id, stage, due, audit, estimate)))
    return [each for _, each in sorted(placed, key=itemgetter(0))]


def _opened_by_others(rows: Subquery, user: User) -> ColumnElement[bool]:
    """Build the SQL condition that someone other than `user` opened the interview within `IN_REVIEW_WINDOW`."""
    viewed = select(entries.c.subject).where(
        entries.c.action == "session.view", entries.c.at >= now() - IN_REVIEW_WINDOW
    )
    return func.coalesce(rows.c.key, rows.c.session_id).in_(viewed.where(entries.c.actor != user.name))


def _offered(rows: Subquery, user: User | None, search: QueueSearch) -> Select[Any]:
    """Build the query of a user's queue. An examiner is not offered a blind rating or adjudication of their own."""
    query = searched(rows, search).where(is_due(rows), *([is_drawn(rows)] if search.audit else []))
    if not user or user.role is Role.ADMIN:
        return query
    own = select(examiner_ratings.c.session_id).where(
        examiner_ratings.c.by == user.name, examiner_ratings.c.not_blind.is_distinct_from(NotBlind.IN_DISPUTE)
    )
    return query.where(rows.c.stage.not_in((Stage.BLIND, Stage.ADJUDICATION)) | rows.c.session_id.not_in(own))


def _queued(result: Result, audit: bool) -> Queued:
    reasons = [] if result.stage is Stage.UNREVIEWED else [str(result.stage)]
    reasons += result.reopened_for or []
    reasons += [name for name, holds in {"audit": audit, "across_cut": result.across_cut}.items() if holds]
    reasons += result.flags or []
    return Queued(**dict(result), reasons=list(dict.fromkeys(reasons)))


def queue_page(store: Store, sitting: Sitting, user: User | None, search: QueueSearch) -> Page[Queued]:
    """Return one page of the interviews that await review, most urgent first."""
    query = _offered(rows := result_rows(sitting, user, of_sessions=True), user, search)
    with store.database.read() as connection:
        if not search.limit:
            return Page[Queued](total=connection.scalar(select(func.count()).select_from(query.subquery())), items=[])
        waiting = in_order(connection, sitting, learned_in(connection, sitting).model, rows, query)
        if user and search.unopened_first:
            taken = set(connection.scalars(select(rows.c.session_id).where(_opened_by_others(rows, user))))
            waiting.sort(key=lambda each: each.session_id in taken)
    page = waiting[search.offset : search.offset + search.limit]
    found = Listings(store).of_sessions(sitting, user, [each.session_id for each in page])
    items = [_queued(found[each.session_id], each.audit) for each in page if each.session_id in found]
    return Page[Queued](total=len(waiting), items=items)
