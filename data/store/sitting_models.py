"""Records which model a sitting began with, so that all its candidates get the same one."""

from __future__ import annotations

from sqlalchemy import Table, select

from mensetsu.data.store.database import Database, upsert
from mensetsu.data.store.schema import sittings


class SittingModels:
    """Stores each sitting's model for one job, in a table of `sitting_id` and `model`."""

    def __init__(self, database: Database, table: Table) -> None:
        self._database, self._table = database, table

    def of(self, sitting_id: str, proposed: str) -> str:
        """Return a sitting's model. If it has none, `proposed` is recorded. Trial interviews never keep one."""
        query = select(self._table.c.model).select_from(sittings.outerjoin(self._table))
        query = query.where(sittings.c.id == sitting_id, ~sittings.c.trial)
        with self._database.read() as connection:
            row = connection.execute(query).first()
        if not row or row.model is not None:
            return row.model if row else proposed
        with self._database.write() as connection:
            if not connection.execute(query).first():  # The sitting has been deleted meanwhile.
                return proposed
            insert = upsert(connection, self._table).on_conflict_do_nothing()
            connection.execute(insert, {"sitting_id": sitting_id, "model": proposed})
            return connection.execute(query).scalar_one()
