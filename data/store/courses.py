"""What the rest of the system needs of learning platforms: queueing their grades, forgetting one, and their origins."""

from __future__ import annotations

from sqlalchemy import Connection, select

from mensetsu.data.store.jobs import GRADES, add_job
from mensetsu.data.store.schema.campus_tables import course_members, courses, platforms


def queue_grades(connection: Connection, sitting_id: str) -> None:
    """Queue the job that brings the linked courses' grades into line with a sitting's released results.

    Call it in the transaction that releases a result or takes one back. It does nothing if no course is linked.
    """
    linked = select(courses.c.id).where(courses.c.sitting_id == sitting_id, courses.c.send_grades)
    if connection.scalar(linked.limit(1)):
        waiting = course_members.c.course_id.in_(linked) & course_members.c.retry_at.is_not(None)
        connection.execute(course_members.update().where(waiting).values(retry_at=None))
        add_job(connection, GRADES, sitting_id)


def delete_platform(connection: Connection, platform_id: str) -> int:
    """Delete a platform with its courses, and return 1 if it existed. Their candidates stay on the rosters."""
    own = courses.c.platform_id == platform_id
    connection.execute(course_members.delete().where(course_members.c.course_id.in_(select(courses.c.id).where(own))))
    connection.execute(courses.delete().where(own))
    return connection.execute(platforms.delete().where(platforms.c.id == platform_id)).rowcount


def framing_origins(connection: Connection) -> list[str]:
    """Return the origins that may show the test taker's pages in a frame."""
    listed = connection.scalars(select(platforms.c.origins).where(platforms.c.enabled))
    return sorted({origin for origins in listed for origin in origins})
