"""The database side of an import: inserts the sessions, and moves each recording from one import step to the next.

An imported interview is stored as a finished session, which job.py then transcribes and rates.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import ConfigDict, Field, model_validator
from sqlalchemy import Connection, select

from mensetsu.admin.review.results import Stage, update_result
from mensetsu.admin.review.reviews import Labels
from mensetsu.admin.sittings.candidates import set_aside
from mensetsu.data.clock import now
from mensetsu.data.errors import NotFoundError
from mensetsu.data.interviews import MAX_TEXT_CHARS
from mensetsu.data.levels import Level
from mensetsu.data.records import Ending, Record, Session, State, Turn
from mensetsu.data.refusals import RefusedError
from mensetsu.data.store import Store
from mensetsu.data.store.jobs import IMPORT, add_job
from mensetsu.data.store.results import add_entry, audit_session, result_row
from mensetsu.data.store.schema import candidates, corrections, examiner_ratings, imports
from mensetsu.data.store.sessions import add_turn
from mensetsu.data.store.sittings import add_candidates, sitting_in
from mensetsu.data.terms import NO_NUL

IMPORTED_AUTHOR = "(imported)"
"""The author that is recorded for a level or a label that came in a transcript file."""
MAX_SEGMENT_S = 280
"""The max length of a segment, in seconds. It stays under the five minutes that an answer may last."""

Step = Literal["splitting", "marking", "hearing", "done", "failed"]
"""The steps of a recording's import: finding the speech, waiting for a person to mark speakers, and transcribing.

Transcription is stored and sent as "hearing".
"""
Channel = Literal["left", "right"]
Problem = Literal["unreadable", "too_long", "no_speech", "one_channel", "channels_alike", "candidate_speaks_first"]
"""The reason that a recording's import failed (the first three), or that a person must mark its speakers."""


class Segment(Record):
    """A stretch of speech in the recording of a whole interview."""

    model_config = ConfigDict(allow_inf_nan=False, extra="forbid")

    start_s: float = Field(ge=0)
    end_s: float
    speaker: Literal["interviewer", "candidate", "neither"] | None = None
    """Who is speaking, or null if that has not been marked yet. Segments marked `neither` are left out."""
    text: Annotated[str, Field(max_length=MAX_TEXT_CHARS, pattern=NO_NUL)] | None = None
    """The words spoken, if they are known. Otherwise the recogniser transcribes the segment."""

    @model_validator(mode="after")
    def _has_length(self) -> Segment:
        if not 0 < self.end_s - self.start_s <= MAX_SEGMENT_S:
            raise ValueError(f"a segment must end after it starts, and within {MAX_SEGMENT_S} s")
        return self


class Intake(Record):
    """The status of one recording's import."""

    session_id: str
    step: Step
    candidate_channel: Channel | None
    """The stereo channel that holds the candidate, or null if the channels are not used to tell speakers apart."""
    problem: Problem | None
    duration_s: float | None
    segments: list[Segment]


class ImportedInterview(NamedTuple):
    """One validated interview, ready to be stored. An interview that came as a recording has no turns yet."""

    session_id: str
    candidate_id: str
    name: str
    turns: Sequence[Turn] = ()
    labels: Sequence[Labels] = ()
    level: Level | None = None
    channel: Channel | None = None


def _intake(connection: Connection, session_id: str) -> Intake | None:
    row = connection.execute(select(imports).where(imports.c.session_id == session_id)).mappings().first()
    return Intake.model_validate(row) if row else None


def _update_if_at_step(connection: Connection, session_id: str, before: Step, **values: Any) -> bool:
    """Set `values` on an import's row, but only if it is still at the step `before`. Return whether it was."""
    if "segments" in values:
        values["segments"] = [each.model_dump(exclude_none=True) for each in values["segments"]]
    own = imports.update().where(imports.c.session_id == session_id, imports.c.step == before)
    if moved := bool(connection.execute(own, values).rowcount):
        update_result(connection, session_id)
    return moved


def _add_human_labels(connection: Connection, interview: ImportedInterview) -> None:
    """Store the labels and the level that came in a transcript file, as corrections and an examiner's rating."""
    for number, labels in enumerate(interview.labels, 1):
        if given := labels.model_dump(mode="json", exclude_none=True):
            add_entry(connection, corrections, IMPORTED_AUTHOR, interview.session_id, turn=number, changes=given)
    if interview.level:
        add_entry(
            connection,
            examiner_ratings,
            IMPORTED_AUTHOR,
            interview.session_id,
            producer="examiner",
            level=interview.level,
        )


class Imports:
    """Database operations on imported interviews."""

    def __init__(self, store: Store) -> None:
        self._database, self._sessions = store.database, store.sessions

    def add(self, by: str, sitting_id: str, interviews: Sequence[ImportedInterview]) -> None:
        """Store all the interviews as finished sessions, or none of them, and queue an import job for each.

        Candidates who are not on the roster are added to it.
        """
        with self._database.write() as connection:
            add_candidates(connection, sitting_id, [(each.candidate_id, each.name, {}) for each in interviews], False)
            terms = sitting_in(connection, sitting_id).model_dump(include={"language", "time_limit_s", "typed_answers"})
            terms |= {"sitting_id": sitting_id, "seed": 0, "state": State.FINISHED, "ending": Ending.IMPORTED}
            for interview in interviews:
                own = {"id": interview.session_id, "candidate_id": interview.candidate_id, "turns": interview.turns}
                if self._sessions.insert(connection, Session(started_at=now(), **own, **terms)) != interview.session_id:
                    problem = f"{interview.candidate_id} has an interview in this sitting: reset it, or allow a retake"
                    raise RefusedError("already_sat", problem)
                if not interview.turns:
                    intake: dict[str, Any] = {
                        "step": "splitting",
                        "candidate_channel": interview.channel,
                        "segments": [],
                    }
                    connection.execute(imports.insert(), {"session_id": interview.session_id, **intake})
                _add_human_labels(connection, interview)
                add_job(connection, IMPORT, interview.session_id)
                audit_session(
                    connection,
                    by,
                    "session.import",
                    result_row(connection, interview.session_id),
                    recording=not interview.turns,
                )

    def intake(self, session_id: str) -> Intake | None:
        """Return the status of a recording's import, or None if the session is not an imported recording."""
        with self._database.read() as connection:
            return _intake(connection, session_id)

    def advance(self, session_id: str, before: Step, **values: Any) -> None:
        """Set `values`, such as the next step, on an import's row. Do nothing unless it is at the step `before`."""
        with self._database.write() as connection:
            result_row(connection, session_id)
            _update_if_at_step(connection, session_id, before, **values)

    def fail(self, session_id: str, problem: Problem) -> None:
        """Mark a recording's import as failed, and set its session aside so that another file can be imported."""
        with self._database.write() as connection:
            result = result_row(connection, session_id)
            if (
                _update_if_at_step(connection, session_id, "splitting", step="failed", problem=problem)
                and result.stage != Stage.SET_ASIDE
            ):
                set_aside(connection, session_id)
                theirs = candidates.update().where(candidates.c.key == result.candidate_key)
                connection.execute(theirs.values(attempt=candidates.c.attempt + 1))

    def mark(self, by: str, session_id: str, segments: Sequence[Segment]) -> None:
        """Store who speaks when in a recording, and queue the import job to continue.

        The marks may arrive before the recording has been split, as when a timed transcript comes with it.
        """
        with self._database.write() as connection:
            result = result_row(connection, session_id)
            if not (intake := _intake(connection, session_id)):
                raise NotFoundError("this session is not an imported recording")
            if intake.step not in ("splitting", "marking"):
                raise RefusedError(
                    "not_marking", "its speakers are settled: to mark them again, reset and import again"
                )
            step = "hearing" if intake.step == "marking" else "splitting"
            _update_if_at_step(
                connection, session_id, intake.step, step=step, segments=segments, candidate_channel=None
            )
            add_job(connection, IMPORT, session_id)
            audit_session(connection, by, "session.mark", result, segments=len(segments))

    def split(self, session_id: str, duration_s: float, found: Sequence[Segment], problem: Problem | None) -> None:
        """Store the speech segments found in a recording, and move on to marking speakers or to transcription.

        If a person has marked the speakers in the meantime, their segments are kept instead.
        """
        with self._database.write() as connection:
            result_row(connection, session_id)
            intake = _intake(connection, session_id)
            values: dict[str, Any] = {"step": "hearing", "duration_s": duration_s}
            if intake and not intake.segments:
                values |= {"segments": found, "problem": problem}
                if problem or not intake.candidate_channel:
                    values |= {"step": "marking", "candidate_channel": None}
            _update_if_at_step(connection, session_id, "splitting", **values)

    def add_turn(self, session_id: str, turn: Turn) -> None:
        """Append a transcribed turn to an imported session. Raise NotFoundError if the session has been erased."""
        with self._database.write() as connection:
            result_row(connection, session_id)
            add_turn(connection, session_id, turn)
