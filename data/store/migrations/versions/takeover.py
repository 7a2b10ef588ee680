"""Add why a session's token was revoked, what else was said in a turn, and whether its candidate was there."""

from alembic import op
from sqlalchemy import JSON, Column, String

revision = "takeover"
down_revision = "seating"


def upgrade() -> None:
    op.add_column("session_tokens", Column("revoked", String))
    op.add_column("turns", Column("presence", String, nullable=False, server_default="present"))
    for name in ("earlier_recordings", "earlier_texts"):
        op.add_column("turns", Column(name, JSON, nullable=False, server_default="[]"))
