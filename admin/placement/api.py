"""A sitting's lists, from the live board to the release of its results."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query

from mensetsu.admin.dependencies import TheSitting
from mensetsu.admin.placement.placements import Choice, Placement, Placements, Released
from mensetsu.admin.review.listings import Listings, Page, Result, Search
from mensetsu.web.access import Admin, Audited, Staff, Stored, admin

router = APIRouter()
Searched = Annotated[Search, Query()]


@router.get("/sittings/{sitting_id}/results")
def results(sitting: TheSitting, search: Searched, user: Staff, audit: Audited) -> Page[Result]:
    """Everyone on the roster, with their final level and class."""
    audit("results.view", sitting.id)
    return Listings(audit.store).results(sitting, user, search)


@router.get("/sittings/{sitting_id}/placement", dependencies=[Depends(admin)])
def placement(sitting: TheSitting, audit: Audited) -> Placement:
    """The classes' sizes, and how far the review and the release have come."""
    audit("placement.view", sitting.id)
    return Placements(audit.store).of(sitting)


@router.post("/sittings/{sitting_id}/release")
def release(sitting_id: str, body: Choice, user: Admin, store: Stored) -> Released:
    return Placements(store).release(user.name, sitting_id, body)
