"""Lists the candidates whose scores disagree, for a coordinator to look at before they are placed by the mean."""

from __future__ import annotations

from sqlalchemy import func, select

from mensetsu.admin.placement.combined import shown
from mensetsu.admin.placement.equating import links_in
from mensetsu.admin.placement.result_rows import result_rows
from mensetsu.admin.review.listings import Page, Paging
from mensetsu.data.levels import Level
from mensetsu.data.records import Record
from mensetsu.data.store import Store
from mensetsu.data.terms import Sitting


class Disagreement(Record):
    """A candidate whose scores disagree, with those scores."""

    key: str
    id: str
    name: str
    session_id: str | None
    level: Level | None
    cells: dict[str, str]
    """Their cells in the weighted columns."""
    other_level: Level
    """The level that those cells stand for together."""
    combined_score: float
    class_name: str | None


def disagreements(store: Store, sitting: Sitting, paging: Paging) -> Page[Disagreement]:
    """Return one page of those whose scores disagree, with the widest gaps from the interview first."""
    rows = result_rows(sitting, None).c
    names = ("key", "id", "name", "session_id", "level", "extra", "other_score", "combined_score", "class_name")
    query = select(*rows[names]).where(rows.scores_disagree)
    ordered = query.order_by(func.abs(rows.score_gap).desc().nulls_last(), rows.position)
    with store.database.read() as connection:
        total = connection.execute(select(func.count()).select_from(query.subquery())).scalar_one()
        found = connection.execute(ordered.offset(paging.offset).limit(paging.limit)).all()
        titles = links_in(connection, sitting.id)
    items = [
        Disagreement(
            **(row._asdict() | {"combined_score": shown(row.combined_score)}),
            cells={title: row.extra.get(title, "") for title in titles},
            other_level=Level.nearest(row.other_score),
        )
        for row in found
    ]
    return Page(total=total, items=items)
