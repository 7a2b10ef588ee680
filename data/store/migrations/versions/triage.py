"""Add whose levels each score was learned from, for the probability of its class, and the audit of releases."""

from alembic import op
from sqlalchemy import JSON, Boolean, Column, Float, ForeignKey, String, bindparam, column, func, select, table

from mensetsu.data.rating_summary import origin_of
from mensetsu.data.records import Rating

revision = "triage"
down_revision = "proctoring"


def upgrade() -> None:
    op.add_column("results", Column("corpus_score", Float))
    op.add_column("results", Column("on_own_scale", Boolean))
    op.create_table(
        "audit_draws",
        Column("session_id", String, ForeignKey("sessions.id"), primary_key=True),
        Column("sitting_id", String, nullable=False, index=True),
        *(Column(name, Float, nullable=False) for name in ("share", "change")),
        Column("drawn", Boolean, nullable=False),
    )
    ratings = table("ratings", column("number"), column("session_id"), column("rating", JSON))
    results = table("results", column("session_id"), column("corpus_score", Float), column("on_own_scale", Boolean))
    latest = select(func.max(ratings.c.number)).group_by(ratings.c.session_id).correlate(None)
    rows = op.get_bind().execute(select(ratings).where(ratings.c.number.in_(latest)))
    if origins := [{"whose": row.session_id, **origin_of(Rating.model_validate(row.rating))} for row in rows]:
        op.get_bind().execute(results.update().where(results.c.session_id == bindparam("whose")), origins)
