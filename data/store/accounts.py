"""Staff, and the tokens that they sign in with."""

from __future__ import annotations

import secrets
from enum import StrEnum

from sqlalchemy import Column, String, Table, select

from mensetsu.data.errors import InputError
from mensetsu.data.records import Record
from mensetsu.data.store.database import Database, Moment, hashed, metadata, now

MAX_NAME_CHARS = 100

users = Table(
    "users",
    metadata,
    Column("name", String, primary_key=True),
    Column("role", String, nullable=False),
    Column("token_hash", String, nullable=False, unique=True),
    Column("created_at", Moment, nullable=False),
)


class Role(StrEnum):
    ADMIN = "admin"
    EXAMINER = "examiner"


class User(Record):
    name: str
    role: Role


class Accounts:
    def __init__(self, database: Database) -> None:
        self._database = database

    def issue(self, user: User) -> str:
        """A new token, which is never stored. It replaces any that the same name had."""
        if (
            not user.name.strip()
            or len(user.name) > MAX_NAME_CHARS
            or not user.name.replace("\u3000", " ").isprintable()
        ):
            raise InputError(f"name: give 1 to {MAX_NAME_CHARS} printable characters")
        token = secrets.token_hex(24)
        values = {"role": user.role, "token_hash": hashed(token)}
        with self._database.write() as connection:
            if not connection.execute(users.update().where(users.c.name == user.name).values(values)).rowcount:
                connection.execute(users.insert().values(name=user.name, created_at=now(), **values))
        return token

    def holder(self, token: str) -> User | None:
        with self._database.read() as connection:
            row = connection.execute(select(users).where(users.c.token_hash == hashed(token))).mappings().first()
        return User.model_validate(row) if row else None

    def everyone(self) -> list[User]:
        with self._database.read() as connection:
            return [User.model_validate(row) for row in connection.execute(select(users)).mappings()]
