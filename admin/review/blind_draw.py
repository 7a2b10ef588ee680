"""Sampling a sitting's interviews for blind double rating, in which two examiners rate without seeing other levels."""

from __future__ import annotations

from collections import Counter

from sqlalchemy import ColumnElement, Connection, case, func, select

from mensetsu.admin.review.results import STAGES_BEFORE_REVIEW, Stage, update_result
from mensetsu.data.records import Record
from mensetsu.data.store import Store
from mensetsu.data.store.database import hashed
from mensetsu.data.store.schema import candidates, levels_seen, results

GOLDEN = 0.6180339887498949
"""The fractional part of the golden ratio."""


def draw_for(connection: Connection, sitting_id: str) -> float:
    """Return the next session's draw, from 0 to 1. It is rated blind if that is under the sitting's `blind_share`.

    Steps of the golden ratio spread evenly, so the fraction of sessions drawn stays close to that share.
    """
    earlier = connection.execute(select(func.count()).where(results.c.sitting_id == sitting_id)).scalar_one()
    return (int(hashed(sitting_id)[:8], 16) / 2**32 + earlier * GOLDEN) % 1


def _newly_drawn(sitting_id: str, share: float) -> ColumnElement[bool]:
    """Build the SQL condition for the sessions that a `blind_share` of `share` adds to blind rating.

    A session is not newly drawn if a person has rated it or its result is released.
    """
    released = select(candidates.c.released_session).where(
        candidates.c.sitting_id == sitting_id, candidates.c.released_session.is_not(None)
    )
    undecided = results.c.stage.in_(STAGES_BEFORE_REVIEW) & results.c.session_id.not_in(released)
    return (results.c.sitting_id == sitting_id) & ~results.c.blind & (results.c.draw < share) & undecided


def redraw(connection: Connection, sitting_id: str, share: float) -> None:
    """Update which sessions are rated blind, after a sitting's `blind_share` has changed to `share`."""
    here = results.c.sitting_id == sitting_id
    undrawn = select(results.c.session_id).where(here, results.c.blind, results.c.draw >= share)
    for session_id in connection.scalars(undrawn).all():
        update_result(connection, session_id, blind=False)
    stage = case((results.c.stage == Stage.UNREVIEWED, Stage.BLIND.value), else_=results.c.stage)
    connection.execute(results.update().where(_newly_drawn(sitting_id, share)).values(blind=True, stage=stage))


class DrawPreview(Record):
    """What raising a sitting's `blind_share` would draw, and how much of that examiners have seen already."""

    drawn: int
    """The number of interviews that have begun and would be added to blind rating."""
    seen: int
    """How many of those an examiner has been shown the level of."""
    seen_by: dict[str, int]
    """For each such examiner, the number of those interviews at which their level would not count as blind."""

    @property
    def warning(self) -> str | None:
        """The message for the admin who raises the share, or None if no examiner has seen any of the levels."""
        if not self.seen:
            return None
        return (
            f"examiners have been shown the level of {self.seen} of the {self.drawn} interviews newly drawn for blind "
            "rating, and their ratings of those will not count in a validation"
        )


def preview_draw(store: Store, sitting_id: str, share: float) -> DrawPreview:
    """Return what a `blind_share` of `share` would add to blind rating. Call it before the share is changed."""
    drawn = select(results.c.session_id).where(_newly_drawn(sitting_id, share))
    with store.database.read() as connection:
        count = connection.execute(select(func.count()).select_from(drawn.subquery())).scalar_one()
        seen = connection.execute(select(levels_seen).where(levels_seen.c.session_id.in_(drawn))).all()
    return DrawPreview(
        drawn=count, seen=len({row.session_id for row in seen}), seen_by=Counter(sorted(row.by for row in seen))
    )
