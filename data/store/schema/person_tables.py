"""The table of what coordinators have decided about who is the same person in different sittings."""

from sqlalchemy import Column, ForeignKey, String, Table

from mensetsu.data.store.database import metadata
from mensetsu.data.store.schema.columns import boolean

# Whether two candidates are one person. The lesser key comes first, and erasing either candidate deletes the row.
person_links = Table(
    "person_links",
    metadata,
    Column("candidate_key", String, ForeignKey("candidates.key", ondelete="CASCADE"), primary_key=True),
    Column("other_key", String, ForeignKey("candidates.key", ondelete="CASCADE"), primary_key=True, index=True),
    boolean("same"),
)
