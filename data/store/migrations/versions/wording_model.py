"""Record the language model of each sitting's follow-ups. A sitting that has begun without one goes on without."""

from alembic import op
from sqlalchemy import JSON, Boolean, Column, ForeignKey, String, column, literal, select, table

revision = "wording_model"
down_revision = "forms"

sittings = table("sittings", column("id"), column("trial", Boolean))
sessions = table("sessions", column("id"), column("sitting_id"))
turns = table("turns", column("session_id"), column("question", JSON))


def upgrade() -> None:
    wording_models = op.create_table(
        "wording_models",
        Column("sitting_id", String, ForeignKey("sittings.id", ondelete="CASCADE"), primary_key=True),
        Column("model", String, nullable=False),
    )
    begun = select(sessions.c.sitting_id).join(turns, turns.c.session_id == sessions.c.id)
    with_model = begun.where(turns.c.question["writer"].as_string() == "language model")
    without = select(sittings.c.id, literal("")).where(
        ~sittings.c.trial, sittings.c.id.in_(begun), sittings.c.id.not_in(with_model)
    )
    op.execute(wording_models.insert().from_select(["sitting_id", "model"], without))
