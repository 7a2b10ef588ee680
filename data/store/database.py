"""The connection, and bringing the schema up to date."""

from __future__ import annotations

import hashlib
from contextlib import AbstractContextManager, closing
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from filelock import FileLock
from sqlalchemy import URL, Connection, DateTime, Dialect, MetaData, Table, TypeDecorator, create_engine, event
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import SQLAlchemyError

from mensetsu.data.errors import InputError

PATIENCE = "busy_timeout=30000"

metadata = MetaData()


def now() -> datetime:
    return datetime.now(UTC)


def hashed(token: str) -> str:
    """Tokens are long and random, so a quick hash is enough."""
    return hashlib.sha256(token.encode()).hexdigest()


def upsert(connection: Connection, table: Table) -> sqlite.Insert | postgresql.Insert:
    """An insert that can say what to do on a conflict."""
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)


class Moment(TypeDecorator[datetime]):
    """A time in UTC. SQLite forgets the zone."""

    impl = DateTime(timezone=True)
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value.astimezone(UTC) if value else None

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value.replace(tzinfo=value.tzinfo or UTC).astimezone(UTC) if value else None


def _set_up_sqlite(connection: Any, _: Any) -> None:
    connection.isolation_level = None  # Transactions are begun in `_begin_sqlite`.
    for pragma in (PATIENCE, "journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _begin_sqlite(connection: Connection) -> None:
    connection.exec_driver_sql("BEGIN IMMEDIATE" if connection.get_execution_options().get("writes") else "BEGIN")


class Database:
    def __init__(self, home: Path, url: str | None = None) -> None:
        try:
            home.mkdir(mode=0o700, parents=True, exist_ok=True)
            self.engine = create_engine(url or URL.create("sqlite", database=str(home / "mensetsu.db")))
            if self.engine.dialect.name == "sqlite":
                event.listen(self.engine, "connect", _set_up_sqlite)
                event.listen(self.engine, "begin", _begin_sqlite)
            with FileLock(home / "migrate.lock"), self.write() as connection:
                config = Config(attributes={"connection": connection})
                config.set_main_option("script_location", "mensetsu.data.store:migrations")
                command.upgrade(config, "head")
        except CommandError as error:
            raise InputError(f"the database was written by a newer version of mensetsu: {error}") from error
        except (OSError, ImportError, SQLAlchemyError) as error:
            where = "MENSETSU_DATABASE_URL" if url else home
            raise InputError(f"the database at {where} cannot be opened: {str(error).splitlines()[0]}") from error

    def read(self) -> AbstractContextManager[Connection]:
        return self.engine.begin()

    def write(self) -> AbstractContextManager[Connection]:
        return self.engine.execution_options(writes=True).begin()

    def forget(self) -> bool:
        """Empty SQLite's write-ahead log, which still holds deleted rows. False if a long reader is in the way."""
        if self.engine.dialect.name != "sqlite":
            return True
        with closing(self.engine.raw_connection()) as connection:
            cursor = connection.cursor()
            # Writers wait for as long as this does, so it must not.
            cursor.execute("PRAGMA busy_timeout=200")
            try:
                cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
                return not cursor.fetchall()[0][0]
            finally:
                cursor.execute(f"PRAGMA {PATIENCE}")
