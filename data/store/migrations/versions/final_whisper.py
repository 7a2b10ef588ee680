"""Record the Whisper model of each sitting's final transcripts, taking it from those that a sitting already has."""

from alembic import op
from sqlalchemy import JSON, Boolean, Column, ForeignKey, String, column, func, select, table

revision = "final_whisper"
down_revision = "replies"

sittings = table("sittings", column("id"), column("trial", Boolean))
sessions = table("sessions", column("id"), column("sitting_id"))
turns = table("turns", column("session_id"), column("transcript", JSON), column("final_transcript", JSON))


def upgrade() -> None:
    final_whispers = op.create_table(
        "final_whispers",
        Column("sitting_id", String, ForeignKey("sittings.id", ondelete="CASCADE"), primary_key=True),
        Column("model", String, nullable=False),
    )
    producer = func.coalesce(*(turns.c[name]["producer"].as_string() for name in ("final_transcript", "transcript")))
    made = select(sessions.c.sitting_id, producer.label("producer")).join(turns, turns.c.session_id == sessions.c.id)
    rows = made.join(sittings, sittings.c.id == sessions.c.sitting_id).where(~sittings.c.trial).subquery()
    query = select(rows).where(rows.c.producer.startswith("whisper ")).group_by(*rows.c).order_by(func.count())
    # If a sitting has had several models, the commonest comes last.
    models = {
        sitting: text.removeprefix("whisper ").rpartition(", ")[0] for sitting, text in op.get_bind().execute(query)
    }
    op.bulk_insert(final_whispers, [{"sitting_id": sitting, "model": model} for sitting, model in models.items()])
