"""What a coordinator does for one candidate: accommodations, a new code or attempt, and a class against the cuts."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from sqlalchemy import ColumnElement, Connection, select

from mensetsu.data.errors import InputError, NotFoundError
from mensetsu.data.records import Accommodation, State
from mensetsu.data.refusals import RefusedError
from mensetsu.data.store.audit import record
from mensetsu.data.store.database import Database, now
from mensetsu.data.store.results import settle
from mensetsu.data.store.schema import candidates, comments, sessions
from mensetsu.data.store.sittings import new_code, sitting_in
from mensetsu.data.store.terms import Candidate, conditions_of
from mensetsu.data.zones import in_zone

UNRELEASED = dict.fromkeys(f"released_{name}" for name in ("at", "session", "level", "source", "class"))


def candidate_in(connection: Connection, key: str) -> Candidate:
    query = select(candidates).where(candidates.c.key == key)
    if not (row := connection.execute(query).mappings().first()):
        raise NotFoundError("there is no candidate with this key")
    return Candidate.model_validate(row)


def present_attempt(candidate: Candidate) -> ColumnElement[bool]:
    """Picks the session that their code opens."""
    own = (sessions.c.sitting_id == candidate.sitting_id) & (sessions.c.candidate_id == candidate.id)
    return own & (sessions.c.attempt == candidate.attempt)


def update_candidate(connection: Connection, key: str, values: Mapping[str, Any]) -> None:
    connection.execute(candidates.update().where(candidates.c.key == key), values)


def set_aside(connection: Connection, session_id: str) -> None:
    """It is kept, and no longer counts."""
    connection.execute(sessions.update().where(sessions.c.id == session_id).values(set_aside=True))
    settle(connection, session_id)


def _extend_interview(connection: Connection, candidate: Candidate) -> None:
    """What is granted applies at once. What is taken back stays until the interview ends."""
    going_on = present_attempt(candidate) & (sessions.c.state != State.FINISHED)
    if not (row := connection.execute(select(sessions).where(going_on)).first()):
        return
    new = conditions_of(sitting_in(connection, candidate.sitting_id), candidate)
    limits = ("time_limit_s", "typed_answers", "questions_as_text")
    values = {name: max(getattr(row, name), getattr(new, name)) for name in limits}
    applied = [each for each in Accommodation if each in (*row.accommodations, *new.accommodations)]
    connection.execute(sessions.update().where(going_on), {**values, "accommodations": applied})


class Candidates:
    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, key: str) -> Candidate:
        with self._database.read() as connection:
            return candidate_in(connection, key)

    def with_id(self, sitting_id: str, roster_id: str) -> Candidate:
        query = select(candidates.c.key).where(candidates.c.sitting_id == sitting_id, candidates.c.id == roster_id)
        with self._database.read() as connection:
            if not (key := connection.scalar(query)):
                raise NotFoundError(f"no one in the sitting {sitting_id} has the id {roster_id!r}")
            return candidate_in(connection, key)

    def session_of(self, candidate: Candidate) -> tuple[str, State] | None:
        """The id and the state of their present attempt, if they have begun it."""
        with self._database.read() as connection:
            row = connection.execute(select(sessions.c.id, sessions.c.state).where(present_attempt(candidate))).first()
        return (row.id, State(row.state)) if row else None

    def allow(self, by: str, key: str, changes: Mapping[str, Any]) -> Candidate:
        values = dict(changes)
        with self._database.write() as connection:
            candidate = candidate_in(connection, key)
            if values.get("open_until"):
                zone = sitting_in(connection, candidate.sitting_id).time_zone
                try:
                    values["open_until"] = in_zone(values["open_until"], zone)
                except ValueError as error:
                    raise InputError(f"open_until: {error}") from None
            if values:
                update_candidate(connection, key, values)
                candidate = candidate_in(connection, key)
                _extend_interview(connection, candidate)
                logged = candidate.model_dump(mode="json", include=set(values))
                record(connection, by, "candidate.change", candidate.sitting_id, key, **logged)
        return candidate

    def replace_code(self, by: str, key: str) -> None:
        with self._database.write() as connection:
            update_candidate(connection, key, {"code": new_code()})
            record(connection, by, "candidate.code", candidate_in(connection, key).sitting_id, key)

    def restart(self, by: str, key: str, kind: Accommodation, reason: str | None) -> Candidate:
        """Let their code open a new interview. A reset sets the last one aside, and a retake lets it stand."""
        with self._database.write() as connection:
            candidate = candidate_in(connection, key)
            if not (last := connection.execute(select(sessions).where(present_attempt(candidate))).first()):
                raise RefusedError("not_started", "the candidate has not begun, so their code opens a new interview")
            if last.state != State.FINISHED:
                raise RefusedError("not_finished", "the interview is still going on: finish it first, or reset it")
            update_candidate(connection, key, {"attempt": candidate.attempt + 1, "restart": kind})
            if kind is Accommodation.RESET:
                set_aside(connection, last.id)
                connection.execute(candidates.update().where(candidates.c.released_session == last.id), UNRELEASED)
            if reason:
                connection.execute(comments.insert().values(session_id=last.id, by=by, at=now(), text=reason))
            record(connection, by, f"candidate.{kind}", candidate.sitting_id, key, session=last.id)
            return candidate_in(connection, key)

    def move(self, by: str, key: str, to: str | None, reason: str | None) -> None:
        """To a class, whatever their level. With none, the cuts decide again."""
        with self._database.write() as connection:
            sitting = sitting_in(connection, candidate_in(connection, key).sitting_id)
            if to and to not in {each.name for each in sitting.classes}:
                raise InputError("class_name: the sitting has no such class")
            update_candidate(connection, key, {"moved_to": to, "moved_reason": reason, "moved_by": by if to else None})
            record(connection, by, "candidate.move", sitting.id, key, to=to)
