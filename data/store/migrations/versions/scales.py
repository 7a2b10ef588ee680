"""Add an institution's own scales, the sittings that keep an earlier one, and an import's proposal of speakers."""

from alembic import op
from sqlalchemy import JSON, Boolean, Column, DateTime, ForeignKey, Integer, LargeBinary, String

revision = "scales"
down_revision = "wording_model"


def upgrade() -> None:
    op.create_table(
        "scales",
        Column("number", Integer, primary_key=True),
        Column("language", String, nullable=False),
        Column("scale", JSON, nullable=False),
        Column("report", JSON, nullable=False),
        Column("learned_from", LargeBinary, nullable=False),
        Column("by", String, nullable=False),
        Column("at", DateTime(timezone=True), nullable=False),
        Column("undone", Boolean, nullable=False),
    )
    op.create_table(
        "sitting_scales",
        Column("sitting_id", String, ForeignKey("sittings.id", ondelete="CASCADE"), primary_key=True),
        Column("scale", JSON),
    )
    op.add_column("imports", Column("proposal", JSON))
