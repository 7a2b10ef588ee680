"""The tables of who may see a sitting, of learning platforms and courses, of single sign-on, and of the logo."""

from __future__ import annotations

from sqlalchemy import JSON, Column, ForeignKey, Integer, String, Table, UniqueConstraint

from mensetsu.data.store.database import UtcDateTime, metadata
from mensetsu.data.store.schema.columns import boolean

grants = Table(
    "grants",
    metadata,
    Column("user_id", String, ForeignKey("users.id"), primary_key=True),
    Column("sitting_id", String, ForeignKey("sittings.id"), primary_key=True),
    # The class is empty in an examiner's grant. The section is 0 unless a teacher has only that one.
    Column("class_name", String, primary_key=True),
    Column("section", Integer, primary_key=True),
)

platforms = Table(
    "platforms",
    metadata,
    Column("id", String, primary_key=True),
    *(Column(name, String, nullable=False) for name in ("name", "issuer", "client_id")),
    *(Column(name, String, nullable=False) for name in ("auth_url", "token_url", "keys_url")),
    Column("audience", String),
    Column("deployment_ids", JSON, nullable=False),
    Column("origins", JSON, nullable=False),
    boolean("enabled"),
    UniqueConstraint("issuer", "client_id", name="uq_platforms_client"),
)

courses = Table(
    "courses",
    metadata,
    Column("id", String, primary_key=True),
    Column("platform_id", String, ForeignKey("platforms.id"), nullable=False),
    *(Column(name, String, nullable=False) for name in ("link_id", "title", "activity")),
    *(Column(name, String) for name in ("members_url", "line_items_url", "line_item_url")),
    Column("sitting_id", String, ForeignKey("sittings.id"), index=True),
    Column("id_from", String, nullable=False),
    *map(boolean, ("add_on_launch", "send_grades")),
)

course_members = Table(
    "course_members",
    metadata,
    Column("course_id", String, ForeignKey("courses.id"), primary_key=True),
    Column("candidate_key", String, primary_key=True, index=True),
    Column("user_id", String, nullable=False, index=True),
    # The `released_at` of the result that the platform holds. It is in doubt from before a send until its reply.
    Column("sent_release", UtcDateTime),
    boolean("in_doubt"),
    Column("problem", String),
    Column("failures", Integer, nullable=False, default=0),
    Column("retry_at", UtcDateTime),
)

tool_keys = Table(
    "tool_keys",
    metadata,
    Column("id", String, primary_key=True),
    Column("private_jwk", JSON, nullable=False),
)

sign_on_provider = Table(
    "sign_on_provider",
    metadata,
    Column("issuer", String, primary_key=True),
    *(Column(name, String, nullable=False) for name in ("label", "client_id", "client_secret")),
)

handshakes = Table(
    "handshakes",
    metadata,
    Column("state_hash", String, primary_key=True),
    Column("nonce", String, nullable=False),
    Column("details", JSON, nullable=False),
    Column("expires_at", UtcDateTime, nullable=False, index=True),
)

# The school's `name` and `logo_url`, each in a row of its own if it is set.
branding = Table(
    "branding", metadata, Column("part", String, primary_key=True), Column("value", String, nullable=False)
)
