"""Storing what examiners add to an interview: corrections, comments and levels. Earlier entries are always kept."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import Any

from pydantic import ConfigDict, StrictBool
from sqlalchemy import Connection, Row, select

from mensetsu.admin.review.results import ExaminerRating, Stage, ratings_by_people, update_result
from mensetsu.data.clock import now
from mensetsu.data.levels import Function, Level
from mensetsu.data.records import Analysis, Ending, Outcome, Rating, Record, Session, Transcript
from mensetsu.data.refusals import RefusedError
from mensetsu.data.store import Store
from mensetsu.data.store.accounts import Role, User
from mensetsu.data.store.audit import entries
from mensetsu.data.store.jobs import RATE_AGAIN, add_job_at
from mensetsu.data.store.results import add_entry, audit_session, result_row
from mensetsu.data.store.schema import candidates, comments, corrections, examiner_ratings, results, sessions, turns
from mensetsu.data.store.sessions import ask_to_compare

RATE_AGAIN_AFTER = timedelta(seconds=30)
"""The delay from a correction to the machine's new rating, so that a run of corrections is rated only once."""
STAGES_BEFORE_REVIEW = (Stage.UNRATED, Stage.MARKING, Stage.UNREVIEWED)
"""The stages at which no person has rated an interview, so it can still be chosen for blind rating."""
ACTIONS_SHOWING_NO_LEVEL = ("board.view", "audio.view")
"""The audit log actions that reveal no level, and so do not stop an examiner's rating counting as blind."""


class Labels(Record):
    """The labels that people give a turn: the question's function, and whether the answer was appropriate.

    In a correction, only the fields that are sent change, and null removes a label.
    """

    model_config = ConfigDict(extra="forbid")

    function: Function | None = None
    appropriate: StrictBool | None = None


class Changes(Labels):
    """The fields that a correction sets on a turn: its labels, the answer's text, or its outcome."""

    response: str | None = None
    outcome: Outcome | None = None


class Correction(Record):
    """One stored correction of a turn, with its author and time."""

    number: int
    turn: int
    by: str
    at: datetime
    changes: Changes
    clashed: bool
    """Whether a colleague had just changed the same words. If so, theirs apply, and this is kept for comparison."""


class Comment(Record):
    """A comment on one turn or, if `turn` is null, on the whole interview."""

    number: int
    turn: int | None
    by: str
    at: datetime
    text: str


class Review(Record):
    """All that people have added to one interview, each list oldest first."""

    ratings: list[ExaminerRating]
    corrections: list[Correction]
    comments: list[Comment]

    def labels(self, turn: int) -> Labels:
        """Return a turn's current labels, taking each from the latest correction that set it."""
        given: dict[str, Any] = {}
        for each in (each for each in self.corrections if each.turn == turn):
            given |= each.changes.model_dump(include=set(Labels.model_fields), exclude_unset=True)
        return Labels(**given)


def may_adjudicate(user: User, stage: Stage, given: list[ExaminerRating]) -> bool:
    """Return whether a user may give the deciding level for an interview that has the ratings `given`.

    An admin always may. An examiner may only if other examiners have disagreed, and they have not rated it themselves.
    """
    differed = stage is Stage.ADJUDICATION or any(each.producer == "adjudicator" for each in given)
    party = any(each.by == user.name and each.producer == "examiner" for each in given)
    return user.role is Role.ADMIN or (differed and not party)


def _reviewable_result(connection: Connection, session_id: str) -> Row[Any]:
    """Return a session's result row. Raise RefusedError if it is set aside or the machine has not rated it yet."""
    result = result_row(connection, session_id)
    if result.stage == Stage.SET_ASIDE:
        raise RefusedError("set_aside", "this interview has been set aside by a reset")
    if not result.source:
        raise RefusedError("not_rated_yet", "the interview is still going on, or is still being heard")
    return result


def _may_have_seen(connection: Connection, name: str, result: Row[Any]) -> bool:
    """Return whether the user `name` may have seen the machine's level, so that their rating is not blind.

    That is so if the audit log shows them active in the sitting between the interview's start and its draw for blind
    rating, or if their role has changed since the start (so they have been an admin).
    """
    began = connection.scalar(select(sessions.c.started_at).where(sessions.c.id == result.session_id))
    since = select(entries.c.details).where(entries.c.at >= began)
    looked = since.where(entries.c.actor == name, entries.c.sitting_id == result.sitting_id)
    looked = looked.where(entries.c.at < result.blind_since, entries.c.action.not_in(ACTIONS_SHOWING_NO_LEVEL))
    role_changes = connection.scalars(since.where(entries.c.action == "user.role")).all()
    return bool(connection.execute(looked.limit(1)).first()) or any(each["user"] == name for each in role_changes)


def _corrected(connection: Connection, session_id: str) -> dict[int, Transcript]:
    """Return a session's corrected transcripts, by turn number."""
    own = select(turns.c.number, turns.c.corrected_transcript).where(turns.c.session_id == session_id)
    return {number: Transcript.model_validate(stored) for number, stored in connection.execute(own) if stored}


class Reviews:
    """Operations that read and store people's ratings, corrections and comments on an interview."""

    def __init__(self, store: Store) -> None:
        self._database, self._sessions = store.database, store.sessions

    def of(self, session_id: str) -> Review:
        """Return all the ratings, corrections and comments that people have added to a session."""
        with self._database.read() as connection:
            added = {
                table.name: connection.execute(
                    select(table).where(table.c.session_id == session_id).order_by(table.c.number)
                )
                .mappings()
                .all()
                for table in (corrections, comments)
            }
            return Review.model_validate({"ratings": ratings_by_people(connection, session_id), **added})

    def draw(self, by: str, session_id: str, blind: bool) -> None:
        """Add one interview to blind double rating, or remove it, regardless of the sitting's `blind_share`."""
        with self._database.write() as connection:
            result = result_row(connection, session_id)
            released = select(candidates.c.key).where(
                candidates.c.key == result.candidate_key, candidates.c.released_at.is_not(None)
            )
            if result.blind == blind:
                return
            if blind and not result.candidate_key:
                raise RefusedError("trial_sitting", "a trial interview cannot be rated blind")
            if blind and (result.stage not in STAGES_BEFORE_REVIEW or connection.scalar(released)):
                raise RefusedError("too_late_for_blind", "a person has rated this interview, or its result is released")
            # The draw is set outside 0 to 1, so that no later change of `blind_share` undoes this choice.
            update_result(
                connection,
                session_id,
                blind=blind,
                draw=-1 if blind else 2,
                blind_since=now() if blind else result.blind_since,
            )
            audit_session(connection, by, "session.draw", result, blind=blind)

    def comment(self, by: str, session_id: str, text: str, turn: int | None) -> None:
        with self._database.write() as connection:
            audit_session(connection, by, "session.comment", result_row(connection, session_id), turn=turn)
            add_entry(connection, comments, by, session_id, text=text, turn=turn)

    def rate(self, user: User, session_id: str, level: Level | None, adjudicate: bool, comment: str | None) -> None:
        """Store a level from an examiner or an adjudicator, noting whether it was blind, and update the result."""
        with self._database.write() as connection:
            result, given = _reviewable_result(connection, session_id), ratings_by_people(connection, session_id)
            if adjudicate and not may_adjudicate(user, Stage(result.stage), given):
                problem = "adjudicate: that is for an admin, or for a third examiner once two have differed"
                raise RefusedError("may_not_adjudicate", problem)
            if not adjudicate and any(each.producer == "adjudicator" for each in given):
                raise RefusedError(
                    "adjudicated", "the level has been adjudicated, and only an adjudicator can change it"
                )
            veiled = result.blind and user.role is Role.EXAMINER
            double = veiled and result.stage == Stage.BLIND
            values = {
                "producer": "adjudicator" if adjudicate else "examiner",
                "level": level,
                "double": double,
                "blind": (double or (veiled and adjudicate)) and not _may_have_seen(connection, user.name, result),
            }
            add_entry(connection, examiner_ratings, user.name, session_id, **values)
            if comment:
                add_entry(connection, comments, user.name, session_id, text=comment, turn=None)
            update_result(connection, session_id)
            audit_session(
                connection, user.name, "session.rate", result, producer=values["producer"], blind=values["blind"]
            )

    def correct(
        self,
        by: str,
        session_id: str,
        number: int,
        changes: Changes,
        clashed: bool = False,
        replacing: tuple[Transcript | None, Transcript] | None = None,
    ) -> bool:
        """Store a correction of turn `number`. If it replaces the transcript, schedule a new machine rating.

        `replacing` holds the corrected transcript that the caller read, and the new one. If the first is out of date,
        store nothing and return False.
        """
        with self._database.write() as connection:
            result = _reviewable_result(connection, session_id)
            if replacing:
                if _corrected(connection, session_id).get(number) != replacing[0]:
                    return False
                own = turns.update().where(turns.c.session_id == session_id, turns.c.number == number)
                connection.execute(own.values(corrected_transcript=replacing[1].model_dump(mode="json")))
                update_result(connection, session_id, stale=True)
                add_job_at(connection, RATE_AGAIN, session_id, now() + RATE_AGAIN_AFTER)
            sent = changes.model_dump(mode="json", exclude_unset=True)
            add_entry(connection, corrections, by, session_id, turn=number, changes=sent, clashed=clashed)
            audit_session(connection, by, "session.correct", result, turn=number, fields=list(sent))
        return True

    def is_stale(self, session_id: str) -> bool:
        """Return whether a session's transcript has been corrected since the machine last rated it."""
        with self._database.read() as connection:
            return bool(connection.scalar(select(results.c.stale).where(results.c.session_id == session_id)))

    def rate_again(
        self, by: str, read: Session, analyses: Mapping[int, Analysis], ending: Ending, rating: Rating | None
    ) -> bool:
        """Store the machine's new analyses and rating of a corrected interview. A `rating` of None keeps the last.

        `read` is the session as the caller read it. If it has been corrected again since, store nothing and return
        False.
        """
        rated = {turn.number: turn.corrected_transcript for turn in read.turns if turn.corrected_transcript}
        with self._database.write() as connection:
            result = result_row(connection, read.id)
            if _corrected(connection, read.id) != rated:
                return False
            for number, analysis in analyses.items():
                own = turns.update().where(turns.c.session_id == read.id, turns.c.number == number)
                connection.execute(own.values(corrected_analysis=analysis.model_dump(mode="json")))
            connection.execute(sessions.update().where(sessions.c.id == read.id).values(ending=ending))
            connection.execute(results.update().where(results.c.session_id == read.id).values(stale=False))
            if rating:
                self._sessions.insert_rating(connection, read.id, rating)
            ask_to_compare(connection, read.id)
            audit_session(connection, by, "session.rate_again", result, changed=rating is not None)
        return True
