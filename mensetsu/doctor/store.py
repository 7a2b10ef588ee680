"""Checks the home folder, the database and the recording storage, without creating or migrating them."""

from __future__ import annotations

import os
import secrets
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, NullPool
from sqlalchemy.exc import SQLAlchemyError

from mensetsu.data.errors import InputError, UnavailableError
from mensetsu.data.store.address import database_address, engine_at, is_sqlite, reason, shown
from mensetsu.data.store.database import READERS, WRITERS, is_up_to_date, migrations, revisions
from mensetsu.data.store.probe import probe
from mensetsu.data.store.recordings import BucketAddress, open_bucket
from mensetsu.doctor.finding import Finding, first_line
from mensetsu.settings import Settings

MIN_FREE_GB, AMPLE_FREE_GB = 0.5, 5
"""Free disk space under the first value is reported as a problem, and under the second as a note.

Below the minimum, ten answers of the largest size would fill the disk.
"""
RESTORE = "Stop the server, keep a copy of the file, and restore it from a backup."


def _nearest_existing(folder: Path) -> Path:
    return next(each for each in (folder, *folder.parents) if os.path.lexists(each))


def _writable(check: str, folder: Path) -> Finding:
    try:
        with tempfile.TemporaryFile(dir=_nearest_existing(folder)) as file:
            file.write(b"0")
    except OSError as error:
        mend = (
            f"Make {_nearest_existing(folder)} a folder that this user may write in, or set MENSETSU_HOME to another."
        )
        return Finding(check, "problem", f"{folder} cannot be written in: {error.strerror}", mend)
    return Finding(check, "ok", f"{folder} " + ("can be written in" if folder.is_dir() else "is made at first use"))


def home(settings: Settings) -> Iterator[Finding]:
    yield _writable("home", settings.home)


def _try_bucket(address: BucketAddress) -> Finding:
    """Write, read and delete a test object, which is the only way to show that the S3 key has those permissions."""
    bucket, key = open_bucket(address), f"doctor-{secrets.token_hex(8)}"
    bucket.put(key, b"0")
    try:
        bucket.get(key)
    finally:
        bucket.remove([key])
    return Finding("recordings", "ok", f"{address.url}, at {address.endpoint}, can be written in")


def recordings(settings: Settings) -> Iterator[Finding]:
    """Check that recordings can be written, to the S3 bucket or to a local folder with enough free space."""
    try:
        address = settings.bucket()
        yield from [_try_bucket(address)] if address else _folder(settings.home / "recordings")
    except (InputError, UnavailableError) as error:
        mend = "Check MENSETSU_RECORDINGS_URL and MENSETSU_S3_*, and that the key may list, read, write and delete."
        yield Finding("recordings", "problem", str(error), mend)


def _folder(folder: Path) -> Iterator[Finding]:
    yield _writable("recordings", folder)
    yield from _free_space(folder, "recordings")


def _free_space(folder: Path, purpose: str) -> Iterator[Finding]:
    if _nearest_existing(folder).exists():
        free_gb = shutil.disk_usage(_nearest_existing(folder)).free / 1e9
        detail = f"{free_gb:.1f} GB for {purpose}"
        if free_gb >= AMPLE_FREE_GB:
            yield Finding("free space", "ok", detail)
        else:
            mend = "Free some space, or move the home to a larger disk. An answer that cannot be stored is refused."
            yield Finding("free space", "note" if free_gb >= MIN_FREE_GB else "problem", detail, mend)


def _schema(connection: Connection) -> Finding:
    scripts, found = ScriptDirectory.from_config(migrations()), set(revisions(connection))
    name = ", ".join(sorted(found)) or "empty"
    if is_up_to_date(connection):
        return Finding("schema", "ok", f"{name}, which is the latest")
    if found <= {script.revision for script in scripts.walk_revisions()}:
        mend = "The next start brings it up to date." + (" Back the database up first." if found else "")
        return Finding("schema", "note", f"{name}, which is behind this version's", mend)
    return Finding("schema", "problem", f"{name} was written by a newer version", "Install that version of mensetsu.")


def _sqlite(path: Path) -> Iterator[Finding]:
    if not os.path.lexists(path):
        if (folder := _writable("database", path.parent)).state == "ok":
            folder = Finding("database", "ok", f"SQLite, at {path}, is made at first use")
        yield folder
        return
    if not os.access(path, os.R_OK | os.W_OK):
        yield Finding("database", "problem", f"{path} cannot be written", "Give this user the right to write it.")
        return
    if (folder := _writable("database", path.parent)).state != "ok":  # SQLite keeps its log beside the file.
        yield folder
        return
    yield from (each for each in _free_space(path.parent, "the database") if each.state == "problem")
    try:
        with engine_at(URL.create("sqlite", database=str(path)), poolclass=NullPool).connect() as connection:
            connection.exec_driver_sql("PRAGMA query_only=ON")
            if (verdict := connection.exec_driver_sql("PRAGMA quick_check(1)").scalar()) != "ok":
                yield Finding("database", "problem", f"{path} is damaged: {' '.join(str(verdict).split())}", RESTORE)
                return
            yield Finding("database", "ok", f"SQLite, at {path}, of {path.stat().st_size / 1e6:.1f} MB")
            yield _schema(connection)
    except SQLAlchemyError as error:
        yield Finding("database", "problem", f"{path} cannot be opened: {first_line(error)}", RESTORE)


def _server_settings(connection: Connection) -> Iterator[Finding]:
    def setting(name: str) -> str:
        return str(connection.exec_driver_sql(f"SHOW {name}").scalar())

    for name in (each for each in ("fsync", "synchronous_commit") if setting(each) == "off"):
        yield Finding(name, "problem", "it is off, so a crash would lose acknowledged answers", f"Set {name} to on.")
    if (encoding := setting("server_encoding")) != "UTF8":
        yield Finding("encoding", "problem", f"the database is in {encoding}", "Make one with ENCODING 'UTF8'.")
    room = int(setting("max_connections")) - int(setting("superuser_reserved_connections"))
    yield Finding("connections", "ok", f"{room}, which is enough for {room // (READERS + WRITERS)} web processes")


def _try_writing(connection: Connection) -> Iterator[Finding]:
    """Make a write that the server would make, and roll it back."""
    try:
        if is_up_to_date(connection):
            probe(connection)
        else:
            connection.exec_driver_sql("CREATE TABLE doctor_probe (number integer)")
    except SQLAlchemyError as error:
        mend = "Use a server that is not a read-only standby, has free space, and lets this user own the tables."
        yield Finding(
            "writing", "problem", f"the database takes no write: {reason(connection.engine.url, error)}", mend
        )
    connection.rollback()


def _server(url: URL) -> Iterator[Finding]:
    try:
        with engine_at(url, poolclass=NullPool).connect() as connection:
            yield Finding("database", "ok", shown(url))
            yield _schema(connection)
            yield from _server_settings(connection)
            yield from _try_writing(connection)
    except SQLAlchemyError as error:
        mend = "Check that its server runs, and the host, user, password and name in MENSETSU_DATABASE_URL."
        yield Finding("database", "problem", f"{shown(url)} cannot be opened: {reason(url, error)}", mend)


def database(settings: Settings) -> Iterator[Finding]:
    """Check that the database opens, that its schema is current, and that it is undamaged or safely configured."""
    try:
        url = database_address(settings.home, settings.database_url)
    except InputError as error:
        yield Finding("database", "problem", str(error), "Do so, or unset MENSETSU_DATABASE_URL.")
    else:
        yield from _sqlite(Path(str(url.database))) if is_sqlite(url) else _server(url)
