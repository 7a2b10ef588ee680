"""Add each job's delay, the trusted clock and the table that health checks write to, and complete old erasures."""

from datetime import UTC, datetime

from alembic import op
from sqlalchemy import Boolean, Column, DateTime, Float, Integer, LargeBinary, String, column, table, text

revision = "tombstones"
down_revision = "validations"

MOMENT = DateTime(timezone=True)
ERASED = "SELECT 1 FROM audit_log WHERE action IN ('candidate.erase', 'candidate.purge', 'sitting.delete') LIMIT 1"


def upgrade() -> None:
    op.add_column("jobs", Column("delay_s", Integer, nullable=False, server_default="0"))
    op.create_table(
        "clock",
        Column("id", Integer, primary_key=True, autoincrement=False),
        Column("read_at", MOMENT, nullable=False),
        Column("trusted", MOMENT, nullable=False),
        Column("gap_s", Float, nullable=False),
        Column("gap_lasted_s", Float, nullable=False),
        Column("set_back_to", MOMENT),
        Column("set_back_from", MOMENT),
    )
    op.create_table("probes", Column("content", LargeBinary, nullable=False))
    if op.get_bind().scalar(text(ERASED)):
        names = (column("kind", String), column("subject", String), column("requests", Integer))
        jobs = table("jobs", *names, column("awaited", Boolean), column("due_at", MOMENT))
        job = {"subject": "upgrade", "requests": 1, "awaited": False, "due_at": datetime.now(UTC)}
        op.bulk_insert(jobs, [{"kind": kind, **job} for kind in ("rewrite", "erase_copies")])
