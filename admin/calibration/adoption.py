"""Puts a new scale into use, or undoes one. Sittings with nothing released follow, and the others keep their scale."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from pydantic import JsonValue
from sqlalchemy import Connection, func, select

from mensetsu.admin.calibration.records import Examples, Report
from mensetsu.admin.calibration.sittings import Kept, hold_sittings, move
from mensetsu.admin.edits import require_unchanged
from mensetsu.admin.placement.equating import rescore
from mensetsu.data.clock import now
from mensetsu.data.fingerprints import packed
from mensetsu.data.records import Record
from mensetsu.data.refusals import RefusedError
from mensetsu.data.scales import Scale
from mensetsu.data.store import Store
from mensetsu.data.store.audit import record
from mensetsu.data.store.scales import scale_in
from mensetsu.data.store.schema import sittings
from mensetsu.data.store.schema.scale_tables import scales
from mensetsu.data.store.sittings import sitting_in
from mensetsu.data.terms import Sitting


class Followed(Record):
    """What a change of scale did to a sitting that has ratings."""

    id: str
    name: str
    kept: Kept | None
    """Why it keeps its earlier scale, or null if it moved to the new one."""


class Calibrated(Report):
    """A calibration's report, and what it changed."""

    adopted: bool
    sittings: list[Followed]


def _seen_scale(connection: Connection, language: str, seen: Mapping[str, JsonValue]) -> Scale | None:
    """Return a language's scale. Raise RefusedError if the caller has `seen` the id of another under `scale`."""
    scale = scale_in(connection, language)
    require_unchanged(seen, {"scale": scale and scale.id})
    return scale


def _move(store: Store, connection: Connection, by: str, sitting: Sitting, released_too: bool = False) -> Followed:
    """Put a sitting on its language's scale if it may move, together with the other scores that place it."""
    if not (kept := move(store, connection, by, sitting, released_too)):
        rescore(connection, sitting, refit=bool(sitting.weights))
    return Followed(id=sitting.id, name=sitting.name, kept=kept)


def _follow(store: Store, by: str, sitting_ids: Sequence[str]) -> list[Followed]:
    """Move sittings one at a time, so that live interviews can be stored in between."""
    followed = []
    for sitting_id in sitting_ids:
        with store.database.write() as connection:
            if connection.scalar(select(sittings.c.id).where(sittings.c.id == sitting_id)):
                followed.append(_move(store, connection, by, sitting_in(connection, sitting_id)))
    return followed


def adopt(store: Store, by: str, report: Report, examples: Examples, seen: Mapping[str, JsonValue]) -> list[Followed]:
    """Make a report's scale its language's, and record the interviews behind it so that they never validate it."""
    language, learned_from = report.language, packed([each.fingerprint for each in examples.rated])
    with store.database.write() as connection:
        before = _seen_scale(connection, language, seen)
        row = {
            "scale": report.scale.model_dump(),
            "report": report.model_dump(mode="json"),
            "learned_from": learned_from,
        }
        connection.execute(scales.insert().values(language=language, by=by, at=now(), **row))
        record(connection, by, "calibration.adopt", language=language, scale=report.scale.id, count=report.interviews)
        held = hold_sittings(connection, language, before, report.scale)
    return _follow(store, by, held)


def undo(store: Store, by: str, language: str, seen: Mapping[str, JsonValue]) -> list[Followed]:
    """Go back to the scale that was in use before the latest calibration."""
    with store.database.write() as connection:
        if not (before := _seen_scale(connection, language, seen)):
            raise RefusedError("not_calibrated", f"there is no calibration of {language} to undo")
        latest = connection.scalar(
            select(func.max(scales.c.number)).where(scales.c.language == language, ~scales.c.undone)
        )
        connection.execute(scales.update().where(scales.c.number == latest).values(undone=True))
        record(connection, by, "calibration.undo", language=language, scale=before.id)
        held = hold_sittings(connection, language, before, scale_in(connection, language))
    return _follow(store, by, held)


def move_sitting(store: Store, by: str, language: str, sitting_id: str, seen: Mapping[str, JsonValue]) -> Followed:
    """Put a sitting that kept an earlier scale on its language's. A released result that this changes is marked so."""
    with store.database.write() as connection:
        if (sitting := sitting_in(connection, sitting_id)).language != language:
            raise RefusedError("sitting_language", f"the sitting's language is {sitting.language}, not {language}")
        _seen_scale(connection, language, seen)
        if (followed := _move(store, connection, by, sitting, released_too=True)).kept:
            message = "another rater gave some of its ratings: first run `mensetsu validate --rate-again`"
            raise RefusedError("rate_again_first", message)
    return followed
