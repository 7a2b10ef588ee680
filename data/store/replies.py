"""The replies to recent staff requests, kept for a short while so that a request that is sent again is done only once.

A reply may hold names, codes or a token. It is encrypted under the caller's own key, of which only a hash is stored.
"""

from __future__ import annotations

import base64
import hashlib
from datetime import timedelta
from typing import NamedTuple

from cryptography.fernet import Fernet
from sqlalchemy import Column, LargeBinary, String, Table, select

from mensetsu.data.clock import now
from mensetsu.data.store.database import Database, UtcDateTime, hashed, metadata

KEPT_FOR = timedelta(hours=24)

replies = Table(
    "replies",
    metadata,
    Column("key_hash", String, primary_key=True),
    Column("created_at", UtcDateTime, nullable=False, index=True),
    Column("sealed", LargeBinary),
)


class EarlierRequest(NamedTuple):
    """A request that came before with the same key."""

    reply: bytes | None
    """The body of its reply, or None if it is still running or its process died."""


def _cipher(key: str) -> Fernet:
    return Fernet(base64.urlsafe_b64encode(hashlib.sha256(f"reply {key}".encode()).digest()))


class Replies:
    """Stores replies by the key of their request."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def claim(self, key: str) -> EarlierRequest | None:
        """Record that a request has begun, and return None. If its key is known already, return that request."""
        with self._database.write("replies") as connection:
            connection.execute(replies.delete().where(replies.c.created_at < now() - KEPT_FOR))
            if row := connection.execute(select(replies.c.sealed).where(replies.c.key_hash == hashed(key))).first():
                return EarlierRequest(row.sealed and _cipher(key).decrypt(row.sealed))
            connection.execute(replies.insert().values(key_hash=hashed(key), created_at=now()))
        return None

    def keep(self, key: str, reply: bytes) -> None:
        """Store the reply to a claimed request that succeeded."""
        own = replies.update().where(replies.c.key_hash == hashed(key))
        with self._database.write("replies") as connection:
            connection.execute(own.values(sealed=_cipher(key).encrypt(reply)))

    def release(self, key: str) -> None:
        """Forget a claimed request that was refused, so that it can be tried again."""
        with self._database.write("replies") as connection:
            connection.execute(replies.delete().where(replies.c.key_hash == hashed(key)))
