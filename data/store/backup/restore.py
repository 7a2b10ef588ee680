"""Restores a backup. The existing data is moved aside only after the whole backup has been unpacked beside it."""

from __future__ import annotations

import contextlib
import json
import os
import secrets
import shutil
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from alembic.util import CommandError
from filelock import FileLock, Timeout
from sqlalchemy import URL, Connection, NullPool, inspect, text
from sqlalchemy.exc import DatabaseError, SQLAlchemyError

from mensetsu.data.clock import now
from mensetsu.data.errors import ConflictError, InputError
from mensetsu.data.store.address import APPLICATION, database_address, engine_at, is_sqlite, reason, shown
from mensetsu.data.store.audit import COMMAND_LINE, record
from mensetsu.data.store.backup import dump
from mensetsu.data.store.backup.archive import OWN_FOLDERS, RECORDINGS, TABLES, Manifest, members, verify
from mensetsu.data.store.backup.later import later_than
from mensetsu.data.store.backup.reapply import no_longer_set_aside, reapply
from mensetsu.data.store.database import begin_writing
from mensetsu.data.store.erasure.copies import SET_ASIDE, Copy, copies_of
from mensetsu.data.store.jobs import add_next_purge
from mensetsu.data.store.recordings import BucketAddress, Folder, Recordings, open_bucket

FOLDERS = (RECORDINGS, *OWN_FOLDERS)


class Restored(NamedTuple):
    """The outcome of a restore."""

    manifest: Manifest
    moved_aside: str | None
    """The name under which any existing data was set aside: a folder in the home and, on PostgreSQL, a schema."""
    reapplied: dict[str, int]
    """How many of the erasures and revocations since the backup were applied again, by kind."""
    counting_again: list[str]
    """The ids of the sessions that were set aside after the backup, and that the restore brought back."""
    knows_later: bool
    """Whether the home had a database of the backup's own installation, from which to learn of them."""
    unread: list[str]
    """The earlier databases that are too damaged to tell all that happened since the backup."""


@contextlib.contextmanager
def serving(home: Path) -> Iterator[None]:
    """Hold a lock file while a server runs, so that a restore or move refuses to start. A crash releases the lock."""
    lock = FileLock(home / "serving" / f"{secrets.token_hex(8)}.lock")
    try:
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock.acquire()
    except OSError as error:
        raise InputError(f"the home {home} cannot be opened: {error.strerror}") from None
    try:
        yield
    finally:
        lock.release()
        Path(lock.lock_file).unlink(missing_ok=True)


def refuse_if_served(home: Path) -> None:
    """Raise ConflictError if a server is running on this home folder."""
    try:
        for path in home.glob("serving/*.lock"):
            with FileLock(path, blocking=False):
                pass
    except Timeout:
        raise ConflictError(f"{home} is being served: stop the server, or it would lose its next answers") from None


def _refuse_if_in_use(url: URL) -> None:
    """Raise ConflictError if another mensetsu process is connected to the PostgreSQL database.

    A server with a different home folder can be detected only by its connections.
    """
    others = text(
        "SELECT count(*) FROM pg_stat_activity "
        "WHERE datname = current_database() AND application_name = :name AND pid <> pg_backend_pid()"
    )
    with engine_at(url, poolclass=NullPool, isolation_level="AUTOCOMMIT").connect() as connection:
        for _ in range(20):  # Connections that were just closed stay listed for a moment.
            if not connection.scalar(others, {"name": APPLICATION}):
                return
            time.sleep(0.1)
    raise ConflictError(f"{shown(url)} is being served: stop every server and command that uses it")


def _has_data(home: Path, url: URL, bucket: Recordings | None) -> bool:
    if any(any((home / name).glob("*")) for name in FOLDERS) or (bucket and bucket.keys()):
        return True
    if is_sqlite(url) and not Path(str(url.database)).exists():
        return False
    with engine_at(url, poolclass=NullPool).connect() as connection:
        try:
            return dump.has_rows(connection)
        except DatabaseError:  # A damaged database is the usual reason to restore.
            return True


def _set_tables_aside(connection: Connection, schema: str) -> None:
    """Move all PostgreSQL tables into another schema. Rolling the transaction back undoes this."""
    quote = connection.dialect.identifier_preparer.quote
    for name in inspect(connection).get_table_names():
        connection.exec_driver_sql(f"CREATE SCHEMA IF NOT EXISTS {schema}")
        connection.exec_driver_sql(f"ALTER TABLE {quote(name)} SET SCHEMA {schema}")


def _unpack(path: Path, manifest: Manifest, connection: Connection, staging: Path) -> None:
    try:
        loader = dump.Loader(connection, manifest.revisions)
    except CommandError:
        raise InputError(f"{path} was written by a newer version of mensetsu: upgrade first") from None
    recordings, dropped = Folder(staging / RECORDINGS), set(manifest.dropped)
    for name, _, content in members(path):
        top, _, rest = name.partition("/")
        if top == TABLES:
            try:
                loader.add(rest.partition("/")[0], json.load(content))
            except (LookupError, ValueError, TypeError, AttributeError, RecursionError):
                raise InputError(f"{path}: {name!r} does not hold rows of that table") from None
        elif top == RECORDINGS and rest not in dropped:
            recordings.put(rest, content.read())
        elif top in OWN_FOLDERS:
            (staging / name).parent.mkdir(parents=True, exist_ok=True)
            with (staging / name).open("wb") as file:
                shutil.copyfileobj(content, file)
                file.flush()
                os.fsync(file.fileno())
    loader.finish()


def _swap(places: list[Path], staging: Path, aside: Path, undo: contextlib.ExitStack) -> None:
    """Move each of `places` into `aside` and its staged replacement into place, adding the reverse moves to `undo`."""
    moves = [(place, aside / place.name) for place in places] + [(staging / place.name, place) for place in places]
    for source, target in moves:
        if os.path.lexists(source):
            target.parent.mkdir(exist_ok=True)
            source.rename(target)
            undo.callback(target.rename, source)


def _swap_in_bucket(bucket: Recordings, staged: Path, aside: Path, undo: contextlib.ExitStack) -> None:
    """Replace the bucket's contents with the staged recordings, adding the reverse step to `undo`.

    A bucket cannot rename objects, so its old contents are first copied to `aside` on the local disk.
    """

    def fill(source: Recordings) -> None:
        for key in (keys := source.keys()):
            bucket.put(key, source.get(key))
        bucket.remove(sorted(set(bucket.keys()).difference(keys)))

    def put_back() -> None:
        try:
            fill(earlier)
        except OSError as error:
            raise InputError(f"run the restore again: {error}. What the bucket held before is in {aside}") from None
        earlier.delete("")

    earlier = Folder(aside)
    for key in bucket.keys(""):
        earlier.put(key, bucket.get(key))
    undo.callback(put_back)
    fill(Folder(staged))
    shutil.rmtree(staged, ignore_errors=True)


def _earlier_data(connection: Connection, home: Path, url: URL, aside: Path) -> list[Copy]:
    """Return the home's earlier databases, oldest first. The last is the one that is being replaced."""
    older = [copy for copy in copies_of(connection, home, url, False) if copy.name != aside.name]
    if not is_sqlite(url):
        return [*older, Copy(aside.name, url, aside.name)]
    return [*older, Copy(aside.name, url)] if Path(str(url.database)).is_file() else older


def _restore(
    path: Path, manifest: Manifest, home: Path, url: URL, bucket: Recordings | None, had_data: bool
) -> Restored:
    aside = home / f"{SET_ASIDE}{now():%Y%m%d_%H%M%S}_{secrets.token_hex(2)}"
    places, sqlite, target = [home / name for name in FOLDERS], is_sqlite(url), url
    with tempfile.TemporaryDirectory(prefix="restoring-", dir=home) as folder, contextlib.ExitStack() as undo:
        staging = Path(folder)
        if sqlite:
            places += [Path(f"{url.database}{suffix}") for suffix in ("-wal", "-shm", "")]
            target = url.set(database=str(staging / places[-1].name))
        with engine_at(target, poolclass=NullPool).connect() as connection:
            if sqlite:
                connection.exec_driver_sql("PRAGMA secure_delete=ON")
            begin_writing(connection, timeout_s=0)
            if not sqlite:
                _set_tables_aside(connection, aside.name)
            _unpack(path, manifest, connection, staging)
            later = later_than(connection, _earlier_data(connection, home, url, aside))
            reapplied = reapply(connection, later, Folder(staging / RECORDINGS))
            again = no_longer_set_aside(connection, later)
            record(
                connection, COMMAND_LINE, "restore", None, None, taken_at=manifest.created_at.isoformat(), **reapplied
            )
            if had_data:  # Retention periods apply to what is set aside, too.
                add_next_purge(connection)
            if bucket:
                _swap_in_bucket(bucket, staging / RECORDINGS, aside / "bucket", undo)
            if not sqlite:
                _swap(places, staging, aside, undo)
            connection.commit()
        if sqlite:
            _swap(places, staging, aside, undo)
        undo.pop_all()
    return Restored(manifest, aside.name if had_data else None, reapplied, again, later.is_known, later.unread)


def restore(
    path: Path, home: Path, database_url: str | None, replace: bool = False, bucket: BucketAddress | None = None
) -> Restored:
    """Restore a backup, except for whatever the home knows to have been erased or revoked since.

    Existing data is refused unless `replace` is true.
    """
    manifest, url = verify(path), database_address(home, database_url)
    try:
        recordings = open_bucket(bucket) if bucket else None
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
        with FileLock(home / "migrate.lock"):  # A process that opens the database meanwhile waits for this lock.
            refuse_if_served(home)
            if not is_sqlite(url):
                _refuse_if_in_use(url)
            if (had_data := _has_data(home, url, recordings)) and not replace:
                raise ConflictError(f"{home} has data. With --replace, that is moved aside and the backup goes in")
            return _restore(path, manifest, home, url, recordings, had_data)
    except (OSError, SQLAlchemyError) as error:
        raise InputError(f"{path} was not restored, and {home} is as it was: {reason(url, error)}") from None
