"""Routes with which an admin registers learning platforms, and links their courses to sittings."""

from fastapi import APIRouter, Depends, Request

from mensetsu.admin.accounts.sign_on_api import Grounds
from mensetsu.admin.dependencies import Served
from mensetsu.admin.lms.courses import Courses, CourseStanding, LinkChange
from mensetsu.admin.lms.launches import KEYS_PATH, LAUNCH_PATH, LOGIN_PATH
from mensetsu.admin.lms.members import Taken, take_roster
from mensetsu.admin.lms.platforms import Platform, PlatformChange, Platforms, Registration
from mensetsu.data.records import Record
from mensetsu.web.access import Admin, Stored, admin

router = APIRouter(dependencies=[Depends(admin)])


class Registered(Record):
    """The registered platforms, and the addresses that a platform asks for when this tool is added to it."""

    launch_url: str
    login_url: str
    keys_url: str
    platforms: list[Platform]


@router.get("/platforms")
def list_platforms(store: Stored, server: Served, request: Request) -> Registered:
    """List the platforms, with this tool's own addresses."""
    address = server.address(request)
    own = {"launch_url": address + LAUNCH_PATH, "login_url": address + LOGIN_PATH, "keys_url": address + KEYS_PATH}
    return Registered(**own, platforms=Platforms(store).everyone())


@router.post("/platforms")
def add_platform(body: Registration, by: Admin, store: Stored) -> Platform:
    """Register an LTI 1.3 platform. Its launches are then trusted, and it may show the test in a frame."""
    return Platforms(store).add(by.name, body)


@router.patch("/platforms/{platform_id}")
def change_platform(platform_id: str, body: PlatformChange, by: Admin, store: Stored) -> Platform:
    """Change a platform's settings, or switch it off or on."""
    return Platforms(store).change(by.name, platform_id, body)


@router.delete("/platforms/{platform_id}")
def remove_platform(platform_id: str, by: Admin, store: Stored, body: Grounds | None = None) -> dict[str, str]:
    """Remove a platform and its courses. Their candidates stay on the rosters."""
    Platforms(store).remove(by.name, platform_id, body.seen if body else None)
    return {}


@router.get("/courses")
def list_courses(store: Stored) -> list[CourseStanding]:
    """List the courses' activities that anyone has launched, with their links and the state of their grades."""
    return Courses(store).everyone()


@router.patch("/courses/{course_id}")
def link_course(course_id: str, body: LinkChange, by: Admin, store: Stored) -> CourseStanding:
    """Link a course to a sitting, or unlink it with a null `sitting_id`."""
    return Courses(store).link(by.name, course_id, body)


@router.post("/courses/{course_id}/roster")
def take_course_roster(
    course_id: str, by: Admin, store: Stored, dry_run: bool = False, body: Grounds | None = None
) -> Taken:
    """Add the course's active learners to its sitting's roster. No one is changed or removed."""
    return take_roster(store, by.name, course_id, dry_run, body.seen if body else None)


@router.post("/courses/{course_id}/grades")
def send_grades_again(course_id: str, by: Admin, store: Stored) -> CourseStanding:
    """Queue every released result to be sent again. Releasing or withdrawing one sends it without this."""
    return Courses(store).send_again(by.name, course_id)
