"""Functions that open the store with the review rules attached, which keep each session's result up to date."""

from __future__ import annotations

from pathlib import Path

from sqlalchemy import Connection

from mensetsu.admin.calibration.sittings import keep_on_scale
from mensetsu.admin.review.blind_draw import draw_for
from mensetsu.admin.review.results import Stage, choose_counting_attempt, update_result
from mensetsu.data.records import Session
from mensetsu.data.store import Store
from mensetsu.data.store.recordings import BucketAddress
from mensetsu.data.store.schema import results
from mensetsu.settings import Settings


class ReviewRules:
    """Hooks that create and update a session's row in the `results` table.

    The store calls them inside its own transactions, so a result never lags behind its session.
    """

    def session_added(
        self, connection: Connection, session: Session, candidate_key: str | None, blind_share: float
    ) -> None:
        """Insert a new session's result row, and decide whether the session is to be rated blind."""
        draw = draw_for(connection, session.sitting_id)
        blind = {"draw": draw, "blind": draw < blind_share}
        ids = {"session_id": session.id, "sitting_id": session.sitting_id, "candidate_key": candidate_key}
        connection.execute(results.insert(), {**ids, **blind, "stage": Stage.UNRATED, "counts": True})
        choose_counting_attempt(connection, candidate_key)

    def rating_added(self, connection: Connection, session_id: str) -> None:
        """Recompute a session's result after the machine has rated it, on its sitting's scale."""
        keep_on_scale(connection, session_id)
        update_result(connection, session_id)


def store_at(home: Path, database_url: str | None = None, bucket: BucketAddress | None = None) -> Store:
    """Open the store in the folder `home`, without reading the settings."""
    return Store(home, ReviewRules(), database_url, bucket)


def open_store(settings: Settings) -> Store:
    """Open the store that the settings name."""
    return store_at(settings.home, settings.database_url, settings.bucket())
