"""Computing a session's result: its final level, who gave that level, and its stage of review."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import datetime
from enum import StrEnum
from typing import Any, Literal

from sqlalchemy import Connection, Row, select

from mensetsu.admin.proctoring.conduct import conduct_flags
from mensetsu.data.levels import Level
from mensetsu.data.rating_summary import SERIOUS_FLAGS, origin_of, summary_of
from mensetsu.data.records import Rating, Record
from mensetsu.data.store.results import result_row
from mensetsu.data.store.schema import candidates, corrections, examiner_ratings, imports, ratings, results, sessions

Source = Literal["machine", "examiner", "adjudicator"]
"""The kind of rater that gave a result's final level."""


class Stage(StrEnum):
    """The stage that an interview has reached in rating and review."""

    UNRATED = "unrated"
    MARKING = "marking"
    """An imported recording is waiting for someone to mark who speaks when."""
    BLIND = "blind"
    """The interview is waiting for two examiners to rate it blind."""
    ADJUDICATION = "adjudication"
    """Examiners gave different levels, and an adjudicator must decide."""
    REQUESTED = "requested"
    """The candidate has asked for a review, and no one has rated the interview since."""
    REOPENED = "reopened"
    """The machine's rating has changed since the interview was reviewed or released, so a person must look again."""
    UNREVIEWED = "unreviewed"
    REVIEWED = "reviewed"
    SET_ASIDE = "set_aside"
    """The interview no longer counts, because of a reset or a failed import."""


STAGES_BEFORE_REVIEW = (Stage.UNRATED, Stage.MARKING, Stage.UNREVIEWED)
"""The stages at which no person has rated an interview, so it can still be chosen for blind rating."""
LEVEL_MOVED = "level_moved"
"""The reason for reopening a review when a later correction has changed the machine's level."""


class NotBlind(StrEnum):
    """Why a person's level does not count as blind."""

    IMPORTED = "imported"
    """It came in an imported file."""
    ADMIN = "admin"
    """An admin gave it, and admins see everything."""
    NOT_DRAWN = "not_drawn"
    """The interview was not being rated blind, so the machine's level was on the page."""
    IN_DISPUTE = "in_dispute"
    """It was given as an examiner's after two had differed, when their levels were on the page."""
    SAW_LEVEL = "saw_level"
    """The examiner had been shown the machine's level before the interview was drawn."""
    WAS_ADMIN = "was_admin"
    """The examiner had been an admin since the interview began."""


class ExaminerRating(Record):
    """A level that an examiner or an adjudicator gave an interview."""

    number: int
    producer: Literal["examiner", "adjudicator"]
    by: str
    at: datetime
    level: Level | None
    """The level given, or null if the person found that the interview cannot be rated."""
    double: bool
    """Whether this is one of the two ratings in a blind double rating."""
    blind: bool
    """Whether the person cannot have seen the machine's level. Only such ratings count in a validation."""
    not_blind: NotBlind | None
    """Why the rating is not blind, or null if it is."""

    @property
    def veiled(self) -> bool:
        """Whether the page hid the machine's rating and its flags from the person."""
        return self.blind or self.not_blind in (NotBlind.SAW_LEVEL, NotBlind.WAS_ADMIN)


def ratings_by_people(connection: Connection, session_id: str) -> list[ExaminerRating]:
    """Return the levels that examiners and adjudicators have given a session, oldest first."""
    query = select(examiner_ratings).where(examiner_ratings.c.session_id == session_id)
    rows = connection.execute(query.order_by(examiner_ratings.c.number)).mappings()
    return [ExaminerRating.model_validate(row) for row in rows]


def _examiners_levels(given: Sequence[ExaminerRating]) -> list[ExaminerRating]:
    """Return the examiners' ratings that bear on the result, with the one that would stand first.

    A blind rater's last level replaces their earlier ones. A complete blind pair replaces all that came before it, such
    as an admin's level or an imported one.
    """
    examiners = [each for each in given if each.producer == "examiner"]
    pair = list({each.by: each for each in examiners if each.double}.values())
    if len(pair) < 2:
        return [each for each in examiners if not each.double or each in pair]
    return [*pair, *(each for each in examiners if each.number > max(one.number for one in pair))]


def _have_differed(ratings: Sequence[ExaminerRating]) -> bool:
    """Return whether examiners' levels differed at any time. Giving way afterwards does not settle that."""
    levels: dict[str, Level | None] = {}
    for each in ratings:
        levels[each.by] = each.level
        if len(set(levels.values())) > 1:
            return True
    return False


def review_stage(
    given: Sequence[ExaminerRating], blind: bool, requested_at: datetime | None
) -> tuple[Stage, ExaminerRating | None]:
    """Return a machine-rated session's review stage, and the human rating that sets its final level, if any.

    That rating is the latest by an adjudicator, or else the latest by the examiner who rated first.
    """
    adjudicated, examiners = [each for each in given if each.producer == "adjudicator"], _examiners_levels(given)
    deciding = adjudicated or [each for each in examiners if each.by == examiners[0].by]
    standing = deciding[-1] if deciding else None
    if blind and not adjudicated and len({each.by for each in given if each.double}) < 2:
        return Stage.BLIND, standing
    if not adjudicated and _have_differed(examiners):
        return Stage.ADJUDICATION, standing
    if requested_at and not any(each.at > requested_at for each in given):
        return Stage.REQUESTED, standing
    return Stage.REVIEWED if standing else Stage.UNREVIEWED, standing


def _new_grounds(
    connection: Connection, result: Row[Any], machine: Sequence[tuple[datetime, Rating]], last: ExaminerRating | None
) -> list[str]:
    """Return what the machine has found since a session was decided, by the person's rating `last` or else by release.

    That is each new serious flag, and `LEVEL_MOVED` if a correction made after the decision has changed its level.
    """
    released = select(candidates.c.released_at).where(
        candidates.c.key == result.candidate_key, candidates.c.released_session == result.session_id
    )
    if not (decided_at := last.at if last else connection.scalar(released)):
        return []
    # An imported level is older than the machine's first rating.
    then = next((rating for at, rating in reversed(machine) if at <= decided_at), machine[0][1])
    latest = machine[-1][1]
    grounds = [flag for flag in latest.flags if flag in SERIOUS_FLAGS and flag not in then.flags]
    # No listener can tell that other candidates gave the same answer, and a blind rater is not told.
    known = () if last and last.veiled else then.marked.get("recited", ())
    if "recited" not in grounds and set(latest.marked.get("recited", ())).difference(known):
        grounds.append("recited")
    later = select(corrections.c.number).where(
        corrections.c.session_id == result.session_id, corrections.c.at > decided_at
    )
    if latest.level != then.level and connection.scalar(later.limit(1)):
        grounds.append(LEVEL_MOVED)
    return grounds


def update_result(connection: Connection, session_id: str, **values: Any) -> None:
    """Recompute a session's row in `results`, and also set the columns in `values`.

    Call this in the transaction that changed the session or its ratings.
    """
    row, grounds = result_row(connection, session_id), list[str]()
    stored = select(ratings.c.created_at, ratings.c.rating).where(ratings.c.session_id == session_id)
    stored = stored.order_by(ratings.c.number)
    if dated := [(at, Rating.model_validate(each)) for at, each in connection.execute(stored)]:
        machine, given = [rating for _, rating in dated], ratings_by_people(connection, session_id)
        blind, requested_at = (values.get(name, getattr(row, name)) for name in ("blind", "requested_at"))
        stage, standing = review_stage(given, blind, requested_at)
        if stage not in (Stage.BLIND, Stage.ADJUDICATION):
            blind, grounds = False, _new_grounds(connection, row, dated, given[-1] if given else None)
        if grounds and stage is not Stage.REQUESTED:
            stage = Stage.REOPENED
        final = standing or machine[-1]
        values |= summary_of(machine, conduct_flags(connection, row)) | origin_of(machine[-1])
        values |= {"level": final.level, "source": final.producer, "blind": blind}
    else:
        step = connection.scalar(select(imports.c.step).where(imports.c.session_id == session_id))
        stage = Stage.MARKING if step == "marking" else Stage.UNRATED
    if connection.scalar(select(sessions.c.set_aside).where(sessions.c.id == session_id)):
        stage = Stage.SET_ASIDE
    values |= {"stage": stage, "reopened_for": grounds or None}
    connection.execute(results.update().where(results.c.session_id == session_id), values)
    choose_counting_attempt(connection, row.candidate_key)


def choose_counting_attempt(connection: Connection, candidate_key: str | None) -> None:
    """Mark which of a candidate's attempts counts as their result.

    The latest attempt that has a level counts, so an earlier result stands during a retake, and after one that gave no
    level. If none has a level, the latest rated one counts. Attempts set aside never count.
    """
    if not candidate_key:
        return
    own = results.c.candidate_key == candidate_key
    kept = select(results.c.session_id).join(sessions).where(own, ~sessions.c.set_aside)
    order = (results.c.level.is_(None), results.c.source.is_(None), sessions.c.attempt.desc())
    best = connection.scalar(kept.order_by(*order).limit(1))
    connection.execute(results.update().where(own).values(counts=results.c.session_id == (best or "")))
