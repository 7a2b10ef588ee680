"""The copies of earlier data that `restore --replace` and `move` leave behind, which erasure must reach too."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import URL, Connection, NullPool, func, inspect, select, text

from mensetsu.data.clock import now
from mensetsu.data.store.address import database_address, engine_at, is_sqlite
from mensetsu.data.store.audit import Entry, carry_over, entries
from mensetsu.data.store.database import begin_writing
from mensetsu.data.store.erasure.rewrite import is_quick, rewrite
from mensetsu.data.store.erasure.rows import Eraser
from mensetsu.data.store.jobs import REWRITE, SWEEP, jobs
from mensetsu.data.store.recordings import Folder

SET_ASIDE = "before_restore_"
"""How the name of a folder or a PostgreSQL schema that a restore has set aside begins."""
BESIDE_A_DATABASE = ("-wal", "-shm", "-journal", ".lock")
# The tables that were set aside still use a trigger function of their first schema. That tells them from the copies of
# another installation in the same database.
OWN_SCHEMAS = text(
    "SELECT DISTINCT nspname FROM pg_trigger JOIN pg_class ON pg_class.oid = tgrelid "
    "JOIN pg_namespace ON pg_namespace.oid = relnamespace "
    f"WHERE tgfoid = to_regproc('audit_log_refuse') AND starts_with(nspname, '{SET_ASIDE}') "
    "AND nspname <> current_schema()"
)


class Copy(NamedTuple):
    """An earlier database, with the folders that hold its recordings. Either may be missing."""

    name: str
    url: URL | None
    schema: str | None = None
    folders: tuple[Path, ...] = ()

    @contextmanager
    def connect(self) -> Iterator[Connection | None]:
        """Connect to the copy's database, or yield None if it has none."""
        if not self.url:
            yield None
            return
        with engine_at(self.url, poolclass=NullPool).connect() as connection:
            if self.schema:
                connection.execute(select(func.set_config("search_path", self.schema, False)))
            else:
                connection.exec_driver_sql("PRAGMA secure_delete=ON")
            in_use = inspect(connection).has_table(entries.name)
            connection.commit()
            yield connection if in_use else None

    def delete_recordings(self, *session_ids: str) -> None:
        for folder in map(Folder, self.folders):
            for session_id in session_ids:
                folder.delete(f"{session_id}/")

    def catch_up(self, erasures: Sequence[Entry], unhurried: bool) -> bool:
        """Repeat these erasures in the copy, and return whether they are complete.

        Unless the caller is `unhurried`, a large database is not rewritten. The copy's own table of jobs, which no
        server runs, records what remains to be done after a crash, or on the machine that has the folders.
        """
        with self.connect() as connection:
            if not connection:
                return True
            eraser = Eraser(connection)
            connection.commit()
            begin_writing(connection, entries.name)
            done = eraser.repeat(connection, erasures)
            carry_over(connection, [entry for entry, _ in done])
            left = [(SWEEP, each) for _, ids in done for each in ids] + [(REWRITE, self.name)] * bool(done)
            for kind, subject in left:
                connection.execute(jobs.delete().where(jobs.c.kind == kind, jobs.c.subject == subject))
                job = {"kind": kind, "subject": subject, "awaited": False, "requests": 1, "due_at": now()}
                connection.execute(jobs.insert().values(job))
            connection.commit()

            connection.execution_options(isolation_level="AUTOCOMMIT")
            self.delete_recordings(*connection.scalars(select(jobs.c.subject).where(jobs.c.kind == SWEEP)))
            if not connection.scalar(select(jobs.c.subject).where(jobs.c.kind == REWRITE)):
                return True
            tables = eraser.personal_tables()
            if rewritten := (unhurried or is_quick(connection, tables)) and rewrite(connection, tables):
                connection.execute(jobs.delete().where(jobs.c.kind == REWRITE))
            return rewritten


def _sqlite_file(path: Path) -> URL | None:
    return URL.create("sqlite", database=str(path)) if path.is_file() else None


def _set_aside(place: Path, url: URL, schemas: Sequence[str]) -> Iterator[Copy]:
    folders = (place / "recordings", place / "bucket")
    if place.name in schemas:
        yield Copy(place.name, url, place.name, folders)
        return
    files = (path for path in sorted(place.glob("*")) if not path.name.endswith(BESIDE_A_DATABASE))
    databases = list(filter(None, map(_sqlite_file, files)))
    yield from [Copy(place.name, each, None, folders) for each in databases] or [Copy(place.name, None, None, folders)]


def copies_of(connection: Connection, home: Path, url: URL, has_bucket: bool) -> list[Copy]:
    """Return the copies that the home and its database keep, oldest first. `url` is the database in use."""
    own = Path(str(database_address(home, None).database))
    in_use = is_sqlite(url) and Path(str(url.database)).resolve() == own.resolve()
    left = Copy(own.name, None if in_use else _sqlite_file(own), None, (home / "recordings",) * has_bucket)
    schemas = [] if is_sqlite(url) else connection.scalars(OWN_SCHEMAS).all()
    names = sorted({*schemas, *(path.name for path in home.glob(f"{SET_ASIDE}*/"))})
    found = [left] if left.url or any(map(Path.exists, left.folders)) else []
    return found + [copy for name in names for copy in _set_aside(home / name, url, schemas)]
