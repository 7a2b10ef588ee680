"""Add a table of each interview's phrases, for finding answers that several candidates share."""

from alembic import op
from sqlalchemy import JSON, Column, ForeignKey, LargeBinary, String

revision = "wordings"
down_revision = "3"


def upgrade() -> None:
    op.create_table(
        "wordings",
        Column("session_id", String, ForeignKey("sessions.id"), primary_key=True),
        Column("sitting_id", String, nullable=False, index=True),
        Column("candidate_key", String, nullable=False),
        Column("phrases", LargeBinary, nullable=False),
        Column("shared", JSON, nullable=False),
    )
