"""An admin's changes to one candidate: accommodations, a new access code, and a reset or retake."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from sqlalchemy import Connection, select

from mensetsu.admin.edits import Seen, require_unchanged
from mensetsu.admin.placement.release import UNRELEASED
from mensetsu.admin.placement.result_rows import PENDING_RETAKES, standing_of
from mensetsu.admin.review.results import update_result
from mensetsu.admin.sittings.allowances import apply_to_interview
from mensetsu.admin.sittings.changes import with_zone
from mensetsu.data.records import Accommodation, State
from mensetsu.data.refusals import RefusedError
from mensetsu.data.store import Store
from mensetsu.data.store.audit import record
from mensetsu.data.store.candidates import attempts_of, candidate_in, current_attempt, update_candidate
from mensetsu.data.store.courses import queue_grades
from mensetsu.data.store.results import add_entry
from mensetsu.data.store.schema import candidates, comments, sessions
from mensetsu.data.store.sessions import revoke_tokens
from mensetsu.data.store.sittings import new_code, sitting_in
from mensetsu.data.terms import Candidate

RESTARTS = (Accommodation.RESET, Accommodation.RETAKE)


def set_aside(connection: Connection, session_id: str) -> None:
    """Mark a session as set aside: it stays stored, but neither counts nor stays released."""
    connection.execute(sessions.update().where(sessions.c.id == session_id).values(set_aside=True))
    connection.execute(candidates.update().where(candidates.c.released_session == session_id), UNRELEASED)
    update_result(connection, session_id)
    queue_grades(connection, connection.scalars(select(sessions.c.sitting_id).where(sessions.c.id == session_id)).one())


def _as_seen(connection: Connection, key: str, seen: Seen | None, wanted: Mapping[str, Any] | None = None) -> Candidate:
    """Return a candidate. Raise RefusedError if they or their result are not as the caller has `seen` them."""
    if seen:
        require_unchanged(seen, standing_of(connection, key), wanted)
    return candidate_in(connection, key)


class CandidateChanges:
    """Operations that change one candidate.

    Each takes `by`, the actor to name in the audit log, and `seen`, the fields that the actor's decision rested on.
    """

    def __init__(self, store: Store) -> None:
        self._database = store.database

    def allow(self, by: str, key: str, changes: Mapping[str, Any], seen: Seen | None = None) -> None:
        """Set a candidate's accommodations, later closing time or hold. `changes` has fields of `Allowances`."""
        with self._database.write() as connection:
            before = _as_seen(connection, key, seen, changes)
            sitting = sitting_in(connection, before.sitting_id)
            if values := with_zone(changes, sitting.time_zone):
                update_candidate(connection, key, values)
                after = candidate_in(connection, key)
                apply_to_interview(connection, sitting, before, after)
                logged = after.model_dump(mode="json", include=set(values))
                record(connection, by, "candidate.change", sitting.id, key, **logged)

    def replace_code(self, by: str, key: str, seen: Seen | None = None) -> None:
        """Give a candidate a new access code, and cut off every page that was opened with the old one."""
        with self._database.write() as connection:
            candidate = _as_seen(connection, key, seen)
            update_candidate(connection, key, {"code": new_code()})
            for attempt in attempts_of(connection, candidate):
                revoke_tokens(connection, attempt.id, "new_code")
            record(connection, by, "candidate.code", candidate.sitting_id, key)

    def restart(self, by: str, key: str, kind: Accommodation, reason: str | None, seen: Seen | None = None) -> None:
        """Let a candidate's code start a new interview, as a reset or a retake according to `kind`.

        A retake lets the result stand. A reset sets aside the latest interview that is still kept, and the caller must
        then end it, if it is under way.
        """
        with self._database.write() as connection:
            candidate = _as_seen(connection, key, seen)
            if not (current := connection.execute(select(sessions).where(current_attempt(candidate))).first()):
                raise RefusedError("not_started", "the candidate has not begun, so their code opens a new interview")
            if kind is Accommodation.RETAKE and current.state != State.FINISHED:
                raise RefusedError("not_finished", "the interview is still going on: finish it first, or reset it")
            last = next((each for each in attempts_of(connection, candidate) if not each.set_aside), current)
            update_candidate(connection, key, {"attempt": candidate.attempt + 1, "restart": kind})
            if kind is Accommodation.RESET:
                set_aside(connection, last.id)
            if reason:
                add_entry(connection, comments, by, last.id, text=reason)
            record(connection, by, f"candidate.{kind}", candidate.sitting_id, key, session=last.id)

    def cancel_retake(self, by: str, key: str, seen: Seen | None = None) -> None:
        """Cancel a retake that has not been rated. One that has begun is set aside, and the caller must then end it."""
        with self._database.write() as connection:
            candidate = _as_seen(connection, key, seen)
            if standing_of(connection, key)["retake"] not in PENDING_RETAKES:
                raise RefusedError("no_retake", "the candidate has no retake that is still to be rated")
            latest = attempts_of(connection, candidate)[0]
            begun = {"session": latest.id} if latest.attempt == candidate.attempt else {}
            if begun:
                set_aside(connection, latest.id)
            restart = next((each for each in RESTARTS if each in latest.accommodations), None)
            update_candidate(connection, key, {"attempt": latest.attempt, "restart": restart})
            record(connection, by, "candidate.cancel_retake", candidate.sitting_id, key, **begun)
