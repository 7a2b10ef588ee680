"""The secrets that stand for a member of staff. Only their hashes are stored."""

from __future__ import annotations

import secrets
from datetime import datetime, timedelta
from enum import StrEnum

from sqlalchemy import Column, ColumnElement, Connection, ForeignKey, String, Table, or_

from mensetsu.data.clock import now
from mensetsu.data.records import Record
from mensetsu.data.store.database import Moment, hashed, metadata

credentials = Table(
    "credentials",
    metadata,
    Column("id", String, primary_key=True),
    Column("secret_hash", String, nullable=False, unique=True),
    Column("user_id", String, ForeignKey("users.id"), nullable=False, index=True),
    Column("kind", String, nullable=False),
    Column("label", String, nullable=False),
    Column("created_at", Moment, nullable=False),
    Column("expires_at", Moment),
    Column("last_used_at", Moment),
)


class Kind(StrEnum):
    TOKEN = "token"
    COOKIE = "cookie"
    INVITATION = "invitation"
    """Sets a password, once."""
    BROWSER = "browser"
    """Opens nothing. It marks a browser that has signed in before, which others' wrong guesses do not lock out."""


LIFETIMES = {Kind.COOKIE: timedelta(hours=12), Kind.INVITATION: timedelta(days=7), Kind.BROWSER: timedelta(days=365)}


class Token(Record):
    id: str
    label: str
    created_at: datetime
    last_used_at: datetime | None = None


class NewToken(Token):
    token: str


def grant(connection: Connection, user_id: str, kind: Kind, label: str = "") -> NewToken:
    new = NewToken(id=secrets.token_hex(8), label=label, created_at=now(), token=secrets.token_hex(24))
    expires_at = new.created_at + LIFETIMES[kind] if kind in LIFETIMES else None
    withdraw(connection, user_id, credentials.c.expires_at < new.created_at)
    values = {"secret_hash": hashed(new.token), "user_id": user_id, "kind": kind, "expires_at": expires_at}
    connection.execute(credentials.insert().values(**new.model_dump(exclude={"token"}), **values))
    return new


def withdraw(connection: Connection, user_id: str, *which: ColumnElement[bool]) -> int:
    return connection.execute(credentials.delete().where(credentials.c.user_id == user_id, *which)).rowcount


def of_kind(*kinds: Kind) -> ColumnElement[bool]:
    return credentials.c.kind.in_(kinds)


def opened_by(secret: str, *kinds: Kind) -> ColumnElement[bool]:
    current = or_(credentials.c.expires_at.is_(None), credentials.c.expires_at > now())
    return (credentials.c.secret_hash == hashed(secret)) & of_kind(*kinds) & current
