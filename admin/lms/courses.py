"""The courses that platforms have launched from, and their links to sittings.

A course here is one activity in a platform's course, so a placement test and its retest have a gradebook column each.
"""

from __future__ import annotations

from typing import Any, Literal

from pydantic import ConfigDict, StrictBool
from sqlalchemy import ColumnElement, Connection, func, select

from mensetsu.admin.edits import Seen, require_unchanged
from mensetsu.data.errors import NotFoundError
from mensetsu.data.records import Record
from mensetsu.data.refusals import RefusedError
from mensetsu.data.store import Store
from mensetsu.data.store.audit import record
from mensetsu.data.store.courses import queue_grades
from mensetsu.data.store.schema import candidates, sittings
from mensetsu.data.store.schema.campus_tables import course_members, courses
from mensetsu.data.store.sittings import sitting_in
from mensetsu.data.terms import Name

IdFrom = Literal["number", "email"]
"""What the roster's ids are: the platform's student numbers (`lis_person_sourcedid`) or its e-mail addresses."""
LINKED_MEMBERS = course_members.join(courses).join(
    candidates, (candidates.c.key == course_members.c.candidate_key) & (candidates.c.sitting_id == courses.c.sitting_id)
)
"""Each course's members in the sitting that it is linked to now."""
OUT_OF_DATE = course_members.c.in_doubt | course_members.c.sent_release.is_distinct_from(candidates.c.released_at)
"""The condition for a member whose grade on the platform may not be their released result."""


class Link(Record):
    """How a course is linked to a sitting. In a change, only the fields that are sent change."""

    model_config = ConfigDict(extra="forbid")

    sitting_id: Name | None = None
    id_from: IdFrom = "number"
    add_on_launch: StrictBool = True
    """Whether a learner who is not on the roster is added to it when they launch."""
    send_grades: StrictBool = True


class LinkChange(Link):
    seen: Seen = {}


class Course(Link):
    model_config = ConfigDict(extra="ignore")

    id: str
    platform_id: str
    link_id: str
    """The platform's id of the activity."""
    title: str
    activity: str
    members_url: str | None
    line_items_url: str | None
    line_item_url: str | None


class CourseStanding(Course):
    """A course, with the counts of its members and their grades."""

    sitting: str | None
    """The name of the linked sitting."""
    members: int
    grades_sent: int
    grades_waiting: int
    problems: dict[str, int]
    """How many of the waiting grades have failed, by the code of their last error."""


def course_in(connection: Connection, course_id: str) -> Course:
    if not (row := connection.execute(select(courses).where(courses.c.id == course_id)).mappings().first()):
        raise NotFoundError("there is no course with this id", "no_course")
    return Course.model_validate(row)


def not_linked() -> RefusedError:
    return RefusedError("course_not_linked", "this course is not linked to a sitting yet")


def _doubt_sent_grades(connection: Connection, course_id: str) -> None:
    """Have the grades that a platform has already taken for a course sent again."""
    sent = (course_members.c.course_id == course_id) & course_members.c.sent_release.is_not(None)
    connection.execute(course_members.update().where(sent).values(in_doubt=True))


def _standing(connection: Connection, course: Course) -> CourseStanding:
    def counted(*columns: ColumnElement[Any]) -> Any:
        return select(*columns, func.count()).select_from(LINKED_MEMBERS).where(courses.c.id == course.id)

    problem = course_members.c.problem
    waiting = dict(
        connection.execute(counted(problem).where(OUT_OF_DATE, courses.c.send_grades).group_by(problem)).all()
    )
    return CourseStanding(
        **dict(course),
        sitting=connection.scalar(select(sittings.c.name).where(sittings.c.id == course.sitting_id)),
        members=connection.scalar(counted()),
        grades_sent=connection.scalar(counted().where(~OUT_OF_DATE, candidates.c.released_at.is_not(None))),
        grades_waiting=sum(waiting.values()),
        problems={code: count for code, count in waiting.items() if code},
    )


class Courses:
    """Lists courses and links them to sittings. `by` is the actor to name in the audit log."""

    def __init__(self, store: Store) -> None:
        self._database = store.database

    def everyone(self) -> list[CourseStanding]:
        query = select(courses).order_by(courses.c.title, courses.c.activity, courses.c.id)
        with self._database.read() as connection:
            rows = connection.execute(query).mappings().all()
            return [_standing(connection, Course.model_validate(row)) for row in rows]

    def link(self, by: str, course_id: str, change: LinkChange) -> CourseStanding:
        """Link a course to a sitting, or to none. The grades of an earlier sitting are then left as they are."""
        wanted = change.model_dump(exclude_unset=True, exclude={"seen"})
        with self._database.write() as connection:
            require_unchanged(change.seen, dict(old := course_in(connection, course_id)), wanted)
            new = old.model_copy(update=wanted)
            if new.sitting_id and sitting_in(connection, new.sitting_id).trial:
                raise RefusedError("trial_sitting", "the trial interviews take no roster: make a sitting")
            if new != old:
                connection.execute(courses.update().where(courses.c.id == course_id), wanted)
                changed = [name for name in wanted if getattr(new, name) != getattr(old, name)]
                record(
                    connection, by, "course.link", new.sitting_id or old.sitting_id, course=course_id, fields=changed
                )
            if new.sitting_id != old.sitting_id:  # Another sitting's grades take their place in the gradebook.
                _doubt_sent_grades(connection, course_id)
            if new.sitting_id:
                queue_grades(connection, new.sitting_id)
            return _standing(connection, new)

    def send_again(self, by: str, course_id: str) -> CourseStanding:
        """Queue every released result of a course, even those that the platform has already taken."""
        with self._database.write() as connection:
            if not (course := course_in(connection, course_id)).sitting_id:
                raise not_linked()
            if not course.send_grades:
                raise RefusedError("grades_off", "this course is set to get no grades")
            _doubt_sent_grades(connection, course_id)
            queue_grades(connection, course.sitting_id)
            record(connection, by, "course.grades", course.sitting_id, course=course_id)
            return _standing(connection, course)
