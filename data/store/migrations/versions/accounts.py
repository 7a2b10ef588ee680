"""Add passwords, several tokens per user, rate limit counters and the audit log."""

import secrets

from alembic import op
from sqlalchemy import JSON, BigInteger, Boolean, Column, DateTime, ForeignKey, Integer, String, column, select, table

from mensetsu.data.store.accounts import FIRST_TOKEN, id_of

revision = "2"
down_revision = "1"

MOMENT = DateTime(timezone=True)
REFUSAL = "'the audit log is append-only'"
APPEND_ONLY = {
    "sqlite": [
        f"CREATE TRIGGER audit_log_no_{name} BEFORE {event} BEGIN SELECT RAISE(ABORT, {REFUSAL}); END"
        for name, event in {
            "update": "UPDATE ON audit_log",
            "delete": "DELETE ON audit_log",
            # INSERT OR REPLACE deletes a row without firing the trigger above.
            "replace": "INSERT ON audit_log WHEN EXISTS (SELECT 1 FROM audit_log WHERE id = NEW.id)",
        }.items()
    ],
    "postgresql": [
        "CREATE OR REPLACE FUNCTION audit_log_refuse() RETURNS trigger LANGUAGE plpgsql AS "
        f"$$ BEGIN RAISE integrity_constraint_violation USING MESSAGE = {REFUSAL}; END $$",
        "CREATE TRIGGER audit_log_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON audit_log "
        "FOR EACH STATEMENT EXECUTE FUNCTION audit_log_refuse()",
    ],
}


def _accounts() -> None:
    old = table("users", column("name"), column("role"), column("token_hash"), column("created_at", MOMENT))
    rows = op.get_bind().execute(select(old)).all()
    op.drop_table("users")
    users = op.create_table(
        "users",
        Column("id", String, primary_key=True),
        Column("name", String, nullable=False, unique=True),
        Column("role", String, nullable=False),
        Column("password_hash", String),
        Column("disabled", Boolean, nullable=False),
        Column("created_at", MOMENT, nullable=False),
    )
    credentials = op.create_table(
        "credentials",
        Column("id", String, primary_key=True),
        Column("secret_hash", String, nullable=False, unique=True),
        Column("user_id", String, ForeignKey("users.id"), nullable=False, index=True),
        Column("kind", String, nullable=False),
        Column("label", String, nullable=False),
        Column("created_at", MOMENT, nullable=False),
        Column("expires_at", MOMENT),
        Column("last_used_at", MOMENT),
    )
    for name, role, token_hash, created_at in rows:
        op.execute(users.insert().values(id=id_of(name), name=name, role=role, disabled=False, created_at=created_at))
        token = {"id": secrets.token_hex(8), "secret_hash": token_hash, "kind": "token", "label": FIRST_TOKEN}
        op.execute(credentials.insert().values(user_id=id_of(name), created_at=created_at, **token))


def upgrade() -> None:
    _accounts()
    op.create_table(
        "tries",
        Column("key", String, primary_key=True),
        Column("spent", Integer, nullable=False),
        Column("until", MOMENT, nullable=False, index=True),
    )
    op.create_table(
        "audit_log",
        Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
        Column("at", MOMENT, nullable=False),
        Column("actor", String, nullable=False),
        Column("action", String, nullable=False),
        Column("sitting_id", String),
        Column("subject", String),
        Column("details", JSON, nullable=False),
    )
    for columns in ("at id", "subject at id", "sitting_id at id actor action", "actor at id action", "action at id"):
        op.create_index(f"ix_audit_log_{columns.split()[0]}", "audit_log", columns.split())
    for statement in APPEND_ONLY[op.get_bind().dialect.name]:
        op.execute(statement)
