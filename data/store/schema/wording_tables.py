"""The table of the language model that words each sitting's follow-ups. An empty name is for none."""

from sqlalchemy import Column, ForeignKey, String, Table

from mensetsu.data.store.database import metadata

wording_models = Table(
    "wording_models",
    metadata,
    Column("sitting_id", String, ForeignKey("sittings.id", ondelete="CASCADE"), primary_key=True),
    Column("model", String, nullable=False),
)
