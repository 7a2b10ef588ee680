"""The tables of candidates' other scores and sections, of the audit of releases, and of saved export layouts."""

from sqlalchemy import JSON, Column, Float, ForeignKey, Integer, String, Table

from mensetsu.data.store.database import metadata
from mensetsu.data.store.schema.columns import boolean, session_column

# What placing adds to a candidate. The scores are derived from the roster, and the section holds only in its class.
placements = Table(
    "placements",
    metadata,
    Column("candidate_key", String, primary_key=True),
    Column("sitting_id", String, ForeignKey("sittings.id"), nullable=False, index=True),
    *(Column(name, Float) for name in ("interview_share", "other_score", "other_range")),
    Column("class_name", String),
    Column("section", Integer),
)

# The line that takes each weighted roster column to the interview's scale.
score_links = Table(
    "score_links",
    metadata,
    Column("sitting_id", String, ForeignKey("sittings.id"), primary_key=True),
    Column("title", String, primary_key=True),
    *(Column(name, Float, nullable=False) for name in ("slope", "intercept")),
    Column("pairs", Integer, nullable=False),
)

# Each result that has been in a draw for the audit, with the share that was drawn and its chance of changing class.
audit_draws = Table(
    "audit_draws",
    metadata,
    session_column(primary_key=True),
    Column("sitting_id", String, nullable=False, index=True),
    *(Column(name, Float, nullable=False) for name in ("share", "change")),
    boolean("drawn"),
)

export_layouts = Table(
    "export_layouts", metadata, Column("name", String, primary_key=True), Column("layout", JSON, nullable=False)
)
