"""The tables of sittings, candidates, sessions and reviews. They share a module because a result draws on them all."""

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
from mensetsu.data.store.database import UtcDateTime, metadata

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


def _boolean(name: str) -> Column[bool]:
    return Column(name, Boolean, nullable=False, default=False)


def _session_id(**options: Any) -> Column[str]:
    return Column("session_id", String, ForeignKey("sessions.id"), nullable=False, **options)


def _entry_table(name: str, *columns: Column[Any]) -> Table:
    """Define a table of entries that staff add to a session, each with its author and time.

    Rows are never updated, so two people who save at once cannot overwrite each other.
    """
    signed = (Column("by", String, nullable=False), Column("at", UtcDateTime, nullable=False))
    return Table(
        name, metadata, Column("number", Integer, primary_key=True), _session_id(index=True), *signed, *columns
    )


sittings = Table(
    "sittings",
    metadata,
    Column("id", String, primary_key=True),
    Column("name", String, nullable=False),
    Column("language", String, nullable=False),
    Column("time_limit_s", Float, nullable=False),
    *map(_boolean, ("typed_answers", "questions_as_text", "trial", "demo", "hold")),
    Column("created_at", UtcDateTime, nullable=False),
    Column("time_zone", String, nullable=False),
    Column("opens_at", UtcDateTime),
    Column("closes_at", UtcDateTime),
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
    Column("enrolled_at", UtcDateTime),
    Column("attempt", Integer, nullable=False, default=1),
    Column("restart", String),
    Column("extra_time_s", Float, nullable=False, default=0),
    *map(_boolean, ("questions_as_text", "typed_answers", "hold")),
    Column("open_until", UtcDateTime),
    Column("moved_to", String),
    Column("moved_reason", String),
    Column("moved_by", String),
    Column("released_at", UtcDateTime),
    Column("released_session", String),
    Column("released_level", LevelNumber),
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
    Column("started_at", UtcDateTime, nullable=False),
    Column("active_at", UtcDateTime, nullable=False),
    Column("asked", Integer, nullable=False, default=0),
    Column("trouble", String),
    Column("seating", String),
    Column("time_limit_s", Float, nullable=False),
    *map(_boolean, ("typed_answers", "questions_as_text", "set_aside")),
    Column("accommodations", JSON, nullable=False),
    Column("versions", JSON, nullable=False),
    Column("speech_key", String, nullable=False, unique=True),
    Column("resumed_after", Integer, nullable=False),
    Column("ending", String),
    Column("closing", String),
    Column("consent_text", String),
    Index("ix_sessions_attempt", "sitting_id", "candidate_id", "attempt", unique=True),
)

tokens = Table("session_tokens", metadata, Column("token_hash", String, primary_key=True), _session_id(index=True))

turns = Table(
    "turns",
    metadata,
    _session_id(primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("plan", JSON, nullable=False),
    Column("question", JSON, nullable=False),
    Column("asked_at", UtcDateTime, nullable=False),
    Column("answered_at", UtcDateTime),
    Column("digest", String),
    *(Column(name, OPTIONAL_JSON) for name in ("recording", "question_recording")),
    *(
        Column(f"{prefix}{kind}", OPTIONAL_JSON)
        for prefix in ("", "final_", "corrected_")
        for kind in ("transcript", "analysis")
    ),
)

ratings = Table(
    "ratings",
    metadata,
    Column("number", Integer, primary_key=True),
    _session_id(index=True),
    Column("created_at", UtcDateTime, nullable=False),
    Column("rating", JSON, nullable=False),
)

examiner_ratings = _entry_table(
    "examiner_ratings",
    Column("producer", String, nullable=False),
    Column("level", LevelNumber),
    *map(_boolean, ("double", "blind")),
)
corrections = _entry_table(
    "corrections", Column("turn", Integer, nullable=False), Column("changes", JSON, nullable=False), _boolean("clashed")
)
comments = _entry_table("comments", Column("turn", Integer), Column("text", String, nullable=False))

# The progress of each imported recording of an interview that a person conducted.
imports = Table(
    "imports",
    metadata,
    _session_id(primary_key=True),
    Column("step", String, nullable=False),
    Column("candidate_channel", String),
    Column("problem", String),
    Column("duration_s", Float),
    Column("segments", JSON, nullable=False),
)

# The phrases of each interview, for finding answers that several candidates share.
wordings = Table(
    "wordings",
    metadata,
    _session_id(primary_key=True),
    Column("sitting_id", String, nullable=False, index=True),
    Column("candidate_key", String, nullable=False),
    Column("phrases", LargeBinary, nullable=False),
    Column("shared", JSON, nullable=False),
)

# A summary of each session, for the staff's lists. `admin.review.results.update_result` keeps it up to date.
results = Table(
    "results",
    metadata,
    _session_id(primary_key=True),
    Column("sitting_id", String, nullable=False, index=True),
    Column("candidate_key", String, index=True),
    *map(_boolean, ("counts", "blind", "stale")),
    Column("draw", Float, nullable=False),
    Column("blind_since", UtcDateTime),
    Column("requested_at", UtcDateTime),
    Column("stage", String, nullable=False),
    *(Column(name, LevelNumber) for name in ("level", "machine_level", "low", "high")),
    Column("source", String),
    Column("score", Float),
    Column("flags", OPTIONAL_JSON),
    Column("concern", Integer, nullable=False, default=0),
    Column("version", String),
    Column("first", OPTIONAL_JSON),
)
