"""The `mensetsu campus` commands, which connect learning platforms and single sign-on."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated, Literal

import typer

from mensetsu.cli.admin.home import DryRun, checked, open_home
from mensetsu.cli.admin.user import read_secret
from mensetsu.cli.common import Json, emit, show, tell

if TYPE_CHECKING:
    from pydantic import BaseModel

    from mensetsu.admin.lms.courses import CourseStanding

app = typer.Typer(help="Learning platforms (LTI 1.3) and single sign-on (OpenID Connect).", no_args_is_help=True)
Given = Annotated[str, typer.Option()]
CourseId = Annotated[str, typer.Argument(metavar="COURSE", help="Its id in `campus courses`.")]


def _print(record: BaseModel, line: str, as_json: bool) -> None:
    emit(record.model_dump(mode="json")) if as_json else show(line)


def _print_course(course: CourseStanding, as_json: bool) -> None:
    grades = f"{course.grades_sent} grades sent, {course.grades_waiting} waiting"
    problems = "".join(f", {count} failed ({code})" for code, count in course.problems.items())
    link = f"{course.sitting}, {course.members} learners, {grades}{problems}" if course.sitting_id else "not linked"
    _print(course, f"{course.id}  {course.title} / {course.activity}: {link}", as_json)


@app.command()
def register(
    name: str,
    issuer: Given,
    client_id: Given,
    deployment: Annotated[list[str], typer.Option(help="A deployment id. It may be repeated.")],
    auth_url: Given,
    token_url: Given,
    keys_url: Given,
    origin: Annotated[list[str] | None, typer.Option(help="A site that may frame the test, if not the issuer.")] = None,
    audience: Annotated[str | None, typer.Option(help="The token requests' audience, if not the token URL.")] = None,
    as_json: Json = False,
) -> None:
    """Register a learning platform."""
    from mensetsu.admin.lms.platforms import Platforms, Registration
    from mensetsu.data.store.audit import COMMAND_LINE

    urls = {
        "issuer": issuer,
        "auth_url": auth_url,
        "token_url": token_url,
        "keys_url": keys_url,
        "origins": origin or [],
    }
    new = checked(Registration, name=name, client_id=client_id, deployment_ids=deployment, audience=audience, **urls)
    platform = Platforms(open_home(create=True)).add(COMMAND_LINE, new)
    _print(platform, f"{platform.id}  {platform.name}. Its courses are listed once someone has launched.", as_json)


@app.command()
def platforms(as_json: Json = False) -> None:
    """List the registered platforms."""
    from mensetsu.admin.lms.platforms import Platforms

    for each in Platforms(open_home()).everyone():
        _print(each, f"{each.id}  {each.name} ({each.issuer}){'' if each.enabled else ', switched off'}", as_json)


@app.command()
def remove(platform: Annotated[str, typer.Argument(help="Its id in `campus platforms`.")]) -> None:
    """Remove a platform and its courses. Their candidates stay on the rosters."""
    from mensetsu.admin.lms.platforms import Platforms
    from mensetsu.data.store.audit import COMMAND_LINE

    Platforms(open_home()).remove(COMMAND_LINE, platform)


@app.command()
def courses(as_json: Json = False) -> None:
    """List the courses that anyone has launched from, with the state of their grades."""
    from mensetsu.admin.lms.courses import Courses

    for each in (found := Courses(open_home()).everyone()):
        _print_course(each, as_json)
    if not found:
        tell("No course yet. One is listed once someone has launched the test from it.")


@app.command()
def link(
    course: CourseId,
    sitting: Annotated[str, typer.Argument(help="The sitting's id, or `none` to unlink the course.")],
    id_from: Annotated[Literal["number", "email"] | None, typer.Option(help="What the roster's ids are.")] = None,
    add_on_launch: Annotated[bool | None, typer.Option(help="Add a learner who is not on the roster.")] = None,
    send_grades: Annotated[bool | None, typer.Option(help="Send released results to the gradebook.")] = None,
    as_json: Json = False,
) -> None:
    """Link a course to a sitting."""
    from mensetsu.admin.lms.courses import Courses, LinkChange
    from mensetsu.data.store.audit import COMMAND_LINE

    options = {"id_from": id_from, "add_on_launch": add_on_launch, "send_grades": send_grades}
    given = {name: value for name, value in options.items() if value is not None}
    change = checked(LinkChange, sitting_id=None if sitting == "none" else sitting, **given)
    _print_course(Courses(open_home()).link(COMMAND_LINE, course, change), as_json)


@app.command()
def roster(course: CourseId, dry_run: DryRun = False, as_json: Json = False) -> None:
    """Add a course's learners to its sitting's roster. The platform checks our key, so the server must be running."""
    from mensetsu.admin.lms.members import take_roster
    from mensetsu.data.store.audit import COMMAND_LINE

    taken = take_roster(open_home(), COMMAND_LINE, course, dry_run)
    line = f"{taken.learners} learners: {taken.added} new, of whom {taken.without_id} came without an id."
    clashes = f" Left out, since another user has their id: {', '.join(taken.clashes)}" if taken.clashes else ""
    _print(taken, line + clashes + (" Nothing was changed." if dry_run else ""), as_json)


@app.command()
def grades(course: CourseId, as_json: Json = False) -> None:
    """Have the server send all of a course's released results again."""
    from mensetsu.admin.lms.courses import Courses
    from mensetsu.data.store.audit import COMMAND_LINE

    _print_course(Courses(open_home()).send_again(COMMAND_LINE, course), as_json)


@app.command("sign-on")
def sign_on(
    label: Annotated[str, typer.Argument(help="What staff call the provider.")],
    issuer: Given,
    client_id: Given,
    as_json: Json = False,
) -> None:
    """Set up single sign-on for staff. The client's secret is typed at a prompt, or piped in as one line."""
    from mensetsu.admin.accounts.sign_on import ProviderChange, SignOn
    from mensetsu.data.store.audit import COMMAND_LINE

    secret = read_secret("Client secret") or None
    change = checked(ProviderChange, label=label, issuer=issuer, client_id=client_id, client_secret=secret)
    provider = SignOn(open_home(create=True)).set_provider(COMMAND_LINE, change)
    _print(provider, f"Staff can sign in with {provider.label}.", as_json)


@app.command("no-sign-on")
def no_sign_on() -> None:
    """Stop single sign-on. Passwords and API tokens go on working."""
    from mensetsu.admin.accounts.sign_on import SignOn
    from mensetsu.data.store.audit import COMMAND_LINE

    SignOn(open_home()).remove_provider(COMMAND_LINE)
