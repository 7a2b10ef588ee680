"""Copying a home into one file, while a server may be adding, compressing and erasing its recordings."""

from __future__ import annotations

import json
import os
import tarfile
import tempfile
import time
from collections.abc import Iterable, Iterator
from pathlib import Path

from sqlalchemy import Connection, select

from mensetsu.data.clock import now
from mensetsu.data.errors import ConflictError, InputError, NotFoundError
from mensetsu.data.store import Store
from mensetsu.data.store.audit import COMMAND_LINE
from mensetsu.data.store.backup import dump
from mensetsu.data.store.backup.archive import OWN_FOLDERS, RECORDINGS, TABLES, Manifest, Writer, verify
from mensetsu.data.store.database import revisions
from mensetsu.data.store.schema import turns

MOST_SNAPSHOTS, SETTLE_S = 20, 0.5


def named_keys(connection: Connection) -> Iterator[str]:
    for recording in connection.scalars(select(turns.c.recording).execution_options(yield_per=dump.ROWS_AT_ONCE)):
        yield from recording["chunks"] if recording else ()


def _unreadable(error: OSError) -> None:
    if not isinstance(error, FileNotFoundError):
        raise error


def _copy_own_files(home: Path, writer: Writer) -> int:
    count = 0
    for top in OWN_FOLDERS:
        for folder, _, names in os.walk(home / top, onerror=_unreadable, followlinks=True):
            for path in filter(Path.is_file, (Path(folder, name) for name in sorted(names))):
                with path.open("rb") as file:
                    writer.add(path.relative_to(home).as_posix(), file)
                count += 1
    return count


def _copy_all(store: Store, home: Path, writer: Writer) -> Manifest:
    copied: set[str] = set()

    def copy(keys: Iterable[str]) -> set[str]:
        """Gives the keys that are gone. A chunk never changes, so one copy of it serves every snapshot."""
        gone = set()
        for key in (each for each in keys if each not in copied):
            try:
                writer.add(f"{RECORDINGS}/{key}", store.recordings.get(key))
                copied.add(key)
            except NotFoundError:
                gone.add(key)
        return gone

    files = _copy_own_files(home, writer)
    copy(store.recordings.keys(""))  # The bulk goes first, so that little can vanish while a snapshot is open.
    lost: set[str] = set()
    for _ in range(MOST_SNAPSHOTS):
        before = set(store.recordings.keys(""))
        with store.database.read() as connection:
            created_at, missing = now(), copy(named_keys(connection))
            # Files go after the row that names them. So if a later snapshot still names a key, it is truly lost.
            if missing <= lost:
                copy(after := store.recordings.keys(""))
                dropped = copied.difference(before, after, named_keys(connection))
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
    raise ConflictError(f"the recordings changed under each of {MOST_SNAPSHOTS} snapshots: try again")


def back_up(store: Store, home: Path, path: Path) -> Manifest:
    """The file appears only once it is on disk and has been read back."""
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
    store.audit.record(COMMAND_LINE, "backup", rows=manifest.rows, recordings=manifest.recordings)
    return manifest
