"""The tables of what examiners add to an interview, and of the result that follows."""

from __future__ import annotations

from typing import Any

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Float,
    ForeignKey,
    Integer,
    LargeBinary,
    String,
    Table,
)

from mensetsu.data.store.database import UtcDateTime, metadata
from mensetsu.data.store.schema.columns import OPTIONAL_JSON, LevelNumber, boolean, session_column


def _entry_table(name: str, *columns: Column[Any]) -> Table:
    """Define a table of entries that staff add to a session, each with its author and time.

    Rows are never updated, so two people who save at once cannot overwrite each other.
    """
    signed = (Column("by", String, nullable=False), Column("at", UtcDateTime, nullable=False))
    return Table(
        name, metadata, Column("number", Integer, primary_key=True), session_column(index=True), *signed, *columns
    )


examiner_ratings = _entry_table(
    "examiner_ratings",
    Column("producer", String, nullable=False),
    Column("level", LevelNumber),
    *map(boolean, ("double", "blind")),
    Column("not_blind", String),
)
corrections = _entry_table(
    "corrections", Column("turn", Integer, nullable=False), Column("changes", JSON, nullable=False), boolean("clashed")
)
comments = _entry_table("comments", Column("turn", Integer), Column("text", String, nullable=False))

# The examiners who have been shown each session's level, and so cannot rate it blind.
levels_seen = Table(
    "levels_seen",
    metadata,
    Column("session_id", String, ForeignKey("sessions.id", ondelete="CASCADE"), primary_key=True),
    Column("by", String, primary_key=True),
)

# The phrases of each interview, for finding answers that several candidates share.
wordings = Table(
    "wordings",
    metadata,
    session_column(primary_key=True),
    Column("sitting_id", String, nullable=False, index=True),
    Column("candidate_key", String, nullable=False),
    Column("phrases", LargeBinary, nullable=False),
    Column("shared", JSON, nullable=False),
)

# A summary of each session, for the staff's lists. `admin.review.results.update_result` keeps it up to date.
results = Table(
    "results",
    metadata,
    session_column(primary_key=True),
    Column("sitting_id", String, nullable=False, index=True),
    Column("candidate_key", String, index=True),
    *map(boolean, ("counts", "blind", "stale")),
    Column("draw", Float, nullable=False),
    Column("requested_at", UtcDateTime),
    Column("stage", String, nullable=False),
    Column("reopened_for", OPTIONAL_JSON),
    *(Column(name, LevelNumber) for name in ("level", "machine_level", "low", "high")),
    Column("source", String),
    *(Column(name, Float) for name in ("score", "spread", "corpus_score")),
    Column("on_own_scale", Boolean),
    Column("flags", OPTIONAL_JSON),
    Column("concern", Integer, nullable=False, default=0),
    Column("version", String),
    Column("first", OPTIONAL_JSON),
)
