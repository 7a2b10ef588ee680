"""The LTI 1.3 platforms that an admin has registered, and the key with which this server signs its requests to them."""

from __future__ import annotations

import re
import secrets
from typing import Annotated, Any

from joserfc.jwk import RSAKey
from pydantic import AfterValidator, ConfigDict, Field, StrictBool, StringConstraints, ValidationError
from sqlalchemy import Connection, select

from mensetsu.admin.accounts.remote import Url, origin_of
from mensetsu.admin.edits import Seen, require_unchanged
from mensetsu.data.errors import ConflictError, InputError, NotFoundError, describe
from mensetsu.data.records import Record
from mensetsu.data.store import Store
from mensetsu.data.store.audit import record
from mensetsu.data.store.courses import delete_platform
from mensetsu.data.store.schema.campus_tables import platforms, tool_keys
from mensetsu.data.terms import NO_NUL, Name

KEY_BITS, MAX_PLATFORMS, MAX_ORIGINS = 2048, 20, 5
PLAIN_ORIGIN = re.compile(r"https?://([a-z0-9._-]{1,100}|\[::1\])(:\d+)?")
"""An origin that stands for itself in a Content-Security-Policy, with no wildcard or separator in it."""


def _origin(address: str) -> str:
    if not PLAIN_ORIGIN.fullmatch(origin := origin_of(address)):
        raise InputError("give one site, such as https://moodle.example.edu", "not_origin")
    return origin


Identifier = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=255, pattern=NO_NUL)]
Deployments = Annotated[list[Identifier], Field(min_length=1, max_length=100)]
Origins = Annotated[list[Annotated[Url, AfterValidator(_origin)]], Field(max_length=MAX_ORIGINS)]


class Registration(Record):
    """What a platform shows its admin once the tool has been added to it."""

    model_config = ConfigDict(extra="forbid")

    name: Name
    issuer: Url
    client_id: Identifier
    deployment_ids: Deployments
    auth_url: Url
    token_url: Url
    keys_url: Url
    audience: Identifier | None = None
    """The audience of requests for an access token, if it is not `token_url`."""
    origins: Origins = []
    """The sites that may show the test in a frame. The default is the issuer's."""
    enabled: StrictBool = True


class Platform(Registration):
    id: str


class PlatformChange(Record):
    """A change to a platform. Only the fields that are sent change. Another issuer is another platform."""

    model_config = ConfigDict(extra="forbid")

    name: Name | None = None
    client_id: Identifier | None = None
    deployment_ids: Deployments | None = None
    auth_url: Url | None = None
    token_url: Url | None = None
    keys_url: Url | None = None
    audience: Identifier | None = None
    origins: Origins | None = None
    enabled: StrictBool | None = None
    seen: Seen = {}


def platforms_in(connection: Connection) -> list[Platform]:
    rows = connection.execute(select(platforms).order_by(platforms.c.id)).mappings()
    return sorted(map(Platform.model_validate, rows), key=lambda each: each.name)


def platform_in(connection: Connection, platform_id: str) -> Platform:
    if not (row := connection.execute(select(platforms).where(platforms.c.id == platform_id)).mappings().first()):
        raise NotFoundError("there is no platform with this id", "no_platform")
    return Platform.model_validate(row)


def _checked(connection: Connection, values: dict[str, Any]) -> Platform:
    try:
        new = Platform.model_validate(values | {"origins": values["origins"] or [values["issuer"]]})
    except ValidationError as error:
        raise InputError(describe(error), "field_invalid") from None
    for other in platforms_in(connection):
        if other.id != new.id and (other.issuer, other.client_id) == (new.issuer, new.client_id):
            raise ConflictError(f"client_id: {other.name} already has this one", "platform_taken", name=other.name)
    return new


class Platforms:
    """Registers, changes and removes platforms. `by` is the actor to name in the audit log."""

    def __init__(self, store: Store) -> None:
        self._database = store.database

    def everyone(self) -> list[Platform]:
        with self._database.read() as connection:
            return platforms_in(connection)

    def get(self, platform_id: str) -> Platform:
        with self._database.read() as connection:
            return platform_in(connection, platform_id)

    def add(self, by: str, registration: Registration) -> Platform:
        with self._database.write() as connection:
            if len(platforms_in(connection)) >= MAX_PLATFORMS:
                message = f"there may be at most {MAX_PLATFORMS} platforms: remove one first"
                raise ConflictError(message, "too_many_platforms", limit=MAX_PLATFORMS)
            new = _checked(connection, {"id": secrets.token_hex(6), **dict(registration)})
            connection.execute(platforms.insert(), dict(new))
            record(connection, by, "platform.add", platform=new.id, issuer=new.issuer[:500])
        return new

    def change(self, by: str, platform_id: str, change: PlatformChange) -> Platform:
        wanted = change.model_dump(exclude_unset=True, exclude={"seen"})
        with self._database.write() as connection:
            require_unchanged(change.seen, old := dict(platform_in(connection, platform_id)), wanted)
            new = _checked(connection, old | wanted)
            if changed := [name for name, value in new if value != old[name]]:
                connection.execute(platforms.update().where(platforms.c.id == platform_id), dict(new))
                record(connection, by, "platform.change", platform=platform_id, fields=changed)
        return new

    def remove(self, by: str, platform_id: str, seen: Seen | None = None) -> None:
        """Remove a platform and its courses. Their candidates, and the grades that were sent, stay."""
        with self._database.write() as connection:
            require_unchanged(seen or {}, dict(platform_in(connection, platform_id)))
            delete_platform(connection, platform_id)
            record(connection, by, "platform.remove", platform=platform_id)

    def tool_key(self) -> RSAKey:
        """Return this installation's private key, which is made when it is first needed."""
        query = select(tool_keys.c.private_jwk)
        with self._database.read() as connection:
            stored = connection.scalar(query)
        if not stored:
            new = RSAKey.generate_key(KEY_BITS, {"use": "sig", "alg": "RS256"}, auto_kid=True)
            with self._database.write() as connection:
                if not (stored := connection.scalar(query)):
                    stored = new.as_dict(private=True)
                    connection.execute(tool_keys.insert().values(id=new.kid, private_jwk=stored))
        return RSAKey.import_key(stored)
