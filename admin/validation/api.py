"""Routes with which an admin reads, applies and withdraws the validation of a language's machine ratings."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query

from mensetsu.admin.dependencies import Served
from mensetsu.admin.edits import Confirmation, require_unchanged
from mensetsu.admin.validation.adoption import adopt, enforce, withdraw
from mensetsu.admin.validation.findings import Findings, findings
from mensetsu.admin.validation.jobs import queue_check
from mensetsu.admin.validation.rerating import Rerating, rate_everyone
from mensetsu.data.interviews import Language
from mensetsu.data.levels import Level
from mensetsu.web.access import Admin, Audited, Stored, admin

router = APIRouter(prefix="/validation/{language}", dependencies=[Depends(admin)])


def _findings(
    language: Language,
    server: Served,
    store: Stored,
    columns: Annotated[list[str] | None, Query(max_length=200)] = None,
    cuts: Annotated[list[Level] | None, Query(max_length=10)] = None,
) -> Findings:
    found = findings(store, server.service.engines.rater.provenance(language), language, columns or (), cuts or ())
    if found.unscored:
        queue_check(store, language)
    return enforce(store, found)


Found = Annotated[Findings, Depends(_findings)]
"""A route parameter that receives the findings for the language in the path, with any failure put on record."""


@router.get("")
def report(found: Found, audit: Audited) -> Findings:
    """Compare the machine's levels with examiners' blind ratings. A failure goes on record, and a pass is not applied.

    Every suitable roster column defines subgroups, and `columns` names more to list. `cuts` are the lowest levels of
    the classes.
    """
    audit("validation.view", language=found.language)
    return found


@router.post("")
def adopt_report(found: Found, user: Admin, store: Stored, body: Confirmation | None = None) -> Findings:
    """Compute the validation report and, if it passes, remove "provisional" at the levels that it covers.

    `seen` may hold the `digest` and the `revision` that you read.
    """
    return adopt(store, user.name, found, body.seen if body else {})


@router.delete("")
def withdraw_passes(found: Found, user: Admin, store: Stored, revision: int | None = None) -> Findings:
    """Make all the language's machine ratings provisional again. `revision` is the one that you read, if any."""
    return withdraw(store, user.name, found, {} if revision is None else {"revision": revision})


@router.post("/rate-again")
def rate_again(
    language: Language, server: Served, user: Admin, store: Stored, body: Confirmation | None = None
) -> Rerating:
    """Rate again, in the background, every interview that another version last rated. `seen` may hold `version`."""
    provenance = server.service.engines.rater.provenance(language)
    require_unchanged(body.seen if body else {}, {"version": provenance.version})
    return rate_everyone(store, user.name, language, provenance)
