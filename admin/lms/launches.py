"""An LTI 1.3 launch: the login that a platform begins, and the signed message that ends it.

A launch works only in the browser that began its login, and only finds a learner's access code. The test's own entry
then applies every rule, as it does to a personal link.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

import httpx
from pydantic import Field, ValidationError
from sqlalchemy import Connection

from mensetsu.admin.accounts.id_tokens import verified_claims
from mensetsu.admin.accounts.remote import Url
from mensetsu.admin.lms.courses import Course, Link, course_in, not_linked
from mensetsu.admin.lms.members import Member, enrol, match
from mensetsu.admin.lms.platforms import Identifier, Platform, Platforms
from mensetsu.data.errors import InputError, NotFoundError
from mensetsu.data.records import Record
from mensetsu.data.refusals import RefusedError
from mensetsu.data.store import Store
from mensetsu.data.store.audit import CANDIDATE, record
from mensetsu.data.store.candidates import candidate_in
from mensetsu.data.store.database import hashed, upsert
from mensetsu.data.store.handshakes import Handshakes
from mensetsu.data.store.schema.campus_tables import courses
from mensetsu.data.store.sittings import sitting_in

LOGIN_PATH, LAUNCH_PATH, KEYS_PATH = (f"api/v1/lti/{name}" for name in ("login", "launch", "keys"))
CLAIM = "https://purl.imsglobal.org/spec/lti/claim/"
MAX_TITLE_CHARS = 200
LOGIN_FIELDS = ("iss", "client_id", "lti_deployment_id", "login_hint", "lti_message_hint")


class _Titled(Record):
    id: Identifier
    title: str | None = None
    label: str | None = None

    def shown(self) -> str:
        return (self.title or self.label or self.id)[:MAX_TITLE_CHARS]


class _Roster(Record):
    context_memberships_url: Url | None = None


class _Gradebook(Record):
    lineitems: Url | Literal[""] | None = None
    lineitem: Url | Literal[""] | None = None


class _Lis(Record):
    person_sourcedid: str | None = None


class _Message(Member):
    """The claims of a launch."""

    user_id: Identifier = Field(alias="sub")
    roles: list[str] = Field(alias=f"{CLAIM}roles")
    version: Literal["1.3.0"] = Field(alias=f"{CLAIM}version")
    message_type: Literal["LtiResourceLinkRequest"] = Field(alias=f"{CLAIM}message_type")
    deployment_id: Identifier = Field(alias=f"{CLAIM}deployment_id")
    resource_link: _Titled = Field(alias=f"{CLAIM}resource_link")
    context: _Titled = Field(alias=f"{CLAIM}context")
    lis: _Lis | None = Field(None, alias=f"{CLAIM}lis")
    roster: _Roster | None = Field(None, alias="https://purl.imsglobal.org/spec/lti-nrps/claim/namesroleservice")
    gradebook: _Gradebook | None = Field(None, alias="https://purl.imsglobal.org/spec/lti-ags/claim/endpoint")


class Launched(NamedTuple):
    code: str | None
    """The learner's access code, or None for anyone else, such as a teacher."""
    sitting: str | None
    """The name of the sitting that the course is linked to."""


def _message(claims: dict[str, Any], platform: Platform) -> _Message:
    try:
        message = _Message.model_validate(claims)
    except ValidationError as error:
        claim = str(error.errors()[0]["loc"][0]).rpartition("/")[2]
        raise InputError(f"id_token: its {claim} is missing or not as expected", "token_claim", claim=claim) from None
    if message.deployment_id not in platform.deployment_ids:
        problem = f"id_token: the deployment {message.deployment_id!r} is not registered"
        raise InputError(problem, "unknown_deployment", id=message.deployment_id)
    return message.model_copy(update={"lis_person_sourcedid": message.lis and message.lis.person_sourcedid})


def _note_course(connection: Connection, platform: Platform, message: _Message) -> Course:
    """Store the course's titles and the addresses of its services. One that a launch omits is kept."""
    course_id = hashed(repr((platform.id, message.deployment_id, message.context.id, message.resource_link.id)))[:16]
    gradebook = message.gradebook or _Gradebook()
    told = {
        "title": message.context.shown(),
        "activity": message.resource_link.shown(),
        "members_url": message.roster and message.roster.context_memberships_url,
        "line_items_url": gradebook.lineitems,
        "line_item_url": gradebook.lineitem,
    }
    told = {name: value for name, value in told.items() if value}
    new = {"id": course_id, "platform_id": platform.id, "link_id": message.resource_link.id, **dict(Link()), **told}
    connection.execute(upsert(connection, courses).values(new).on_conflict_do_update(index_elements=["id"], set_=told))
    return course_in(connection, course_id)


def _code_of(connection: Connection, course: Course, learner: Member) -> str:
    if not course.sitting_id:
        raise not_linked()
    found = match(connection, course, [learner])
    if found.clashes:
        raise RefusedError("id_claimed", "another user of this platform has the same id on the roster")
    if found.new and not course.add_on_launch:
        raise RefusedError("not_on_roster", "you are not on the roster of this test")
    key = enrol(connection, course, course.sitting_id, found)[learner.user_id]
    record(connection, CANDIDATE, "course.launch", course.sitting_id, key, course=course.id, added=bool(found.new))
    return candidate_in(connection, key).code


def _with_query(url: str, query: Mapping[str, str]) -> str:
    try:
        return str(httpx.URL(url).copy_merge_params(query))
    except httpx.InvalidURL:
        raise InputError("login_hint: it is too long", "launch_incomplete") from None


def login_url(address: str, fields: Mapping[str, str], **more: str) -> str:
    """Return the address that repeats a platform's login request, at the server whose base URL is `address`."""
    return _with_query(address + LOGIN_PATH, {name: fields[name] for name in LOGIN_FIELDS if name in fields} | more)


class Launches:
    """The two halves of a launch, which may reach different web processes. `browser` is its cookie's secret."""

    def __init__(self, store: Store) -> None:
        self._store, self._handshakes = store, Handshakes(store.database, "launch")

    def platform_of(self, fields: Mapping[str, str]) -> Platform:
        """Return the platform that sent a login request. Raise InputError unless it is complete and known."""
        if missing := next((name for name in ("iss", "login_hint") if not fields.get(name)), None):
            raise InputError(f"{missing}: it is missing, so open the test from its course", "launch_incomplete")
        known = [each for each in Platforms(self._store).everyone() if each.enabled and each.issuer == fields["iss"]]
        if client_id := fields.get("client_id"):
            known = [each for each in known if each.client_id == client_id]
        if len(known) > 1:
            known = [each for each in known if fields.get("lti_deployment_id") in each.deployment_ids]
        if len(known) != 1:
            raise NotFoundError("iss: no platform is registered with this issuer and client id", "unknown_platform")
        return known[0]

    def login(self, platform: Platform, fields: Mapping[str, str], address: str, browser: str) -> str:
        """Return the platform's address that will post a launch to the server whose base URL is `address`."""
        state, nonce, _ = self._handshakes.begin(browser, platform=platform.id)
        query = {
            **{"scope": "openid", "response_type": "id_token", "response_mode": "form_post", "prompt": "none"},
            **{"client_id": platform.client_id, "redirect_uri": address + LAUNCH_PATH, "state": state, "nonce": nonce},
            **{name: fields[name] for name in ("login_hint", "lti_message_hint") if name in fields},
        }
        return _with_query(platform.auth_url, query)

    def launch(self, fields: Mapping[str, str], browser: str) -> Launched:
        """Verify a launch, and note its course. Raise InputError if it is not valid, or the learner has no place."""
        if not (handshake := self._handshakes.take(fields.get("state", ""))):
            raise InputError("state: this launch has expired or has been used", "launch_used")
        if not handshake.began_in(browser):
            raise InputError("state: this launch began in another browser", "launch_elsewhere")
        if not fields.get("id_token"):
            raise InputError("id_token: the platform sent none, so sign in to it again", "launch_declined")
        if not (platform := Platforms(self._store).get(handshake.details["platform"])).enabled:
            raise RefusedError("platform_off", f"{platform.name} is switched off")
        claims = verified_claims(
            fields["id_token"], platform.keys_url, platform.issuer, platform.client_id, handshake.nonce
        )
        message = _message(claims, platform)
        # The course is kept even if this learner is refused, so that an admin can link it.
        with self._store.database.write(courses.name) as connection:
            course = _note_course(connection, platform, message)
            sitting = sitting_in(connection, course.sitting_id).name if course.sitting_id else None
        if not message.is_learner:
            return Launched(None, sitting)
        with self._store.database.write() as connection:
            return Launched(_code_of(connection, course_in(connection, course.id), message), sitting)
