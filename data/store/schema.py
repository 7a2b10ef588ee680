"""The tables of sittings, and of all that belongs to them. They are together because a result draws on every one."""

from __future__ import annotations

from typing import Any

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Dialect,
    Float,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    String,
    Table,
    TypeDecorator,
)

from mensetsu.data.levels import Level
from mensetsu.data.store.database import Moment, metadata

LEVELS = (None, *Level)
OPTIONAL_JSON = JSON(none_as_null=True)


class Rung(TypeDecorator[Level]):
    """A level as its place on the scale, so that a query can compare it with a cut."""

    impl = Integer
    cache_ok = True

    def process_bind_param(self, value: Level | None, dialect: Dialect) -> int | None:
        return LEVELS.index(value) if value else None

    def process_result_value(self, value: int | None, dialect: Dialect) -> Level | None:
        return LEVELS[value or 0]


def _switch(name: str) -> Column[bool]:
    return Column(name, Boolean, nullable=False, default=False)


def _of_session(**options: Any) -> Column[str]:
    return Column("session_id", String, ForeignKey("sessions.id"), nullable=False, **options)


def _entries(name: str, *columns: Column[Any]) -> Table:
    """What people add to a session. No row is changed, so two who save at once lose nothing."""
    signed = (Column("by", String, nullable=False), Column("at", Moment, nullable=False))
    return Table(
        name, metadata, Column("number", Integer, primary_key=True), _of_session(index=True), *signed, *columns
    )


sittings = Table(
    "sittings",
    metadata,
    Column("id", String, primary_key=True),
    Column("name", String, nullable=False),
    Column("language", String, nullable=False),
    Column("time_limit_s", Float, nullable=False),
    *map(_switch, ("typed_answers", "questions_as_text", "trial", "demo", "hold")),
    Column("created_at", Moment, nullable=False),
    Column("time_zone", String, nullable=False),
    Column("opens_at", Moment),
    Column("closes_at", Moment),
    Column("consent_text", String),
    Column("retention_days", Integer),
    Column("classes", JSON, nullable=False),
    Column("blind_share", Float, nullable=False),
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
    Column("enrolled_at", Moment),
    Column("attempt", Integer, nullable=False, default=1),
    Column("restart", String),
    Column("extra_time_s", Float, nullable=False, default=0),
    *map(_switch, ("questions_as_text", "typed_answers", "hold")),
    Column("open_until", Moment),
    Column("moved_to", String),
    Column("moved_reason", String),
    Column("moved_by", String),
    Column("released_at", Moment),
    Column("released_session", String),
    Column("released_level", Rung),
    Column("released_source", String),
    Column("released_class", String),
    Index("ix_candidates_position", "sitting_id", "position"),
)

sessions = Table(
    "sessions",
    metadata,
    Column("id", String, primary_key=True),
    Column("sitting_id", String, ForeignKey("sittings.id"), nullable=False),
    Column("candidate_id", String),
    Column("attempt", Integer, nullable=False),
    Column("language", String, nullable=False),
    Column("seed", BigInteger, nullable=False),
    Column("state", String, nullable=False, index=True),
    Column("started_at", Moment, nullable=False),
    Column("active_at", Moment, nullable=False),
    Column("asked", Integer, nullable=False, default=0),
    Column("trouble", String),
    Column("seating", String),
    Column("time_limit_s", Float, nullable=False),
    *map(_switch, ("typed_answers", "questions_as_text", "set_aside")),
    Column("accommodations", JSON, nullable=False),
    Column("versions", JSON, nullable=False),
    Column("speech_key", String, nullable=False, unique=True),
    Column("resumed_after", Integer, nullable=False),
    Column("ending", String),
    Column("closing", String),
    Column("consent_text", String),
    Index("ix_sessions_attempt", "sitting_id", "candidate_id", "attempt", unique=True),
)

tokens = Table("session_tokens", metadata, Column("token_hash", String, primary_key=True), _of_session(index=True))

turns = Table(
    "turns",
    metadata,
    _of_session(primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("plan", JSON, nullable=False),
    Column("question", JSON, nullable=False),
    Column("asked_at", Moment, nullable=False),
    Column("answered_at", Moment),
    Column("digest", String),
    *(Column(name, OPTIONAL_JSON) for name in ("recording", "question_recording")),
    *(
        Column(f"{hearing}{opinion}", OPTIONAL_JSON)
        for hearing in ("", "final_", "corrected_")
        for opinion in ("transcript", "analysis")
    ),
)

ratings = Table(
    "ratings",
    metadata,
    Column("number", Integer, primary_key=True),
    _of_session(index=True),
    Column("created_at", Moment, nullable=False),
    Column("rating", JSON, nullable=False),
)

examiner_ratings = _entries(
    "examiner_ratings",
    Column("producer", String, nullable=False),
    Column("level", Rung),
    *map(_switch, ("double", "blind")),
)
corrections = _entries(
    "corrections", Column("turn", Integer, nullable=False), Column("changes", JSON, nullable=False), _switch("clashed")
)
comments = _entries("comments", Column("turn", Integer), Column("text", String, nullable=False))

imports = Table(
    "imports",
    metadata,
    _of_session(primary_key=True),
    Column("step", String, nullable=False),
    Column("candidate_channel", String),
    Column("problem", String),
    Column("duration_s", Float),
    Column("segments", JSON, nullable=False),
)

wordings = Table(
    "wordings",
    metadata,
    _of_session(primary_key=True),
    Column("sitting_id", String, nullable=False, index=True),
    Column("candidate_key", String, nullable=False),
    Column("phrases", LargeBinary, nullable=False),
    Column("shared", JSON, nullable=False),
)

# What the lists need of each session. `results.settle` keeps it in step with the tables above.
results = Table(
    "results",
    metadata,
    _of_session(primary_key=True),
    Column("sitting_id", String, nullable=False, index=True),
    Column("candidate_key", String, index=True),
    *map(_switch, ("counts", "blind", "stale")),
    Column("draw", Float, nullable=False),
    Column("blind_since", Moment),
    Column("requested_at", Moment),
    Column("stage", String, nullable=False),
    *(Column(name, Rung) for name in ("level", "machine_level", "low", "high")),
    Column("source", String),
    Column("score", Float),
    Column("flags", OPTIONAL_JSON),
    Column("concern", Integer, nullable=False, default=0),
    Column("version", String),
    Column("first", OPTIONAL_JSON),
)
