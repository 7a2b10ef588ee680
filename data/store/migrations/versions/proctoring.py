"""Add the tables of start codes and networks, of what happened during an interview, and of bookings."""

from alembic import op
from sqlalchemy import JSON, Column, DateTime, Float, ForeignKey, Integer, String

revision = "proctoring"
down_revision = "campus"


def upgrade() -> None:
    op.create_table(
        "entry_rules",
        Column("sitting_id", String, ForeignKey("sittings.id"), primary_key=True),
        Column("start_code", String),
        Column("networks", JSON, nullable=False),
    )
    op.create_table(
        "session_devices",
        Column("session_id", String, ForeignKey("sessions.id"), primary_key=True),
        Column("device", String, nullable=False),
    )
    op.create_table(
        "session_events",
        Column("session_id", String, ForeignKey("sessions.id"), primary_key=True),
        Column("id", String, primary_key=True),
        Column("kind", String, nullable=False),
        Column("turn", Integer, nullable=False),
        Column("at", DateTime(timezone=True), nullable=False),
        Column("seconds", Float),
        Column("characters", Integer),
    )
    op.create_table(
        "booking_times",
        Column("id", String, primary_key=True),
        Column("sitting_id", String, ForeignKey("sittings.id"), nullable=False, index=True),
        Column("starts_at", DateTime(timezone=True), nullable=False, index=True),
        Column("ends_at", DateTime(timezone=True), nullable=False),
        Column("places", Integer, nullable=False),
    )
    op.create_table(
        "bookings",
        Column("candidate_key", String, primary_key=True),
        Column("time_id", String, ForeignKey("booking_times.id"), nullable=False, index=True),
    )
