"""Add access by sitting, learning platforms and single sign-on. Existing accounts go on seeing every sitting."""

from alembic import op
from sqlalchemy import JSON, Boolean, Column, DateTime, ForeignKey, Integer, String, UniqueConstraint, true

revision = "campus"
down_revision = "sections"

MOMENT = DateTime(timezone=True)


def _texts(*names: str, nullable: bool = False) -> list[Column[str]]:
    return [Column(name, String, nullable=nullable) for name in names]


def upgrade() -> None:
    op.add_column("users", Column("all_sittings", Boolean, nullable=False, server_default=true()))
    for column in _texts("email", "identity", nullable=True):
        op.add_column("users", column)
        op.create_index(f"ix_users_{column.name}", "users", [column.name], unique=True)
    op.create_table(
        "grants",
        Column("user_id", String, ForeignKey("users.id"), primary_key=True),
        Column("sitting_id", String, ForeignKey("sittings.id"), primary_key=True),
        Column("class_name", String, primary_key=True),
        Column("section", Integer, primary_key=True),
    )
    op.create_table(
        "platforms",
        Column("id", String, primary_key=True),
        *_texts("name", "issuer", "client_id", "auth_url", "token_url", "keys_url"),
        Column("audience", String),
        Column("deployment_ids", JSON, nullable=False),
        Column("origins", JSON, nullable=False),
        Column("enabled", Boolean, nullable=False),
        UniqueConstraint("issuer", "client_id", name="uq_platforms_client"),
    )
    op.create_table(
        "courses",
        Column("id", String, primary_key=True),
        Column("platform_id", String, ForeignKey("platforms.id"), nullable=False),
        *_texts("link_id", "title", "activity"),
        *_texts("members_url", "line_items_url", "line_item_url", nullable=True),
        Column("sitting_id", String, ForeignKey("sittings.id"), index=True),
        Column("id_from", String, nullable=False),
        Column("add_on_launch", Boolean, nullable=False),
        Column("send_grades", Boolean, nullable=False),
    )
    op.create_table(
        "course_members",
        Column("course_id", String, ForeignKey("courses.id"), primary_key=True),
        Column("candidate_key", String, primary_key=True, index=True),
        Column("user_id", String, nullable=False, index=True),
        Column("sent_release", MOMENT),
        Column("in_doubt", Boolean, nullable=False),
        Column("problem", String),
        Column("failures", Integer, nullable=False),
        Column("retry_at", MOMENT),
    )
    op.create_table("tool_keys", Column("id", String, primary_key=True), Column("private_jwk", JSON, nullable=False))
    op.create_table(
        "sign_on_provider", Column("issuer", String, primary_key=True), *_texts("label", "client_id", "client_secret")
    )
    op.create_table(
        "handshakes",
        Column("state_hash", String, primary_key=True),
        Column("nonce", String, nullable=False),
        Column("details", JSON, nullable=False),
        Column("expires_at", MOMENT, nullable=False, index=True),
    )
