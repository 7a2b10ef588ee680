"""Routes that show progress from one sitting to the next, and settle who is the same person."""

from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import ConfigDict

from mensetsu.admin.dependencies import TheSitting, audit_once
from mensetsu.admin.edits import Confirmation, Seen
from mensetsu.admin.progress.comparison import (
    Comparison,
    Group,
    Grouping,
    Student,
    Term,
    classes_of,
    group_of,
    terms_of,
)
from mensetsu.admin.progress.history import Doubt, History, doubt_of, history_of
from mensetsu.admin.progress.linking import settle, unlink
from mensetsu.admin.progress.people import people_in
from mensetsu.admin.progress.scores import Caveat
from mensetsu.admin.review.blindness import note_sessions
from mensetsu.admin.review.listings import Page, Paging, Short
from mensetsu.data.errors import NotFoundError
from mensetsu.data.records import Record
from mensetsu.data.store.accounts import Role
from mensetsu.data.store.portable import matching
from mensetsu.data.store.schema import candidates
from mensetsu.web.access import Admin, AnyStaff, Audited, Stored

router = APIRouter()


class ProgressSearch(Paging):
    since: Short | None = None
    """The id of the sitting to compare with. By default it is each student's latest earlier one with a level."""
    by: Grouping = "earlier"
    class_name: Short | None = None
    q: Short | None = None
    """Part of a candidate's name or id, to search for."""


class Progress(Page[Student]):
    """A page of the students who have an earlier level, and the sums for all of them.

    An examiner gets no sums and no filter by class, since those would tell of levels that they may yet rate blind.
    """

    overall: Group | None
    classes: list[Group]
    class_names: list[str]
    """The classes of either sitting that these students are in, which `class_name` may name."""
    without_earlier: int
    """How many have a level in this sitting, and none to compare it with."""
    caveats: dict[Caveat, int]
    """How many students have a score that was converted, that another recogniser heard, or that cannot be compared."""
    sittings: list[Term]
    """The sittings that `since` may name."""


class Decision(Record):
    """Whether a candidate is the same person as the one with the roster id `id` in the sitting `sitting_id`."""

    model_config = ConfigDict(extra="forbid")

    sitting_id: Short
    id: Short
    same: bool = True
    seen: Seen = {}


@router.get("/sittings/{sitting_id}/progress")
def progress(sitting_id: str, search: Annotated[ProgressSearch, Query()], user: AnyStaff, audit: Audited) -> Progress:
    """Compare each student's level with their earlier one. A teacher gets their own students' released results."""
    sitting, sums = audit.store.sittings.get(sitting_id), user.role is not Role.EXAMINER
    with audit.store.database.read() as connection:
        comparison = Comparison(connection, sitting, user, search.since)
        pairs = chosen = comparison.pairs
        if search.class_name and sums:
            chosen = [each for each in chosen if each.class_name(search.by) == search.class_name]
        if search.q:
            roster = candidates.select().where(candidates.c.sitting_id == sitting_id)
            keys = set(connection.scalars(matching(roster, search.q).with_only_columns(candidates.c.key)))
            chosen = [each for each in chosen if each.later.key in keys]
        students = comparison.students(chosen[search.offset : search.offset + search.limit])
    if not sums:
        note_sessions(audit.store, user, [each.session_id for s in students for each in (s.earlier, s.later)])
    audit_once(audit, "progress.view", sitting_id)
    return Progress(
        total=len(chosen),
        items=students,
        overall=group_of(None, pairs) if sums else None,
        classes=classes_of(pairs, search.by) if sums else [],
        class_names=comparison.class_names() if sums else [],
        without_earlier=len(comparison.rated) - len(pairs),
        caveats=comparison.caveats(),
        sittings=comparison.others,
    )


@router.get("/sittings/{sitting_id}/progress/doubts")
def doubts(sitting: TheSitting, paging: Annotated[Paging, Query()], _: Admin, store: Stored) -> Page[Doubt]:
    """List the candidates whose roster id another sitting has for someone who may be another person."""
    with store.database.read() as connection:
        people = people_in(connection, sitting, candidates.c.sitting_id == sitting.id)
        terms = {each.id: each for each in terms_of(connection, sitting, None)}
    found = people.doubts_in(sitting.id)
    shown = found[paging.offset : paging.offset + paging.limit]
    return Page(total=len(found), items=[doubt_of(people, key, other, terms) for key, other in shown])


@router.get("/candidates/{key}/person")
def person(key: str, _: Admin, audit: Audited) -> History:
    """Return the results of this candidate's person in every sitting."""
    with audit.store.database.read() as connection:
        history = history_of(connection, key)
    audit_once(audit, "person.view", next(each.sitting.id for each in history.steps if each.key == key), key)
    return history


@router.put("/candidates/{key}/person")
def decide(key: str, body: Decision, user: Admin, audit: Audited) -> History:
    """Say that a candidate of another sitting is the same person or, with `same` false, is someone else."""
    try:
        other = audit.store.candidates.with_id(body.sitting_id, body.id)
    except NotFoundError as error:
        raise NotFoundError(str(error), "not_in_that_sitting") from None
    settle(audit.store, audit.actor, key, other.key, body.same, body.seen)
    return person(key, user, audit)


@router.delete("/candidates/{key}/person")
def detach(key: str, user: Admin, audit: Audited, body: Confirmation | None = None) -> History:
    """Say that this candidate is not the person of their other sittings."""
    unlink(audit.store, audit.actor, key, body.seen if body else None)
    return person(key, user, audit)
