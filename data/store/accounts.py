"""Stores staff accounts. An account is disabled rather than deleted, since ratings and the audit log refer to it."""

from __future__ import annotations

import unicodedata
from datetime import datetime, timedelta
from enum import StrEnum

from sqlalchemy import Boolean, Column, Connection, String, Table, func, select, true

from mensetsu.data.clock import now
from mensetsu.data.errors import NotFoundError
from mensetsu.data.records import Record
from mensetsu.data.store.credentials import Kind, Token, credentials, of_kind, opened_by
from mensetsu.data.store.database import Database, UtcDateTime, hashed, metadata
from mensetsu.data.store.portable import ByCodePoint

FIRST_TOKEN = "mensetsu user add"
"""The label of the API token that `mensetsu user add` issues."""
SETUP_TOKEN = "mensetsu serve --first-admin"
"""The label of the token that the server prints for the first admin. It may have gone into a log."""
PRINTED_TOKENS = (FIRST_TOKEN, SETUP_TOKEN)
LAST_USED_INTERVAL = timedelta(hours=1)
"""A token's `last_used_at` is updated at most this often, so that most requests need no write."""

users = Table(
    "users",
    metadata,
    Column("id", String, primary_key=True),
    Column("name", String, nullable=False, unique=True),
    Column("role", String, nullable=False),
    Column("password_hash", String),
    Column("disabled", Boolean, nullable=False),
    Column("created_at", UtcDateTime, nullable=False),
    Column("all_sittings", Boolean, nullable=False, server_default=true()),
    # For single sign-on: the address that an admin entered, and a hash of the issuer and subject that first proved it.
    Column("email", String, index=True, unique=True),
    Column("identity", String, index=True, unique=True),
)
INVITED_AT = select(func.max(credentials.c.created_at)).where(
    credentials.c.user_id == users.c.id, of_kind(Kind.INVITATION)
)
ACCOUNTS = select(
    users,
    users.c.password_hash.is_not(None).label("has_password"),
    users.c.identity.is_not(None).label("single_sign_on"),
    INVITED_AT.scalar_subquery().label("invited_at"),
)


class Role(StrEnum):
    """What a member of staff may do. The roles are listed from the most to the least that they may see."""

    ADMIN = "admin"
    EXAMINER = "examiner"
    TEACHER = "teacher"


class User(Record):
    """A member of staff."""

    name: str
    role: Role


class Account(User):
    """A member of staff, with the stored details of their account."""

    id: str
    disabled: bool
    has_password: bool
    all_sittings: bool
    """Whether, as an examiner, they see every sitting and not only those that they are given."""
    email: str | None
    """The address by which single sign-on first recognises them."""
    single_sign_on: bool
    """Whether the account is tied to an identity at the single sign-on provider."""
    invited_at: datetime | None
    """When the invitation that they have yet to use was made."""
    created_at: datetime


def id_of(name: str) -> str:
    """Derive an account's id from its name, ignoring case and character width so that no two names look alike."""
    folded = " ".join(unicodedata.normalize("NFKC", name).casefold().split())
    return hashed(folded.encode(errors="replace").decode())[:32]


def folded_email(address: str) -> str:
    """Return an address in lower case. One with other letters than ASCII's is kept, lest it become a look-alike."""
    return address.lower() if address.isascii() else address


def accounts_by_id(connection: Connection) -> dict[str, Account]:
    rows = connection.execute(ACCOUNTS).mappings()
    return {row["id"]: Account.model_validate(row) for row in rows}


class Accounts:
    """Looks up staff accounts and their API tokens."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def everyone(self) -> list[Account]:
        with self._database.read() as connection:
            rows = connection.execute(ACCOUNTS.order_by(ByCodePoint(users.c.name))).mappings()
            return [Account.model_validate(row) for row in rows]

    def named(self, name: str) -> Account:
        with self._database.read() as connection:
            row = connection.execute(ACCOUNTS.where(users.c.id == id_of(name))).mappings().first()
        if not row:
            raise NotFoundError(f"name: there is no account called {name!r}", "no_account")
        return Account.model_validate(row)

    def holder(self, secret: str, kind: Kind = Kind.TOKEN) -> User | None:
        """Return the enabled user whom a token or other secret belongs to, or None. Record an API token's use."""
        query = select(users.c.name, users.c.role, credentials.c.id, credentials.c.last_used_at).join(credentials)
        with self._database.read() as connection:
            row = connection.execute(query.where(opened_by(secret, kind), ~users.c.disabled)).first()
        if row and kind is Kind.TOKEN and (not row.last_used_at or now() - row.last_used_at > LAST_USED_INTERVAL):
            with self._database.write() as connection:
                connection.execute(credentials.update().where(credentials.c.id == row.id).values(last_used_at=now()))
        return User(name=row.name, role=row.role) if row else None

    def tokens(self, name: str) -> list[Token]:
        query = select(credentials).where(credentials.c.user_id == id_of(name), of_kind(Kind.TOKEN))
        with self._database.read() as connection:
            rows = connection.execute(query.order_by(credentials.c.created_at)).mappings()
            return [Token.model_validate(row) for row in rows]
