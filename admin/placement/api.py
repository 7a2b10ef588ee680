"""Routes that list a sitting's results, summarise its class placement, and release results to candidates."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query

from mensetsu.admin.dependencies import TheSitting
from mensetsu.admin.placement import placing_api
from mensetsu.admin.placement.class_sizes import Placement, Placements
from mensetsu.admin.placement.release import Choice, Released, Releases
from mensetsu.admin.review.blindness import note_listed
from mensetsu.admin.review.listings import Listings, Page, Result, Search
from mensetsu.web.access import Admin, Audited, Staff, Stored, admin

router = APIRouter()
router.include_router(placing_api.router)
Searched = Annotated[Search, Query()]


@router.get("/sittings/{sitting_id}/results")
def results(sitting: TheSitting, search: Searched, user: Staff, audit: Audited) -> Page[Result]:
    """List everyone on the roster, with their final level and class."""
    audit("results.view", sitting.id)
    page = Listings(audit.store).results(sitting, user, search)
    note_listed(audit.store, user, sitting.id, search, page.items)
    return page


@router.get("/sittings/{sitting_id}/placement", dependencies=[Depends(admin)])
def placement(sitting: TheSitting, audit: Audited) -> Placement:
    """Return the size of each class, and counts of the results by level, review stage and release status."""
    audit("placement.view", sitting.id)
    return Placements(audit.store).of(sitting)


@router.post("/sittings/{sitting_id}/release")
def release(sitting_id: str, body: Choice, user: Admin, store: Stored) -> Released:
    """Release results, so that candidates can see their reports. A `dry_run` only counts what would be released."""
    return Releases(store).release(user.name, sitting_id, body)
