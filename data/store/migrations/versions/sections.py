"""Add the weights of a sitting's scores, the sections of its classes, and saved export layouts."""

from alembic import op
from sqlalchemy import JSON, Column, Float, ForeignKey, Integer, String

revision = "sections"
down_revision = "scales"


def upgrade() -> None:
    op.add_column("sittings", Column("weights", JSON, nullable=False, server_default="{}"))
    op.add_column("sittings", Column("max_size", Integer))
    op.add_column("sittings", Column("mix_by", String))
    op.add_column("candidates", Column("moved_section", Integer))
    op.add_column("candidates", Column("released_section", Integer))
    op.create_table(
        "placements",
        Column("candidate_key", String, primary_key=True),
        Column("sitting_id", String, ForeignKey("sittings.id"), nullable=False, index=True),
        *(Column(name, Float) for name in ("interview_share", "other_score", "other_range")),
        Column("class_name", String),
        Column("section", Integer),
    )
    op.create_table(
        "score_links",
        Column("sitting_id", String, ForeignKey("sittings.id"), primary_key=True),
        Column("title", String, primary_key=True),
        *(Column(name, Float, nullable=False) for name in ("slope", "intercept")),
        Column("pairs", Integer, nullable=False),
    )
    op.create_table("export_layouts", Column("name", String, primary_key=True), Column("layout", JSON, nullable=False))
