"""Copies an installation from SQLite and local files to PostgreSQL and an S3 bucket.

The rows are copied last, in one transaction, so an interrupted move can always be run again.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from pathlib import Path

from alembic.util import CommandError
from filelock import FileLock
from sqlalchemy import URL, Connection, NullPool, exists, inspect, select
from sqlalchemy.exc import SQLAlchemyError

from mensetsu.data.errors import ConflictError, InputError
from mensetsu.data.records import Record
from mensetsu.data.store.address import database_address, engine_at, is_sqlite, reason, shown
from mensetsu.data.store.audit import COMMAND_LINE, entries, entries_in, record
from mensetsu.data.store.backup import dump
from mensetsu.data.store.backup.create import referenced_keys
from mensetsu.data.store.backup.restore import refuse_if_served
from mensetsu.data.store.database import begin_writing, hashed, revisions
from mensetsu.data.store.erasure.rows import ERASURES
from mensetsu.data.store.recordings import BucketAddress, Folder, Recordings, open_bucket
from mensetsu.data.store.schema import sessions

ACTION, COPY_THREADS = "move", 8

Progress = Callable[[Iterable[None], int], Iterable[None]]
"""A progress bar wrapper: it takes an iterable with one item per copied chunk, and the total number."""


class Moved(Record):
    """The outcome of a move: the target database, and how much was copied."""

    database: str
    rows: int
    recordings: int
    missing: tuple[str, ...]
    """The keys of recordings that a turn refers to, but that were already lost before the move."""
    already: bool
    """Whether an earlier run had finished the move, so that this one changed nothing."""


def _only_erased_from(source: Connection, target: Connection, moved_at: datetime) -> bool:
    """Return whether erasures, which reach the home's old database too, are all that it has seen since a move."""
    logged = {entry.identity(): entry.action for entry in entries_in(source)}
    erased = any(action in ERASURES for action in logged.values())
    if not erased or source.scalar(select(exists().where(sessions.c.active_at > moved_at))):
        return False
    return logged.keys() <= {entry.identity() for entry in entries_in(target)}


def _already_moved(source: Connection, target: Connection, url: URL, mark: str, bucket_url: str | None) -> bool:
    """Return True if the target holds this move and False if it is empty. Raise ConflictError for other data."""
    if not dump.has_rows(target):
        return False
    for moved in (
        list(entries_in(target, entries.c.action == ACTION)) if inspect(target).has_table(entries.name) else ()
    ):
        same_bucket = moved.details.get("bucket") == bucket_url
        if moved.subject == mark or (same_bucket and _only_erased_from(source, target, moved.at)):
            return True
    raise ConflictError(f"MENSETSU_DATABASE_URL: {shown(url)} holds other data than this home's. Give an empty one")


def _copy(folder: Recordings, bucket: Recordings, keys: Sequence[str], progress: Progress) -> None:
    """Upload the chunks that the bucket lacks, and verify each. Refuse a bucket that holds anything else."""
    present, own = set(bucket.keys()), set(keys)
    if other := next((key for key in present if key not in own or bucket.get(key) != folder.get(key)), None):
        raise ConflictError(f"MENSETSU_RECORDINGS_URL: {other!r} there is not this home's. Give an empty folder")

    def copy(key: str) -> None:
        bucket.put(key, content := folder.get(key))
        if bucket.get(key) != content:
            bucket.remove([key])  # Otherwise the next run would refuse the bucket for holding other data.
            raise OSError(f"the bucket gave {key} back changed")

    pool, due = ThreadPoolExecutor(COPY_THREADS), sorted(own - present)
    try:
        list(progress(pool.map(copy, due), len(due)))
    finally:
        pool.shutdown(cancel_futures=True)


def _load(source: Connection, target: Connection, fingerprint: dump.Fingerprint) -> None:
    # A server started before the move may have created empty tables, perhaps at a later revision than the source's.
    for name in ("alembic_version", *(table.name for table in dump.tables(target))):
        target.exec_driver_sql(f"DROP TABLE IF EXISTS {target.dialect.identifier_preparer.quote(name)} CASCADE")
    loader = dump.Loader(target, revisions(source))
    for name, rows in dump.dump(source):
        loader.add(name, rows)
    if dump.fingerprint(target) != fingerprint:
        raise OSError("the database gave the rows back changed")
    loader.finish()


def _move(source: Connection, home: Path, url: URL, bucket: BucketAddress | None, progress: Progress) -> Moved:
    folder, fingerprint = Folder(home / "recordings"), dump.fingerprint(source)
    keys, bucket_url = folder.keys(), bucket.url if bucket else None
    mark = hashed(f"{fingerprint} {bucket_url}")
    missing = sorted(set(referenced_keys(source)).difference(keys))
    engine = engine_at(url, poolclass=NullPool)
    with engine.connect() as target:
        already = _already_moved(source, target, url, mark, bucket_url)
    # After a finished move, copying again would bring back the recordings of people who have been erased since.
    if bucket and not already:
        _copy(folder, open_bucket(bucket), keys, progress)
    with engine.connect() as target:
        begin_writing(target, timeout_s=0)
        if not _already_moved(source, target, url, mark, bucket_url):
            _load(source, target, fingerprint)
            record(target, COMMAND_LINE, ACTION, None, mark, rows=fingerprint.rows, bucket=bucket_url)
            target.commit()
    counts = {"rows": fingerprint.rows, "recordings": len(keys) if bucket else 0}
    return Moved(database=shown(url), missing=tuple(missing), already=already, **counts)


def move(
    home: Path, database_url: str | None, bucket: BucketAddress | None, progress: Progress = lambda copied, _: copied
) -> Moved:
    """Copy the home's SQLite database to PostgreSQL and, if there is a `bucket`, its recordings to that.

    The home's own data is left unchanged, until someone in it is erased.
    """
    old, url = database_address(home, None), database_address(home, database_url)
    if is_sqlite(url):
        raise InputError("MENSETSU_DATABASE_URL: set it to the PostgreSQL database to move to")
    if not Path(str(old.database)).is_file():
        raise InputError(f"{home} has no SQLite database to move: check MENSETSU_HOME")
    try:
        with FileLock(home / "migrate.lock"), engine_at(old, poolclass=NullPool).connect() as source:
            refuse_if_served(home)
            begin_writing(source)  # Only for the lock: rows that others wrote now would not be copied.
            return _move(source, home, url, bucket, progress)
    except CommandError:
        raise InputError(f"{home} was written by a newer version of mensetsu: upgrade first") from None
    except (OSError, SQLAlchemyError) as error:
        raise InputError(f"{home} was not moved, and is as it was: {reason(url, error)}. Run this again") from None
