"""Records which Whisper model makes each sitting's final transcripts."""

from __future__ import annotations

from sqlalchemy import Column, ForeignKey, String, Table, select

from mensetsu.data.store.database import Database, metadata, upsert
from mensetsu.data.store.schema import sittings

final_whispers = Table(
    "final_whispers",
    metadata,
    Column("sitting_id", String, ForeignKey("sittings.id", ondelete="CASCADE"), primary_key=True),
    Column("model", String, nullable=False),
)


class FinalWhispers:
    """Stores the model that each sitting began with."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, sitting_id: str, proposed: str) -> str:
        """Return a sitting's model. If it has none, `proposed` is recorded. Trial interviews never keep one."""
        query = select(final_whispers.c.model).select_from(sittings.outerjoin(final_whispers))
        query = query.where(sittings.c.id == sitting_id, ~sittings.c.trial)
        with self._database.read() as connection:
            row = connection.execute(query).first()
        if not row or row.model:
            return row.model if row else proposed
        with self._database.write() as connection:
            if connection.execute(query).first():  # The sitting may have been deleted meanwhile.
                insert = upsert(connection, final_whispers).on_conflict_do_nothing()
                connection.execute(insert, {"sitting_id": sitting_id, "model": proposed})
            return connection.scalar(query) or proposed
