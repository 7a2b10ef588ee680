"""The tables of proctoring and booking: who may start, what happened on the page, and who has booked which time."""

from __future__ import annotations

from sqlalchemy import JSON, Column, Float, ForeignKey, Integer, String, Table

from mensetsu.data.store.database import UtcDateTime, metadata
from mensetsu.data.store.schema.columns import session_column

entry_rules = Table(
    "entry_rules",
    metadata,
    Column("sitting_id", String, ForeignKey("sittings.id"), primary_key=True),
    Column("start_code", String),
    Column("networks", JSON, nullable=False),
)

devices = Table(
    "session_devices",
    metadata,
    session_column(primary_key=True),
    Column("device", String, nullable=False),
)

events = Table(
    "session_events",
    metadata,
    session_column(primary_key=True),
    Column("id", String, primary_key=True),
    Column("kind", String, nullable=False),
    Column("turn", Integer, nullable=False),
    Column("at", UtcDateTime, nullable=False),
    Column("seconds", Float),
    Column("characters", Integer),
)

booking_times = Table(
    "booking_times",
    metadata,
    Column("id", String, primary_key=True),
    Column("sitting_id", String, ForeignKey("sittings.id"), nullable=False, index=True),
    Column("starts_at", UtcDateTime, nullable=False, index=True),
    Column("ends_at", UtcDateTime, nullable=False),
    Column("places", Integer, nullable=False),
)

bookings = Table(
    "bookings",
    metadata,
    Column("candidate_key", String, primary_key=True),
    Column("time_id", String, ForeignKey("booking_times.id"), nullable=False, index=True),
)
