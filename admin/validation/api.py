"""The validation report of a language's rater, and letting it take effect."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query

from mensetsu.admin.dependencies import Served
from mensetsu.admin.validation.adoption import Findings, adopt, findings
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
    return findings(store, server.service.engines.rater, language, columns, cuts or ())


Found = Annotated[Findings, Depends(_findings)]


@router.get("")
def report(found: Found, audit: Audited) -> Findings:
    """It changes nothing. `columns` are the roster's to judge subgroups by, and `cuts` the classes' lowest levels."""
    audit("validation.view", language=found.language)
    return found


@router.post("")
def adopt_report(found: Found, user: Admin, store: Stored) -> Findings:
    """The same report, taking effect: a pass lifts "provisional" at the levels covered, and a failure restores it."""
    return adopt(store, user.name, found)


@router.delete("")
def withdraw(found: Found, audit: Audited) -> Findings:
    """Make every rating provisional again."""
    audit("validation.withdraw", language=found.language, version=found.version)
    audit.store.validations.withdraw(found.language, found.version)
    return found.model_copy(update={"in_force": None})
