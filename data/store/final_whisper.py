"""Records which Whisper model makes each sitting's final transcripts."""

from __future__ import annotations

from sqlalchemy import Column, ForeignKey, String, Table

from mensetsu.data.store.database import Database, metadata
from mensetsu.data.store.sitting_models import SittingModels

final_whispers = Table(
    "final_whispers",
    metadata,
    Column("sitting_id", String, ForeignKey("sittings.id", ondelete="CASCADE"), primary_key=True),
    Column("model", String, nullable=False),
)


class FinalWhispers(SittingModels):
    """Stores the Whisper model that each sitting began with."""

    def __init__(self, database: Database) -> None:
        super().__init__(database, final_whispers)
