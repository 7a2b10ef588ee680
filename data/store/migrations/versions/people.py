"""Add the links between one person's candidates in different sittings, and the spread of a result's score."""

from alembic import op
from sqlalchemy import Boolean, Column, Float, ForeignKey, String

revision = "people"
down_revision = "triage"


def upgrade() -> None:
    op.create_table(
        "person_links",
        Column("candidate_key", String, ForeignKey("candidates.key", ondelete="CASCADE"), primary_key=True),
        Column("other_key", String, ForeignKey("candidates.key", ondelete="CASCADE"), primary_key=True, index=True),
        Column("same", Boolean, nullable=False),
    )
    op.add_column("results", Column("spread", Float))
