"""Matches a course's learners to a sitting's candidates, at a launch or from the platform's roster (NRPS)."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, select

from mensetsu.admin.accounts.remote import RemoteError
from mensetsu.admin.edits import Seen, require_unchanged
from mensetsu.admin.lms.courses import Course, course_in, not_linked
from mensetsu.admin.lms.platforms import Identifier, platform_in
from mensetsu.admin.lms.services import Service
from mensetsu.admin.sittings.roster import MAX_CHARS, checked_id
from mensetsu.admin.sittings.roster_names import tidy
from mensetsu.data.errors import InputError
from mensetsu.data.records import Record
from mensetsu.data.store import Store
from mensetsu.data.store.accounts import folded_email
from mensetsu.data.store.audit import record
from mensetsu.data.store.courses import queue_grades
from mensetsu.data.store.database import hashed
from mensetsu.data.store.schema import candidates
from mensetsu.data.store.schema.campus_tables import course_members, courses
from mensetsu.data.store.sittings import MAX_CANDIDATES, add_candidates, roster_full

SCOPE = "https://purl.imsglobal.org/spec/lti-nrps/scope/contextmembership.readonly"
MEDIA_TYPE = "application/vnd.ims.lti-nrps.v2.membershipcontainer+json"
LEARNER_ROLES = {"Learner", "http://purl.imsglobal.org/vocab/lis/v2/membership#Learner"}
TEST_USER = "http://purl.imsglobal.org/vocab/lti/system/person#TestUser"


class Member(Record):
    """A member of a course. Platforms share only as much of this as their admins allow."""

    user_id: Identifier
    roles: list[str]
    status: str | None = None
    name: str | None = None
    given_name: str | None = None
    family_name: str | None = None
    email: str | None = None
    lis_person_sourcedid: str | None = None

    @property
    def is_learner(self) -> bool:
        return bool(LEARNER_ROLES.intersection(self.roles)) and self.status in (None, "Active")

    @property
    def full_name(self) -> str:
        return tidy(self.name or " ".join(filter(None, (self.given_name, self.family_name))))[: MAX_CHARS["name"]]


class _Memberships(Record):
    members: list[Member]


class Taken(Record):
    """What taking a course's roster did, or would do. No one is ever removed."""

    learners: int
    added: int
    without_id: int
    """How many of those added have an id of our making, because the platform shared none."""
    clashes: list[str]
    """The ids of the learners who were left out, because another of the platform's users has the same one."""


class Matching(NamedTuple):
    """Where some learners belong on a roster. The first three are by the platform's user id."""

    keys: dict[str, str]
    """The keys of those who are on it."""
    new: dict[str, tuple[str, str]]
    """The ids and names of those who are not."""
    clashes: dict[str, str]
    without_id: int


def _shared_id(course: Course, member: Member) -> str | None:
    shared = member.lis_person_sourcedid if course.id_from == "number" else member.email
    try:
        return checked_id(shared or "", "id")
    except InputError:
        return None


def match(connection: Connection, course: Course, learners: Sequence[Member]) -> Matching:
    """Find each learner on the linked sitting's roster. A candidate belongs to one user of a platform, for good.

    The platform's user ids are never taken for roster ids: its user 12 is not student number 12.
    """
    here = candidates.c.sitting_id == course.sitting_id
    known = select(course_members.c.user_id, candidates.c.key).where(here, courses.c.platform_id == course.platform_id)
    joined = course_members.join(courses).join(candidates, candidates.c.key == course_members.c.candidate_key)
    tied = dict(connection.execute(known.select_from(joined)).all())
    fold: Callable[[str], str] = folded_email if course.id_from == "email" else str
    listed = {fold(row.id): row.key for row in connection.execute(select(*candidates.c["id", "key"]).where(here))}
    owned = set(tied.values())
    claimed = {roster_id for roster_id, key in listed.items() if key in owned}
    found, without_id = Matching({}, {}, {}, 0), 0
    for user_id, member in {each.user_id: each for each in learners}.items():
        shared = _shared_id(course, member)
        roster_id = fold(shared or f"lti-{hashed(repr((course.platform_id, user_id)))[:12]}")
        if user_id in tied:
            found.keys[user_id] = tied[user_id]
            continue
        if roster_id in claimed:
            found.clashes[user_id] = roster_id
        elif roster_id in listed:
            found.keys[user_id] = listed[roster_id]
        else:
            found.new[user_id] = roster_id, member.full_name or roster_id
            without_id += not shared
        claimed.add(roster_id)
    return found._replace(without_id=without_id)


def enrol(connection: Connection, course: Course, sitting_id: str, found: Matching) -> dict[str, str]:
    """Add the new learners to the roster, and tie everyone to the course. Return their keys by user id."""
    entries = [(roster_id, name, dict[str, str]()) for roster_id, name in found.new.values()]
    added = add_candidates(connection, sitting_id, entries, update=False) if entries else []
    keys = found.keys | {user_id: each.key for user_id, each in zip(found.new, added, strict=True)}
    tied = set(connection.scalars(select(course_members.c.candidate_key).filter_by(course_id=course.id)))
    if rows := [{"user_id": user_id, "candidate_key": key} for user_id, key in keys.items() if key not in tied]:
        connection.execute(course_members.insert().values(course_id=course.id), rows)
        queue_grades(connection, sitting_id)  # Some may have had their result released already.
    return keys


def take_roster(store: Store, by: str, course_id: str, dry_run: bool = False, seen: Seen | None = None) -> Taken:
    """Put a course's active learners on its sitting's roster: all of them, or none if a page cannot be read."""
    with store.database.read() as connection:
        course = course_in(connection, course_id)
        platform = platform_in(connection, course.platform_id)
    if not course.sitting_id:
        raise not_linked()
    if not course.members_url:
        raise RemoteError(f"{platform.name} does not offer this course's roster", "no_roster_service")
    learners: list[Member] = []
    for page in Service(store, platform, SCOPE).pages(course.members_url, MEDIA_TYPE):
        learners += (
            each for each in page.as_a(_Memberships).members if each.is_learner and TEST_USER not in each.roles
        )
        if len(learners) > MAX_CANDIDATES:
            raise roster_full()
    with store.database.read() if dry_run else store.database.write() as connection:
        course_now = course_in(connection, course_id)
        require_unchanged({"sitting_id": course.sitting_id, **(seen or {})}, dict(course_now))
        found = match(connection, course_now, learners)
        if not dry_run:
            enrol(connection, course_now, course.sitting_id, found)
            record(connection, by, "course.roster", course.sitting_id, course=course_id, count=len(found.new))
    return Taken(
        learners=len(found.keys) + len(found.new) + len(found.clashes),
        added=len(found.new),
        without_id=found.without_id,
        clashes=sorted(found.clashes.values()),
    )
