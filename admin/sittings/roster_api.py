"""Routes with which an admin imports, corrects and lists a roster, and gets the candidates' links and slips."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query, Response
from pydantic import Field

from mensetsu.admin.dependencies import FILE_BODY, TheSitting, body_reader
from mensetsu.admin.exports.downloads import download
from mensetsu.admin.exports.tables import Table
from mensetsu.admin.review.listings import Page, Paging, Short
from mensetsu.admin.sittings.api import Setup, setup
from mensetsu.admin.sittings.links import Slip, link_of, link_table, slip_of
from mensetsu.admin.sittings.roster import MAX_ROSTER_BYTES, Choices, Label, Layout, Reading, layout_of, read_roster
from mensetsu.admin.sittings.roster_changes import Correction, Person, RosterChanges
from mensetsu.admin.sittings.roster_preview import Preview
from mensetsu.data.errors import NotFoundError
from mensetsu.data.records import Record
from mensetsu.data.terms import Candidate
from mensetsu.web.access import Admin, Audited, Stored, admin

router = APIRouter(prefix="/sittings/{sitting_id}", dependencies=[Depends(admin)])
Upload = Annotated[bytes, Depends(body_reader(MAX_ROSTER_BYTES))]
LinkSetup = Annotated[Setup, Depends(setup)]
"""A route parameter that receives the server's `Setup`, whose address is the base of candidates' links."""


class Linked(Candidate):
    """A candidate, with the personal link that carries their access code."""

    link: str


class Roster(Record):
    candidates: list[Linked]
    total: int
    """The number of candidates on the whole roster or, in a search, the number who match."""


class ImportedRoster(Roster):
    """The candidates of an imported file, with how the file was read and what of it was left out."""

    reading: Reading


class Confirmation(Choices):
    """How to read a roster file, and the preview that its import confirms."""

    seen: Label | None = None
    """The preview's `seen`. If the import would make other changes than the preview showed, the answer is 409."""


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


@router.post("/roster/layout", openapi_extra=FILE_BODY)
def roster_layout(_: TheSitting, content: Upload, choices: Annotated[Choices, Query()]) -> Layout:
    """List a roster file's sheets and columns, from which to choose when the preview cannot tell which to read."""
    return layout_of(content, choices)


@router.post("/roster/preview", openapi_extra=FILE_BODY)
def preview_roster(
    sitting: TheSitting, content: Upload, choices: Annotated[Choices, Query()], audit: Audited
) -> Preview:
    """Show all that importing a roster file would change or leave out, and which rows are invalid."""
    found = RosterChanges(audit.store).preview(sitting.id, read_roster(content, choices))
    audit("roster.view", sitting.id)
    return found


@router.post("/roster", openapi_extra=FILE_BODY)
def add_roster(
    sitting: TheSitting,
    content: Upload,
    choices: Annotated[Confirmation, Query()],
    user: Admin,
    link_setup: LinkSetup,
    store: Stored,
) -> ImportedRoster:
    """Import a roster file, and give each new candidate an access code.

    Existing candidates keep their codes, and their stored values where the file's cells are blank.
    """
    file = read_roster(content, choices)
    enrolled, _ = RosterChanges(store).import_file(user.name, sitting.id, file, choices.seen)
    listed = [linked(each, link_setup) for each in enrolled]
    return ImportedRoster(candidates=listed, total=store.sittings.size(sitting.id), reading=file.reading)


@router.post("/candidates")
def add_candidate(sitting: TheSitting, body: Person, user: Admin, link_setup: LinkSetup, store: Stored) -> Linked:
    """Add one person to the roster, and give them an access code."""
    return linked(RosterChanges(store).add(user.name, sitting.id, body), link_setup)


@router.patch("/candidates/{key}")
def correct_candidate(
    sitting: TheSitting, key: str, body: Correction, user: Admin, link_setup: LinkSetup, store: Stored
) -> Linked:
    """Correct one person's name, id or other cells. They keep their access code."""
    return linked(RosterChanges(store).correct(user.name, sitting.id, key, body), link_setup)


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
            raise NotFoundError("key: this candidate is in another sitting", "no_candidate")
    else:
        listed = audit.store.sittings.roster(sitting.id, paging.offset, paging.limit)
        total = audit.store.sittings.size(sitting.id)
    items = [slip_of(link_setup.address, each, sitting) for each in listed]
    return Slips(items=items, total=total, **dict(link_setup))


@router.get("/links", response_class=Response)
def links(sitting: TheSitting, link_setup: LinkSetup, audit: Audited, format: Table = "csv") -> Response:
    """Download a mail-merge table of the candidates' access codes and personal links."""
    audit("links.export", sitting.id, format=format)
    warning = {"X-Mensetsu-Warning": link_setup.warning} if link_setup.warning else {}
    return download(link_table(audit.store, sitting, link_setup.address, format), "links", sitting, format, **warning)
