"""Sessions, with their turns and ratings. Each step of a turn is one transaction, and is safe to take twice."""

from __future__ import annotations

import secrets
from collections.abc import Sequence
from datetime import datetime
from typing import Any, Literal, NamedTuple, Protocol

from sqlalchemy import ColumnElement, Connection, Select, bindparam, func, select

from mensetsu.data.clock import now
from mensetsu.data.errors import NotFoundError
from mensetsu.data.records import (
    Analysis,
    Ending,
    Move,
    Plan,
    Question,
    Rating,
    Record,
    Recording,
    Seating,
    Session,
    State,
    Transcript,
    Turn,
)
from mensetsu.data.records.turns import Presence
from mensetsu.data.refusals import RefusedError
from mensetsu.data.store.audit import Detail
from mensetsu.data.store.candidates import current_attempt
from mensetsu.data.store.database import Database, hashed, upsert
from mensetsu.data.store.jobs import FINAL_PASS, SHARED_ANSWERS, add_job
from mensetsu.data.store.proctoring import Event, add_events
from mensetsu.data.store.results import audit_session, result_row
from mensetsu.data.store.schema import candidates, ratings, sessions, tokens, turns
from mensetsu.data.store.sittings import sitting_in
from mensetsu.data.terms import Candidate, conditions_of
from mensetsu.data.validations import Validations

Trouble = Literal["fault", "silence", "absent", "server"]
"""A candidate's problem, as the live board shows it. The last two occur only as the reason for a pause."""
Revocation = Literal["taken_over", "new_code"]
"""Why a session's token may not answer: another page holds the interview, or staff replaced the access code."""
Derived = Literal["transcript", "analysis", "final_transcript", "final_analysis"]
"""The results that are derived from a turn's recording. Each is written once."""

_ASKING = (
    select(sessions.c.language)
    .join(turns)
    .where(sessions.c.id == bindparam("id"), sessions.c.state == State.ASKING)
    .where(turns.c.number == bindparam("number"), turns.c.digest.is_(None))
)
_ASKING_HOLDER = _ASKING.join(tokens, tokens.c.session_id == sessions.c.id).where(
    tokens.c.token_hash == bindparam("token"), tokens.c.revoked.is_(None)
)
"""The queries for each chunk of a stream. They are built once, since building one costs more than running it."""


class Asked(NamedTuple):
    """What is needed to speak a turn's question."""

    session_id: str
    language: str
    plan: Plan
    question: Question


def _json(record: Record | None) -> dict[str, Any] | None:
    return record.model_dump(mode="json") if record else None


def _turn(session_id: str, number: int) -> ColumnElement[bool]:
    return (turns.c.session_id == session_id) & (turns.c.number == number)


def _with_candidate_name() -> Select[Any]:
    same = (candidates.c.sitting_id == sessions.c.sitting_id) & (candidates.c.id == sessions.c.candidate_id)
    return select(sessions, candidates.c.name.label("candidate_name")).outerjoin(candidates, same)


def _is_current(connection: Connection, read: Session) -> bool:
    """Return whether a session still has the answers, the last resumption and the time limit that it was read with."""
    answered = select(func.count(turns.c.answered_at)).where(turns.c.session_id == read.id).scalar_subquery()
    query = select(answered, sessions.c.resumed_after, sessions.c.time_limit_s).where(sessions.c.id == read.id)
    expected = (sum(turn.answered_at is not None for turn in read.turns), read.resumed_after, read.time_limit_s)
    return connection.execute(query).first() == expected


def _keep(
    connection: Connection, session_id: str, number: int, recordings: Sequence[Recording], texts: Sequence[str] = ()
) -> None:
    """Add to a turn's earlier recordings and texts. A stream that is listed already is brought up to date."""
    query = select(turns.c.earlier_recordings, turns.c.earlier_texts).where(_turn(session_id, number))
    if row := connection.execute(query).first():
        listed = (*map(Recording.model_validate, row.earlier_recordings), *recordings)
        values = {
            "earlier_recordings": list({each.chunks[0]: _json(each) for each in listed}.values()),
            "earlier_texts": list(dict.fromkeys((*row.earlier_texts, *texts))),
        }
        connection.execute(turns.update().where(_turn(session_id, number)), values)


def add_turn(connection: Connection, session_id: str, turn: Turn) -> None:
    """Insert a turn that is complete already. Do nothing if the session has a turn with its number."""
    values = turn.model_dump(mode="json") | {"asked_at": turn.asked_at, "answered_at": turn.answered_at}
    values |= {"session_id": session_id, "digest": turn.answered_at and "whole"}
    connection.execute(upsert(connection, turns).on_conflict_do_nothing(), values)


def ask_to_compare(connection: Connection, session_id: str) -> None:
    """Queue the job that compares a rated session's answers with other candidates'. A trial interview has none."""
    if connection.scalar(select(sessions.c.candidate_id).where(sessions.c.id == session_id)):
        add_job(connection, SHARED_ANSWERS, session_id)


def revoke_tokens(connection: Connection, session_id: str, reason: Revocation) -> None:
    """Stop every token of a session from answering. The rows stay, so that a page can be told why.

    A token that was only taken over still shows who its holder is. One of a replaced code opens nothing.
    """
    usable = tokens.c.revoked.is_distinct_from("new_code")
    connection.execute(tokens.update().where(tokens.c.session_id == session_id, usable).values(revoked=reason))


def answered_already(number: int) -> RefusedError:
    return RefusedError("answered", f"turn {number} already has another answer")


def finished_already() -> RefusedError:
    return RefusedError("finished", "the interview has finished")


def new_session_id() -> str:
    return secrets.token_hex(8)


class ResultRules(Protocol):
    """Keeps each session's row in the `results` table up to date, in the transaction that changes the session."""

    def session_added(
        self, connection: Connection, session: Session, candidate_key: str | None, blind_share: float
    ) -> None: ...

    def rating_added(self, connection: Connection, session_id: str) -> None: ...


class Sessions:
    def __init__(self, database: Database, validations: Validations, rules: ResultRules) -> None:
        self._database, self._validations, self._rules = database, validations, rules

    def add(self, session: Session) -> str:
        """Add a session and return its id, or the id of the session that its candidate already has."""
        with self._database.write() as connection:
            return self.insert(connection, session)

    def insert(self, connection: Connection, session: Session) -> str:
        """Insert a session as its candidate's current attempt, with their accommodations, and return its id.

        If that attempt has begun already, return the existing session's id.
        """
        sitting, key = sitting_in(connection, session.sitting_id), None
        values = session.model_dump(exclude={"turns", "ratings", "candidate_name"})
        own = select(candidates).where(candidates.c.sitting_id == sitting.id, candidates.c.id == session.candidate_id)
        if session.candidate_id:
            if not (row := connection.execute(own).mappings().first()):
                raise NotFoundError("the candidate is not on the roster")
            candidate = Candidate.model_validate(row)
            if existing := connection.scalar(select(sessions.c.id).where(current_attempt(candidate))):
                return str(existing)
            values |= {"attempt": candidate.attempt, **dict(conditions_of(sitting, candidate))}
            key = candidate.key
        last = session.turns[-1] if session.turns else None
        values |= {"active_at": last.answered_at or last.asked_at if last else session.started_at}
        connection.execute(
            sessions.insert(), {"speech_key": secrets.token_hex(16), "asked": len(session.turns), **values}
        )
        self._rules.session_added(connection, session, key, sitting.blind_share)
        for turn in session.turns:
            add_turn(connection, session.id, turn)
        for rating in session.ratings:
            self.insert_rating(connection, session.id, rating)
        return session.id

    def insert_rating(self, connection: Connection, session_id: str, rating: Rating) -> None:
        connection.execute(ratings.insert(), {"session_id": session_id, "created_at": now(), "rating": _json(rating)})
        self._rules.rating_added(connection, session_id)

    def audit(self, by: str, action: str, session_id: str, **details: Detail) -> None:
        """Write an audit entry about a session."""
        with self._database.write(session_id) as connection:
            audit_session(connection, by, action, result_row(connection, session_id), **details)

    def get(self, session_id: str) -> Session:
        asked = select(turns).where(turns.c.session_id == session_id).order_by(turns.c.number)
        rated = select(ratings.c.rating).where(ratings.c.session_id == session_id).order_by(ratings.c.number)
        with self._database.read() as connection:
            if not (
                row := connection.execute(_with_candidate_name().where(sessions.c.id == session_id)).mappings().first()
            ):
                raise NotFoundError("there is no session with this id")
            parts = {"turns": connection.execute(asked).mappings().all(), "ratings": connection.scalars(rated).all()}
        return self._stamped(Session.model_validate({**row, **parts}))

    def _stamped(self, session: Session) -> Session:
        """Mark each rating as provisional or not, by the validations that are in force today."""
        stamped = tuple(self._validations.stamped(rating, session.language) for rating in session.ratings)
        return session.model_copy(update={"ratings": stamped})

    def waiting(self) -> Sequence[str]:
        """Return the ids of the sessions that wait for their next question, and not for a seat."""
        waiting = (sessions.c.state == State.WAITING) & sessions.c.seating.is_distinct_from(Seating.QUEUED)
        with self._database.read() as connection:
            return connection.scalars(select(sessions.c.id).where(waiting)).all()

    def issue_token(self, session_id: str) -> str:
        """Return a new token for a session. If the interview is still going on, it takes over from earlier ones."""
        token = secrets.token_hex(24)
        with self._database.write(session_id) as connection:
            if connection.scalar(select(sessions.c.state).where(sessions.c.id == session_id)) != State.FINISHED:
                revoke_tokens(connection, session_id, "taken_over")
            connection.execute(tokens.insert().values(token_hash=hashed(token), session_id=session_id))
        return token

    def opened_by(self, token: str) -> str | None:
        """Return the id of the session that a token belongs to, unless its access code has been replaced."""
        usable = tokens.c.revoked.is_distinct_from("new_code")
        return self._one(select(tokens.c.session_id).where(tokens.c.token_hash == hashed(token), usable))

    def revocation(self, token: str) -> str | None:
        """Return the `Revocation` that stops a token from answering, if there is one."""
        return self._one(select(tokens.c.revoked).where(tokens.c.token_hash == hashed(token)))

    def endings_of(self, candidate: Candidate) -> dict[str, Ending]:
        """Return how each of a candidate's finished interviews ended, by its session's id."""
        own = (sessions.c.sitting_id == candidate.sitting_id) & (sessions.c.candidate_id == candidate.id)
        query = select(sessions.c.id, sessions.c.ending).where(own, sessions.c.ending.is_not(None))
        with self._database.read() as connection:
            return {row.id: Ending(row.ending) for row in connection.execute(query)}

    def speech_key(self, session_id: str) -> str:
        """Return the secret in the URLs of a session's question audio. It opens nothing else."""
        return str(self._one(select(sessions.c.speech_key).where(sessions.c.id == session_id)))

    def with_speech_key(self, key: str) -> Session:
        return self.get(self._one(select(sessions.c.id).where(sessions.c.speech_key == key)) or "")

    def asked(self, speech_key: str, number: int) -> Asked | None:
        """Return a turn's question, without loading the rest of its session."""
        query = select(sessions.c.id, sessions.c.language, turns.c.plan, turns.c.question).join(turns)
        with self._database.read() as connection:
            row = connection.execute(query.where(sessions.c.speech_key == speech_key, turns.c.number == number)).first()
        return Asked(*row[:2], Plan.model_validate(row.plan), Question.model_validate(row.question)) if row else None

    def digest(self, session_id: str, number: int) -> str | None:
        """Return the hash of a turn's answer, or None if it has no answer."""
        return self._one(select(turns.c.digest).where(_turn(session_id, number)))

    def language_if_asking(self, session_id: str, number: int, token: str | None = None) -> str | None:
        """Return the session's language if this turn awaits its answer, and `token`, if given, may answer it."""
        if token is None:
            return self._one(_ASKING, id=session_id, number=number)
        return self._one(_ASKING_HOLDER, id=session_id, number=number, token=hashed(token))

    def _one(self, query: Select[Any], **values: object) -> str | None:
        with self._database.read() as connection:
            return connection.scalar(query, values)

    def ask(
        self,
        session_id: str,
        number: int,
        plan: Plan,
        question: Question,
        final_pass: bool = False,
        trouble: Trouble | None = None,
    ) -> Turn | None:
        """Store a question as turn `number`, and return the turn. Return None if the session does not wait for it.

        `final_pass` queues that job for the earlier turns. `trouble` is shown on the live board.
        """
        with self._database.write(session_id) as connection:
            asked = connection.scalar(select(turns.c.number).where(_turn(session_id, number)))
            if asked or not self._change_state(
                connection, session_id, State.WAITING, State.ASKING, asked=number, trouble=trouble
            ):
                return None
            turn = Turn(number=number, plan=plan, question=question, asked_at=now())
            values = {"plan": _json(plan), "question": _json(question), "asked_at": turn.asked_at}
            connection.execute(turns.insert().values(session_id=session_id, number=number, **values))
            if final_pass:
                add_job(connection, FINAL_PASS, session_id)
        return turn

    def answer(
        self,
        session_id: str,
        number: int,
        digest: str,
        recording: Recording | None,
        transcript: Transcript | None,
        earlier: Sequence[Recording] = (),
        presence: Presence = "present",
    ) -> datetime | None:
        """Store a turn's answer, and return the time. Return None if it has this answer, and refuse another one.

        `earlier` are the turn's other streams. The final pass is queued to compress them.
        """
        answered_at = now()
        values = {"answered_at": answered_at, "recording": _json(recording), "transcript": _json(transcript)}
        unanswered = turns.update().where(_turn(session_id, number), turns.c.digest.is_(None))
        with self._database.write(session_id) as connection:
            if connection.execute(unanswered.values(digest=digest, presence=presence, **values)).rowcount:
                # Whoever speaks has a seat, even if they came in to type.
                seated = {"seating": Seating.SEATED} if recording else {}
                if not self._change_state(connection, session_id, State.ASKING, State.WAITING, **seated):
                    raise finished_already()
                if earlier:
                    _keep(connection, session_id, number, earlier)
                    add_job(connection, FINAL_PASS, session_id)
                return answered_at
            if connection.scalar(select(turns.c.digest).where(_turn(session_id, number))) != digest:
                raise answered_already(number)
        return None

    def keep(
        self, session_id: str, number: int, recordings: Sequence[Recording] = (), texts: Sequence[str] = ()
    ) -> None:
        """Add to a turn what was said or typed in it besides its answer. Nothing is listed twice."""
        with self._database.write(session_id) as connection:
            _keep(connection, session_id, number, recordings, texts)

    def mark_absent(self, session_id: str, silent: Sequence[Turn]) -> None:
        """Record that nobody was there in these analysed turns. Each then counts as a fault, and not as a silence."""
        with self._database.write(session_id) as connection:
            for turn in silent:
                analysis = turn.analysis and turn.analysis.model_copy(update={"move": Move.FAULT})
                update = turns.update().where(_turn(session_id, turn.number))
                connection.execute(update.values(presence="absent", analysis=_json(analysis)))

    def add_derived(self, session_id: str, number: int, column: Derived, result: Transcript | Analysis) -> bool:
        """Store a transcript or an analysis of a turn. Return False if the turn has that one already, or is erased."""
        with self._database.write(session_id) as connection:
            update = turns.update().where(_turn(session_id, number), turns.c[column].is_(None))
            return bool(connection.execute(update.values({column: _json(result)})).rowcount)

    def replace_recording(self, session_id: str, number: int, old: Recording, new: Recording) -> bool:
        """Replace any of a turn's recordings by the same audio in another format. Return whether the turn names `new`.

        It does not if it has been erased.
        """
        query = select(turns.c.recording, turns.c.earlier_recordings).where(_turn(session_id, number))
        with self._database.write(session_id) as connection:
            if not (row := connection.execute(query).first()):
                return False
            answer, *earlier = (_json(new) if each == _json(old) else each for each in (row[0], *row[1]))
            update = turns.update().where(_turn(session_id, number))
            connection.execute(update.values(recording=answer, earlier_recordings=earlier))
            return _json(new) in (answer, *earlier)

    def add_events(self, session_id: str, events: Sequence[Event]) -> None:
        """Record what happened during an interview. If it has been rated meanwhile, update its result."""
        with self._database.write(session_id) as connection:
            rated = result_row(connection, session_id).source
            add_events(connection, session_id, events)
        if rated:  # Only this waits for every other interview. If it fails, the page sends the events again.
            with self._database.write() as connection:
                self._rules.rating_added(connection, session_id)

    def touch(self, session_id: str) -> None:
        """Record a heartbeat, so that a candidate in the middle of a long answer does not count as absent."""
        with self._database.write(session_id) as connection:
            self._change_state(connection, session_id, State.ASKING, State.ASKING)

    def pause(self, read: Session, trouble: Trouble = "fault") -> None:
        """Pause a waiting session. Do nothing if it has changed since it was read."""
        with self._database.write(read.id) as connection:
            if _is_current(connection, read):
                self._change_state(connection, read.id, State.WAITING, State.PAUSED, trouble=trouble)

    def resume(self, session_id: str, after: int) -> None:
        with self._database.write(session_id) as connection:
            self._change_state(connection, session_id, State.PAUSED, State.WAITING, resumed_after=after, trouble=None)

    def finish(self, rated: Session, ending: Ending, closing: str, rating: Rating | None) -> None:
        """End a session with its rating. If there is no rating yet, queue the final pass to make one.

        Nothing happens if the session has changed since it was read, so no answer is left out of its rating.
        """
        with self._database.write() as connection:
            result_row(connection, rated.id)
            if not _is_current(connection, rated):
                return
            if not self._change_state(
                connection, rated.id, rated.state, State.FINISHED, ending=ending, closing=closing
            ):
                return
            if rating:
                self.insert_rating(connection, rated.id, rating)
                ask_to_compare(connection, rated.id)
            # If a question is left open, the final pass also finds any stream that began while this was rated.
            if not rating or (rated.turns and not rated.turns[-1].answered_at):
                add_job(connection, FINAL_PASS, rated.id, awaited=not rating)

    def rate(self, session_id: str, ending: Ending, rating: Rating) -> None:
        """Give a finished session its first rating."""
        rated = select(ratings.c.number).where(ratings.c.session_id == session_id)
        with self._database.write() as connection:
            result_row(connection, session_id)
            finished = self._change_state(connection, session_id, State.FINISHED, State.FINISHED, ending=ending)
            if finished and not connection.scalar(rated):
                self.insert_rating(connection, session_id, rating)
                ask_to_compare(connection, session_id)

    @staticmethod
    def _change_state(connection: Connection, session_id: str, before: State, after: State, **values: Any) -> bool:
        """Change a session's state and set `values`. Return False if it is not in the state `before`."""
        update = sessions.update().where(sessions.c.id == session_id, sessions.c.state == before)
        return bool(connection.execute(update.values(state=after, active_at=now(), **values)).rowcount)
