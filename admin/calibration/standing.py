"""Where a language's calibration stands: its scale, its history, and the rated interviews that each sitting offers."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from datetime import datetime

from sqlalchemy import Connection, func, select

from mensetsu.admin.calibration.examples import stored_rows
from mensetsu.admin.calibration.records import LEAST_INTERVIEWS, Report
from mensetsu.admin.calibration.sittings import has_released
from mensetsu.admin.review.results import Stage
from mensetsu.data.levels import Level
from mensetsu.data.provenance import Provenance
from mensetsu.data.records import Record
from mensetsu.data.store.scales import scale_in
from mensetsu.data.store.schema import results, sittings
from mensetsu.data.store.schema.scale_tables import scales, sitting_scales


class Adopted(Record):
    """A calibration that was put into use."""

    report: Report
    by: str
    at: datetime
    undone: bool


class Source(Record):
    """A sitting that has interviews, and what it offers to a calibration."""

    id: str
    name: str
    levels: dict[Level, int]
    """How many of its interviews teachers have given each level."""
    waiting: int
    """How many of its interviews are still being held, transcribed or scored."""
    marking: int
    """How many of its recordings wait for someone to check who speaks when."""
    without_level: int
    """How many of its interviews only the machine has rated."""
    earlier_scale: bool
    """Whether it keeps an earlier scale than its language's."""
    released: bool
    demo: bool = False


class Standing(Record):
    """A language's scale and the interviews from which another could be learned."""

    language: str
    scale: str | None
    """The id of the latest calibration's scale, or null for the rater's own."""
    lapsed: bool
    """Whether that scale is out of use, because the rater that it was fitted to has been replaced by training."""
    needed: int
    unscored: int
    """How many rated interviews the rater in use has yet to score."""
    sittings: list[Source]
    """The sittings with interviews or, while there are none, any of the demo's that has enough to try."""
    history: list[Adopted]
    """The calibrations that were adopted, oldest first."""


def _demo_sources(connection: Connection, language: str, provenance: Provenance) -> Iterator[Source]:
    query = select(*sittings.c["id", "name"]).where(sittings.c.language == language, sittings.c.demo)
    for sitting_id, name in connection.execute(query).all():
        rows = stored_rows(connection, language, provenance, [sitting_id])
        if len(rows) >= LEAST_INTERVIEWS and all(row.scored for row in rows):
            yield Source(
                id=sitting_id,
                name=name,
                levels=Counter(row.level for row in rows),
                waiting=0,
                marking=0,
                without_level=0,
                earlier_scale=False,
                released=has_released(connection, sitting_id),
                demo=True,
            )


def standing_in(connection: Connection, language: str, provenance: Provenance) -> Standing:
    """Return where a language's calibration stands."""
    rows, scale = stored_rows(connection, language, provenance), scale_in(connection, language)
    levels, unscored = Counter((row.sitting_id, row.level) for row in rows), [row for row in rows if not row.scored]
    own = select(*sittings.c["id", "name"], sitting_scales.c.sitting_id.label("tied"))
    own = own.select_from(sittings.outerjoin(sitting_scales)).where(sittings.c.language == language, ~sittings.c.demo)
    by_stage = select(results.c.sitting_id, results.c.stage, func.count()).group_by(*results.c["sitting_id", "stage"])
    stages = Counter({(sitting_id, stage): count for sitting_id, stage, count in connection.execute(by_stage)})
    used, waiting = {sitting_id for sitting_id, _ in stages}, Counter(row.sitting_id for row in unscored)
    sources = [
        Source(
            id=each.id,
            name=each.name,
            levels={level: levels[each.id, level] for level in Level if levels[each.id, level]},
            waiting=stages[each.id, Stage.UNRATED] + waiting[each.id],
            marking=stages[each.id, Stage.MARKING],
            without_level=stages[each.id, Stage.UNREVIEWED],
            earlier_scale=bool(each.tied),
            released=has_released(connection, each.id),
        )
        for each in connection.execute(own.order_by(sittings.c.name, sittings.c.id)).all()
        if each.id in used or each.tied
    ]
    history = select(*scales.c["report", "by", "at", "undone"]).where(scales.c.language == language)
    return Standing(
        language=language,
        scale=scale and scale.id,
        lapsed=bool(scale and not scale.fits(provenance.parts)),
        needed=LEAST_INTERVIEWS,
        unscored=len(unscored),
        sittings=sources or list(_demo_sources(connection, language, provenance)),
        history=[
            Adopted.model_validate(row) for row in connection.execute(history.order_by(scales.c.number)).mappings()
        ],
    )
