"""Writes a backup file. A running server may add, compress and erase recordings meanwhile."""

from __future__ import annotations

import contextlib
import json
import logging
import os
import tarfile
import tempfile
import time
from collections.abc import Iterable, Iterator
from pathlib import Path

from sqlalchemy import Connection, inspect, select

from mensetsu.data.clock import now
from mensetsu.data.errors import ConflictError, InputError, NotFoundError
from mensetsu.data.store import Store
from mensetsu.data.store.audit import COMMAND_LINE
from mensetsu.data.store.backup import dump
from mensetsu.data.store.backup.archive import OWN_FOLDERS, RECORDINGS, TABLES, Manifest, Writer, verify
from mensetsu.data.store.backup.read_only import ReadOnlyStore
from mensetsu.data.store.database import revisions
from mensetsu.data.store.schema import turns

MAX_SNAPSHOTS, SETTLE_S = 20, 0.5
"""How many database snapshots to try while the recordings keep changing, and the seconds between tries."""
RECORDING_COLUMNS = ("recording", "question_recording", "earlier_recordings")
"""The columns of a turn that hold a recording, or a list of them."""

log = logging.getLogger(__name__)


def referenced_keys(connection: Connection) -> Iterator[str]:
    """Yield the key of every audio chunk that a stored turn refers to, whichever of the columns its schema has."""
    present = {column["name"] for column in inspect(connection).get_columns(turns.name)}
    query = select(*(turns.c[name] for name in RECORDING_COLUMNS if name in present))
    for row in connection.execute(query.execution_options(yield_per=dump.ROWS_PER_BATCH)):
        for value in filter(None, row):
            for recording in value if isinstance(value, list) else [value]:
                yield from recording["chunks"]


def _raise_unless_missing(error: OSError) -> None:
    if not isinstance(error, FileNotFoundError):
        raise error


def _copy_own_files(home: Path, writer: Writer) -> int:
    count = 0
    for top in OWN_FOLDERS:
        for folder, _, names in os.walk(home / top, onerror=_raise_unless_missing, followlinks=True):
            for path in filter(Path.is_file, (Path(folder, name) for name in sorted(names))):
                with path.open("rb") as file:
                    writer.add(path.relative_to(home).as_posix(), file)
                count += 1
    return count


def _copy_all(store: Store | ReadOnlyStore, home: Path, writer: Writer) -> Manifest:
    """Copy the institution's files, the recordings and a database snapshot that agrees with those recordings."""
    copied: set[str] = set()

    def copy(keys: Iterable[str]) -> set[str]:
        """Copy the chunks not yet copied, and return the keys that no longer exist.

        Chunks never change, so one copy serves every snapshot.
        """
        gone = set()
        for key in (each for each in keys if each not in copied):
            try:
                writer.add(f"{RECORDINGS}/{key}", store.recordings.get(key))
                copied.add(key)
            except NotFoundError:
                gone.add(key)
        return gone

    files = _copy_own_files(home, writer)
    copy(store.recordings.keys(""))  # Copy most chunks first, so that few can vanish while a snapshot is open.
    lost: set[str] = set()
    for _ in range(MAX_SNAPSHOTS):
        before = set(store.recordings.keys(""))
        with store.database.read() as connection:
            created_at, missing = now(), copy(referenced_keys(connection))
            # A chunk is deleted only after its row, so a missing key that a later snapshot still has is really lost.
            if missing <= lost:
                copy(after := store.recordings.keys(""))
                dropped = copied.difference(before, after, referenced_keys(connection))
                rows = 0
                for number, (table, batch) in enumerate(dump.dump(connection)):
                    writer.add(f"{TABLES}/{table}/{number}.json", json.dumps(batch).encode())
                    rows += len(batch)
                return Manifest(
                    created_at=created_at,
                    revisions=revisions(connection),
                    rows=rows,
                    recordings=len(copied) - len(dropped),
                    files=files,
                    missing=tuple(sorted(missing)),
                    dropped=tuple(sorted(dropped)),
                )
        lost |= missing
        time.sleep(SETTLE_S)
    raise ConflictError(f"the recordings changed under each of {MAX_SNAPSHOTS} snapshots: try again")


def _log_backup(store: Store | ReadOnlyStore, manifest: Manifest) -> None:
    """Write the audit entry of a backup. The backup stands even if the database takes no more writes."""
    with contextlib.suppress(OSError):
        if isinstance(store, Store):
            store.audit.record(COMMAND_LINE, "backup", rows=manifest.rows, recordings=manifest.recordings)
            return
    log.warning("The backup is whole, but the audit log has no entry for it: the database cannot be written.")


def back_up(store: Store | ReadOnlyStore, home: Path, path: Path) -> Manifest:
    """Write a backup to a new file, which appears at `path` only once it is synced to disk and verified."""
    if any(path.resolve().is_relative_to((home / top).resolve()) for top in (RECORDINGS, *OWN_FOLDERS)):
        raise InputError(f"{path}: a backup cannot go in a folder that it copies")
    try:
        if path.exists():
            raise ConflictError(f"{path} exists already: give a new name")
        with tempfile.TemporaryDirectory(".part", f"{path.name}.", path.parent) as folder:
            part = Path(folder, path.name)
            part.touch(0o600)
            with part.open("wb") as file:
                with tarfile.open(fileobj=file, mode="w", format=tarfile.PAX_FORMAT) as tar:
                    writer = Writer(tar)
                    writer.finish(_copy_all(store, home, writer))
                file.flush()
                os.fsync(file.fileno())
            manifest = verify(part)
            part.replace(path)
    except OSError as error:
        raise InputError(f"{path} was not written: {error}") from None
    _log_backup(store, manifest)
    return manifest
