"""An admin's changes to one candidate: accommodations, a new access code, a reset or retake, and a change of class."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from sqlalchemy import Connection, select

from mensetsu.admin.review.results import update_result
from mensetsu.data.clock import in_zone, now
from mensetsu.data.errors import InputError
from mensetsu.data.records import Accommodation, State
from mensetsu.data.refusals import RefusedError
from mensetsu.data.store import Store
from mensetsu.data.store.audit import record
from mensetsu.data.store.candidates import candidate_in, current_attempt, update_candidate
from mensetsu.data.store.schema import candidates, comments, sessions
from mensetsu.data.store.sittings import new_code, sitting_in
from mensetsu.data.terms import Candidate, conditions_of

UNRELEASED = dict.fromkeys(f"released_{name}" for name in ("at", "session", "level", "source", "class"))
"""The column values that clear a candidate's released result."""


def set_aside(connection: Connection, session_id: str) -> None:
    """Mark a session as set aside: it stays stored, but no longer counts as the candidate's result."""
    connection.execute(sessions.update().where(sessions.c.id == session_id).values(set_aside=True))
    update_result(connection, session_id)


def _extend_interview(connection: Connection, candidate: Candidate) -> None:
    """Apply a candidate's newly granted accommodations to their interview in progress, if there is one.

    An accommodation that has been taken away stays in force until the interview ends.
    """
    going_on = current_attempt(candidate) & (sessions.c.state != State.FINISHED)
    if not (row := connection.execute(select(sessions).where(going_on)).first()):
        return
    new = conditions_of(sitting_in(connection, candidate.sitting_id), candidate)
    limits = ("time_limit_s", "typed_answers", "questions_as_text")
    values = {name: max(getattr(row, name), getattr(new, name)) for name in limits}
    applied = [each for each in Accommodation if each in (*row.accommodations, *new.accommodations)]
    connection.execute(sessions.update().where(going_on), {**values, "accommodations": applied})


class CandidateChanges:
    """Operations that change one candidate. Each takes `by`, the actor to name in the audit log."""

    def __init__(self, store: Store) -> None:
        self._database = store.database

    def allow(self, by: str, key: str, changes: Mapping[str, Any]) -> Candidate:
        """Set a candidate's accommodations, later closing time or hold. `changes` has fields of `Allowances`."""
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
        """Let a candidate's access code start a new interview, as a reset or a retake according to `kind`.

        A reset sets the last interview aside and withdraws its released result. A retake lets that result stand.
        """
        with self._database.write() as connection:
            candidate = candidate_in(connection, key)
            if not (last := connection.execute(select(sessions).where(current_attempt(candidate))).first()):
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
        """Move a candidate to the class `to`, regardless of their level. If `to` is None, their level decides again."""
        with self._database.write() as connection:
            sitting = sitting_in(connection, candidate_in(connection, key).sitting_id)
            if to and to not in {each.name for each in sitting.classes}:
                raise InputError("class_name: the sitting has no such class")
            update_candidate(connection, key, {"moved_to": to, "moved_reason": reason, "moved_by": by if to else None})
            record(connection, by, "candidate.move", sitting.id, key, to=to)
