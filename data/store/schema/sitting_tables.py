"""The tables of sittings and their candidates."""

from __future__ import annotations

from sqlalchemy import (
    JSON,
    Column,
    Float,
    ForeignKey,
    Index,
    Integer,
    String,
    Table,
)

from mensetsu.data.store.database import UtcDateTime, metadata
from mensetsu.data.store.schema.columns import LevelNumber, boolean

sittings = Table(
    "sittings",
    metadata,
    Column("id", String, primary_key=True),
    Column("name", String, nullable=False),
    Column("language", String, nullable=False),
    Column("time_limit_s", Float, nullable=False),
    *map(boolean, ("typed_answers", "questions_as_text", "trial", "demo", "hold")),
    Column("created_at", UtcDateTime, nullable=False),
    Column("time_zone", String, nullable=False),
    Column("opens_at", UtcDateTime),
    Column("closes_at", UtcDateTime),
    Column("consent_text", String),
    Column("retention_days", Integer),
    Column("classes", JSON, nullable=False),
    Column("blind_share", Float, nullable=False),
    Column("weights", JSON, nullable=False, default=dict),
    Column("max_size", Integer),
    Column("mix_by", String),
)

candidates = Table(
    "candidates",
    metadata,
    Column("sitting_id", String, ForeignKey("sittings.id"), primary_key=True),
    Column("id", String, primary_key=True),
    Column("name", String, nullable=False),
    Column("code", String, nullable=False, unique=True),
    Column("position", Integer, nullable=False),
    Column("extra", JSON, nullable=False),
    Column("key", String, index=True, unique=True),
    Column("enrolled_at", UtcDateTime),
    Column("attempt", Integer, nullable=False, default=1),
    Column("restart", String),
    Column("extra_time_s", Float, nullable=False, default=0),
    *map(boolean, ("questions_as_text", "typed_answers", "hold")),
    Column("open_until", UtcDateTime),
    Column("moved_to", String),
    Column("moved_section", Integer),
    Column("moved_reason", String),
    Column("moved_by", String),
    # The interview and level that a move by hand rested on, and whether a cut that bears on it has moved since.
    Column("moved_session", String),
    Column("moved_level", LevelNumber),
    boolean("moved_recut"),
    Column("released_at", UtcDateTime),
    Column("released_session", String),
    Column("released_level", LevelNumber),
    Column("released_source", String),
    Column("released_class", String),
    Column("released_section", Integer),
    Index("ix_candidates_position", "sitting_id", "position"),
)
