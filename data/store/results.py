"""A session's result: its final level, whose level that is, and how far its review has come."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import datetime
from enum import IntEnum, StrEnum
from typing import Any, Literal

from sqlalchemy import Connection, Row, func, select

from mensetsu.data.errors import NotFoundError
from mensetsu.data.levels import Level
from mensetsu.data.records import Rating, Record, Session
from mensetsu.data.store.database import hashed, now
from mensetsu.data.store.schema import candidates, examiner_ratings, imports, ratings, results, sessions

Source = Literal["machine", "examiner", "adjudicator"]
GOLDEN = 0.6180339887498949
SERIOUS_FLAGS = frozenset(
    {
        *("not_ratable", "outside_floor_and_ceiling", "no_speech", "misheard", "unfinished"),
        *("faults", "unsure_recognition"),
        *("questions_said_back", "recited", "word_list"),
    }
)


class Stage(StrEnum):
    UNRATED = "unrated"
    MARKING = "marking"
    """A recording waits for someone to say who speaks when."""
    BLIND = "blind"
    ADJUDICATION = "adjudication"
    REQUESTED = "requested"
    UNREVIEWED = "unreviewed"
    REVIEWED = "reviewed"
    SET_ASIDE = "set_aside"


class Concern(IntEnum):
    NONE = 0
    FLAGGED = 1
    SERIOUS = 2


class ExaminerRating(Record):
    number: int
    producer: Literal["examiner", "adjudicator"]
    by: str
    at: datetime
    level: Level | None
    """Null says that the interview cannot be rated."""
    double: bool
    """One of the two in a blind double rating."""
    blind: bool
    """Its giver cannot have seen the machine's level. Only such ratings count in a validation."""


def ratings_by_people(connection: Connection, session_id: str) -> list[ExaminerRating]:
    query = select(examiner_ratings).where(examiner_ratings.c.session_id == session_id)
    rows = connection.execute(query.order_by(examiner_ratings.c.number)).mappings()
    return [ExaminerRating.model_validate(row) for row in rows]


def summary_of(machine: Sequence[Rating]) -> dict[str, Any]:
    """Of the latest rating. A validation judges the first, which no correction and no adjustment has helped."""
    first, last = machine[0], machine[-1]
    delivery = first.profile["delivery"].measures if "delivery" in first.profile else {}
    low, high = last.interval or (None, None)
    serious = not last.level or SERIOUS_FLAGS.intersection(last.flags)
    return {
        **{"machine_level": last.level, "score": last.score, "low": low, "high": high},
        **{"flags": last.flags, "version": last.version},
        "concern": int(Concern.SERIOUS if serious else Concern.FLAGGED if last.flags else Concern.NONE),
        "first": {
            "version": first.version,
            "score": first.score and round(first.score - (first.delivery_shift or 0), 2),
            **{name: delivery.get(name) for name in ("fluency", "pronunciation")},
        },
    }


def decided(
    given: Sequence[ExaminerRating], blind: bool, requested_at: datetime | None
) -> tuple[Stage, ExaminerRating | None]:
    """The stage, and the rating that stands: the latest adjudicator's, else the first examiner's latest."""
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


def locked(connection: Connection, session_id: str) -> Row[Any]:
    """A session's result, which no one else can change while the caller's `write` lasts."""
    if not (row := connection.execute(select(results).where(results.c.session_id == session_id)).first()):
        raise NotFoundError("there is no session with this id")
    return row


def open_result(connection: Connection, session: Session, candidate_key: str | None, blind_share: float) -> None:
    """Steps of the golden ratio spread evenly, so the number drawn for blind rating keeps close to the share."""
    earlier = connection.execute(select(func.count()).where(results.c.sitting_id == session.sitting_id)).scalar_one()
    draw = (int(hashed(session.sitting_id)[:8], 16) / 2**32 + earlier * GOLDEN) % 1
    blind = {"blind": True, "blind_since": session.started_at} if draw < blind_share else {}
    ids = {"session_id": session.id, "sitting_id": session.sitting_id, "candidate_key": candidate_key}
    connection.execute(results.insert(), {**ids, "draw": draw, "stage": Stage.UNRATED, "counts": True, **blind})
    _recount(connection, candidate_key)


def settle(connection: Connection, session_id: str, **values: Any) -> None:
    """Bring a result up to date, in the transaction of whatever has changed. `values` are set as well."""
    row = locked(connection, session_id)
    stored = select(ratings.c.rating).where(ratings.c.session_id == session_id).order_by(ratings.c.number)
    if machine := [Rating.model_validate(each) for each in connection.scalars(stored)]:
        blind, requested_at = (values.get(name, getattr(row, name)) for name in ("blind", "requested_at"))
        stage, standing = decided(ratings_by_people(connection, session_id), blind, requested_at)
        final = standing or machine[-1]
        values |= summary_of(machine) | {"level": final.level, "source": final.producer}
        values["blind"] = blind and stage in (Stage.BLIND, Stage.ADJUDICATION)
    else:
        step = connection.scalar(select(imports.c.step).where(imports.c.session_id == session_id))
        stage = Stage.MARKING if step == "marking" else Stage.UNRATED
    if connection.scalar(select(sessions.c.set_aside).where(sessions.c.id == session_id)):
        stage = Stage.SET_ASIDE
    connection.execute(results.update().where(results.c.session_id == session_id), {**values, "stage": stage})
    _recount(connection, row.candidate_key)


def _recount(connection: Connection, candidate_key: str | None) -> None:
    """The attempt that counts is the latest with a rating, so an earlier result stands during a retake."""
    if not candidate_key:
        return
    own = results.c.candidate_key == candidate_key
    kept = select(results.c.session_id).join(sessions).where(own, ~sessions.c.set_aside)
    best = connection.scalar(kept.order_by(results.c.source.is_(None), sessions.c.attempt.desc()).limit(1))
    connection.execute(results.update().where(own).values(counts=results.c.session_id == (best or "")))


def redraw(connection: Connection, sitting_id: str, share: float) -> None:
    """After a change of the blind share. Results that a person has rated, or that are released, are not drawn."""
    here = results.c.sitting_id == sitting_id
    undrawn = select(results.c.session_id).where(here, results.c.blind, results.c.draw >= share)
    for session_id in connection.scalars(undrawn).all():
        settle(connection, session_id, blind=False)
    released = select(candidates.c.released_session).where(
        candidates.c.sitting_id == sitting_id, candidates.c.released_session.is_not(None)
    )
    drawn = results.update().where(
        here, ~results.c.blind, results.c.draw < share, results.c.session_id.not_in(released)
    )
    drawn = drawn.values(blind=True, blind_since=now())
    connection.execute(drawn.where(results.c.stage.in_((Stage.UNRATED, Stage.MARKING))))
    connection.execute(drawn.where(results.c.stage == Stage.UNREVIEWED).values(stage=Stage.BLIND))
