"""Opens and migrates the database, and provides transactions that behave alike on SQLite and PostgreSQL."""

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
from mensetsu.data.store.gate import WAIT_TIMEOUT_S, Gate

BUSY_TIMEOUT = f"busy_timeout={WAIT_TIMEOUT_S * 1000}"
DURABLE = ("synchronous=FULL", "fullfsync=ON")
READERS, WRITERS = 8, 8
"""The maximum concurrent read and write transactions per process. SQLite is limited to one writer."""
DATABASE_LOCK, PART_LOCK = zlib.crc32(b"mensetsu"), zlib.crc32(b"mensetsu part") // 2
"""The keys of the PostgreSQL advisory locks on the whole database and on one part of it."""

metadata = MetaData()


class CannotOpenError(InputError):
    """The database cannot be opened for writing."""


def hashed(token: str) -> str:
    """Return a token's SHA-256 in hex. Tokens are long and random, so they need no slow password hash."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def upsert(connection: Connection, table: Table) -> sqlite.Insert | postgresql.Insert:
    """Return an INSERT for the connection's dialect, which supports ON CONFLICT clauses."""
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)


class UtcDateTime(TypeDecorator[datetime]):
    """A column type that writes and reads times in UTC, because SQLite does not store time zones."""

    impl = DateTime(timezone=True)
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value.astimezone(UTC) if value else None

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value.replace(tzinfo=value.tzinfo or UTC).astimezone(UTC) if value else None


def _set_up_sqlite(connection: Any, _: Any) -> None:
    connection.isolation_level = None  # Transactions are begun by `begin_reading` and `begin_writing`.
    for pragma in (BUSY_TIMEOUT, "journal_mode=WAL", *DURABLE, "foreign_keys=ON", "secure_delete=ON"):
        connection.execute(f"PRAGMA {pragma}")


def begin_reading(connection: Connection) -> None:
    """Begin a transaction in which every query sees the same snapshot of the database."""
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN")
    else:
        connection.execution_options(isolation_level="REPEATABLE READ")


def begin_writing(connection: Connection, part: str | None = None, timeout_s: int = WAIT_TIMEOUT_S) -> None:
    """Begin a write transaction, which waits for other writers as SQLite does.

    On PostgreSQL, advisory locks do this: writers that name different parts run concurrently, and one with no `part`
    runs alone. `timeout_s` applies only to PostgreSQL, and 0 waits forever.
    """
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        return
    # At a stricter isolation level, the snapshot would be taken before the lock is acquired, and be stale.
    connection.execution_options(isolation_level="READ COMMITTED")
    # The idle timeout frees the lock of a process that has hung, or whose machine has gone down.
    limits = ("lock_timeout", "idle_in_transaction_session_timeout")
    steps = [f"set_config('{name}', '{timeout_s}s', true)" for name in limits]
    if part is None:
        steps.append(f"pg_advisory_xact_lock({DATABASE_LOCK})")
    else:
        own = int(hashed(part)[:7], 16)
        steps += [f"pg_advisory_xact_lock_shared({DATABASE_LOCK})", f"pg_advisory_xact_lock({PART_LOCK}, {own})"]
    connection.exec_driver_sql(f"SELECT {', '.join(steps)}")


def migrations(connection: Connection | None = None) -> Config:
    """Return the Alembic configuration that runs the store's migrations on a connection."""
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "mensetsu.data.store:migrations")
    return config


def revisions(connection: Connection) -> tuple[str, ...]:
    """Return the Alembic revisions that the database is at, or none if it has never been migrated."""
    return MigrationContext.configure(connection).get_current_heads()


def is_up_to_date(connection: Connection) -> bool:
    """Return whether the database has this version's schema."""
    return set(revisions(connection)) == set(ScriptDirectory.from_config(migrations()).get_heads())


class Database:
    """A SQLite or PostgreSQL database, which is migrated to the latest schema when it is opened."""

    def __init__(self, home: Path, url: str | None = None) -> None:
        self.home, self.url = home, database_address(home, url)
        self._name, writers = f"the database at {shown(self.url)}", 1 if is_sqlite(self.url) else WRITERS
        self._readers, self._writers = Gate(READERS, self._name), Gate(writers, self._name)
        self._file_lock = FileLock(home / "write.lock", WAIT_TIMEOUT_S, poll_interval=0.005)
        # The gates limit concurrency, so the pool may overflow and never blocks.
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
            raise CannotOpenError(f"{where} cannot be opened: {reason(self.url, error)}") from None

    def _migrate(self) -> None:
        """Upgrade the schema if it is behind. If several processes start at once, only one does the work."""
        with self.engine.connect() as connection:
            if is_up_to_date(connection):
                return
        with self.engine.connect() as connection:
            begin_writing(connection, timeout_s=0)
            command.upgrade(migrations(connection), "head")
            connection.commit()

    @contextmanager
    def _writing(self) -> Iterator[None]:
        """Wait for a writer's slot in this process and, on SQLite, take a file lock that all processes share.

        Before 3.51.3, SQLite can lose rows if one connection truncates the write-ahead log just as another commits.
        """
        with self._writers.passed():
            try:
                with self._file_lock if is_sqlite(self.url) else nullcontext():
                    yield
            except Timeout:
                raise UnavailableError(f"{self._name} has been busy for {WAIT_TIMEOUT_S} s") from None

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
        """Open a read transaction. All its queries see one snapshot of the database, and it blocks no writer."""
        with self._transaction(self._readers.passed()) as connection:
            begin_reading(connection)
            yield connection

    @contextmanager
    def write(self, part: str | None = None) -> Iterator[Connection]:
        """Open a write transaction that excludes all other writers, in any process.

        A transaction that touches only the rows of one part, such as a session, may name it as `part`. On PostgreSQL it
        then runs concurrently with those that name other parts.
        """
        with self._transaction(self._writing()) as connection:
            begin_writing(connection, part)
            yield connection

    @contextmanager
    def maintain(self) -> Iterator[Connection]:
        """Open a connection in autocommit mode, for statements such as VACUUM that cannot run in a transaction."""
        with self._transaction(self._writing()) as connection:
            yield connection if is_sqlite(self.url) else connection.execution_options(isolation_level="AUTOCOMMIT")

    def forget(self) -> bool:
        """Truncate SQLite's write-ahead log, which still holds deleted rows. Return False if a reader prevents it."""
        if not is_sqlite(self.url):
            return True
        with self._writing(), closing(self.engine.raw_connection()) as connection:
            cursor = connection.cursor()
            # Writers are blocked while this waits for readers, so give up quickly.
            cursor.execute("PRAGMA busy_timeout=200")
            try:
                cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
                return not cursor.fetchall()[0][0]
            finally:
                cursor.execute(f"PRAGMA {BUSY_TIMEOUT}")
