"""Routes with which an admin learns a language's scale from stored interviews, puts it into use, and undoes it."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query
from pydantic import ConfigDict, Field

from mensetsu.admin.calibration.adoption import Calibrated, Followed, adopt, move_sitting, undo
from mensetsu.admin.calibration.comparison import compare
from mensetsu.admin.calibration.examples import from_store
from mensetsu.admin.calibration.standing import Standing, standing_in
from mensetsu.admin.dependencies import Served
from mensetsu.admin.edits import Confirmation, Seen, require_unchanged
from mensetsu.admin.review.listings import Short
from mensetsu.admin.validation.jobs import SCORE_RATED
from mensetsu.data.interviews import Language
from mensetsu.data.records import Record
from mensetsu.data.store.jobs import add_job
from mensetsu.data.store.scales import calibrated_on, scale_in
from mensetsu.web.access import Admin, Stored, admin

router = APIRouter(prefix="/calibration/{language}", dependencies=[Depends(admin)])


class CalibrationRequest(Record):
    """The choice of interviews to calibrate on."""

    model_config = ConfigDict(extra="forbid")

    sittings: Annotated[list[Short], Field(max_length=500)] = []
    """The ids of the sittings whose rated interviews are used. With none, all but the demo are.

    The demo's count only if no other is named, and their scale is never put into use.
    """
    dry_run: bool = False
    seen: Seen = {}
    """It may name a dry run's `digest`."""


@router.get("")
def standing(language: Language, server: Served, store: Stored) -> Standing:
    """Return the scale in use, its history, and the interviews with a teacher's level in each sitting.

    Those that an earlier rater scored are scored again in the background, which changes no one's result.
    """
    provenance = server.service.engines.rater.provenance(language)
    with store.database.read() as connection:
        found = standing_in(connection, language, provenance)
    if found.unscored:
        with store.database.write() as connection:
            add_job(connection, SCORE_RATED, language)
    return found


@router.post("")
def calibrate(
    language: Language, server: Served, user: Admin, store: Stored, body: CalibrationRequest | None = None
) -> Calibrated:
    """Learn a scale from stored interviews, and put it into use if it agrees better on interviews left out."""
    asked, provenance = body or CalibrationRequest(), server.service.engines.rater.provenance(language)
    with store.database.read() as connection:
        examples = from_store(connection, language, provenance, asked.sittings)
        current, learned = scale_in(connection, language), calibrated_on(connection, language)
    report = compare(examples, language, provenance, current, learned)
    require_unchanged(asked.seen, {"digest": report.digest})
    adopted = report.adoptable and not asked.dry_run
    followed = adopt(store, user.name, report, examples, {"scale": current.id if current else None}) if adopted else []
    return Calibrated(**dict(report), adopted=adopted, sittings=followed)


@router.delete("")
def undo_calibration(
    language: Language, user: Admin, store: Stored, scale: Annotated[str | None, Query(max_length=200)] = None
) -> list[Followed]:
    """Go back to the scale before the latest calibration. `scale` is the id that you read, if any."""
    return undo(store, user.name, language, {"scale": scale} if scale else {})


@router.post("/sittings/{sitting_id}")
def move_to_scale(
    language: Language, sitting_id: str, user: Admin, store: Stored, body: Confirmation | None = None
) -> Followed:
    """Put a sitting that kept an earlier scale on the one in use. `seen` may hold that one's id as `scale`."""
    return move_sitting(store, user.name, language, sitting_id, body.seen if body else {})
