"""Sampling a sitting's interviews for blind double rating, in which two examiners rate without seeing other levels."""

from __future__ import annotations

from sqlalchemy import Connection, func, select

from mensetsu.admin.review.results import Stage, update_result
from mensetsu.data.clock import now
from mensetsu.data.store.database import hashed
from mensetsu.data.store.schema import candidates, results

GOLDEN = 0.6180339887498949
"""The fractional part of the golden ratio."""


def draw_for(connection: Connection, sitting_id: str) -> float:
    """Return the next session's draw, from 0 to 1. It is rated blind if that is under the sitting's `blind_share`.

    Steps of the golden ratio spread evenly, so the fraction of sessions drawn stays close to that share.
    """
    earlier = connection.execute(select(func.count()).where(results.c.sitting_id == sitting_id)).scalar_one()
    return (int(hashed(sitting_id)[:8], 16) / 2**32 + earlier * GOLDEN) % 1


def redraw(connection: Connection, sitting_id: str, share: float) -> None:
    """Update which sessions are rated blind, after a sitting's `blind_share` has changed to `share`.

    A session is not newly drawn if a person has rated it or its result is released.
    """
    here = results.c.sitting_id == sitting_id
    undrawn = select(results.c.session_id).where(here, results.c.blind, results.c.draw >= share)
    for session_id in connection.scalars(undrawn).all():
        update_result(connection, session_id, blind=False)
    released = select(candidates.c.released_session).where(
        candidates.c.sitting_id == sitting_id, candidates.c.released_session.is_not(None)
    )
    drawn = results.update().where(
        here, ~results.c.blind, results.c.draw < share, results.c.session_id.not_in(released)
    )
    drawn = drawn.values(blind=True, blind_since=now())
    connection.execute(drawn.where(results.c.stage.in_((Stage.UNRATED, Stage.MARKING))))
    connection.execute(drawn.where(results.c.stage == Stage.UNREVIEWED).values(stage=Stage.BLIND))
