"""Create the tables of staff, sittings, candidates, sessions, turns, ratings and jobs."""

from alembic import op
from sqlalchemy import JSON, BigInteger, Boolean, Column, DateTime, Float, ForeignKey, Integer, String, UniqueConstraint

revision = "1"
down_revision = None


def upgrade() -> None:
    moment = DateTime(timezone=True)
    op.create_table(
        "users",
        Column("name", String, primary_key=True),
        Column("role", String, nullable=False),
        Column("token_hash", String, nullable=False, unique=True),
        Column("created_at", moment, nullable=False),
    )
    op.create_table(
        "sittings",
        Column("id", String, primary_key=True),
        Column("name", String, nullable=False),
        Column("language", String, nullable=False),
        Column("typed_answers", Boolean, nullable=False),
        Column("time_limit_s", Float, nullable=False),
        Column("trial", Boolean, nullable=False),
        Column("created_at", moment, nullable=False),
    )
    op.create_table(
        "candidates",
        Column("sitting_id", String, ForeignKey("sittings.id"), primary_key=True),
        Column("id", String, primary_key=True),
        Column("name", String, nullable=False),
        Column("code", String, nullable=False, unique=True),
        Column("position", Integer, nullable=False),
        Column("extra", JSON, nullable=False),
    )
    op.create_table(
        "sessions",
        Column("id", String, primary_key=True),
        Column("sitting_id", String, ForeignKey("sittings.id"), nullable=False),
        Column("candidate_id", String),
        Column("language", String, nullable=False),
        Column("seed", BigInteger, nullable=False),
        Column("state", String, nullable=False, index=True),
        Column("started_at", moment, nullable=False),
        Column("time_limit_s", Float, nullable=False),
        Column("typed_answers", Boolean, nullable=False),
        Column("versions", JSON, nullable=False),
        Column("speech_key", String, nullable=False, unique=True),
        Column("resumed_after", Integer, nullable=False),
        Column("ending", String),
        Column("closing", String),
        UniqueConstraint("sitting_id", "candidate_id"),
    )
    op.create_table(
        "session_tokens",
        Column("token_hash", String, primary_key=True),
        Column("session_id", String, ForeignKey("sessions.id"), nullable=False),
    )
    op.create_table(
        "turns",
        Column("session_id", String, ForeignKey("sessions.id"), primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("plan", JSON, nullable=False),
        Column("question", JSON, nullable=False),
        Column("asked_at", moment, nullable=False),
        Column("answered_at", moment),
        Column("digest", String),
        Column("recording", JSON),
        Column("transcript", JSON),
        Column("analysis", JSON),
        Column("final_transcript", JSON),
        Column("final_analysis", JSON),
    )
    op.create_table(
        "ratings",
        Column("number", Integer, primary_key=True),
        Column("session_id", String, ForeignKey("sessions.id"), nullable=False, index=True),
        Column("created_at", moment, nullable=False),
        Column("rating", JSON, nullable=False),
    )
    op.create_table(
        "jobs",
        Column("kind", String, primary_key=True),
        Column("subject", String, primary_key=True),
        Column("awaited", Boolean, nullable=False),
        Column("requests", Integer, nullable=False),
        Column("due_at", moment, nullable=False),
    )
