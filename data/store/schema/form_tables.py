"""The tables of sittings' forms, and of who is shown pictures."""

from __future__ import annotations

from sqlalchemy import JSON, Boolean, Column, ForeignKey, String, Table

from mensetsu.data.store.database import metadata

sitting_forms = Table(
    "sitting_forms",
    metadata,
    Column("sitting_id", String, ForeignKey("sittings.id", ondelete="CASCADE"), primary_key=True),
    Column("language", String, nullable=False),
    Column("form", JSON, nullable=False),
)

# The form of each interview that began before its sitting's form last changed.
session_forms = Table(
    "session_forms",
    metadata,
    Column("session_id", String, ForeignKey("sessions.id", ondelete="CASCADE"), primary_key=True),
    Column("form", JSON, nullable=False),
)

# `shown` is true while an interview's client can show pictures, and false once its candidate cannot see them.
picture_displays = Table(
    "picture_displays",
    metadata,
    Column("session_id", String, ForeignKey("sessions.id", ondelete="CASCADE"), primary_key=True),
    Column("shown", Boolean, nullable=False),
)

# The candidates who are given the spoken alternative to every picture.
picture_allowances = Table("picture_allowances", metadata, Column("candidate_key", String, primary_key=True))
