"""Staff credentials: API tokens, sign-in cookies and invitations. Only their hashes are stored."""

from __future__ import annotations

import secrets
from datetime import datetime, timedelta
from enum import StrEnum

from sqlalchemy import Column, ColumnElement, Connection, ForeignKey, String, Table, or_

from mensetsu.data.clock import now
from mensetsu.data.records import Record
from mensetsu.data.store.database import UtcDateTime, hashed, metadata

credentials = Table(
    "credentials",
    metadata,
    Column("id", String, primary_key=True),
    Column("secret_hash", String, nullable=False, unique=True),
    Column("user_id", String, ForeignKey("users.id"), nullable=False, index=True),
    Column("kind", String, nullable=False),
    Column("label", String, nullable=False),
    Column("created_at", UtcDateTime, nullable=False),
    Column("expires_at", UtcDateTime),
    Column("last_used_at", UtcDateTime),
)


class Kind(StrEnum):
    """The kind of a staff credential."""

    TOKEN = "token"
    COOKIE = "cookie"
    INVITATION = "invitation"
    """A single-use secret that lets its holder set a password."""
    BROWSER = "browser"
    """A marker for a browser that has signed in before, which grants no access.

    Other people's wrong passwords do not lock that browser out.
    """


LIFETIMES = {Kind.COOKIE: timedelta(hours=12), Kind.INVITATION: timedelta(days=7), Kind.BROWSER: timedelta(days=365)}


class Token(Record):
    """The details of a credential, without its secret."""

    id: str
    label: str
    created_at: datetime
    last_used_at: datetime | None = None


class NewToken(Token):
    """A credential that was just created, with its secret. The secret cannot be retrieved later."""

    token: str


def grant(connection: Connection, user_id: str, kind: Kind, label: str = "") -> NewToken:
    """Create a credential for a user, and delete their expired ones."""
    new = NewToken(id=secrets.token_hex(8), label=label, created_at=now(), token=secrets.token_hex(24))
    expires_at = new.created_at + LIFETIMES[kind] if kind in LIFETIMES else None
    withdraw(connection, user_id, credentials.c.expires_at < new.created_at)
    values = {"secret_hash": hashed(new.token), "user_id": user_id, "kind": kind, "expires_at": expires_at}
    connection.execute(credentials.insert().values(**new.model_dump(exclude={"token"}), **values))
    return new


def withdraw(connection: Connection, user_id: str, *which: ColumnElement[bool]) -> int:
    """Delete the user's credentials that meet all the conditions in `which`, and return how many there were."""
    return connection.execute(credentials.delete().where(credentials.c.user_id == user_id, *which)).rowcount


def of_kind(*kinds: Kind) -> ColumnElement[bool]:
    return credentials.c.kind.in_(kinds)


def opened_by(secret: str, *kinds: Kind) -> ColumnElement[bool]:
    """Return an SQL condition that selects the unexpired credential with this secret and one of these kinds."""
    current = or_(credentials.c.expires_at.is_(None), credentials.c.expires_at > now())
    return (credentials.c.secret_hash == hashed(secret)) & of_kind(*kinds) & current
