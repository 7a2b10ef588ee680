"""The history of each language's validations, and the scores that later versions gave to blindly rated interviews.

The history is only ever added to. A pass is in force until a failure or a withdrawal follows it in its language.
"""

from __future__ import annotations

import logging
from datetime import datetime
from functools import cache, partial
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from sqlalchemy import JSON, Column, Connection, ForeignKey, Integer, Select, String, Table, bindparam, func, select

from mensetsu.data.errors import describe
from mensetsu.data.store.database import Database, metadata
from mensetsu.data.store.jobs import add_job
from mensetsu.data.store.lookups import look_up, look_up_at
from mensetsu.data.store.schema import sessions
from mensetsu.data.validations import PASSES, Validation, Validations

CHECK_VALIDATION = "check_validation"
"""The kind of job that brings a language's validation up to date with its blind ratings."""

validations = Table(
    "validations",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("language", String, nullable=False),
    Column("version", String, nullable=False),
    Column("outcome", String, nullable=False),
    Column("record", JSON, nullable=False),
)
validation_scores = Table(
    "validation_scores",
    metadata,
    Column("session_id", String, ForeignKey("sessions.id", ondelete="CASCADE"), primary_key=True),
    Column("version", String, primary_key=True),
    Column("scores", JSON, nullable=False),
)

log = logging.getLogger(__name__)


def history_in(connection: Connection, language: str) -> list[Validation]:
    """Return a language's passes, failures and withdrawals, oldest first."""
    query = select(validations.c.record).where(validations.c.language == language).order_by(validations.c.number)
    return [Validation.model_validate(each) for each in connection.scalars(query)]


def add_validation(connection: Connection, validation: Validation) -> None:
    """Add a pass, a failure or a withdrawal to the history."""
    record = validation.model_dump(mode="json")
    values = {name: record[name] for name in ("language", "version", "outcome")}
    connection.execute(validations.insert().values(record=record, **values))


def end_passes(connection: Connection, language: str, version: str, by: str, at: datetime) -> None:
    """Add a withdrawal that was made elsewhere, such as in the database that a restore replaces."""
    grounds = {"interviews": 0, "columns": (), "by": by, "at": at}
    add_validation(connection, Validation(language=language, version=version, outcome="withdrawn", **grounds))


def ask_to_check(connection: Connection, session_id: str) -> None:
    """Queue the check of the validation in a session's language. Call it when the session is rated blind."""
    language = connection.execute(select(sessions.c.language).where(sessions.c.id == session_id)).scalar_one()
    add_job(connection, CHECK_VALIDATION, language)


@cache
def _pass_query() -> Select[Any]:
    """Return the query for a version's pass. Every load of a rated session runs it, and building it costs the most."""
    history, passes = validations.c.language == bindparam("language"), validations.c.outcome.in_(PASSES)
    ended = select(func.coalesce(func.max(validations.c.number), 0)).where(history, ~passes).correlate(None)
    query = select(validations.c.record).where(history, validations.c.version == bindparam("version"))
    return query.where(validations.c.number > ended.scalar_subquery()).order_by(validations.c.number.desc()).limit(1)


def pass_in(connection: Connection, language: str, version: str) -> Validation | None:
    """Return a version's pass, if one is in force."""
    record = connection.scalar(_pass_query(), {"language": language, "version": version})
    return Validation.model_validate(record) if record else None


def pass_at(home: Path, database_url: str | None, language: str, version: str) -> Validation | None:
    """Read a version's pass from a home's database, if it has one, without creating or migrating it."""
    return look_up_at(home, database_url, validations, partial(pass_in, language=language, version=version))


class StoredValidations(Validations):
    """The validations of an open store."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, language: str, version: str) -> Validation | None:
        return look_up(self._database.engine, partial(pass_in, language=language, version=version))

    def put(self, validation: Validation) -> None:
        with self._database.write() as connection:
            add_validation(connection, validation)

    def import_files(self, home: Path) -> None:
        """Copy into the history the passes that release 0.1.0 kept as files. One that is there already is skipped.

        This is no Alembic migration, since those cannot see the home, and a backup brings its files after its rows.
        """
        passes = []
        for path in sorted((home / "models" / "validations").glob("*.json")):
            try:
                passes.append(Validation.model_validate_json(path.read_bytes()))
            except (OSError, ValidationError) as error:
                problem = describe(error) if isinstance(error, ValidationError) else error
                log.warning("%s is no validation, and was left out: %s", path, problem)

        def missing(connection: Connection) -> list[Validation]:
            known = set(map(tuple, connection.execute(select(validations.c.language, validations.c.version))))
            return [each for each in passes if (each.language, each.version) not in known]

        if not passes:
            return
        with self._database.read() as connection:
            if not missing(connection):
                return
        with self._database.write() as connection:
            for each in sorted(missing(connection), key=lambda each: each.at):
                latest = history_in(connection, each.language)[-1:]
                add_validation(connection, each)
                # A restore may have carried over a withdrawal, which came after the file and must still end it.
                if latest and latest[0].outcome not in PASSES:
                    add_validation(connection, latest[0])
