"""A test of whether the database takes a write, which leaves no row behind."""

import secrets

from sqlalchemy import Column, Connection, LargeBinary, Table

from mensetsu.data.store.database import metadata

PROBE_BYTES = 8_000
"""This is more than a page holds, so it does not fit in the gaps of a database that is full."""

probes = Table("probes", metadata, Column("content", LargeBinary, nullable=False))


def probe(connection: Connection) -> None:
    """Insert a row and delete it, in the caller's transaction."""
    connection.execute(probes.insert().values(content=secrets.token_bytes(PROBE_BYTES)))
    connection.execute(probes.delete())
