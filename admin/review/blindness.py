"""Which examiners have been shown an interview's level, and so whether a level that they give counts as blind."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, literal, select

from mensetsu.admin.review.listings import Result, Search
from mensetsu.admin.review.results import NotBlind, Stage
from mensetsu.data.store import Store
from mensetsu.data.store.accounts import Role, User
from mensetsu.data.store.audit import entries
from mensetsu.data.store.database import upsert
from mensetsu.data.store.schema import levels_seen, results, sessions


def _note(store: Store, user: User, which: ColumnElement[bool]) -> None:
    if user.role is Role.ADMIN:
        return
    rows = select(results.c.session_id, literal(user.name)).where(which)
    with store.database.write(levels_seen.name) as connection:
        insert = upsert(connection, levels_seen).from_select(["session_id", "by"], rows)
        connection.execute(insert.on_conflict_do_nothing())


def note_shown(store: Store, user: User, shown: Iterable[Result]) -> None:
    """Record that an examiner is being sent these results. Those that are veiled or not rated yet show no level."""
    note_sessions(store, user, [each.session_id for each in shown if each.source])


def note_sessions(store: Store, user: User, ids: Sequence[str | None]) -> None:
    """Record that an examiner is being sent the levels of these sessions."""
    if ids:
        _note(store, user, results.c.session_id.in_(ids))


def note_listed(store: Store, user: User, sitting_id: str, search: Search, shown: Iterable[Result]) -> None:
    """Record the levels that one page of a list reveals to an examiner.

    A filter by level or class tells something of every result that it could match, even of those that it leaves out.
    """
    note_shown(store, user, shown)
    if search.level or search.class_name or search.section:
        _note(store, user, (results.c.sitting_id == sitting_id) & results.c.source.is_not(None) & ~results.c.blind)


def seen_by(connection: Connection, session_id: str) -> list[str]:
    """Return the names of the examiners who have been shown a session's level."""
    return sorted(connection.scalars(select(levels_seen.c.by).where(levels_seen.c.session_id == session_id)))


def why_not_blind(connection: Connection, user: User, result: Row[Any], adjudicate: bool) -> NotBlind | None:
    """Return why a level that `user` gives the session now would not count as blind, or None if it would."""
    if user.role is Role.ADMIN:
        return NotBlind.ADMIN
    if result.stage == Stage.ADJUDICATION and not adjudicate:
        return NotBlind.IN_DISPUTE
    if not result.blind:
        return NotBlind.NOT_DRAWN
    began = connection.scalar(select(sessions.c.started_at).where(sessions.c.id == result.session_id))
    role_changes = select(entries.c.details).where(entries.c.action == "user.role", entries.c.at >= began)
    if any(each["user"] == user.name for each in connection.scalars(role_changes).all()):
        return NotBlind.WAS_ADMIN
    return NotBlind.SAW_LEVEL if user.name in seen_by(connection, result.session_id) else None
