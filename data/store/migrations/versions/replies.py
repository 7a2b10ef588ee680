"""Add a table of the replies to recent staff requests."""

from alembic import op
from sqlalchemy import Column, DateTime, LargeBinary, String

revision = "replies"
down_revision = "importing"


def upgrade() -> None:
    op.create_table(
        "replies",
        Column("key_hash", String, primary_key=True),
        Column("created_at", DateTime(timezone=True), nullable=False, index=True),
        Column("sealed", LargeBinary),
    )
