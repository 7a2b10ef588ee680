"""Opens a home for a backup without writing to it, as on a disk that is full or has been remounted read-only."""

from __future__ import annotations

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, NullPool
from sqlalchemy.exc import OperationalError, SQLAlchemyError

from mensetsu.data.errors import ConflictError, UnavailableError
from mensetsu.data.store.address import database_address, engine_at, is_sqlite, reason, shown
from mensetsu.data.store.database import begin_reading, revisions
from mensetsu.data.store.recordings import BucketAddress, Folder, open_bucket


def _is_readable(url: URL) -> bool:
    """Return whether SQLite can read a file where it lies. Unless a server has it open, that takes a new index file."""
    try:
        with engine_at(url, poolclass=NullPool).connect() as connection:
            revisions(connection)
    except OperationalError:
        return False
    return True


def _copied(url: URL, folder: Path) -> URL:
    """Copy a SQLite file and its write-ahead log, which may hold the latest answers, and return the copy's URL."""

    def stamps() -> dict[Path, tuple[int, int]]:
        paths = filter(Path.exists, (Path(f"{url.database}{suffix}") for suffix in ("", "-wal")))
        return {path: (path.stat().st_mtime_ns, path.stat().st_size) for path in paths}

    for path in (before := stamps()):
        shutil.copyfile(path, folder / path.name)
    if stamps() != before:
        raise ConflictError(f"{url.database} changed while it was being copied: try again")
    return url.set(database=str(folder / Path(str(url.database)).name))


class ReadOnlyDatabase:
    """A database that is read as it stands, with no lock file and no migration. A copy may be made in `scratch`."""

    def __init__(self, url: URL, scratch: Path) -> None:
        self._url, self._scratch = url, scratch

    @contextmanager
    def _readable(self) -> Iterator[URL]:
        if not is_sqlite(self._url) or _is_readable(self._url):
            yield self._url
            return
        with tempfile.TemporaryDirectory(".part", dir=self._scratch) as folder:
            yield _copied(self._url, Path(folder))

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """Open a read transaction, in which all queries see one snapshot of the database."""
        try:
            with self._readable() as url, engine_at(url, poolclass=NullPool).connect() as connection:
                begin_reading(connection)
                yield connection
        except SQLAlchemyError as error:
            name = f"the database at {shown(self._url)}"
            raise UnavailableError(f"{name} cannot be read: {reason(self._url, error)}") from error


class ReadOnlyStore:
    """The database and the recordings of a home that cannot be opened for writing."""

    def __init__(self, home: Path, database_url: str | None, bucket: BucketAddress | None, scratch: Path) -> None:
        self.database = ReadOnlyDatabase(database_address(home, database_url), scratch)
        self.recordings = open_bucket(bucket) if bucket else Folder(home / "recordings")
