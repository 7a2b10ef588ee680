"""Putting a backup in place. The home's data is moved aside only once all of the backup has loaded beside it."""

from __future__ import annotations

import contextlib
import json
import os
import secrets
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

from alembic.util import CommandError
from filelock import FileLock, Timeout
from sqlalchemy import URL, Connection, NullPool, create_engine, inspect, make_url, select
from sqlalchemy.exc import DatabaseError, SQLAlchemyError

from mensetsu.data.errors import ConflictError, InputError
from mensetsu.data.store import dump
from mensetsu.data.store.archive import OWN_FOLDERS, RECORDINGS, TABLES, Manifest, members, verify
from mensetsu.data.store.audit import COMMAND_LINE, record
from mensetsu.data.store.database import now
from mensetsu.data.store.recordings import Folder

FOLDERS = (RECORDINGS, *OWN_FOLDERS)


@contextlib.contextmanager
def serving(home: Path) -> Iterator[None]:
    """Held by each server, so that no restore pulls the database from under it. The system frees it after a crash."""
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


def _refuse_if_served(home: Path) -> None:
    try:
        for path in home.glob("serving/*.lock"):
            with FileLock(path, blocking=False):
                pass
    except Timeout:
        raise ConflictError(f"{home} is being served: stop the server, or it would lose its next answers") from None


def _has_data(home: Path, url: URL) -> bool:
    if any(any((home / name).glob("*")) for name in FOLDERS):
        return True
    if url.get_backend_name() == "sqlite" and not Path(str(url.database)).exists():
        return False
    with create_engine(url, poolclass=NullPool).connect() as connection:
        try:
            return any(connection.execute(select(each).limit(1)).first() for each in dump.tables(connection))
        except DatabaseError:  # A damaged database is the usual reason to restore.
            return True


def _set_tables_aside(connection: Connection, schema: str) -> None:
    """On PostgreSQL, where this is undone with the transaction."""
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
    record(connection, COMMAND_LINE, "restore", taken_at=manifest.created_at.isoformat())


def _swap(places: list[Path], staging: Path, aside: Path, undo: contextlib.ExitStack) -> None:
    moves = [(place, aside / place.name) for place in places] + [(staging / place.name, place) for place in places]
    for source, target in moves:
        if os.path.lexists(source):
            target.parent.mkdir(exist_ok=True)
            source.rename(target)
            undo.callback(target.rename, source)


def _restore(path: Path, manifest: Manifest, home: Path, url: URL, aside: Path) -> None:
    places, sqlite = [home / name for name in FOLDERS], url.get_backend_name() == "sqlite"
    with tempfile.TemporaryDirectory(prefix="restoring-", dir=home) as folder, contextlib.ExitStack() as undo:
        staging = Path(folder)
        if sqlite:
            places += [Path(f"{url.database}{suffix}") for suffix in ("-wal", "-shm", "")]
            url = url.set(database=str(staging / places[-1].name))
        with create_engine(url, poolclass=NullPool).begin() as connection:
            if not sqlite:
                _set_tables_aside(connection, aside.name)
            _unpack(path, manifest, connection, staging)
            if not sqlite:
                _swap(places, staging, aside, undo)
        if sqlite:
            _swap(places, staging, aside, undo)
        undo.pop_all()


def restore(path: Path, home: Path, database_url: str | None, replace: bool = False) -> tuple[Manifest, str | None]:
    """Also gives the name of the folder in the home, and of the schema on PostgreSQL, that holds any earlier data."""
    manifest = verify(path)
    aside = home / f"before_restore_{now():%Y%m%d_%H%M%S}_{secrets.token_hex(2)}"
    try:
        url = make_url(database_url) if database_url else URL.create("sqlite", database=str(home / "mensetsu.db"))
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
        with FileLock(home / "migrate.lock"):  # Whatever opens the home meanwhile waits here.
            _refuse_if_served(home)
            if (had_data := _has_data(home, url)) and not replace:
                raise ConflictError(f"{home} has data. With --replace, that is moved aside and the backup goes in")
            _restore(path, manifest, home, url, aside)
    except (OSError, ImportError, SQLAlchemyError) as error:
        raise InputError(f"{path} was not restored, and {home} is as it was: {str(error).splitlines()[0]}") from error
    return manifest, aside.name if had_data else None
