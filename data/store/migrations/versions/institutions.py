"""Add opening times, placement classes, accommodations, repeat attempts, reviews, imports and results."""

from typing import Any

from alembic import op
from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    DateTime,
    Float,
    ForeignKey,
    Integer,
    String,
    column,
    false,
    select,
    table,
    true,
)

from mensetsu.data.rating_summary import summary_of
from mensetsu.data.records import Rating
from mensetsu.data.store.audit import candidate_key

revision = "3"
down_revision = "2"

MOMENT = DateTime(timezone=True)


def _switch(name: str, on: bool = False) -> Column[bool]:
    return Column(name, Boolean, nullable=False, server_default=true() if on else false())


def _optional(kind: Any, *names: str) -> list[Column]:
    return [Column(name, kind) for name in names]


def _add(name: str, *columns: Column) -> None:
    for each in columns:
        op.add_column(name, each)


def _sittings_and_candidates() -> None:
    _add(
        "sittings",
        *(_switch("questions_as_text", on=True), _switch("demo"), _switch("hold")),
        Column("time_zone", String, nullable=False, server_default="UTC"),
        *_optional(MOMENT, "opens_at", "closes_at"),
        *(Column("consent_text", String), Column("retention_days", Integer)),
        Column("classes", JSON, nullable=False, server_default="[]"),
        Column("blind_share", Float, nullable=False, server_default="0"),
    )
    _add(
        "candidates",
        *_optional(String, "key", "restart", "moved_to", "moved_reason", "moved_by"),
        *_optional(String, "released_session", "released_source", "released_class"),
        *_optional(MOMENT, "enrolled_at", "open_until", "released_at"),
        *map(_switch, ("questions_as_text", "typed_answers", "hold")),
        Column("released_level", Integer),
        Column("attempt", Integer, nullable=False, server_default="1"),
        Column("extra_time_s", Float, nullable=False, server_default="0"),
    )
    listed = table("candidates", column("code"), column("key"))
    for code in op.get_bind().scalars(select(listed.c.code)).all():
        op.execute(listed.update().where(listed.c.code == code).values(key=candidate_key(code)))
    op.execute("UPDATE candidates SET enrolled_at = (SELECT created_at FROM sittings WHERE id = candidates.sitting_id)")
    op.create_index("ix_candidates_key", "candidates", ["key"], unique=True)
    op.create_index("ix_candidates_position", "candidates", ["sitting_id", "position"])


def _sessions() -> None:
    added: list[Column] = [
        Column("attempt", Integer, nullable=False, server_default="1"),
        Column("active_at", MOMENT, nullable=False, server_default="2000-01-01 00:00:00"),
        Column("asked", Integer, nullable=False, server_default="0"),
        *(_switch("questions_as_text", on=True), _switch("set_aside")),
        Column("accommodations", JSON, nullable=False, server_default="[]"),
        *_optional(String, "trouble", "consent_text"),
    ]
    if op.get_bind().dialect.name == "sqlite":
        # SQLite cannot drop a constraint, so the table is rebuilt. Only inserting the sessions again, and not
        # renaming a copy, satisfies the foreign keys that refer to them.
        kept: list[Column] = [
            Column("id", String, primary_key=True),
            Column("sitting_id", String, ForeignKey("sittings.id"), nullable=False),
            Column("state", String, nullable=False, index=True),
            Column("speech_key", String, nullable=False, unique=True),
            *(
                Column(name, kind, nullable=False)
                for name, kind in (
                    *(("language", String()), ("seed", BigInteger()), ("started_at", MOMENT), ("versions", JSON())),
                    *(("time_limit_s", Float()), ("typed_answers", Boolean()), ("resumed_after", Integer())),
                )
            ),
            *_optional(String, "candidate_id", "ending", "closing"),
        ]
        names = ", ".join(each.name for each in kept)
        op.execute("CREATE TABLE sessions_before AS SELECT * FROM sessions")
        op.execute("PRAGMA defer_foreign_keys=ON")
        op.drop_table("sessions")
        op.create_table("sessions", *kept)
        op.execute(f"INSERT INTO sessions ({names}) SELECT {names} FROM sessions_before")
        op.drop_table("sessions_before")
    else:
        op.drop_constraint("sessions_sitting_id_candidate_id_key", "sessions")
    _add("sessions", *added)
    op.execute("UPDATE sessions SET active_at = started_at")
    op.create_index("ix_sessions_attempt", "sessions", ["sitting_id", "candidate_id", "attempt"], unique=True)
    op.create_index("ix_session_tokens_session_id", "session_tokens", ["session_id"])
    _add("turns", *_optional(JSON, "question_recording", "corrected_transcript", "corrected_analysis"))


def _reviews() -> None:
    entries: dict[str, list[Column]] = {
        "examiner_ratings": [
            *(Column("producer", String, nullable=False), Column("level", Integer)),
            *map(_switch, ("double", "blind")),
        ],
        "corrections": [
            *(Column("turn", Integer, nullable=False), Column("changes", JSON, nullable=False)),
            _switch("clashed"),
        ],
        "comments": [Column("turn", Integer), Column("text", String, nullable=False)],
    }
    for name, own in entries.items():
        op.create_table(
            name,
            Column("number", Integer, primary_key=True),
            Column("session_id", String, ForeignKey("sessions.id"), nullable=False, index=True),
            *(Column("by", String, nullable=False), Column("at", MOMENT, nullable=False)),
            *own,
        )
    op.create_table(
        "imports",
        Column("session_id", String, ForeignKey("sessions.id"), primary_key=True),
        *(Column("step", String, nullable=False), Column("segments", JSON, nullable=False)),
        *(*_optional(String, "candidate_channel", "problem"), Column("duration_s", Float)),
    )


def _results() -> None:
    results = op.create_table(
        "results",
        Column("session_id", String, ForeignKey("sessions.id"), primary_key=True),
        Column("sitting_id", String, nullable=False, index=True),
        Column("candidate_key", String, index=True),
        *map(_switch, ("counts", "blind", "stale")),
        *(Column("draw", Float, nullable=False), Column("score", Float), Column("stage", String, nullable=False)),
        *_optional(MOMENT, "blind_since", "requested_at"),
        *_optional(Integer, "level", "machine_level", "low", "high"),
        *_optional(String, "source", "version"),
        *_optional(JSON, "flags", "first"),
        Column("concern", Integer, nullable=False, server_default="0"),
    )
    op.execute(
        "INSERT INTO results (session_id, sitting_id, candidate_key, counts, draw, stage) "
        "SELECT s.id, s.sitting_id, c.key, true, s.seed % 1000 / 1000.0, 'unrated' FROM sessions s "
        "LEFT JOIN candidates c ON c.sitting_id = s.sitting_id AND c.id = s.candidate_id"
    )
    rated = table("ratings", column("session_id"), column("rating", JSON))
    for session_id, stored in op.get_bind().execute(select(rated)).all():
        summary = summary_of([Rating.model_validate(stored)])
        values = {name: getattr(value, "score", value) for name, value in summary.items() if name in results.c}
        values |= {"stage": "unreviewed", "source": "machine", "level": values["machine_level"]}
        op.execute(results.update().where(results.c.session_id == session_id).values(values))


def upgrade() -> None:
    _sittings_and_candidates()
    _sessions()
    _reviews()
    _results()
