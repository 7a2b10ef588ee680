"""Dumps a database's rows as plain JSON values, and loads them into either SQLite or PostgreSQL.

The tables are reflected from the database rather than taken from the code, so a dump of any schema revision loads:
migrate an empty database to that revision, load the rows, and then migrate to the latest.
"""

from __future__ import annotations

import base64
import hashlib
import json
from collections.abc import Iterator, Sequence
from datetime import UTC, date, datetime
from typing import Any, NamedTuple

from alembic import command
from sqlalchemy import (
    JSON,
    Column,
    Connection,
    Date,
    DateTime,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    cast,
    func,
    select,
)

from mensetsu.data.store.database import migrations
from mensetsu.data.store.portable import json_text, storable

Rows = list[dict[str, Any]]
ROWS_PER_BATCH = 200


def tables(connection: Connection) -> list[Table]:
    """Return the database's tables, each after the tables that its foreign keys refer to."""
    found = MetaData()
    found.reflect(connection)
    return [table for table in found.sorted_tables if table.name != "alembic_version"]


def has_rows(connection: Connection) -> bool:
    return any(connection.execute(select(each).limit(1)).first() for each in tables(connection))


def _plain(value: Any) -> Any:
    if isinstance(value, datetime):
        return value.replace(tzinfo=value.tzinfo or UTC).astimezone(UTC).isoformat()
    if isinstance(value, date):
        return value.isoformat()
    return base64.b64encode(value).decode() if isinstance(value, bytes) else value


def _typed(column: Column[Any], value: Any) -> Any:
    if value is None:
        return None
    if isinstance(column.type, JSON):
        return JSON.NULL if value == "null" else json.loads(value)
    if isinstance(column.type, DateTime | Date):
        return (datetime if isinstance(column.type, DateTime) else date).fromisoformat(value)
    return base64.b64decode(value) if isinstance(column.type, LargeBinary) else value


def dump(connection: Connection) -> Iterator[tuple[str, Rows]]:
    """Yield every table's rows in batches, as (table name, rows), in an order that `Loader` can insert."""
    for table in tables(connection):
        # Read JSON columns as text to keep JSON null distinct from SQL NULL, since queries treat them differently.
        columns = [cast(each, Text).label(each.name) if isinstance(each.type, JSON) else each for each in table.c]
        query = select(*columns).order_by(*table.primary_key).execution_options(yield_per=ROWS_PER_BATCH)
        for batch in connection.execute(query).mappings().partitions():
            yield table.name, [{name: _plain(value) for name, value in row.items()} for row in batch]


class Fingerprint(NamedTuple):
    """The number of rows in a database, and a checksum of their contents."""

    rows: int
    digest: int


def fingerprint(connection: Connection) -> Fingerprint:
    """Return a checksum of all rows that is the same on SQLite and PostgreSQL.

    It is a sum of the rows' hashes, because the two databases order rows differently.
    """
    documents = {table.name: [c.name for c in table.c if isinstance(c.type, JSON)] for table in tables(connection)}
    count = digest = 0
    for name, batch in dump(connection):
        for row in batch:
            row |= {each: json_text(json.loads(row[each])) for each in documents[name] if row[each] is not None}
            text = json.dumps([name, storable(row)], sort_keys=True)
            count, digest = count + 1, digest + int.from_bytes(hashlib.sha256(text.encode()).digest())
    return Fingerprint(count, digest)


class Loader:
    """Loads dumped rows into an empty database, in the caller's transaction. `dumped_at` is the dump's revisions."""

    def __init__(self, connection: Connection, dumped_at: Sequence[str]) -> None:
        self._connection = connection
        self._config = migrations(connection)
        for revision in dumped_at:
            command.upgrade(self._config, revision)
        self._tables = {table.name: table for table in tables(connection)}
        for column in (each for table in self._tables.values() for each in table.c):
            if isinstance(column.type, JSON):
                column.type = JSON(none_as_null=True)

    def add(self, name: str, rows: Rows) -> None:
        table = self._tables[name]
        typed = [{key: _typed(table.c[key], value) for key, value in row.items()} for row in rows]
        self._connection.execute(table.insert(), typed)

    def finish(self) -> None:
        """Advance PostgreSQL's id sequences past the loaded rows, and migrate to the latest schema."""
        for table in self._tables.values() if self._connection.dialect.name == "postgresql" else ():
            for column in (each for each in table.primary_key if isinstance(each.type, Integer)):
                counter = func.pg_get_serial_sequence(table.name, column.name)
                self._connection.execute(select(func.setval(counter, func.max(column))))
        command.upgrade(self._config, "head")
