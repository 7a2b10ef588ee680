"""The database side of an import: inserts the sessions, and moves each recording from one import step to the next.

An imported interview is stored as a finished session, which job.py then transcribes and rates.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, exists, select

from mensetsu.admin.imports.records import ImportedInterview, Intake, Problem, Proposal, Segment, Step
from mensetsu.admin.review.results import NotBlind, choose_counting_attempt, update_result
from mensetsu.admin.sittings.erasure import delete_sessions
from mensetsu.data.clock import now
from mensetsu.data.errors import NotFoundError
from mensetsu.data.records import Ending, Session, State, Turn
from mensetsu.data.refusals import RefusedError
from mensetsu.data.store import Store
from mensetsu.data.store.audit import SERVER, entries
from mensetsu.data.store.jobs import IMPORT, add_job
from mensetsu.data.store.results import add_entry, audit_session, result_row
from mensetsu.data.store.schema import candidates, corrections, examiner_ratings, imports, results, sessions
from mensetsu.data.store.schema.import_tables import failed_imports
from mensetsu.data.store.sessions import add_turn
from mensetsu.data.store.sittings import add_candidates, sitting_in

IMPORTED_AUTHOR = "(imported)"
"""The author that is recorded for a level or a label that came in a transcript file."""


def intake_in(connection: Connection, session_id: str) -> Intake | None:
    """Return the status of a recording's import, in the caller's transaction, or None if there is no such import."""
    if row := connection.execute(select(imports).where(imports.c.session_id == session_id)).mappings().first():
        return Intake.model_validate({**row, "heard": row["heard"] or {}})
    row = connection.execute(select(failed_imports).where(failed_imports.c.id == session_id)).mappings().first()
    return Intake(session_id=session_id, step="failed", problem=row["problem"], cause=row["cause"]) if row else None


def _stored(segments: Sequence[Segment]) -> list[dict[str, Any]]:
    return [each.model_dump(exclude_none=True) for each in segments]


def update_at_step(connection: Connection, session_id: str, before: Step, **values: Any) -> None:
    """Set `values` on an import's row, but only if it is still at the step `before`."""
    if "segments" in values:
        values["segments"] = _stored(values["segments"])
    own = imports.update().where(imports.c.session_id == session_id, imports.c.step == before)
    if connection.execute(own, values).rowcount:
        update_result(connection, session_id)


def _add_human_labels(connection: Connection, interview: ImportedInterview) -> None:
    """Store the labels and the level that came in a transcript file, as corrections and an examiner's rating."""
    for number, labels in enumerate(interview.labels, 1):
        if given := labels.model_dump(mode="json", exclude_none=True):
            add_entry(connection, corrections, IMPORTED_AUTHOR, interview.session_id, turn=number, changes=given)
    if interview.level:
        rating = {"producer": "examiner", "level": interview.level, "not_blind": NotBlind.IMPORTED}
        add_entry(connection, examiner_ratings, IMPORTED_AUTHOR, interview.session_id, **rating)


def _remove_unless_wanted(connection: Connection, key: str) -> None:
    """Remove a candidate whom a failed import added, unless they have an interview, a hold or a later roster."""
    later_roster = exists().where(
        entries.c.action == "roster.import",
        entries.c.sitting_id == candidates.c.sitting_id,
        entries.c.at >= candidates.c.enrolled_at,
    )
    has_sat = exists().where(results.c.candidate_key == key)
    connection.execute(candidates.delete().where(candidates.c.key == key, ~candidates.c.hold, ~has_sat, ~later_roster))


class Imports:
    """Database operations on imported interviews."""

    def __init__(self, store: Store) -> None:
        self._database, self._sessions, self._recordings = store.database, store.sessions, store.recordings

    def add(self, by: str, sitting_id: str, interviews: Sequence[ImportedInterview]) -> None:
        """Store all the interviews as finished sessions, or none of them, and queue an import job for each.

        Candidates who are not on the roster are added to it.
        """
        with self._database.write() as connection:
            listed = set(connection.scalars(select(candidates.c.id).where(candidates.c.sitting_id == sitting_id)))
            add_candidates(connection, sitting_id, [(each.candidate_id, each.name, {}) for each in interviews], False)
            terms = sitting_in(connection, sitting_id).model_dump(include={"language", "time_limit_s", "typed_answers"})
            terms |= {"sitting_id": sitting_id, "seed": 0, "state": State.FINISHED, "ending": Ending.IMPORTED}
            for interview in interviews:
                session_id, who, recording = interview.session_id, interview.candidate_id, not interview.turns
                session = Session(id=session_id, candidate_id=who, turns=interview.turns, started_at=now(), **terms)
                if self._sessions.insert(connection, session) != session_id:
                    problem = f"{who} has an interview in this sitting: reset it, or allow a retake"
                    raise RefusedError("already_sat", problem, id=who)
                if recording:
                    given = {"candidate_channel": interview.channel, "segments": _stored(interview.segments)}
                    start = {"session_id": session_id, "step": "splitting", "added_candidate": who not in listed}
                    connection.execute(imports.insert(), start | given)
                _add_human_labels(connection, interview)
                add_job(connection, IMPORT, session_id)
                audit_session(connection, by, "session.import", result_row(connection, session_id), recording=recording)

    def intake(self, session_id: str) -> Intake | None:
        """Return the status of a recording's import, or None if the session is not an imported recording."""
        with self._database.read() as connection:
            return intake_in(connection, session_id)

    def status(self, session_id: str) -> Intake:
        """Return the status of a recording's import. Raise NotFoundError if there is no such import."""
        if not (intake := self.intake(session_id)):
            raise NotFoundError("there is no imported recording with this session id")
        return intake

    def advance(self, session_id: str, before: Step, **values: Any) -> None:
        """Set `values`, such as the next step, on an import's row. Do nothing unless it is at the step `before`."""
        with self._database.write() as connection:
            result_row(connection, session_id)
            update_at_step(connection, session_id, before, **values)

    def fail(self, session_id: str, problem: Problem, cause: str | None = None) -> None:
        """Undo the import of a recording that cannot be used, and keep only the reason.

        Its session and its file are deleted, and so is its candidate if the import added them. No attempt is used up.
        """
        with self._database.write() as connection:
            result = result_row(connection, session_id)
            own = select(imports).where(imports.c.session_id == session_id, imports.c.step == "splitting")
            if not (row := connection.execute(own).first()):
                return
            delete_sessions(connection, sessions.c.id == session_id)
            choose_counting_attempt(connection, result.candidate_key)
            if row.added_candidate:
                _remove_unless_wanted(connection, result.candidate_key)
            connection.execute(failed_imports.insert().values(id=session_id, problem=problem, cause=cause))
            audit_session(connection, SERVER, "session.import_failed", result, problem=problem)
        self._recordings.delete(f"{session_id}/")

    def split(
        self,
        session_id: str,
        duration_s: float,
        found: Sequence[Segment],
        problem: Problem | None,
        proposal: Proposal | None,
    ) -> None:
        """Store the speech segments found in a recording, and move on to marking speakers or to transcription.

        If its speakers have been marked already, those segments are kept instead, unless they do not fit the recording.
        """
        with self._database.write() as connection:
            result_row(connection, session_id)
            if not (intake := intake_in(connection, session_id)):
                return
            values: dict[str, Any] = {"step": "hearing", "duration_s": duration_s}
            if misfit := any(each.is_outside(duration_s) for each in intake.segments):
                problem = "times_outside"
            if misfit or not intake.segments:
                values |= {"segments": found, "problem": problem, "proposal": proposal and proposal.model_dump()}
                if problem or not intake.candidate_channel:
                    values |= {"step": "marking", "candidate_channel": None}
            update_at_step(connection, session_id, "splitting", **values)

    def add_turn(self, session_id: str, turn: Turn) -> None:
        """Append a transcribed turn to an imported session. Raise NotFoundError if the session has been erased."""
        with self._database.write() as connection:
            result_row(connection, session_id)
            add_turn(connection, session_id, turn)
