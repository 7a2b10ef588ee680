"""Column types and columns that several tables use."""

from __future__ import annotations

from typing import Any

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Dialect,
    ForeignKey,
    Integer,
    String,
    TypeDecorator,
)

from mensetsu.data.levels import Level

LEVELS = (None, *Level)
OPTIONAL_JSON = JSON(none_as_null=True)


class LevelNumber(TypeDecorator[Level]):
    """A column type that stores a level as a number from 1 to 10, so that SQL can compare it with a class's cut."""

    impl = Integer
    cache_ok = True

    def process_bind_param(self, value: Level | None, dialect: Dialect) -> int | None:
        return LEVELS.index(value) if value else None

    def process_result_value(self, value: int | None, dialect: Dialect) -> Level | None:
        return LEVELS[value or 0]


def boolean(name: str) -> Column[bool]:
    return Column(name, Boolean, nullable=False, default=False)


def session_column(**options: Any) -> Column[str]:
    return Column("session_id", String, ForeignKey("sessions.id"), nullable=False, **options)
