"""Small reads that every rating makes, from an open store or from a home whose store is not open."""

from __future__ import annotations

import os
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from sqlalchemy import Connection, Engine, NullPool, Table, inspect
from sqlalchemy.exc import SQLAlchemyError

from mensetsu.data.errors import UnavailableError
from mensetsu.data.store.address import database_address, engine_at, is_sqlite, reason, shown

T = TypeVar("T")


def look_up(engine: Engine, read: Callable[[Connection], T]) -> T:
    """Return what `read` finds. This takes no place among the store's readers, since its caller often holds one."""
    try:
        with engine.connect() as connection:
            return read(connection)
    except SQLAlchemyError as error:
        name = f"the database at {shown(engine.url)}"
        raise UnavailableError(f"{name} failed: {reason(engine.url, error)}") from error


def look_up_at(home: Path, database_url: str | None, table: Table, read: Callable[[Connection], T]) -> T | None:
    """Return what `read` finds in a home's database, or None if that lacks `table`. Nothing is created or migrated."""
    url = database_address(home, database_url)
    if is_sqlite(url):
        if not (path := Path(str(url.database))).is_file():
            return None
        if not (os.access(path.parent, os.W_OK) or Path(f"{path}-wal").exists()):
            # SQLite could not create the index of its log here. With no log, the file holds everything.
            url = url.set(database=path.as_uri(), query={"uri": "true", "immutable": "1"})
    return look_up(
        engine_at(url, poolclass=NullPool),
        lambda connection: read(connection) if inspect(connection).has_table(table.name) else None,
    )
