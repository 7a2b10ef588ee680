"""Add a column for whether a session has a speaking seat or is queued for one."""

from alembic import op
from sqlalchemy import Column, String

revision = "seating"
down_revision = "wordings"


def upgrade() -> None:
    op.add_column("sessions", Column("seating", String))
