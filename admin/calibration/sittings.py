"""Keeps all of a sitting's ratings on one scale. A sitting changes scale whole, in one transaction, or not at all."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Literal

from sqlalchemy import Connection, Row, func, select

from mensetsu.data.records import Rating
from mensetsu.data.scales import Scale
from mensetsu.data.store import Store
from mensetsu.data.store.audit import record
from mensetsu.data.store.scales import scale_in, sitting_scale_in
from mensetsu.data.store.schema import candidates, ratings, results, sessions, sittings
from mensetsu.data.store.schema.scale_tables import sitting_scales
from mensetsu.data.store.validations import pass_in
from mensetsu.data.terms import Sitting

Kept = Literal["released", "other_rater"]
"""Why a sitting keeps its scale: results have been released, or some are by a rater that the new scale cannot read."""


def _restated(connection: Connection, rating: Rating, language: str, scale: Scale | None) -> Rating:
    # Imported here, since every command that opens the store loads this module, and SciPy is slow to load.
    from mensetsu.scoring.rater.scale import on_scale, version_on

    return on_scale(rating, scale, pass_in(connection, language, version_on(rating, scale).version))


def keep_on_scale(connection: Connection, session_id: str) -> None:
    """Restate a rating that has just been inserted, if it is not on its sitting's scale.

    The rater knows only the language's scale, as it was when the rating began.
    """
    query = select(ratings.c.number, ratings.c.rating, sessions.c.sitting_id, sessions.c.language).join(sessions)
    row = connection.execute(query.where(sessions.c.id == session_id).order_by(ratings.c.number.desc()).limit(1)).one()
    parts, scale = row.rating.get("parts", {}), sitting_scale_in(connection, row.sitting_id, row.language)
    scale = scale if scale and scale.fits(parts) else None
    if parts.get("scale") != (scale and scale.id):
        rating = _restated(connection, Rating.model_validate(row.rating), row.language, scale)
        connection.execute(
            ratings.update().where(ratings.c.number == row.number), {"rating": rating.model_dump(mode="json")}
        )


def tie(connection: Connection, sitting_id: str, scale: Scale | None) -> None:
    """Keep a sitting on a scale, whatever its language's is. None stands for the rater's own."""
    connection.execute(sitting_scales.insert().values(sitting_id=sitting_id, scale=scale and scale.model_dump()))


def hold_sittings(connection: Connection, language: str, before: Scale | None, after: Scale | None) -> list[str]:
    """Tie each rated sitting to the scale that its language is leaving. Return the ids of those newly tied."""
    own = select(sittings.c.id).where(sittings.c.language == language, ~sittings.c.trial)
    kept = connection.execute(select(sitting_scales).where(sitting_scales.c.sitting_id.in_(own))).all()
    rated = select(results.c.session_id).where(results.c.sitting_id == sittings.c.id, results.c.source.is_not(None))
    held = [each for each in connection.scalars(own.where(rated.exists())) if each not in dict(map(tuple, kept))]
    for sitting_id in held:
        tie(connection, sitting_id, before)
    back = [row.sitting_id for row in kept if (row.scale and Scale.model_validate(row.scale)) == after]
    connection.execute(sitting_scales.delete().where(sitting_scales.c.sitting_id.in_(back)))
    return held


def _latest_ratings(connection: Connection, sitting_id: str) -> Sequence[Row[*tuple[Any, ...]]]:
    own = select(func.max(ratings.c.number)).join(sessions).where(sessions.c.sitting_id == sitting_id)
    latest = own.where(~sessions.c.set_aside).group_by(ratings.c.session_id).correlate(None)
    return connection.execute(select(ratings.c.session_id, ratings.c.rating).where(ratings.c.number.in_(latest))).all()


def has_released(connection: Connection, sitting_id: str) -> bool:
    told = select(candidates.c.key).where(candidates.c.sitting_id == sitting_id, candidates.c.released_at.is_not(None))
    return bool(connection.scalar(told.limit(1)))


def move(store: Store, connection: Connection, by: str, sitting: Sitting, released_too: bool = False) -> Kept | None:
    """Put a sitting on its language's scale by adding a rating to each interview, or return why it keeps its own.

    Earlier ratings, people's levels and released reports stay as they are.
    """
    tied = sitting_scales.c.sitting_id == sitting.id
    if not connection.scalar(select(sitting_scales.c.sitting_id).where(tied)):
        return None
    if not released_too and has_released(connection, sitting.id):
        return "released"
    scale = scale_in(connection, sitting.language)
    latest = {row.session_id: Rating.model_validate(row.rating) for row in _latest_ratings(connection, sitting.id)}
    if scale and any(each.score and not (each.spread and scale.fits(each.parts)) for each in latest.values()):
        return "other_rater"
    connection.execute(sitting_scales.delete().where(tied))
    changed = 0
    for session_id, rating in latest.items():
        if rating.parts and rating.parts.get("scale") != (scale and scale.id):
            restated = _restated(connection, rating, sitting.language, scale)
            store.sessions.insert_rating(connection, session_id, restated)
            changed += restated.level != rating.level
    record(connection, by, "calibration.move", sitting.id, scale=scale.id if scale else None, count=changed)
    return None
