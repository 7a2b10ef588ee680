"""Let a failed import be undone, and keep the words by which an import tells backchannels from questions."""

from alembic import op
from sqlalchemy import JSON, Boolean, Column, String, false

revision = "importing"
down_revision = "tombstones"


def upgrade() -> None:
    op.add_column("imports", Column("heard", JSON))
    op.add_column("imports", Column("added_candidate", Boolean, nullable=False, server_default=false()))
    op.create_table(
        "failed_imports",
        Column("id", String, primary_key=True),
        Column("problem", String, nullable=False),
        Column("cause", String),
    )
    # A recording that is half transcribed starts again, since its segments may be grouped into other turns.
    op.execute("DELETE FROM turns WHERE session_id IN (SELECT session_id FROM imports WHERE step = 'hearing')")
