"""The job that keeps a platform's gradebook in line with the released results (AGS).

It compares what each learner has been told with what the platform last took, so it is safe to repeat, and a changed or
withdrawn result needs no job of its own. A grade that fails is tried again later, and holds up no other.
"""

from __future__ import annotations

import json
import logging
from collections.abc import Callable, Sequence
from datetime import datetime, timedelta
from typing import Any

import httpx
from sqlalchemy import ColumnElement, Row, Select, func, select

from mensetsu.admin.accounts.remote import RemoteError, Url
from mensetsu.admin.lms.courses import LINKED_MEMBERS, OUT_OF_DATE, Course, course_in
from mensetsu.admin.lms.platforms import Platform, platform_in
from mensetsu.admin.lms.services import Service
from mensetsu.admin.placement.report_api import CandidateReport, report_of
from mensetsu.data.clock import now
from mensetsu.data.errors import NotFoundError
from mensetsu.data.levels import Level
from mensetsu.data.records import Record
from mensetsu.data.refusals import RefusedError
from mensetsu.data.store import Store
from mensetsu.data.store.jobs import GRADES, GRADES_AGAIN, add_job, add_only_job
from mensetsu.data.store.schema.campus_tables import course_members, courses

SCOPE = "https://purl.imsglobal.org/spec/lti-ags/scope/"
SCORE, LINE_ITEM, LINE_ITEMS = (
    f"application/vnd.ims.lis.{name}+json" for name in ("v1.score", "v2.lineitem", "v2.lineitemcontainer")
)
MAXIMUM, BATCH_SIZE = len(Level), 20
FIRST_RETRY, LONGEST_RETRY = timedelta(seconds=30), timedelta(hours=1)
ONE_LEARNERS = (400, 403, 404, 409, 422)
"""The statuses with which a platform may refuse one grade, as for someone who has left, and yet take the next."""

log = logging.getLogger(__name__)


class _LineItem(Record):
    id: Url
    resourceId: str | None = None


def _comment(report: CandidateReport) -> str:
    level = f"{report.level} (CEFR {report.cefr})" if report.level else ""
    place = " ".join(str(each) for each in (report.class_name, report.section and f"#{report.section}") if each)
    return " / ".join(filter(None, (level, "provisional (暫定)" if report.provisional else "", place)))


def _score(report: CandidateReport | None) -> dict[str, Any]:
    """Return the AGS score for a report. One with no `scoreGiven` clears the grade that the platform has."""
    if not report:
        return {"activityProgress": "Submitted", "gradingProgress": "PendingManual"}
    given = {"scoreGiven": report.level.score, "scoreMaximum": MAXIMUM} if report.level else {}
    return {"activityProgress": "Completed", "gradingProgress": "FullyGraded", "comment": _comment(report), **given}


def _owed(*columns: ColumnElement[Any]) -> Select[Any]:
    return select(*columns).select_from(LINKED_MEMBERS).where(OUT_OF_DATE, courses.c.send_grades)


def _is_due() -> ColumnElement[bool]:
    """Return an SQL condition for the grades that may be tried now. One too far ahead was set by a wrong clock."""
    retry_at = course_members.c.retry_at
    return retry_at.is_(None) | (retry_at <= now()) | (retry_at > now() + LONGEST_RETRY)


class GradeJob:
    """Sends the grades that are owed, and schedules another try of those that fail."""

    def __init__(self, store: Store) -> None:
        self._store, self._database = store, store.database

    def steps(self) -> dict[str, Callable[[str], bool]]:
        return {GRADES: self._send_some, GRADES_AGAIN: self._queue_due}

    def _send_some(self, sitting_id: str) -> bool:
        due = _owed(*course_members.c).where(courses.c.sitting_id == sitting_id, _is_due())
        with self._database.read() as connection:
            if first := connection.execute(due.limit(1)).first():
                course = course_in(connection, first.course_id)
                platform = platform_in(connection, course.platform_id)
                due = due.where(courses.c.id == course.id)
                members = connection.execute(due.limit(BATCH_SIZE)).all()
        if not first:
            self._schedule_retry()
            return False
        try:
            self._send(platform, course, members)
        except RemoteError as error:
            log.warning("Grades could not be sent to a platform, and will be tried again.", exc_info=error)
            waiting = course_members.c.candidate_key.in_(due.with_only_columns(course_members.c.candidate_key))
            self._postpone(course, waiting, first.failures, error)
        return True

    def _send(self, platform: Platform, course: Course, members: Sequence[Row[Any]]) -> None:
        service = Service(self._store, platform, f"{SCOPE}score")
        service.authorise()
        line_item = httpx.URL(course.line_item_url or self._own_line_item(platform, course))
        path, mark, query = line_item.raw_path.partition(b"?")
        url = str(line_item.copy_with(raw_path=path.rstrip(b"/") + b"/scores" + mark + query))
        for member in members:
            own = course_members.c.candidate_key == member.candidate_key
            # If the reply is lost, the platform may or may not have the grade.
            self._update(course, own, in_doubt=True)
            moment, report = now(), self._report(member.candidate_key)
            score = {"userId": member.user_id, "timestamp": moment.isoformat(timespec="milliseconds"), **_score(report)}
            try:
                service.call("POST", url, {"Content-Type": SCORE}, content=json.dumps(score))
            except RemoteError as error:
                if error.values.get("status") not in ONE_LEARNERS:
                    raise
                self._postpone(course, own, member.failures, error)
            else:
                sent = {"sent_release": report and report.released_at, "in_doubt": False}
                self._update(course, own, **sent, problem=None, failures=0, retry_at=None)

    def _report(self, key: str) -> CandidateReport | None:
        try:
            return report_of(self._store, self._store.candidates.get(key))
        except (RefusedError, NotFoundError):
            return None

    def _own_line_item(self, platform: Platform, course: Course) -> str:
        """Find or make a gradebook column, for an activity to which the platform has given none."""
        if not course.line_items_url:
            raise RemoteError(f"{platform.name} takes no grades for this course", "no_grade_service")
        service, ours = Service(self._store, platform, f"{SCOPE}lineitem"), f"mensetsu-{course.id}"
        listed = (
            each for page in service.pages(course.line_items_url, LINE_ITEMS) for each in page.as_a(list[_LineItem])
        )
        if not (item := next((each for each in listed if each.resourceId == ours), None)):
            new = {
                "label": course.activity,
                "scoreMaximum": MAXIMUM,
                "resourceId": ours,
                "resourceLinkId": course.link_id,
            }
            headers = {"Content-Type": LINE_ITEM, "Accept": LINE_ITEM}
            item = service.call("POST", course.line_items_url, headers, content=json.dumps(new)).as_a(_LineItem)
        with self._database.write(courses.name) as connection:
            connection.execute(courses.update().where(courses.c.id == course.id).values(line_item_url=item.id))
        return item.id

    def _update(self, course: Course, which: ColumnElement[bool], **values: Any) -> None:
        with self._database.write(course_members.name) as connection:
            connection.execute(course_members.update().where(course_members.c.course_id == course.id, which), values)

    def _postpone(self, course: Course, which: ColumnElement[bool], failures: int, error: RemoteError) -> None:
        wait = min(FIRST_RETRY * 2 ** min(failures, 10), LONGEST_RETRY)
        self._update(course, which, problem=error.code, failures=failures + 1, retry_at=now() + wait)

    def _schedule_retry(self) -> None:
        with self._database.write(course_members.name) as connection:
            earliest: datetime | None = connection.scalar(_owed(func.min(course_members.c.retry_at)))
            if earliest:
                add_only_job(connection, GRADES_AGAIN, earliest)

    def _queue_due(self, _: str) -> bool:
        """Queue every sitting that is owed a grade. Its job sends those that are due, and schedules the next try."""
        with self._database.write() as connection:
            for sitting_id in connection.scalars(_owed(courses.c.sitting_id).distinct()).all():
                add_job(connection, GRADES, sitting_id)
        return False
