"""Add the history of validations, and the scores that later versions of the rater give to blindly rated interviews."""

from alembic import op
from sqlalchemy import JSON, Column, ForeignKey, Integer, String

revision = "validations"
down_revision = "reviewing"


def upgrade() -> None:
    op.create_table(
        "validations",
        Column("number", Integer, primary_key=True),
        Column("language", String, nullable=False),
        Column("version", String, nullable=False),
        Column("outcome", String, nullable=False),
        Column("record", JSON, nullable=False),
    )
    op.create_table(
        "validation_scores",
        Column("session_id", String, ForeignKey("sessions.id", ondelete="CASCADE"), primary_key=True),
        Column("version", String, primary_key=True),
        Column("scores", JSON, nullable=False),
    )
