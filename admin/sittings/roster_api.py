"""Routes with which an admin imports and lists a sitting's roster, and gets the candidates' links and slips."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query, Response
from pydantic import Field

from mensetsu.admin.dependencies import FILE_BODY, TheSitting, body_reader, download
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
RosterFile = Annotated[bytes, Depends(body_reader(MAX_ROSTER_BYTES))]
LinkSetup = Annotated[Setup, Depends(setup)]
"""A route parameter that receives the server's `Setup`, whose address is the base of candidates' links."""


class Linked(Candidate):
    """A candidate, with the personal link that carries their access code."""

    link: str


class Roster(Record):
    candidates: list[Linked]
    total: int
    """The number of candidates on the whole roster or, in a search, the number who match."""


class Lookup(Paging):
    """A search of the roster, with paging."""

    q: Short | None = None
    """Part of a candidate's name or id, to search for."""


class Sheet(Paging):
    """The choice of slips to print: one page of the roster, or one candidate."""

    limit: int = Field(default=24, ge=1, le=48)
    key: Short | None = None
    """A candidate's key, to get only that candidate's slip."""


class Slips(Page[Slip], Setup):
    """One page of printable slips, with the address that their links lead to."""


def linked(candidate: Candidate, link_setup: Setup) -> Linked:
    """Return a candidate with their personal link added."""
    return Linked(link=link_of(link_setup.address, candidate), **dict(candidate))


@router.post("/roster/preview", openapi_extra=FILE_BODY)
def preview_roster(sitting: TheSitting, content: RosterFile, store: Stored) -> Preview:
    """Show what importing a CSV or XLSX roster would change, and which rows are invalid. Nothing is stored."""
    return preview(content, store.sittings.names(sitting.id))


@router.post("/roster", openapi_extra=FILE_BODY)
def add_roster(sitting: TheSitting, content: RosterFile, user: Admin, link_setup: LinkSetup, store: Stored) -> Roster:
    """Import a CSV or XLSX roster, and give each new candidate an access code. Existing candidates keep theirs."""
    enrolled = store.sittings.enrol(sitting.id, read_roster(content), user.name)
    return Roster(candidates=[linked(each, link_setup) for each in enrolled], total=store.sittings.size(sitting.id))


@router.get("/roster")
def roster(sitting: TheSitting, search: Annotated[Lookup, Query()], link_setup: LinkSetup, audit: Audited) -> Roster:
    """List a sitting's candidates, with their access codes and personal links."""
    audit("roster.view", sitting.id)
    listed = audit.store.sittings.roster(sitting.id, search.offset, search.limit, search.q)
    total = audit.store.sittings.size(sitting.id, search.q)
    return Roster(candidates=[linked(each, link_setup) for each in listed], total=total)


@router.get("/slips")
def slips(sitting: TheSitting, paging: Annotated[Sheet, Query()], link_setup: LinkSetup, audit: Audited) -> Slips:
    """Return a printable slip for each candidate, with their access code, personal link and QR code."""
    audit("slips.view", sitting.id)
    if paging.key:
        listed, total = [audit.store.candidates.get(paging.key)], 1
        if listed[0].sitting_id != sitting.id:
            raise NotFoundError("key: this candidate is in another sitting")
    else:
        listed = audit.store.sittings.roster(sitting.id, paging.offset, paging.limit)
        total = audit.store.sittings.size(sitting.id)
    return Slips(items=[slip_of(link_setup.address, each) for each in listed], total=total, **dict(link_setup))


@router.get("/links", response_class=Response)
def links(sitting: TheSitting, link_setup: LinkSetup, audit: Audited, format: Table = "csv") -> Response:
    """Download a mail-merge table of the candidates' access codes and personal links."""
    audit("links.export", sitting.id, format=format)
    warning = {"X-Mensetsu-Warning": link_setup.warning} if link_setup.warning else {}
    return download(link_table(audit.store, sitting, link_setup.address, format), "links", sitting, format, **warning)
