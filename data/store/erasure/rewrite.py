"""Rewrites a database's files, so that nothing of the deleted rows can be read from them.

PostgreSQL keeps a deleted row until its space is reused, even after a plain VACUUM. SQLite overwrites it, but not the
copies that it left behind when it moved the row between pages. Each function needs a connection in autocommit mode.
"""

from __future__ import annotations

from collections.abc import Collection

from sqlalchemy import Connection, func, select, text

QUICK_BYTES = 32_000_000
"""The size up to which a rewrite, which blocks all writers, is too short to disturb an interview."""
LOCK_TIMEOUT = "500ms"
"""The longest wait for a PostgreSQL table. Everyone else who wants that table waits meanwhile."""


def is_quick(connection: Connection, tables: Collection[str]) -> bool:
    """Return whether the database is small enough to be rewritten at any time."""
    if connection.dialect.name == "sqlite":
        sizes = [connection.scalar(text("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"))]
    else:
        sizes = [connection.scalar(select(func.pg_total_relation_size(func.to_regclass(name)))) for name in tables]
    return sum(sizes) <= QUICK_BYTES


def _rewrite_table(connection: Connection, name: str) -> None:
    """Rewrite one PostgreSQL table, and replace the samples of its values that the query planner keeps."""
    quote = connection.dialect.identifier_preparer.quote
    connection.exec_driver_sql(f"VACUUM (FULL, ANALYZE) {quote(name)}")
    if connection.exec_driver_sql(f"SELECT 1 FROM {quote(name)} LIMIT 1").first():
        return
    # ANALYZE keeps the old samples of an empty table. Giving a column its own type again drops them.
    sampled = text(
        "SELECT attname, format_type(atttypid, atttypmod) FROM pg_stats JOIN pg_attribute USING (attname) "
        "WHERE schemaname = current_schema() AND tablename = :name AND attrelid = to_regclass(tablename)"
    )
    for column, kind in connection.execute(sampled, {"name": name}).all():
        connection.exec_driver_sql(f"ALTER TABLE {quote(name)} ALTER {quote(column)} TYPE {kind}")


def rewrite(connection: Connection, tables: Collection[str]) -> bool:
    """Rewrite these tables, or all of a SQLite file. Return False if a long reader, such as a backup, prevents it."""
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("VACUUM")
        return True
    began = connection.scalar(text("SELECT pg_current_xact_id()::xid::text"))
    connection.exec_driver_sql(f"SET lock_timeout = '{LOCK_TIMEOUT}'")
    try:
        for name in sorted(tables):
            _rewrite_table(connection, name)
        connection.exec_driver_sql("VACUUM FULL pg_statistic")  # It is skipped unless the user owns the database.
    finally:
        connection.exec_driver_sql("RESET lock_timeout")
    # A rewrite keeps the deleted rows that the oldest snapshot can see, and leaves that snapshot's age in relfrozenxid.
    clean = text("SELECT age(relfrozenxid) <= age(CAST(:began AS xid)) FROM pg_class WHERE oid = to_regclass(:name)")
    return all(connection.scalar(clean, {"began": began, "name": name}) for name in tables)
