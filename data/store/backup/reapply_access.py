"""Withdraws from a restored database the access that was withdrawn after its backup."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from sqlalchemy import Connection, bindparam, select

from mensetsu.data.store.accounts import id_of, users
from mensetsu.data.store.audit import Entry
from mensetsu.data.store.courses import delete_platform, queue_grades
from mensetsu.data.store.grants import ALL_CLASSES, ALL_SECTIONS, set_grant
from mensetsu.data.store.schema import sittings
from mensetsu.data.store.schema.campus_tables import course_members, courses, platforms, sign_on_provider


def withdraw_grants(connection: Connection, later: Iterable[Entry]) -> Iterator[int]:
    """Take away the sittings and classes that were withdrawn `later`, and yield how many each step took.

    Someone who saw every sitting in the backup keeps the ones that they were limited to.
    """
    sees_all, last = dict[str, bool](), dict[tuple[str, str, str, int], bool]()
    for entry in later:
        if entry.action == "access.all":
            sees_all[id_of(str(entry.details["user"]))] = bool(entry.details["all_sittings"])
        elif entry.action in ("access.give", "access.withdraw"):
            class_name = str(entry.details["class_name"] or ALL_CLASSES)
            section = int(str(entry.details["section"] or ALL_SECTIONS))
            grant = id_of(str(entry.details["user"])), str(entry.sitting_id), class_name, section
            last[grant] = entry.action == "access.give"
    saw_all = set(connection.scalars(select(users.c.id).where(users.c.all_sittings)))
    restored = set(connection.scalars(select(sittings.c.id)))
    for user_id in saw_all.intersection(each for each in sees_all if not sees_all[each]):
        yield connection.execute(users.update().where(users.c.id == user_id).values(all_sittings=False)).rowcount
    for grant, held in last.items():
        if not held:
            yield set_grant(connection, False, *grant)
        elif grant[0] in saw_all and grant[1] in restored:
            set_grant(connection, True, *grant)


def withdraw_connections(connection: Connection, later: Iterable[Entry]) -> Iterator[int]:
    """Stop trusting the platforms, course links and single sign-on that were removed or changed `later`."""
    for entry in later:
        match entry.action:
            case "platform.remove":
                yield delete_platform(connection, str(entry.details["platform"]))
            case "platform.change" if entry.details["fields"] != ["name"]:
                changed = platforms.update().where(platforms.c.id == entry.details["platform"], platforms.c.enabled)
                yield connection.execute(changed.values(enabled=False)).rowcount
            case "course.link":
                changed = courses.update().where(courses.c.id == entry.details["course"], courses.c.sitting_id != "")
                yield connection.execute(changed.values(sitting_id=None)).rowcount
            case "sign_on.remove" | "sign_on.change" if entry.details.get("fields") != ["label"]:
                yield connection.execute(sign_on_provider.delete()).rowcount
            case "user.email" | "user.reset":
                mapped = users.c.email.is_not(None) | users.c.identity.is_not(None)
                unlink = users.update().where(users.c.id == id_of(str(entry.details["user"])), mapped)
                yield connection.execute(unlink.values(email=None, identity=None)).rowcount


def doubt_grades(connection: Connection, later: Iterable[Entry]) -> None:
    """Queue the grades of those whose result was released or taken back `later`: a platform may hold another."""
    told = ("result.release", "result.withdraw", "candidate.reset")
    if keys := [{"whose": key} for key in {entry.subject for entry in later if entry.action in told}]:
        theirs = course_members.update().where(course_members.c.candidate_key == bindparam("whose"))
        connection.execute(theirs.values(in_doubt=True), keys)
    for sitting_id in connection.scalars(select(courses.c.sitting_id).where(courses.c.sitting_id != "")).all():
        queue_grades(connection, sitting_id)
