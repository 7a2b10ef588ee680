"""Routes to manage sittings and watch their progress, and to get the server's setup and the level descriptions."""

from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Query, Request, Response
from sqlalchemy import select

from mensetsu.admin.dependencies import Served, TheSitting, audit_once
from mensetsu.admin.edits import Seen
from mensetsu.admin.review.blind_draw import preview_draw
from mensetsu.admin.review.listings import Page, Paging
from mensetsu.admin.sittings.board import Board, BoardPage, BoardSearch, Status
from mensetsu.admin.sittings.changes import SittingChanges, with_zone
from mensetsu.admin.sittings.erasure import Erasure
from mensetsu.data.interviews import Language
from mensetsu.data.levels import Level
from mensetsu.data.records import Record
from mensetsu.data.store.grants import given_to
from mensetsu.data.store.schema import sittings
from mensetsu.data.terms import Name, Sitting, Terms
from mensetsu.interview.capacity import Forecast, wait_s
from mensetsu.web.access import Admin, Audited, Staff, Stored, staff
from mensetsu.web.levels import Description, load_descriptions

router = APIRouter(dependencies=[Depends(staff)])


class NewSitting(Terms):
    name: Name
    language: Language


class ChangedTerms(Terms):
    seen: Seen = {}


class Deletion(Record):
    """The optional body of a request to delete a sitting."""

    seen: Seen = {}


class Setup(Record):
    """The server settings that staff need in order to create a sitting and send out its links."""

    address: str
    """The base URL of candidates' links: MENSETSU_PUBLIC_URL, or else this request's own host."""
    warning: Literal["no_public_url"] | None
    time_zone: str


class Erased(Record):
    """The number of interviews that a deletion erased."""

    interviews: int


@router.get("/setup")
def setup(server: Served, request: Request) -> Setup:
    """Return the default time zone and the base URL of candidates' links, with a warning if no public URL is set."""
    warning = None if server.settings.public_url else "no_public_url"
    return Setup(address=server.address(request), warning=warning, time_zone=server.settings.time_zone)


@router.get("/levels")
def levels() -> dict[str, dict[Level, Description]]:
    """Return the descriptions of the levels for examiners, keyed by the language in which they are written."""
    return {code: levels for code, levels in load_descriptions().items() if levels[Level.NL].examiner}


@router.get("/sittings")
def list_sittings(paging: Annotated[Paging, Query()], user: Staff, store: Stored) -> Page[Sitting]:
    """List the sittings that you may see, newest first."""
    with store.database.read() as connection:
        given = set(connection.scalars(select(sittings.c.id).where(given_to(user, sittings.c.id))))
    every = [each for each in store.sittings.newest_first() if each.id in given]
    return Page(total=len(every), items=every[paging.offset :][: paging.limit])


@router.post("/sittings")
def add_sitting(body: NewSitting, user: Admin, server: Served, store: Stored) -> Sitting:
    """Create a sitting. If it has no `opens_at`, candidates can begin at once."""
    terms = {"time_zone": server.settings.time_zone, **body.model_dump(exclude_unset=True)}
    return store.sittings.add(by=user.name, **with_zone(terms, terms["time_zone"]))


@router.get("/sittings/{sitting_id}")
def get_sitting(sitting: TheSitting) -> Sitting:
    return sitting


@router.patch("/sittings/{sitting_id}")
def change_sitting(sitting_id: str, body: ChangedTerms, user: Admin, store: Stored, response: Response) -> Sitting:
    """Change a sitting's settings. Only the fields that you send change."""
    if warning := body.blind_share and preview_draw(store, sitting_id, body.blind_share).warning:
        response.headers["X-Mensetsu-Warning"] = warning
    changes = body.model_dump(exclude_unset=True, exclude={"seen"})
    return SittingChanges(store).change(user.name, sitting_id, changes, body.seen)


@router.delete("/sittings/{sitting_id}")
def delete_sitting(sitting_id: str, user: Admin, store: Stored, body: Deletion | None = None) -> Erased:
    """Delete a sitting and its roster. Only a demo sitting or a sitting with no interviews can be deleted.

    `seen` takes the sitting's fields, and `roster_size`.
    """
    return Erased(interviews=Erasure(store).sitting(user.name, sitting_id, body.seen if body else None))


@router.get("/sittings/{sitting_id}/board")
def board(sitting: TheSitting, search: Annotated[BoardSearch, Query()], audit: Audited) -> BoardPage:
    """List each candidate's live status: not started, queued, speaking, stuck, having audio trouble, or finished."""
    audit_once(audit, "board.view", sitting.id)
    return Board(audit.store).of(sitting, search)


@router.get("/sittings/{sitting_id}/forecast")
def forecast(sitting: TheSitting, server: Served, store: Stored) -> Forecast:
    """Estimate how long this server will take to interview the candidates who have not finished."""
    capacity, counts = server.when_ready().capacity, Board(store).of(sitting, BoardSearch(limit=1)).counts
    remaining = sum(counts.values()) - counts[Status.FINISHED]
    return Forecast(capacity=capacity, remaining_s=wait_s(remaining, capacity, sitting.time_limit_s))
