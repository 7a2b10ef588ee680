"""How far each sitting has come, in counts that show no level, so that blind raters may see them too."""

from __future__ import annotations

from collections.abc import Sequence

from sqlalchemy import case, func, select

from mensetsu.admin.review.results import Stage
from mensetsu.data.records import Record, State
from mensetsu.data.store import Store
from mensetsu.data.store.accounts import User
from mensetsu.data.store.grants import given_to
from mensetsu.data.store.schema import candidates, results, sessions


class Completion(Record):
    """The size of a sitting's roster, and how many on it have reached each step with the attempt that counts."""

    sitting_id: str
    candidates: int
    finished: int
    reviewed: int
    released: int


def completion_of(store: Store, user: User, sitting_ids: Sequence[str]) -> list[Completion]:
    """Return the counts of those of the sittings that have a roster, and that `user` may see."""
    steps = {
        "finished": sessions.c.state == State.FINISHED,
        "reviewed": results.c.stage == Stage.REVIEWED,
        "released": candidates.c.released_at.is_not(None),
    }
    counts = (func.count(case((reached, 1))).label(name) for name, reached in steps.items())
    counting = (results.c.candidate_key == candidates.c.key) & results.c.counts
    query = (
        select(candidates.c.sitting_id, func.count().label("candidates"), *counts)
        .select_from(candidates.outerjoin(results, counting).outerjoin(sessions, sessions.c.id == results.c.session_id))
        .where(candidates.c.sitting_id.in_(sitting_ids), given_to(user, candidates.c.sitting_id))
        .group_by(candidates.c.sitting_id)
    )
    with store.database.read() as connection:
        return [Completion.model_validate(row) for row in connection.execute(query).mappings()]
