"""Routes with which an admin reads, applies and withdraws the validation of a language's machine rater."""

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
"""A route parameter that receives the validation findings for the language in the path."""


@router.get("")
def report(found: Found, audit: Audited) -> Findings:
    """Compare the machine's levels with examiners' blind ratings, and return the report without applying it.

    `columns` are the roster columns that define subgroups, and `cuts` are the lowest levels of the classes.
    """
    audit("validation.view", language=found.language)
    return found


@router.post("")
def adopt_report(found: Found, user: Admin, store: Stored) -> Findings:
    """Compute the validation report and apply it.

    A pass removes "provisional" from machine ratings at the covered levels, and a failure restores it.
    """
    return adopt(store, user.name, found)


@router.delete("")
def withdraw(found: Found, audit: Audited) -> Findings:
    """Withdraw the language's validation, which makes its machine ratings provisional again."""
    audit("validation.withdraw", language=found.language, version=found.version)
    audit.store.validations.withdraw(found.language, found.version)
    return found.model_copy(update={"in_force": None})
