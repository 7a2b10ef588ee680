"""A database's rows as plain JSON values, which load into SQLite or PostgreSQL alike.

The tables are read from the database and not from the code, so the rows of any revision load: migrate an empty
database to that revision, load them, and migrate on.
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
ROWS_AT_ONCE = 200


def tables(connection: Connection) -> list[Table]:
    """Each after those that it refers to."""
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
    """Each table's name with a batch of its rows, in an order that `Loader` takes."""
    for table in tables(connection):
        # As text, JSON's null stays apart from SQL's NULL, which queries tell apart.
        columns = [cast(each, Text).label(each.name) if isinstance(each.type, JSON) else each for each in table.c]
        query = select(*columns).order_by(*table.primary_key).execution_options(yield_per=ROWS_AT_ONCE)
        for batch in connection.execute(query).mappings().partitions():
            yield table.name, [{name: _plain(value) for name, value in row.items()} for row in batch]


class Fingerprint(NamedTuple):
    rows: int
    digest: int


def fingerprint(connection: Connection) -> Fingerprint:
    """The same for the same rows on either database. It is a sum, since each has its own order."""
    documents = {table.name: [c.name for c in table.c if isinstance(c.type, JSON)] for table in tables(connection)}
    count = digest = 0
    for name, batch in dump(connection):
        for row in batch:
            row |= {each: json_text(json.loads(row[each])) for each in documents[name] if row[each] is not None}
            text = json.dumps([name, storable(row)], sort_keys=True)
            count, digest = count + 1, digest + int.from_bytes(hashlib.sha256(text.encode()).digest())
    return Fingerprint(count, digest)


class Loader:
    """Fills an empty database, in the caller's transaction."""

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
        """Move PostgreSQL's counters past the loaded rows, and migrate to this version's schema."""
        for table in self._tables.values() if self._connection.dialect.name == "postgresql" else ():
            for column in (each for each in table.primary_key if isinstance(each.type, Integer)):
                counter = func.pg_get_serial_sequence(table.name, column.name)
                self._connection.execute(select(func.setval(counter, func.max(column))))
        command.upgrade(self._config, "head")
