"""Transactions, which behave alike on SQLite and PostgreSQL, and bringing the schema up to date."""

from __future__ import annotations

import hashlib
import zlib
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from alembic.util import CommandError
from filelock import FileLock, Timeout
from sqlalchemy import Connection, DateTime, Dialect, MetaData, Table, TypeDecorator, event
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import InterfaceError, InternalError, OperationalError, SQLAlchemyError

from mensetsu.data.errors import InputError, UnavailableError
from mensetsu.data.store.address import database_address, engine_at, is_sqlite, reason, shown
from mensetsu.data.store.gate import PATIENCE_S, Gate

PATIENCE = f"busy_timeout={PATIENCE_S * 1000}"
DURABLE = ("synchronous=FULL", "fullfsync=ON")
READERS, WRITERS = 8, 8
"""Of one process at once, each with a connection. SQLite takes one writer."""
WHOLE, PART = zlib.crc32(b"mensetsu"), zlib.crc32(b"mensetsu part") // 2
"""The keys of PostgreSQL's advisory locks."""

metadata = MetaData()


def hashed(token: str) -> str:
    """Tokens are long and random, so a quick hash is enough."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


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
    connection.isolation_level = None  # Transactions are begun by `begin_reading` and `begin_writing`.
    for pragma in (PATIENCE, "journal_mode=WAL", *DURABLE, "foreign_keys=ON", "secure_delete=ON"):
        connection.execute(f"PRAGMA {pragma}")


def begin_reading(connection: Connection) -> None:
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN")
    else:
        connection.execution_options(isolation_level="REPEATABLE READ")


def begin_writing(connection: Connection, part: str | None = None, patience_s: int = PATIENCE_S) -> None:
    """PostgreSQL is given SQLite's single writer, but for those who each keep to a part. 0 is patience without end."""
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        return
    # Under a stricter level, the snapshot would date from before the wait for the lock.
    connection.execution_options(isolation_level="READ COMMITTED")
    # The second frees the lock of a process that hangs, or whose machine has gone.
    limits = ("lock_timeout", "idle_in_transaction_session_timeout")
    steps = [f"set_config('{name}', '{patience_s}s', true)" for name in limits]
    if part is None:
        steps.append(f"pg_advisory_xact_lock({WHOLE})")
    else:
        own = int(hashed(part)[:7], 16)
        steps += [f"pg_advisory_xact_lock_shared({WHOLE})", f"pg_advisory_xact_lock({PART}, {own})"]
    connection.exec_driver_sql(f"SELECT {', '.join(steps)}")


def migrations(connection: Connection | None = None) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "mensetsu.data.store:migrations")
    return config


def revisions(connection: Connection) -> tuple[str, ...]:
    return MigrationContext.configure(connection).get_current_heads()


class Database:
    def __init__(self, home: Path, url: str | None = None) -> None:
        self.url = database_address(home, url)
        self._name, writers = f"the database at {shown(self.url)}", 1 if is_sqlite(self.url) else WRITERS
        self._readers, self._writers = Gate(READERS, self._name), Gate(writers, self._name)
        self._file_lock = FileLock(home / "write.lock", PATIENCE_S, poll_interval=0.005)
        # The gates do the waiting, so the pool never has to.
        self.engine = engine_at(
            self.url, pool_size=READERS + writers, max_overflow=-1, pool_pre_ping=not is_sqlite(self.url)
        )
        if is_sqlite(self.url):
            event.listen(self.engine, "connect", _set_up_sqlite)
        try:
            home.mkdir(mode=0o700, parents=True, exist_ok=True)
            with FileLock(home / "migrate.lock"):
                self._migrate()
        except (CommandError, OSError, SQLAlchemyError) as error:
            self.engine.dispose()
            if isinstance(error, CommandError):
                raise InputError(f"the database was written by a newer version of mensetsu: {error}") from None
            where = f"MENSETSU_DATABASE_URL: {self._name}" if url else f"the database at {home}"
            raise InputError(f"{where} cannot be opened: {reason(self.url, error)}") from None

    def _migrate(self) -> None:
        """Of several processes that start at once, one migrates, and the others then find nothing to do."""
        latest = set(ScriptDirectory.from_config(migrations()).get_heads())
        with self.engine.connect() as connection:
            if set(revisions(connection)) == latest:
                return
        with self.engine.connect() as connection:
            begin_writing(connection, patience_s=0)
            command.upgrade(migrations(connection), "head")
            connection.commit()

    @contextmanager
    def _writing(self) -> Iterator[None]:
        """Before 3.51.3, SQLite can lose rows if one connection empties its log just as another commits."""
        with self._writers.passed():
            try:
                with self._file_lock if is_sqlite(self.url) else nullcontext():
                    yield
            except Timeout:
                raise UnavailableError(f"{self._name} has been busy for {PATIENCE_S} s") from None

    @contextmanager
    def _transaction(self, turn: AbstractContextManager[None]) -> Iterator[Connection]:
        with turn:
            try:
                with self.engine.connect() as connection:
                    yield connection
                    connection.commit()
            except (OperationalError, InterfaceError, InternalError) as error:
                raise UnavailableError(f"{self._name} failed: {reason(self.url, error)}") from error

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """Every query sees the database as the first did, and no writer waits for it."""
        with self._transaction(self._readers.passed()) as connection:
            begin_reading(connection)
            yield connection

    @contextmanager
    def write(self, part: str | None = None) -> Iterator[Connection]:
        """No other write runs meanwhile, in any process.

        One that keeps to the rows of a part, such as a session, may name it. On PostgreSQL it then runs beside those
        that name other parts.
        """
        with self._transaction(self._writing()) as connection:
            begin_writing(connection, part)
            yield connection

    def forget(self) -> bool:
        """Empty SQLite's write-ahead log, which still holds deleted rows. False if a long reader is in the way."""
        if not is_sqlite(self.url):
            return True
        with self._writing(), closing(self.engine.raw_connection()) as connection:
            cursor = connection.cursor()
            # Writers wait for as long as this does, so it must not.
            cursor.execute("PRAGMA busy_timeout=200")
            try:
                cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
                return not cursor.fetchall()[0][0]
            finally:
                cursor.execute(f"PRAGMA {PATIENCE}")
