"""Record who has seen each level, why a rating is not blind, why a review was reopened, and corrected questions."""

from alembic import op
from sqlalchemy import JSON, Column, ForeignKey, String

revision = "reviewing"
down_revision = "attempts"

WHY_NOT_BLIND = """
UPDATE examiner_ratings SET not_blind = CASE
    WHEN "by" = '(imported)' THEN 'imported'
    WHEN "double" THEN 'saw_level'
    WHEN "by" IN (SELECT name FROM users WHERE role = 'admin') THEN 'admin'
    WHEN producer = 'adjudicator' AND session_id IN (SELECT session_id FROM examiner_ratings WHERE "double")
        THEN 'saw_level'
    ELSE 'not_drawn' END
WHERE NOT blind
"""
# The audit log does not say which rows a list showed, so any view of a sitting counts for all that it had rated then.
LEVELS_SEEN = """
INSERT INTO levels_seen (session_id, "by")
SELECT r.session_id, u.name FROM results r CROSS JOIN users u
WHERE u.role = 'examiner' AND EXISTS (
    SELECT 1 FROM audit_log a
    WHERE a.sitting_id = r.sitting_id AND a.actor = u.name AND a.action NOT IN ('board.view', 'audio.view')
        AND a.at >= (SELECT min(created_at) FROM ratings WHERE session_id = r.session_id)
        AND (NOT r.blind OR a.at < r.blind_since))
"""


def upgrade() -> None:
    op.create_table(
        "levels_seen",
        Column("session_id", String, ForeignKey("sessions.id", ondelete="CASCADE"), primary_key=True),
        Column("by", String, primary_key=True),
    )
    op.add_column("examiner_ratings", Column("not_blind", String))
    op.add_column("results", Column("reopened_for", JSON))
    for name in ("corrected_question", "corrected_function"):
        op.add_column("turns", Column(name, String))
    for statement in (WHY_NOT_BLIND, LEVELS_SEEN):
        op.execute(statement)
    op.drop_column("results", "blind_since")
