"""Computing a session's result: its final level, who gave that level, and its stage of review."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import datetime
from enum import StrEnum
from typing import Any, Literal

from sqlalchemy import Connection, select

from mensetsu.data.levels import Level
from mensetsu.data.rating_summary import summary_of
from mensetsu.data.records import Rating, Record
from mensetsu.data.store.results import result_row
from mensetsu.data.store.schema import examiner_ratings, imports, ratings, results, sessions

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
    UNREVIEWED = "unreviewed"
    REVIEWED = "reviewed"
    SET_ASIDE = "set_aside"
    """The interview no longer counts, because of a reset or a failed import."""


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


def ratings_by_people(connection: Connection, session_id: str) -> list[ExaminerRating]:
    """Return the levels that examiners and adjudicators have given a session, oldest first."""
    query = select(examiner_ratings).where(examiner_ratings.c.session_id == session_id)
    rows = connection.execute(query.order_by(examiner_ratings.c.number)).mappings()
    return [ExaminerRating.model_validate(row) for row in rows]


def review_stage(
    given: Sequence[ExaminerRating], blind: bool, requested_at: datetime | None
) -> tuple[Stage, ExaminerRating | None]:
    """Return a machine-rated session's review stage, and the human rating that sets its final level, if any.

    That rating is the latest by an adjudicator, or else the latest by the examiner who rated first.
    """
    adjudicated = [each for each in given if each.producer == "adjudicator"]
    examiners = list({each.by: each for each in given if each.producer == "examiner"}.values())
    standing = adjudicated[-1] if adjudicated else examiners[0] if examiners else None
    if blind and not adjudicated and len({each.by for each in given if each.double}) < 2:
        return Stage.BLIND, standing
    if not adjudicated and len({each.level for each in examiners}) > 1:
        return Stage.ADJUDICATION, standing
    if requested_at and not any(each.at > requested_at for each in given):
        return Stage.REQUESTED, standing
    return Stage.REVIEWED if standing else Stage.UNREVIEWED, standing


def update_result(connection: Connection, session_id: str, **values: Any) -> None:
    """Recompute a session's row in `results`, and also set the columns in `values`.

    Call this in the transaction that changed the session or its ratings.
    """
    row = result_row(connection, session_id)
    stored = select(ratings.c.rating).where(ratings.c.session_id == session_id).order_by(ratings.c.number)
    if machine := [Rating.model_validate(each) for each in connection.scalars(stored)]:
        blind, requested_at = (values.get(name, getattr(row, name)) for name in ("blind", "requested_at"))
        stage, standing = review_stage(ratings_by_people(connection, session_id), blind, requested_at)
        final = standing or machine[-1]
        values |= summary_of(machine) | {"level": final.level, "source": final.producer}
        values["blind"] = blind and stage in (Stage.BLIND, Stage.ADJUDICATION)
    else:
        step = connection.scalar(select(imports.c.step).where(imports.c.session_id == session_id))
        stage = Stage.MARKING if step == "marking" else Stage.UNRATED
    if connection.scalar(select(sessions.c.set_aside).where(sessions.c.id == session_id)):
        stage = Stage.SET_ASIDE
    connection.execute(results.update().where(results.c.session_id == session_id), {**values, "stage": stage})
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
