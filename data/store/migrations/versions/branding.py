"""Add the table of the school's name and logo."""

from alembic import op
from sqlalchemy import Column, String

revision = "branding"
down_revision = "people"


def upgrade() -> None:
    op.create_table("branding", Column("part", String, primary_key=True), Column("value", String, nullable=False))
