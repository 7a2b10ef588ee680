"""The tables of imported recordings."""

from __future__ import annotations

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Float,
    String,
    Table,
    false,
)

from mensetsu.data.store.database import metadata
from mensetsu.data.store.schema.columns import OPTIONAL_JSON, session_column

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
    Column("heard", OPTIONAL_JSON),
    Column("proposal", OPTIONAL_JSON),
    Column("added_candidate", Boolean, nullable=False, server_default=false()),
)

# Why a recording could not be used, under the id of the session that was deleted for it. It names no one.
failed_imports = Table(
    "failed_imports",
    metadata,
    Column("id", String, primary_key=True),
    Column("problem", String, nullable=False),
    Column("cause", String),
)
