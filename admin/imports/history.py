"""The history of a sitting's imports, with how far each has come.

It is read from the audit log, which alone remembers an import that failed or whose interview was erased.
"""

from __future__ import annotations

from datetime import datetime
from typing import Any, Literal

from sqlalchemy import Connection, Row, func, select

from mensetsu.admin.imports.exchanges import exchanges_of
from mensetsu.admin.imports.records import Problem
from mensetsu.admin.imports.state import intake_in
from mensetsu.admin.review.listings import Page, Paging
from mensetsu.admin.review.results import Stage
from mensetsu.data.records import Ending, Record
from mensetsu.data.store import Store
from mensetsu.data.store.audit import entries
from mensetsu.data.store.schema import candidates, imports, results, sessions, turns

Standing = Literal["splitting", "marking", "hearing", "rating", "rated", "set_aside", "failed", "erased"]
"""Where an import stands. The first three are a recording's steps."""


class PastImport(Record):
    """One imported interview. `id` and `name` are its candidate's, and are null if it failed or was erased."""

    session_id: str
    at: datetime
    by: str
    recording: bool
    standing: Standing
    id: str | None = None
    name: str | None = None
    problem: Problem | None = None
    cause: str | None = None
    turns_heard: int | None = None
    turns: int | None = None
    """With `turns_heard`, how far a transcription that has begun has come."""


class History(Page[PastImport]):
    """One page of a sitting's imports, with counts of all the imported interviews that it still holds."""

    rated: int
    marking: int
    """Those that wait for someone to mark their speakers."""
    working: int
    """Those that the machine has yet to split, transcribe or rate."""


def _standing(connection: Connection, session_id: str, held: Row | None) -> dict[str, Any]:
    """Return the fields of `PastImport` that say where an import stands. `held` is its row, if its session exists."""
    if not held:
        failed = intake_in(connection, session_id)
        why = failed.model_dump(include={"problem", "cause"}) if failed else {}
        return {"standing": "failed" if failed else "erased", **why}
    whose = {"id": held.id, "name": held.name}
    if held.stage not in (Stage.UNRATED, Stage.MARKING):
        return {**whose, "standing": "set_aside" if held.stage == Stage.SET_ASIDE else "rated"}
    if held.step in (None, "done"):
        return {**whose, "standing": "rating"}
    heard = connection.scalar(select(func.count()).where(turns.c.session_id == session_id))
    if heard and (intake := intake_in(connection, session_id)):
        whose |= {"turns_heard": heard, "turns": len(exchanges_of(intake.segments, intake.heard))}
    return {**whose, "standing": held.step}


def history_of(store: Store, sitting_id: str, paging: Paging) -> History:
    """Return one page of the interviews that were imported into a sitting, newest first."""
    logged = (entries.c.sitting_id == sitting_id, entries.c.action == "session.import")
    newest = select(entries).where(*logged).order_by(entries.c.at.desc(), entries.c.id.desc())
    by_stage = select(results.c.stage, func.count()).join(sessions).group_by(results.c.stage)
    by_stage = by_stage.where(results.c.sitting_id == sitting_id, sessions.c.ending == Ending.IMPORTED)
    people = select(*results.c["session_id", "stage"], *candidates.c["id", "name"], imports.c.step).select_from(
        results.join(candidates, candidates.c.key == results.c.candidate_key).outerjoin(
            imports, imports.c.session_id == results.c.session_id
        )
    )
    with store.database.read() as connection:
        page = connection.execute(newest.offset(paging.offset).limit(paging.limit)).all()
        ids = [entry.details["session"] for entry in page]
        held = {row.session_id: row for row in connection.execute(people.where(results.c.session_id.in_(ids)))}
        items = [
            PastImport(
                session_id=session_id,
                at=entry.at,
                by=entry.actor,
                recording=bool(entry.details.get("recording")),
                **_standing(connection, session_id, held.get(session_id)),
            )
            for entry, session_id in zip(page, ids, strict=True)
        ]
        stages = {row[0]: row[1] for row in connection.execute(by_stage) if row[0] != Stage.SET_ASIDE}
        total = connection.execute(select(func.count()).where(*logged)).scalar_one()
    marking, working = stages.pop(Stage.MARKING, 0), stages.pop(Stage.UNRATED, 0)
    return History(total=total, items=items, rated=sum(stages.values()), marking=marking, working=working)
