"""Interviews that people held. Each becomes a finished session, which a job then hears and rates."""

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

FROM_THE_FILE = "(imported)"
"""Who gave the level and the labels that came with a transcript."""
LONGEST_SEGMENT_S = 280
"""An answer may last five minutes."""

Step = Literal["splitting", "marking", "hearing", "done", "failed"]
Channel = Literal["left", "right"]
Problem = Literal["unreadable", "too_long", "no_speech", "one_channel", "channels_alike", "candidate_speaks_first"]


class Segment(Record):
    """A stretch of a whole interview's recording."""

    model_config = ConfigDict(allow_inf_nan=False, extra="forbid")

    start_s: float = Field(ge=0)
    end_s: float
    speaker: Literal["interviewer", "candidate", "neither"] | None = None
    """Null until someone says. What is `neither`'s is left out."""
    text: Annotated[str, Field(max_length=MAX_TEXT_CHARS, pattern=NO_NUL)] | None = None
    """Without it, the recogniser listens."""

    @model_validator(mode="after")
    def _has_length(self) -> Segment:
        if not 0 < self.end_s - self.start_s <= LONGEST_SEGMENT_S:
            raise ValueError(f"a segment must end after it starts, and within {LONGEST_SEGMENT_S} s")
        return self


class Intake(Record):
    """How far a recording has come."""

    session_id: str
    step: Step
    candidate_channel: Channel | None
    """Null once the channels have turned out not to tell the speakers apart."""
    problem: Problem | None
    duration_s: float | None
    segments: list[Segment]


class Held(NamedTuple):
    """One interview to import. A recording has no turns yet."""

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


def _step(connection: Connection, session_id: str, before: Step, **values: Any) -> bool:
    if "segments" in values:
        values["segments"] = [each.model_dump(exclude_none=True) for each in values["segments"]]
    own = imports.update().where(imports.c.session_id == session_id, imports.c.step == before)
    if moved := bool(connection.execute(own, values).rowcount):
        update_result(connection, session_id)
    return moved


def _add_human_labels(connection: Connection, held: Held) -> None:
    for number, labels in enumerate(held.labels, 1):
        if given := labels.model_dump(mode="json", exclude_none=True):
            add_entry(connection, corrections, FROM_THE_FILE, held.session_id, turn=number, changes=given)
    if held.level:
        add_entry(connection, examiner_ratings, FROM_THE_FILE, held.session_id, producer="examiner", level=held.level)


class Imports:
    def __init__(self, store: Store) -> None:
        self._database, self._sessions = store.database, store.sessions

    def add(self, by: str, sitting_id: str, interviews: Sequence[Held]) -> None:
        """All or none. Anyone who is not on the roster joins it."""
        with self._database.write() as connection:
            add_candidates(connection, sitting_id, [(each.candidate_id, each.name, {}) for each in interviews], False)
            terms = sitting_in(connection, sitting_id).model_dump(include={"language", "time_limit_s", "typed_answers"})
            terms |= {"sitting_id": sitting_id, "seed": 0, "state": State.FINISHED, "ending": Ending.IMPORTED}
            for held in interviews:
                own = {"id": held.session_id, "candidate_id": held.candidate_id, "turns": held.turns}
                if self._sessions.insert(connection, Session(started_at=now(), **own, **terms)) != held.session_id:
                    problem = f"{held.candidate_id} has an interview in this sitting: reset it, or allow a retake"
                    raise RefusedError("already_sat", problem)
                if not held.turns:
                    intake: dict[str, Any] = {"step": "splitting", "candidate_channel": held.channel, "segments": []}
                    connection.execute(imports.insert(), {"session_id": held.session_id, **intake})
                _add_human_labels(connection, held)
                add_job(connection, IMPORT, held.session_id)
                audit_session(
                    connection, by, "session.import", result_row(connection, held.session_id), recording=not held.turns
                )

    def intake(self, session_id: str) -> Intake | None:
        """Only a recording has one."""
        with self._database.read() as connection:
            return _intake(connection, session_id)

    def advance(self, session_id: str, before: Step, **values: Any) -> None:
        with self._database.write() as connection:
            result_row(connection, session_id)
            _step(connection, session_id, before, **values)

    def fail(self, session_id: str, problem: Problem) -> None:
        """The session is set aside, so that another file can be imported for its candidate."""
        with self._database.write() as connection:
            result = result_row(connection, session_id)
            if (
                _step(connection, session_id, "splitting", step="failed", problem=problem)
                and result.stage != Stage.SET_ASIDE
            ):
                set_aside(connection, session_id)
                theirs = candidates.update().where(candidates.c.key == result.candidate_key)
                connection.execute(theirs.values(attempt=candidates.c.attempt + 1))

    def mark(self, by: str, session_id: str, segments: Sequence[Segment]) -> None:
        """Say who speaks when. It may come before the recording has been split, as a transcript with times does."""
        with self._database.write() as connection:
            result = result_row(connection, session_id)
            if not (intake := _intake(connection, session_id)):
                raise NotFoundError("this session is not an imported recording")
            if intake.step not in ("splitting", "marking"):
                raise RefusedError(
                    "not_marking", "its speakers are settled: to mark them again, reset and import again"
                )
            step = "hearing" if intake.step == "marking" else "splitting"
            _step(connection, session_id, intake.step, step=step, segments=segments, candidate_channel=None)
            add_job(connection, IMPORT, session_id)
            audit_session(connection, by, "session.mark", result, segments=len(segments))

    def split(self, session_id: str, duration_s: float, found: Sequence[Segment], problem: Problem | None) -> None:
        """Take what the splitter found, unless a person has marked the speakers meanwhile."""
        with self._database.write() as connection:
            result_row(connection, session_id)
            intake = _intake(connection, session_id)
            values: dict[str, Any] = {"step": "hearing", "duration_s": duration_s}
            if intake and not intake.segments:
                values |= {"segments": found, "problem": problem}
                if problem or not intake.candidate_channel:
                    values |= {"step": "marking", "candidate_channel": None}
            _step(connection, session_id, "splitting", **values)

    def add_turn(self, session_id: str, turn: Turn) -> None:
        with self._database.write() as connection:
            result_row(connection, session_id)
            add_turn(connection, session_id, turn)
