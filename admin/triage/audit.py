"""The random audit of results that are released by their probability. Those drawn are reviewed first."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from math import ceil
from typing import Any

import numpy as np
from sqlalchemy import ColumnElement, Connection, Subquery, func, select

from mensetsu.admin.placement.combined import Weighing
from mensetsu.admin.triage.estimates import Estimate
from mensetsu.data.records import Record
from mensetsu.data.store.database import hashed
from mensetsu.data.store.schema.placement_tables import audit_draws
from mensetsu.data.terms import Sitting

SURPRISE = 0.05
"""The audit has failed if so many changes of class were less likely than this."""


class AuditFindings(Record):
    """What the audit has found so far."""

    drawn: int
    reviewed: int
    changed: int
    """How many of the reviews changed the class."""
    expected: float
    """How many were expected to, by the probabilities at the draw."""
    failed: bool
    """Whether so many more changed than expected that the released results need review too."""


def is_drawn(rows: Subquery) -> ColumnElement[bool]:
    """Build the SQL condition that a result was drawn. It is false for a blind rater, since it hints at the score."""
    drawn = select(audit_draws.c.session_id).where(audit_draws.c.session_id == rows.c.session_id, audit_draws.c.drawn)
    return drawn.exists() & rows.c.source.is_not(None)


def draw(connection: Connection, sitting_id: str, pool: Mapping[str, Estimate], share: float) -> list[dict[str, Any]]:
    """Return the `audit_draws` rows for the sessions in `pool` that have been in no draw yet. Nothing is written.

    Each session's lot is a hash of its random id, so no dry run, withdrawal or restore gives it another. The count is
    rounded up over the whole sitting, so that releasing a few at a time neither escapes the audit nor swells it.
    """
    query = select(*audit_draws.c["session_id", "share", "drawn"]).where(audit_draws.c.sitting_id == sitting_id)
    earlier = connection.execute(query).all()
    new = sorted(pool.keys() - {each for each, _, _ in earlier}, key=lambda each: hashed(f"{sitting_id} {each}"))
    due = ceil(round(sum(asked - drawn for _, asked, drawn in earlier) + share * len(new), 6))
    common = {"sitting_id": sitting_id, "share": share}
    return [
        {**common, "session_id": each, "change": pool[each].change, "drawn": rank < due}
        for rank, each in enumerate(new)
    ]


def _chance_of_at_least(count: int, chances: Sequence[float]) -> float:
    """Return the probability that at least `count` of independent events with these chances happen."""
    counts = np.ones(1)
    for chance in chances:
        counts = np.convolve(counts, [1 - chance, chance])
    return float(counts[count:].sum())


def findings(connection: Connection, sitting: Sitting, rows: Subquery) -> AuditFindings:
    """Count the audit's results among `rows`, which are `result_rows` of sessions."""
    query = select(
        *rows.c["score", "interview_score", "source", "other_score"],
        func.coalesce(rows.c.interview_share, 1).label("share"),
        audit_draws.c.change,
    ).join_from(rows, audit_draws, audit_draws.c.session_id == rows.c.session_id)
    drawn = connection.execute(query.where(audit_draws.c.drawn, rows.c.score.is_not(None))).all()
    reviewed, changed = [row for row in drawn if row.source != "machine"], 0
    for row in reviewed:
        weighing = Weighing(row.share, row.other_score) if sitting.weights else Weighing()
        before, after = (
            each and sitting.class_at(weighing.combined(each)) for each in (row.score, row.interview_score)
        )
        changed += before != after
    expected = sum(row.change for row in reviewed)
    failed = _chance_of_at_least(changed, [row.change for row in reviewed]) < SURPRISE
    return AuditFindings(
        drawn=len(drawn), reviewed=len(reviewed), changed=changed, expected=round(expected, 1), failed=failed
    )
