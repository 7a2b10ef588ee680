"""Routes with which a teacher reads their class lists and their students' reports. Only what is released is shown."""

from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import Field
from sqlalchemy import ColumnElement, func, select

from mensetsu.admin.accounts.access import Grant, access_of
from mensetsu.admin.accounts.teaching import taught_by
from mensetsu.admin.dependencies import Served, audit_once
from mensetsu.admin.placement.report_api import CandidateReport, personal_report
from mensetsu.admin.review.listings import Page, Paging
from mensetsu.data.errors import NotFoundError
from mensetsu.data.levels import Level
from mensetsu.data.records import Record
from mensetsu.data.store.schema import candidates
from mensetsu.data.store.sittings import sitting_in
from mensetsu.data.terms import Name
from mensetsu.web.access import AnyStaff, Audited, Stored

router = APIRouter()


class Taught(Grant):
    """One of a teacher's classes or sections."""

    sitting: str
    language: str
    students: int
    """How many of its students' results have been released."""


class ClassSearch(Paging):
    class_name: Name | None = None
    section: int | None = Field(default=None, ge=1, le=10**6)


class Student(Record):
    """A student's released result."""

    key: str
    id: str
    name: str
    level: Level | None
    class_name: str | None
    section: int | None
    unreviewed: bool
    """Whether the level is the machine's, with no person having checked it."""


def _placed_in(sitting_id: str, class_name: str | None, section: int | None) -> list[ColumnElement[bool]]:
    wanted = {"sitting_id": sitting_id, "released_class": class_name, "released_section": section}
    return [candidates.c[column] == value for column, value in wanted.items() if value]


@router.get("/me/classes")
def my_classes(user: AnyStaff, store: Stored) -> list[Taught]:
    """List the classes and sections that you teach, newest sitting first."""
    account, found = store.accounts.named(user.name), []
    with store.database.read() as connection:
        own = [each for each in access_of(connection, account).grants if each.class_name]
        sittings = {each.sitting_id: sitting_in(connection, each.sitting_id) for each in own}
        for grant in sorted(own, key=lambda each: sittings[each.sitting_id].created_at, reverse=True):
            sitting = sittings[grant.sitting_id]
            count = select(func.count()).select_from(candidates).where(taught_by(user), *_placed_in(*grant.stored()))
            about = {"sitting": sitting.name, "language": sitting.language, "students": connection.scalar(count)}
            found.append(Taught(**dict(grant), **about))
    return found


@router.get("/sittings/{sitting_id}/students")
def students(sitting_id: str, search: Annotated[ClassSearch, Query()], user: AnyStaff, audit: Audited) -> Page[Student]:
    """List the released results of the students whom you teach, in roster order. An admin gets everyone's."""
    query = select(
        *candidates.c["key", "id", "name"],
        *(candidates.c[f"released_{name}"].label(name) for name in ("level", "section")),
        candidates.c.released_class.label("class_name"),
        (candidates.c.released_level.is_not(None) & (candidates.c.released_source == "machine")).label("unreviewed"),
    ).where(taught_by(user), *_placed_in(sitting_id, search.class_name, search.section))
    with audit.store.database.read() as connection:
        sitting_in(connection, sitting_id)
        total = connection.execute(select(func.count()).select_from(query.subquery())).scalar_one()
        rows = connection.execute(query.order_by(candidates.c.position).offset(search.offset).limit(search.limit))
        page = Page[Student](total=total, items=list(map(Student.model_validate, rows.mappings())))
    audit_once(audit, "class.view", sitting_id)
    return page


@router.get("/candidates/{key}/report")
def student_report(key: str, user: AnyStaff, audit: Audited, server: Served) -> CandidateReport:
    """Return the released report of a student whom you teach, without their accommodations or request for a review."""
    with audit.store.database.read() as connection:
        if not connection.scalar(select(candidates.c.key).where(candidates.c.key == key, taught_by(user))):
            raise NotFoundError("there is no candidate with this key", "no_candidate")
    report = personal_report(server, candidate := audit.store.candidates.get(key))
    audit_once(audit, "class.report", candidate.sitting_id, key)
    return report.model_copy(update={"accommodations": [], "review": None})
