"""The table of imported recordings."""

from __future__ import annotations

from sqlalchemy import (
    JSON,
    Column,
    Float,
    String,
    Table,
)

from mensetsu.data.store.database import metadata
from mensetsu.data.store.schema.columns import session_column

# The progress of each imported recording of an interview that a person conducted.
imports = Table(
    "imports",
    metadata,
    session_column(primary_key=True),
    Column("step", String, nullable=False),
    Column("candidate_channel", String),
    Column("problem", String),
    Column("duration_s", Float),
    Column("segments", JSON, nullable=False),
)
