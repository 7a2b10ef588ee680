"""The tables of interviews: their sessions, tokens, turns and machine ratings."""

from __future__ import annotations

from sqlalchemy import (
    JSON,
    BigInteger,
    Column,
    Float,
    ForeignKey,
    Index,
    Integer,
    String,
    Table,
)

from mensetsu.data.store.database import UtcDateTime, metadata
from mensetsu.data.store.schema.columns import OPTIONAL_JSON, boolean, session_column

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
    *map(boolean, ("typed_answers", "questions_as_text", "set_aside")),
    Column("accommodations", JSON, nullable=False),
    Column("versions", JSON, nullable=False),
    Column("speech_key", String, nullable=False, unique=True),
    Column("resumed_after", Integer, nullable=False),
    Column("ending", String),
    Column("closing", String),
    Column("consent_text", String),
    Index("ix_sessions_attempt", "sitting_id", "candidate_id", "attempt", unique=True),
)

tokens = Table(
    "session_tokens",
    metadata,
    Column("token_hash", String, primary_key=True),
    session_column(index=True),
    Column("revoked", String),
)

turns = Table(
    "turns",
    metadata,
    session_column(primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("plan", JSON, nullable=False),
    Column("question", JSON, nullable=False),
    Column("asked_at", UtcDateTime, nullable=False),
    Column("answered_at", UtcDateTime),
    Column("digest", String),
    Column("presence", String, nullable=False, server_default="present"),
    *(Column(name, JSON, nullable=False, server_default="[]") for name in ("earlier_recordings", "earlier_texts")),
    *(Column(name, OPTIONAL_JSON) for name in ("recording", "question_recording")),
    *(
        Column(f"{prefix}{kind}", OPTIONAL_JSON)
        for prefix in ("", "final_", "corrected_")
        for kind in ("transcript", "analysis")
    ),
    *(Column(name, String) for name in ("corrected_question", "corrected_function")),
)

ratings = Table(
    "ratings",
    metadata,
    Column("number", Integer, primary_key=True),
    session_column(index=True),
    Column("created_at", UtcDateTime, nullable=False),
    Column("rating", JSON, nullable=False),
)
