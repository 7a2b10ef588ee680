"""Record what a move by hand rested on, and let an earlier level stand against an attempt with none."""

from alembic import op
from sqlalchemy import Boolean, Column, Integer, String, false

revision = "attempts"
down_revision = "takeover"

COUNTING = "FROM results WHERE results.candidate_key = candidates.key AND results.counts"
WITH_A_LEVEL = """
    SELECT other.session_id FROM results AS other JOIN sessions ON sessions.id = other.session_id
    WHERE other.candidate_key = results.candidate_key AND other.level IS NOT NULL AND NOT sessions.set_aside
    ORDER BY sessions.attempt DESC LIMIT 1
"""


def upgrade() -> None:
    op.add_column("candidates", Column("moved_session", String))
    op.add_column("candidates", Column("moved_level", Integer))
    op.add_column("candidates", Column("moved_recut", Boolean, nullable=False, server_default=false()))
    op.execute(f"UPDATE results SET counts = (session_id = ({WITH_A_LEVEL})) WHERE ({WITH_A_LEVEL}) IS NOT NULL")
    op.execute(
        f"UPDATE candidates SET moved_session = (SELECT session_id {COUNTING}), moved_level = (SELECT level {COUNTING})"
        " WHERE moved_to IS NOT NULL"
    )
