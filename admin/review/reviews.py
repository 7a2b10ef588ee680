"""Storing what examiners add to an interview: corrections, comments and levels. Earlier entries are always kept."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from typing import Any

from pydantic import ConfigDict, StrictBool
from sqlalchemy import Connection, Row, Table, func, select

from mensetsu.admin.edits import Seen, require_unchanged
from mensetsu.admin.review.blindness import why_not_blind
from mensetsu.admin.review.results import (
    STAGES_BEFORE_REVIEW,
    ExaminerRating,
    NotBlind,
    Stage,
    ratings_by_people,
    update_result,
)
from mensetsu.data.clock import now
from mensetsu.data.levels import Function, Level
from mensetsu.data.rating_summary import SERIOUS_FLAGS
from mensetsu.data.records import Analysis, Ending, Outcome, Rating, Record
from mensetsu.data.refusals import RefusedError
from mensetsu.data.store import Store
from mensetsu.data.store.accounts import Role, User
from mensetsu.data.store.jobs import RATE_AGAIN, add_job_at
from mensetsu.data.store.results import add_entry, audit_session, result_row
from mensetsu.data.store.schema import candidates, comments, corrections, examiner_ratings, results, sessions, turns
from mensetsu.data.store.sessions import ask_to_compare
from mensetsu.data.store.validations import ask_to_check

RATE_AGAIN_AFTER = timedelta(seconds=30)
"""The delay from a correction to the machine's new rating, so that a run of corrections is rated only once."""
STAGES_ASKING_AGAIN = (Stage.REQUESTED, Stage.REOPENED)
"""The stages that any new level settles, even if it is the same as before."""


class Labels(Record):
    """The labels that people give a turn: the question's function, and whether the answer was appropriate.

    In a correction, only the fields that are sent change, and null removes a label.
    """

    model_config = ConfigDict(extra="forbid")

    function: Function | None = None
    appropriate: StrictBool | None = None


class Changes(Labels):
    """The fields that a correction sets on a turn: its labels, the answer's text or outcome, or the question."""

    response: str | None = None
    outcome: Outcome | None = None
    question: str | None = None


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

    def for_blind_rater(self, name: str) -> Review:
        """Return the part of this review that the blind rater `name` may see.

        That is their own entries, and colleagues' corrections of the transcript. Colleagues' levels, labels and
        comments are judgements, so they are hidden.
        """

        def visible_part(each: Correction) -> Correction:
            changes = Changes(**each.changes.model_dump(exclude=set(Labels.model_fields), exclude_unset=True))
            return each if each.by == name else each.model_copy(update={"changes": changes})

        return Review(
            ratings=[each for each in self.ratings if each.by == name],
            corrections=[each for each in map(visible_part, self.corrections) if each.changes.model_fields_set],
            comments=[each for each in self.comments if each.by == name],
        )


class Basis(Record):
    """What a person's level rests on. Send it back as `seen`, and the level is refused if any of it has changed."""

    awaits: Stage | None
    """The stage, if it asks for a certain kind of rating: `blind`, `adjudication`, `requested` or `reopened`."""
    adjudication: int | None
    """The `number` of the latest adjudicator's rating."""
    serious_flags: list[str] | None
    """The serious flags on the machine's rating, or null for a blind rater."""

    @classmethod
    def of(cls, stage: Stage, flags: Sequence[str] | None, given: Sequence[ExaminerRating]) -> Basis:
        return cls(
            awaits=stage if stage in (Stage.BLIND, Stage.ADJUDICATION, *STAGES_ASKING_AGAIN) else None,
            adjudication=max((each.number for each in given if each.producer == "adjudicator"), default=None),
            serious_flags=None if flags is None else sorted(SERIOUS_FLAGS.intersection(flags)),
        )


def _is_party(user: User, given: Sequence[ExaminerRating]) -> bool:
    """Return whether a user has given a level as an examiner, other than after two colleagues had differed."""
    own = (each for each in given if each.by == user.name and each.producer == "examiner")
    return any(each.not_blind is not NotBlind.IN_DISPUTE for each in own)


def may_adjudicate(user: User, stage: Stage, given: Sequence[ExaminerRating]) -> bool:
    """Return whether a user may give the deciding level for an interview that has the ratings `given`.

    An admin always may. An examiner may only if other examiners have disagreed.
    """
    differed = stage is Stage.ADJUDICATION or any(each.producer == "adjudicator" for each in given)
    return user.role is Role.ADMIN or (differed and not _is_party(user, given))


def refusal_to_rate(user: User, stage: Stage, veiled: bool, given: Sequence[ExaminerRating]) -> RefusedError | None:
    """Return why a user may not give a level as an examiner, or None if they may."""
    if any(each.producer == "adjudicator" for each in given):
        return RefusedError("adjudicated", "the level has been adjudicated, and only an adjudicator can change it")
    if veiled and stage is Stage.ADJUDICATION and not _is_party(user, given):
        problem = "adjudicate: two examiners have rated this blind and differ, so a third level must be an adjudication"
        return RefusedError("must_adjudicate", problem)
    return None


def _is_veiled(user: User, result: Row[Any]) -> bool:
    return bool(result.blind) and user.role is not Role.ADMIN


def _reviewable_result(connection: Connection, session_id: str) -> Row[Any]:
    """Return a session's result row. Raise RefusedError if it is set aside or the machine has not rated it yet."""
    result = result_row(connection, session_id)
    if result.stage == Stage.SET_ASIDE:
        raise RefusedError("set_aside", "this interview has been set aside by a reset")
    if not result.source:
        raise RefusedError("not_rated_yet", "the interview is still going on, or is still being heard")
    return result


def _latest_correction(connection: Connection, session_id: str) -> int | None:
    return connection.scalar(select(func.max(corrections.c.number)).where(corrections.c.session_id == session_id))


def _ends_with(connection: Connection, table: Table, session_id: str, turn: int | None, **values: Any) -> bool:
    """Return whether the last of a turn's comments or corrections has these values, as when it is sent again."""
    own = select(table).where(table.c.session_id == session_id, table.c.turn == turn)
    last = connection.execute(own.order_by(table.c.number.desc()).limit(1)).mappings().first()
    return last is not None and all(last[name] == value for name, value in values.items())


def _add_comment(connection: Connection, by: str, result: Row[Any], text: str, turn: int | None) -> bool:
    """Store a comment, unless it repeats the last one. Return whether it was stored."""
    if _ends_with(connection, comments, result.session_id, turn, by=by, text=text):
        return False
    add_entry(connection, comments, by, result.session_id, text=text, turn=turn)
    return True


def _repeats_rating(
    connection: Connection, result: Row[Any], given: Sequence[ExaminerRating], **values: str | None
) -> bool:
    """Return whether a level is its giver's last one again, with nothing since that it could answer."""
    rivals = [each for each in given if each.by == values["by"] or each.producer == "adjudicator"]
    if not rivals or result.stage in STAGES_ASKING_AGAIN or rivals[-1].model_dump(include=set(values)) != values:
        return False
    corrected = select(corrections.c.number).where(
        corrections.c.session_id == result.session_id, corrections.c.at > rivals[-1].at
    )
    return not connection.scalar(corrected.limit(1))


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

    def shown_to(self, user: User, session_id: str) -> Review:
        """Return what `user` may see of a session's review. Blind raters see each other's once they have differed."""
        review = self.of(session_id)
        with self._database.read() as connection:
            result = result_row(connection, session_id)
        hidden = _is_veiled(user, result) and result.stage != Stage.ADJUDICATION
        return review.for_blind_rater(user.name) if hidden else review

    def draw(self, by: str, session_id: str, blind: bool, seen: Seen | None = None) -> None:
        """Add one interview to blind double rating, or remove it, regardless of the sitting's `blind_share`."""
        with self._database.write() as connection:
            result = result_row(connection, session_id)
            released = select(candidates.c.key).where(
                candidates.c.key == result.candidate_key, candidates.c.released_at.is_not(None)
            )
            if result.blind == blind:
                return
            require_unchanged(seen or {}, {"stage": result.stage})
            if blind and not result.candidate_key:
                raise RefusedError("trial_sitting", "a trial interview cannot be rated blind")
            if blind and (result.stage not in STAGES_BEFORE_REVIEW or connection.scalar(released)):
                raise RefusedError("too_late_for_blind", "a person has rated this interview, or its result is released")
            # The draw is set outside 0 to 1, so that no later change of `blind_share` undoes this choice.
            update_result(connection, session_id, blind=blind, draw=-1 if blind else 2)
            audit_session(connection, by, "session.draw", result, blind=blind)

    def comment(self, by: str, session_id: str, text: str, turn: int | None) -> None:
        with self._database.write() as connection:
            result = result_row(connection, session_id)
            if _add_comment(connection, by, result, text, turn):
                audit_session(connection, by, "session.comment", result, turn=turn)

    def rate(
        self,
        user: User,
        session_id: str,
        level: Level | None,
        adjudicate: bool,
        comment: str | None,
        seen: Seen | None = None,
    ) -> None:
        """Store a level from an examiner or an adjudicator, noting whether it was blind, and update the result.

        `seen` holds fields of the `Basis` that the person was shown.
        """
        by, producer = user.name, "adjudicator" if adjudicate else "examiner"
        with self._database.write() as connection:
            result, given = _reviewable_result(connection, session_id), ratings_by_people(connection, session_id)
            stage, veiled = Stage(result.stage), _is_veiled(user, result)
            if adjudicate and not may_adjudicate(user, stage, given):
                problem = "adjudicate: that is for an admin, or for a third examiner once two have differed"
                raise RefusedError("may_not_adjudicate", problem)
            if not adjudicate and (refusal := refusal_to_rate(user, stage, veiled, given)):
                raise refusal
            if _repeats_rating(connection, result, given, by=by, producer=producer, level=level):
                if comment and _add_comment(connection, by, result, comment, None):
                    audit_session(connection, by, "session.comment", result, turn=None)
                return
            require_unchanged(seen or {}, dict(Basis.of(stage, None if veiled else result.flags, given)))
            not_blind = why_not_blind(connection, user, result, adjudicate)
            kind = {"double": veiled and stage is Stage.BLIND, "blind": not not_blind, "not_blind": not_blind}
            add_entry(connection, examiner_ratings, by, session_id, producer=producer, level=level, **kind)
            if comment:
                _add_comment(connection, by, result, comment, None)
            if not not_blind:
                ask_to_check(connection, session_id)
            update_result(connection, session_id)
            audit_session(connection, by, "session.rate", result, producer=producer, blind=not not_blind)

    def latest_correction(self, session_id: str) -> int | None:
        """Return the number of a session's latest correction. Read it first, to detect any that comes meanwhile."""
        with self._database.read() as connection:
            return _latest_correction(connection, session_id)

    def correct(
        self,
        by: str,
        session_id: str,
        latest: int | None,
        number: int,
        changes: Changes,
        values: Mapping[str, Any],
        clashed: bool,
    ) -> bool:
        """Store a correction of turn `number`. If it sets `values` on the turn, schedule a new machine rating.

        `latest` is the last correction that the caller read. If another has come since, store nothing and return False.
        """
        entry = {"changes": (sent := changes.model_dump(mode="json", exclude_unset=True)), "clashed": clashed}
        with self._database.write() as connection:
            result = _reviewable_result(connection, session_id)
            if _latest_correction(connection, session_id) != latest:
                return False
            if not values and _ends_with(connection, corrections, session_id, number, by=by, **entry):
                return True
            add_entry(connection, corrections, by, session_id, turn=number, **entry)
            if values:
                own = turns.update().where(turns.c.session_id == session_id, turns.c.number == number)
                connection.execute(own.values(**values))
                update_result(connection, session_id, stale=True)
                add_job_at(connection, RATE_AGAIN, session_id, now() + RATE_AGAIN_AFTER)
            audit_session(connection, by, "session.correct", result, turn=number, fields=list(sent))
        return True

    def is_stale(self, session_id: str) -> bool:
        """Return whether a session's transcript has been corrected since the machine last rated it."""
        with self._database.read() as connection:
            return bool(connection.scalar(select(results.c.stale).where(results.c.session_id == session_id)))

    def rate_again(
        self,
        by: str,
        session_id: str,
        latest: int | None,
        analyses: Mapping[int, Analysis],
        ending: Ending,
        rating: Rating | None,
    ) -> bool:
        """Store the machine's new analyses and rating of a corrected interview. A `rating` of None keeps the last.

        `latest` is the last correction that the caller read. If another has come since, store nothing and return False.
        """
        with self._database.write() as connection:
            result = result_row(connection, session_id)
            if _latest_correction(connection, session_id) != latest:
                return False
            for number, analysis in analyses.items():
                own = turns.update().where(turns.c.session_id == session_id, turns.c.number == number)
                connection.execute(own.values(corrected_analysis=analysis.model_dump(mode="json")))
            connection.execute(sessions.update().where(sessions.c.id == session_id).values(ending=ending))
            connection.execute(results.update().where(results.c.session_id == session_id).values(stale=False))
            if rating:
                self._sessions.insert_rating(connection, session_id, rating)
            ask_to_compare(connection, session_id)
            audit_session(connection, by, "session.rate_again", result, changed=rating is not None)
        return True
