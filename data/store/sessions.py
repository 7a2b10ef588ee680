"""Sessions, with their turns and ratings. Each step of a turn is one transaction, and is safe to take twice."""

from __future__ import annotations

import secrets
from collections.abc import Sequence
from typing import Any

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    ColumnElement,
    Connection,
    Float,
    ForeignKey,
    Integer,
    Select,
    String,
    Table,
    UniqueConstraint,
    func,
    select,
)

from mensetsu.data.errors import ConflictError, NotFoundError
from mensetsu.data.records import (
    Analysis,
    Ending,
    Plan,
    Question,
    Rating,
    Record,
    Recording,
    Session,
    State,
    Transcript,
)
from mensetsu.data.store.database import Database, Moment, hashed, metadata, now
from mensetsu.data.store.jobs import add_job
from mensetsu.data.store.sittings import Candidate, candidates

FINAL_PASS = "final_pass"
"""The job that hears a session's answers again, compresses them and rates it."""

sessions = Table(
    "sessions",
    metadata,
    Column("id", String, primary_key=True),
    Column("sitting_id", String, ForeignKey("sittings.id"), nullable=False),
    Column("candidate_id", String),
    Column("language", String, nullable=False),
    Column("seed", BigInteger, nullable=False),
    Column("state", String, nullable=False, index=True),
    Column("started_at", Moment, nullable=False),
    Column("time_limit_s", Float, nullable=False),
    Column("typed_answers", Boolean, nullable=False),
    Column("versions", JSON, nullable=False),
    Column("speech_key", String, nullable=False, unique=True),
    Column("resumed_after", Integer, nullable=False),
    Column("ending", String),
    Column("closing", String),
    UniqueConstraint("sitting_id", "candidate_id"),
)

tokens = Table(
    "session_tokens",
    metadata,
    Column("token_hash", String, primary_key=True),
    Column("session_id", String, ForeignKey("sessions.id"), nullable=False),
)

turns = Table(
    "turns",
    metadata,
    Column("session_id", String, ForeignKey("sessions.id"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("plan", JSON, nullable=False),
    Column("question", JSON, nullable=False),
    Column("asked_at", Moment, nullable=False),
    Column("answered_at", Moment),
    Column("digest", String),
    Column("recording", JSON(none_as_null=True)),
    Column("transcript", JSON(none_as_null=True)),
    Column("analysis", JSON(none_as_null=True)),
    Column("final_transcript", JSON(none_as_null=True)),
    Column("final_analysis", JSON(none_as_null=True)),
)

ratings = Table(
    "ratings",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("session_id", String, ForeignKey("sessions.id"), nullable=False, index=True),
    Column("created_at", Moment, nullable=False),
    Column("rating", JSON, nullable=False),
)


def _json(record: Record | None) -> dict[str, Any] | None:
    return record.model_dump(mode="json") if record else None


def _turn(session_id: str, number: int) -> ColumnElement[bool]:
    return (turns.c.session_id == session_id) & (turns.c.number == number)


def _named() -> Select[Any]:
    same = (candidates.c.sitting_id == sessions.c.sitting_id) & (candidates.c.id == sessions.c.candidate_id)
    return select(sessions, candidates.c.name.label("candidate_name")).outerjoin(candidates, same)


class Sessions:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, session: Session) -> str:
        """The new session's id, or that of the one which its candidate already has."""
        same = (sessions.c.sitting_id == session.sitting_id) & (sessions.c.candidate_id == session.candidate_id)
        with self._database.write() as connection:
            if session.candidate_id and (existing := connection.scalar(select(sessions.c.id).where(same))):
                return str(existing)
            values = session.model_dump(exclude={"turns", "ratings", "candidate_name"})
            connection.execute(sessions.insert().values(speech_key=secrets.token_hex(16), **values))
        return session.id

    def get(self, session_id: str) -> Session:
        asked = select(turns).where(turns.c.session_id == session_id).order_by(turns.c.number)
        rated = select(ratings.c.rating).where(ratings.c.session_id == session_id).order_by(ratings.c.number)
        with self._database.read() as connection:
            if not (row := connection.execute(_named().where(sessions.c.id == session_id)).mappings().first()):
                raise NotFoundError("there is no session with this id")
            parts = {"turns": connection.execute(asked).mappings().all(), "ratings": connection.scalars(rated).all()}
        return Session.model_validate({**row, **parts})

    def of_sitting(
        self, sitting_id: str, offset: int = 0, limit: int | None = None, state: State | None = None
    ) -> list[Session]:
        """Newest first, each with its latest rating and without its turns."""
        latest = select(func.max(ratings.c.number)).where(ratings.c.session_id == sessions.c.id).correlate(sessions)
        query = _named().add_columns(ratings.c.rating).outerjoin(ratings, ratings.c.number == latest.scalar_subquery())
        query = query.where(sessions.c.sitting_id == sitting_id).order_by(sessions.c.started_at.desc(), sessions.c.id)
        if state:
            query = query.where(sessions.c.state == state)
        with self._database.read() as connection:
            rows = connection.execute(query.offset(offset).limit(limit)).mappings()
            return [
                Session.model_validate({**row, "ratings": [row["rating"]] if row["rating"] else []}) for row in rows
            ]

    def state_of(self, candidate: Candidate) -> State | None:
        same = (sessions.c.sitting_id == candidate.sitting_id) & (sessions.c.candidate_id == candidate.id)
        return State(state) if (state := self._one(select(sessions.c.state).where(same))) else None

    def waiting(self) -> Sequence[str]:
        with self._database.read() as connection:
            return connection.scalars(select(sessions.c.id).where(sessions.c.state == State.WAITING)).all()

    def issue_token(self, session_id: str) -> str:
        """Earlier tokens stay good, so that a second tab does not cost the first its answer."""
        token = secrets.token_hex(24)
        with self._database.write() as connection:
            connection.execute(tokens.insert().values(token_hash=hashed(token), session_id=session_id))
        return token

    def opened_by(self, token: str) -> str | None:
        return self._one(select(tokens.c.session_id).where(tokens.c.token_hash == hashed(token)))

    def speech_key(self, session_id: str) -> str:
        """Lets whoever has it hear the session's questions, and nothing else."""
        return str(self._one(select(sessions.c.speech_key).where(sessions.c.id == session_id)))

    def with_speech_key(self, key: str) -> Session:
        return self.get(self._one(select(sessions.c.id).where(sessions.c.speech_key == key)) or "")

    def digest(self, session_id: str, number: int) -> str | None:
        return self._one(select(turns.c.digest).where(_turn(session_id, number)))

    def language_if_asking(self, session_id: str, number: int) -> str | None:
        """The session's language, if this turn awaits its answer."""
        query = select(sessions.c.language).join(turns).where(_turn(session_id, number), turns.c.digest.is_(None))
        return self._one(query.where(sessions.c.state == State.ASKING))

    def _one(self, query: Select[Any]) -> str | None:
        with self._database.read() as connection:
            return connection.scalar(query)

    def ask(self, session_id: str, number: int, plan: Plan, question: Question, unsettled: bool = False) -> None:
        """`unsettled` says that the earlier turns leave work for the final pass."""
        with self._database.write() as connection:
            asked = connection.scalar(select(turns.c.number).where(_turn(session_id, number)))
            if not asked and self._move(connection, session_id, State.WAITING, State.ASKING):
                values = {"plan": _json(plan), "question": _json(question), "asked_at": now()}
                connection.execute(turns.insert().values(session_id=session_id, number=number, **values))
                if unsettled:
                    add_job(connection, FINAL_PASS, session_id)

    def answer(
        self, session_id: str, number: int, digest: str, recording: Recording | None, transcript: Transcript | None
    ) -> None:
        values = {"answered_at": now(), "recording": _json(recording), "transcript": _json(transcript)}
        unanswered = turns.update().where(_turn(session_id, number), turns.c.digest.is_(None))
        with self._database.write() as connection:
            if connection.execute(unanswered.values(digest=digest, **values)).rowcount:
                if not self._move(connection, session_id, State.ASKING, State.WAITING):
                    raise ConflictError("the interview has finished")
            elif connection.scalar(select(turns.c.digest).where(_turn(session_id, number))) != digest:
                raise ConflictError(f"turn {number} already has another answer")

    def note(self, session_id: str, number: int, opinion: Transcript | Analysis, final: bool = False) -> None:
        """The first opinion of each kind stands."""
        column = turns.c["final_" * final + ("transcript" if isinstance(opinion, Transcript) else "analysis")]
        with self._database.write() as connection:
            unnoted = turns.update().where(_turn(session_id, number), column.is_(None))
            connection.execute(unnoted.values({column: _json(opinion)}))

    def replace_recording(self, session_id: str, number: int, recording: Recording) -> bool:
        """With the same sound in another form. False if the turn has been erased."""
        with self._database.write() as connection:
            update = turns.update().where(_turn(session_id, number), turns.c.recording.is_not(None))
            return bool(connection.execute(update.values(recording=_json(recording))).rowcount)

    def pause(self, session_id: str) -> None:
        with self._database.write() as connection:
            self._move(connection, session_id, State.WAITING, State.PAUSED)

    def resume(self, session_id: str, after: int) -> None:
        with self._database.write() as connection:
            self._move(connection, session_id, State.PAUSED, State.WAITING, resumed_after=after)

    def finish(self, rated: Session, ending: Ending, closing: str, rating: Rating | None) -> None:
        """With no rating, the final pass is asked for one.

        Nothing happens if the session has moved on since it was read, so no answer is left out of its rating.
        """
        answered = select(func.count(turns.c.answered_at)).where(turns.c.session_id == rated.id)
        with self._database.write() as connection:
            if connection.scalar(answered) != sum(turn.answered_at is not None for turn in rated.turns):
                return
            if not self._move(connection, rated.id, rated.state, State.FINISHED, ending=ending, closing=closing):
                return
            if rating:
                connection.execute(ratings.insert().values(session_id=rated.id, created_at=now(), rating=_json(rating)))
            else:
                add_job(connection, FINAL_PASS, rated.id, awaited=True)

    def rate(self, session_id: str, ending: Ending, rating: Rating) -> None:
        """Give a finished session its first rating."""
        rated = select(ratings.c.number).where(ratings.c.session_id == session_id)
        with self._database.write() as connection:
            # The update also locks the row, so that only one process finds no rating.
            finished = self._move(connection, session_id, State.FINISHED, State.FINISHED, ending=ending)
            if finished and not connection.scalar(rated):
                values = {"session_id": session_id, "created_at": now(), "rating": _json(rating)}
                connection.execute(ratings.insert().values(values))

    @staticmethod
    def _move(connection: Connection, session_id: str, before: State, after: State, **values: Any) -> bool:
        update = sessions.update().where(sessions.c.id == session_id, sessions.c.state == before)
        return bool(connection.execute(update.values(state=after, **values)).rowcount)
