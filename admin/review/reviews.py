"""What examiners add to an interview: corrections, comments and levels. Nothing that was there is overwritten."""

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
"""An examiner's corrections come one after another, and are rated together."""
UNSEEN = (Stage.UNRATED, Stage.MARKING, Stage.UNREVIEWED)
SHOW_NO_LEVEL = ("board.view", "audio.view")


class Labels(Record):
    """People's labels of a turn. As a change, only the fields that are sent count, and null takes one back."""

    model_config = ConfigDict(extra="forbid")

    function: Function | None = None
    appropriate: StrictBool | None = None


class Changes(Labels):
    response: str | None = None
    outcome: Outcome | None = None


class Correction(Record):
    number: int
    turn: int
    by: str
    at: datetime
    changes: Changes
    clashed: bool
    """Someone else had just changed the same words. Theirs stand, and this text is kept for a person to compare."""


class Comment(Record):
    number: int
    turn: int | None
    by: str
    at: datetime
    text: str


class Review(Record):
    ratings: list[ExaminerRating]
    corrections: list[Correction]
    comments: list[Comment]

    def labels(self, turn: int) -> Labels:
        """The latest of each."""
        given: dict[str, Any] = {}
        for each in (each for each in self.corrections if each.turn == turn):
            given |= each.changes.model_dump(include=set(Labels.model_fields), exclude_unset=True)
        return Labels(**given)


def may_adjudicate(user: User, stage: Stage, given: list[ExaminerRating]) -> bool:
    """An admin always may. An examiner may where examiners have differed, unless they are one of them."""
    differed = stage is Stage.ADJUDICATION or any(each.producer == "adjudicator" for each in given)
    party = any(each.by == user.name and each.producer == "examiner" for each in given)
    return user.role is Role.ADMIN or (differed and not party)


def _rated(connection: Connection, session_id: str) -> Row[Any]:
    result = result_row(connection, session_id)
    if result.stage == Stage.SET_ASIDE:
        raise RefusedError("set_aside", "this interview has been set aside by a reset")
    if not result.source:
        raise RefusedError("not_rated_yet", "the interview is still going on, or is still being heard")
    return result


def _may_have_seen(connection: Connection, name: str, result: Row[Any]) -> bool:
    """They looked at the sitting before this interview was drawn for blind rating, or have been an admin since."""
    began = connection.scalar(select(sessions.c.started_at).where(sessions.c.id == result.session_id))
    since = select(entries.c.details).where(entries.c.at >= began)
    looked = since.where(entries.c.actor == name, entries.c.sitting_id == result.sitting_id)
    looked = looked.where(entries.c.at < result.blind_since, entries.c.action.not_in(SHOW_NO_LEVEL))
    recast = connection.scalars(since.where(entries.c.action == "user.role")).all()
    return bool(connection.execute(looked.limit(1)).first()) or any(each["user"] == name for each in recast)


def _corrected(connection: Connection, session_id: str) -> dict[int, Transcript]:
    own = select(turns.c.number, turns.c.corrected_transcript).where(turns.c.session_id == session_id)
    return {number: Transcript.model_validate(stored) for number, stored in connection.execute(own) if stored}


class Reviews:
    def __init__(self, store: Store) -> None:
        self._database, self._sessions = store.database, store.sessions

    def of(self, session_id: str) -> Review:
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
        """Put one interview to blind double rating whatever the share, or take it out."""
        with self._database.write() as connection:
            result = result_row(connection, session_id)
            released = select(candidates.c.key).where(
                candidates.c.key == result.candidate_key, candidates.c.released_at.is_not(None)
            )
            if result.blind == blind:
                return
            if blind and not result.candidate_key:
                raise RefusedError("trial_sitting", "a trial interview cannot be rated blind")
            if blind and (result.stage not in UNSEEN or connection.scalar(released)):
                raise RefusedError("too_late_for_blind", "a person has rated this interview, or its result is released")
            # A draw outside 0 to 1 is one that no later change of the share undoes.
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
        with self._database.write() as connection:
            result, given = _rated(connection, session_id), ratings_by_people(connection, session_id)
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
        """`replacing` is the corrected transcript that was read, and the new one. False if the first is out of date."""
        with self._database.write() as connection:
            result = _rated(connection, session_id)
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
        """Whether its text has been corrected since the machine last rated it."""
        with self._database.read() as connection:
            return bool(connection.scalar(select(results.c.stale).where(results.c.session_id == session_id)))

    def rate_again(
        self, by: str, read: Session, analyses: Mapping[int, Analysis], ending: Ending, rating: Rating | None
    ) -> bool:
        """With no rating, the last one holds. False if the text has been corrected since the session was read."""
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
