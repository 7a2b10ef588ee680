"""A sitting's roster, and getting each candidate their code."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query, Response
from pydantic import Field

from mensetsu.admin.dependencies import FILE, TheSitting, download, file_of
from mensetsu.admin.exports.results import Table
from mensetsu.admin.review.listings import Page, Paging, Short
from mensetsu.admin.sittings.api import Setup, setup
from mensetsu.admin.sittings.links import Slip, link_of, link_table, slip_of
from mensetsu.admin.sittings.roster import MAX_ROSTER_BYTES, Preview, preview, read_roster
from mensetsu.data.errors import NotFoundError
from mensetsu.data.records import Record
from mensetsu.data.terms import Candidate
from mensetsu.web.access import Admin, Audited, Stored, admin

router = APIRouter(prefix="/sittings/{sitting_id}", dependencies=[Depends(admin)])
RosterFile = Annotated[bytes, Depends(file_of(MAX_ROSTER_BYTES))]
Linking = Annotated[Setup, Depends(setup)]


class Linked(Candidate):
    link: str


class Roster(Record):
    candidates: list[Linked]
    total: int
    """Of the whole roster, or of all who match."""


class Lookup(Paging):
    q: Short | None = None
    """Part of a name or an id."""


class Sheet(Paging):
    limit: int = Field(default=24, ge=1, le=48)
    key: Short | None = None
    """Of one candidate, to have their slip alone."""


class Slips(Page[Slip], Setup):
    pass


def linked(candidate: Candidate, where: Setup) -> Linked:
    return Linked(link=link_of(where.address, candidate), **dict(candidate))


@router.post("/roster/preview", openapi_extra=FILE)
def preview_roster(sitting: TheSitting, content: RosterFile, store: Stored) -> Preview:
    """What importing this CSV or XLSX file would do, and every row that would refuse it. Nothing changes."""
    return preview(content, store.sittings.names(sitting.id))


@router.post("/roster", openapi_extra=FILE)
def add_roster(sitting: TheSitting, content: RosterFile, user: Admin, where: Linking, store: Stored) -> Roster:
    """Give each candidate in a CSV or XLSX file a code. Anyone who is already on the roster keeps theirs."""
    enrolled = store.sittings.enrol(sitting.id, read_roster(content), user.name)
    return Roster(candidates=[linked(each, where) for each in enrolled], total=store.sittings.size(sitting.id))


@router.get("/roster")
def roster(sitting: TheSitting, search: Annotated[Lookup, Query()], where: Linking, audit: Audited) -> Roster:
    audit("roster.view", sitting.id)
    listed = audit.store.sittings.roster(sitting.id, search.offset, search.limit, search.q)
    total = audit.store.sittings.size(sitting.id, search.q)
    return Roster(candidates=[linked(each, where) for each in listed], total=total)


@router.get("/slips")
def slips(sitting: TheSitting, paging: Annotated[Sheet, Query()], where: Linking, audit: Audited) -> Slips:
    """What to print for each candidate."""
    audit("slips.view", sitting.id)
    if paging.key:
        listed, total = [audit.store.candidates.get(paging.key)], 1
        if listed[0].sitting_id != sitting.id:
            raise NotFoundError("key: this candidate is in another sitting")
    else:
        listed = audit.store.sittings.roster(sitting.id, paging.offset, paging.limit)
        total = audit.store.sittings.size(sitting.id)
    return Slips(items=[slip_of(where.address, each) for each in listed], total=total, **dict(where))


@router.get("/links", response_class=Response)
def links(sitting: TheSitting, where: Linking, audit: Audited, format: Table = "csv") -> Response:
    """A table for a mail merge."""
    audit("links.export", sitting.id, format=format)
    warning = {"X-Mensetsu-Warning": where.warning} if where.warning else {}
    return download(link_table(audit.store, sitting, where.address, format), "links", sitting, format, **warning)
