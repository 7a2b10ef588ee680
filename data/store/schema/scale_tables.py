"""The tables of an institution's own scales of levels."""

from sqlalchemy import JSON, Column, ForeignKey, Integer, LargeBinary, String, Table

from mensetsu.data.store.database import UtcDateTime, metadata
from mensetsu.data.store.schema.columns import OPTIONAL_JSON, boolean

# Each calibration that was adopted. A language's scale is the latest that has not been undone.
scales = Table(
    "scales",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("language", String, nullable=False),
    Column("scale", JSON, nullable=False),
    Column("report", JSON, nullable=False),
    # The packed fingerprints of the interviews that it was learned from.
    Column("learned_from", LargeBinary, nullable=False),
    Column("by", String, nullable=False),
    Column("at", UtcDateTime, nullable=False),
    boolean("undone"),
)

# The sittings that keep an earlier scale than their language's. Null stands for the rater's own.
sitting_scales = Table(
    "sitting_scales",
    metadata,
    Column("sitting_id", String, ForeignKey("sittings.id", ondelete="CASCADE"), primary_key=True),
    Column("scale", OPTIONAL_JSON),
)
