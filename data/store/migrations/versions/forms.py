"""Add the tables of sittings' forms, and of who is shown pictures."""

from alembic import op
from sqlalchemy import JSON, Boolean, Column, ForeignKey, String

revision = "forms"
down_revision = "final_whisper"


def upgrade() -> None:
    op.create_table(
        "sitting_forms",
        Column("sitting_id", String, ForeignKey("sittings.id", ondelete="CASCADE"), primary_key=True),
        Column("language", String, nullable=False),
        Column("form", JSON, nullable=False),
    )
    op.create_table(
        "session_forms",
        Column("session_id", String, ForeignKey("sessions.id", ondelete="CASCADE"), primary_key=True),
        Column("form", JSON, nullable=False),
    )
    op.create_table(
        "picture_displays",
        Column("session_id", String, ForeignKey("sessions.id", ondelete="CASCADE"), primary_key=True),
        Column("shown", Boolean, nullable=False),
    )
    op.create_table("picture_allowances", Column("candidate_key", String, primary_key=True))
