"""Reads the scale that a language or a sitting is rated on. admin/calibration decides when that changes."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import Any

from sqlalchemy import Column, Connection, Select, select

from mensetsu.data.fingerprints import Fingerprint, unpacked
from mensetsu.data.scales import Scale, Scales
from mensetsu.data.store.database import Database
from mensetsu.data.store.lookups import look_up, look_up_at
from mensetsu.data.store.schema.scale_tables import scales, sitting_scales


def _in_use(column: Column[Any], language: str) -> Select[Any]:
    standing = select(column).where(scales.c.language == language, ~scales.c.undone)
    return standing.order_by(scales.c.number.desc()).limit(1)


def _scale(stored: Any) -> Scale | None:
    return Scale.model_validate(stored) if stored else None


def scale_in(connection: Connection, language: str) -> Scale | None:
    """Return a language's scale, or None if it is the rater's own."""
    return _scale(connection.scalar(_in_use(scales.c.scale, language)))


def sitting_scale_in(connection: Connection, sitting_id: str, language: str) -> Scale | None:
    """Return the scale of a sitting's ratings, which is its language's unless it keeps an earlier one."""
    kept = connection.execute(select(sitting_scales.c.scale).where(sitting_scales.c.sitting_id == sitting_id)).first()
    return _scale(kept.scale) if kept else scale_in(connection, language)


def calibrated_on(connection: Connection, language: str) -> list[Fingerprint]:
    """Return the fingerprints of the interviews that a language's scale was learned from."""
    content = connection.scalar(_in_use(scales.c.learned_from, language))
    return unpacked(content) if content else []


def scale_at(home: Path, database_url: str | None, language: str) -> Scale | None:
    """Read a language's scale from a home's database, if it has one, without creating or migrating it."""
    return look_up_at(home, database_url, scales, partial(scale_in, language=language))


def calibrated_on_at(home: Path, database_url: str | None, language: str) -> list[Fingerprint]:
    """Read what `calibrated_on` returns from a home's database, without creating or migrating it."""
    return look_up_at(home, database_url, scales, partial(calibrated_on, language=language)) or []


class StoredScales(Scales):
    """The scales of an open store. Each call reads the database, so all processes follow a change at once."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, language: str) -> Scale | None:
        return look_up(self._database.engine, partial(scale_in, language=language))
