"""The home, the database and the recordings, looked at without making or migrating anything."""

from __future__ import annotations

import os
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import quote

from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, NullPool, create_engine, make_url
from sqlalchemy.exc import ArgumentError, NoSuchModuleError, SQLAlchemyError

from mensetsu.doctor.finding import Finding, first_line
from mensetsu.settings import Settings

LEAST_FREE_GB, AMPLE_FREE_GB = 0.5, 5
"""Under the first, ten answers of the largest size would fill the disk."""
RESTORE = "Stop the server, keep a copy of the file, and restore it from a backup."


def _nearest(folder: Path) -> Path:
    return next(each for each in (folder, *folder.parents) if os.path.lexists(each))


def _writable(check: str, folder: Path) -> Finding:
    try:
        with tempfile.TemporaryFile(dir=_nearest(folder)) as file:
            file.write(b"0")
    except OSError as error:
        mend = f"Make {_nearest(folder)} a folder that this user may write in, or set MENSETSU_HOME to another."
        return Finding(check, "problem", f"{folder} cannot be written in: {error.strerror}", mend)
    return Finding(check, "ok", f"{folder} " + ("can be written in" if folder.is_dir() else "is made at first use"))


def home(settings: Settings) -> Iterator[Finding]:
    yield _writable("home", settings.home)


def recordings(settings: Settings) -> Iterator[Finding]:
    folder = settings.home / "recordings"
    yield _writable("recordings", folder)
    if _nearest(folder).exists():
        free_gb = shutil.disk_usage(_nearest(folder)).free / 1e9
        detail = f"{free_gb:.1f} GB for recordings"
        if free_gb >= AMPLE_FREE_GB:
            yield Finding("free space", "ok", detail)
        else:
            mend = "Free some space, or move the home to a larger disk. An answer that cannot be stored is refused."
            yield Finding("free space", "note" if free_gb >= LEAST_FREE_GB else "problem", detail, mend)


def _schema(connection: Connection) -> Finding:
    config = Config()
    config.set_main_option("script_location", "mensetsu.data.store:migrations")
    scripts = ScriptDirectory.from_config(config)
    found = set(MigrationContext.configure(connection).get_current_heads())
    name = ", ".join(sorted(found)) or "empty"
    if found == set(scripts.get_heads()):
        return Finding("schema", "ok", f"{name}, which is the latest")
    if found <= {script.revision for script in scripts.walk_revisions()}:
        mend = "The next start brings it up to date." + " Back the database up first." * bool(found)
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
    try:
        with create_engine(URL.create("sqlite", database=str(path)), poolclass=NullPool).connect() as connection:
            connection.exec_driver_sql("PRAGMA query_only=ON")
            if (verdict := connection.exec_driver_sql("PRAGMA quick_check(1)").scalar()) != "ok":
                yield Finding("database", "problem", f"{path} is damaged: {' '.join(str(verdict).split())}", RESTORE)
                return
            yield Finding("database", "ok", f"SQLite, at {path}, of {path.stat().st_size / 1e6:.1f} MB")
            yield _schema(connection)
    except SQLAlchemyError as error:
        yield Finding("database", "problem", f"{path} cannot be opened: {first_line(error)}", RESTORE)


def _server(url: URL) -> Iterator[Finding]:
    # A password may also be in the query.
    shown = url.set(query={}).render_as_string(hide_password=True)
    waiting = {"connect_timeout": 10} if url.get_backend_name() == "postgresql" else {}
    try:
        with create_engine(url, poolclass=NullPool, connect_args=waiting).connect() as connection:
            yield Finding("database", "ok", shown)
            yield _schema(connection)
    except (ImportError, NoSuchModuleError) as error:
        mend = "Run `pip install 'psycopg[binary]'`, and start MENSETSU_DATABASE_URL with postgresql+psycopg://."
        yield Finding("database", "problem", f"{shown} has no driver: {first_line(error)}", mend)
    except SQLAlchemyError as error:
        reason = first_line(error)
        for secret in filter(None, (url.password, *url.normalized_query.get("password", ()))):
            reason = reason.replace(secret, "***").replace(quote(secret, safe=""), "***")
        mend = "Check that its server runs, and the host, user, password and name in MENSETSU_DATABASE_URL."
        yield Finding("database", "problem", f"{shown} cannot be opened: {reason}", mend)


def _parsed(text: str) -> URL | None:
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        return None
    # With a bare @ in a password, the rest of it would be taken for the host, and shown.
    return url if url.get_backend_name() == "sqlite" or text.count("@") <= bool(url.username) else None


def database(settings: Settings) -> Iterator[Finding]:
    if not settings.database_url:
        yield from _sqlite(settings.home / "mensetsu.db")
    elif not (url := _parsed(settings.database_url)):
        mend = "Set MENSETSU_DATABASE_URL to postgresql+psycopg://USER:PASSWORD@HOST/NAME. Write any other @ as %40."
        yield Finding("database", "problem", "MENSETSU_DATABASE_URL is not a database's URL", mend)
    elif url.get_backend_name() != "sqlite":
        yield from _server(url)
    elif url.database in (None, "", ":memory:"):
        mend = "Name a file in MENSETSU_DATABASE_URL, or unset it."
        yield Finding("database", "problem", "SQLite in memory would lose every answer", mend)
    else:
        yield from _sqlite(Path(str(url.database)).absolute())
