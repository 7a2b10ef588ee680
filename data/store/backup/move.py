"""Copying a SQLite home to PostgreSQL and a bucket. The rows go last, all or none, so it can always be run again."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from alembic.util import CommandError
from filelock import FileLock
from sqlalchemy import URL, Connection, NullPool, inspect, select
from sqlalchemy.exc import SQLAlchemyError

from mensetsu.data.errors import ConflictError, InputError
from mensetsu.data.records import Record
from mensetsu.data.store.address import database_address, engine_at, is_sqlite, reason, shown
from mensetsu.data.store.audit import COMMAND_LINE, entries, record
from mensetsu.data.store.backup import dump
from mensetsu.data.store.backup.create import named_keys
from mensetsu.data.store.backup.restore import refuse_if_served
from mensetsu.data.store.database import begin_writing, hashed, revisions
from mensetsu.data.store.recordings import BucketAddress, Folder, Recordings, open_bucket

ACTION, COPIED_AT_ONCE = "move", 8

Watch = Callable[[Iterable[None], int], Iterable[None]]
"""Is given the recordings as they are copied, and their number."""


class Moved(Record):
    database: str
    rows: int
    recordings: int
    missing: tuple[str, ...]
    """Keys that a turn names, and that the home had already lost."""
    already: bool
    """An earlier run had finished, so this one changed nothing."""


def _has_arrived(target: Connection, url: URL, mark: str) -> bool:
    """False if it is empty."""
    if not dump.has_rows(target):
        return False
    marks = select(entries.c.subject).where(entries.c.action == ACTION)
    if inspect(target).has_table(entries.name) and mark in target.scalars(marks).all():
        return True
    raise ConflictError(f"MENSETSU_DATABASE_URL: {shown(url)} holds other data than this home's. Give an empty one")


def _copy(folder: Recordings, bucket: Recordings, keys: Sequence[str], watch: Watch) -> None:
    present, own = set(bucket.keys()), set(keys)
    if other := next((key for key in present if key not in own or bucket.get(key) != folder.get(key)), None):
        raise ConflictError(f"MENSETSU_RECORDINGS_URL: {other!r} there is not this home's. Give an empty folder")

    def copy(key: str) -> None:
        bucket.put(key, content := folder.get(key))
        if bucket.get(key) != content:
            bucket.remove([key])  # The next run would take it for someone else's.
            raise OSError(f"the bucket gave {key} back changed")

    pool, due = ThreadPoolExecutor(COPIED_AT_ONCE), sorted(own - present)
    try:
        list(watch(pool.map(copy, due), len(due)))
    finally:
        pool.shutdown(cancel_futures=True)


def _load(source: Connection, target: Connection, fingerprint: dump.Fingerprint) -> None:
    # A server that was started too early has made the tables, perhaps at a later revision than the home's.
    for name in ("alembic_version", *(table.name for table in dump.tables(target))):
        target.exec_driver_sql(f"DROP TABLE IF EXISTS {target.dialect.identifier_preparer.quote(name)} CASCADE")
    loader = dump.Loader(target, revisions(source))
    for name, rows in dump.dump(source):
        loader.add(name, rows)
    if dump.fingerprint(target) != fingerprint:
        raise OSError("the database gave the rows back changed")
    loader.finish()


def _move(source: Connection, home: Path, url: URL, bucket: BucketAddress | None, watch: Watch) -> Moved:
    folder, fingerprint = Folder(home / "recordings"), dump.fingerprint(source)
    keys, mark = folder.keys(), hashed(f"{fingerprint} {bucket and bucket.url}")
    missing = sorted(set(named_keys(source)).difference(keys))
    engine = engine_at(url, poolclass=NullPool)
    with engine.connect() as target:
        already = _has_arrived(target, url, mark)
    # Once it has been served, copying again would bring back the recordings of people who have been erased.
    if bucket and not already:
        _copy(folder, open_bucket(bucket), keys, watch)
    with engine.connect() as target:
        begin_writing(target, patience_s=0)
        if not _has_arrived(target, url, mark):
            _load(source, target, fingerprint)
            record(target, COMMAND_LINE, ACTION, None, mark, rows=fingerprint.rows)
            target.commit()
    counts = {"rows": fingerprint.rows, "recordings": len(keys) if bucket else 0}
    return Moved(database=shown(url), missing=tuple(missing), already=already, **counts)


def move(
    home: Path, database_url: str | None, bucket: BucketAddress | None, watch: Watch = lambda copied, _: copied
) -> Moved:
    """With no bucket, the recordings stay where they are. The home is only read."""
    old, url = database_address(home, None), database_address(home, database_url)
    if is_sqlite(url):
        raise InputError("MENSETSU_DATABASE_URL: set it to the PostgreSQL database to move to")
    if not Path(str(old.database)).is_file():
        raise InputError(f"{home} has no SQLite database to move: check MENSETSU_HOME")
    try:
        with FileLock(home / "migrate.lock"), engine_at(old, poolclass=NullPool).connect() as source:
            refuse_if_served(home)
            begin_writing(source)  # It writes nothing, and keeps others from writing what would be left behind.
            return _move(source, home, url, bucket, watch)
    except CommandError:
        raise InputError(f"{home} was written by a newer version of mensetsu: upgrade first") from None
    except (OSError, SQLAlchemyError) as error:
        raise InputError(f"{home} was not moved, and is as it was: {reason(url, error)}. Run this again") from None
