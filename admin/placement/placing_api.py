"""Routes with which an admin imports scores, places a sitting, and lists those whose scores disagree."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query

from mensetsu.admin.dependencies import FILE_BODY, TheSitting
from mensetsu.admin.placement.disagreements import Disagreement, disagreements
from mensetsu.admin.placement.placing import Placed, Plan, place
from mensetsu.admin.placement.score_files import RosterColumns, roster_columns
from mensetsu.admin.placement.score_import import ImportedScores, ScoreImport, import_scores
from mensetsu.admin.review.listings import Page, Paging
from mensetsu.admin.sittings.roster_api import Upload
from mensetsu.web.access import Admin, Audited, Stored, admin

router = APIRouter(prefix="/sittings/{sitting_id}", dependencies=[Depends(admin)])


@router.get("/columns")
def columns(sitting: TheSitting, store: Stored) -> RosterColumns:
    """List the roster's columns other than the id and the name, and say which hold scores."""
    return roster_columns(store, sitting.id)


@router.post("/scores", openapi_extra=FILE_BODY)
def add_scores(
    sitting: TheSitting, content: Upload, choices: Annotated[ScoreImport, Query()], user: Admin, store: Stored
) -> ImportedScores:
    """Import a table of scores, or of classes decided elsewhere, by id. A `dry_run` only says what would change."""
    return import_scores(store, user.name, sitting.id, content, choices)


@router.post("/place")
def place_sitting(sitting: TheSitting, body: Plan, user: Admin, store: Stored) -> Placed:
    """Weigh the scores, and give everyone in a class a section. A `dry_run` only says what would change."""
    return place(store, user.name, sitting.id, body)[0]


@router.get("/disagreements")
def list_disagreements(sitting: TheSitting, paging: Annotated[Paging, Query()], audit: Audited) -> Page[Disagreement]:
    """List the candidates whose scores lie two levels or more apart."""
    audit("results.view", sitting.id)
    return disagreements(audit.store, sitting, paging)
