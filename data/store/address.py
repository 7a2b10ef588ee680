"""Parses the database URL, creates engines for it, and formats it and its errors without the password."""

from __future__ import annotations

from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import quote

from sqlalchemy import URL, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError

from mensetsu.data.errors import InputError
from mensetsu.data.store.portable import json_text, storable

APPLICATION = "mensetsu"
CONNECTION_OPTIONS = {
    "connect_timeout": "3",
    # A server that loses power does not close its connections, so timeouts and keepalives must detect it.
    **{"tcp_user_timeout": "5000", "keepalives_idle": "2", "keepalives_interval": "1", "keepalives_count": "3"},
}
"""Default connection options for libpq, PostgreSQL's client library. The URL's query string overrides them."""


def require_cluster(module: str, setting: str) -> None:
    """Raise InputError if `module`, which `setting` needs from the `cluster` extra, is not installed."""
    if not find_spec(module):
        raise InputError(f"{setting} needs {module}, which comes with the extra `cluster`: run `scripts/setup cluster`")


def database_address(home: Path, text: str | None) -> URL:
    """Validate MENSETSU_DATABASE_URL, given as `text`, and return its URL. The default is SQLite in the home."""
    if not text:
        return URL.create("sqlite", database=str(home / "mensetsu.db"))
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        url = URL.create("unknown")
    if url.get_backend_name() == "sqlite":
        if url.database in (None, "", ":memory:"):
            raise InputError("MENSETSU_DATABASE_URL: SQLite in memory would lose every answer. Name a file")
        return URL.create("sqlite", database=str(Path(str(url.database)).absolute()))
    # After an unescaped @, the rest of a password would be parsed as the host and appear in messages.
    if url.get_backend_name() not in ("postgresql", "postgres") or text.count("@") > bool(url.username):
        raise InputError("MENSETSU_DATABASE_URL: give postgresql://USER:PASSWORD@HOST/NAME. Write any other @ as %40")
    require_cluster("psycopg", "MENSETSU_DATABASE_URL")
    fixed = {"application_name": APPLICATION, "client_encoding": "utf8"}
    return url.set(drivername="postgresql+psycopg", query={**CONNECTION_OPTIONS, **url.query, **fixed})


def is_sqlite(url: URL) -> bool:
    return url.get_backend_name() == "sqlite"


def shown(url: URL) -> str:
    """Format a database URL for display, without its password or its query string, which may also hold one."""
    return str(url.database) if is_sqlite(url) else url.set(drivername="postgresql", query={}).render_as_string()


def reason(url: URL, error: BaseException) -> str:
    """Return the first line of an error, with the URL's password masked. Later lines may quote stored data."""
    line = str(getattr(error, "orig", None) or error).strip().partition("\n")[0]
    for secret in filter(None, (url.password, *url.normalized_query.get("password", ()))):
        line = line.replace(secret, "***").replace(quote(secret, safe=""), "***")
    return line


def engine_at(url: URL, **pooling: Any) -> Engine:
    """Create an engine that replaces unstorable characters in parameters, and keeps parameters out of errors."""
    engine = create_engine(url, json_serializer=json_text, hide_parameters=True, **pooling)

    @event.listens_for(engine, "before_cursor_execute", retval=True)
    def make_storable(_connection: Any, _cursor: Any, statement: str, parameters: Any, *_: Any) -> tuple[str, Any]:
        return statement, storable(parameters)

    return engine
