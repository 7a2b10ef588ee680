"""The route that says how far several sittings have come."""

from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import Field

from mensetsu.admin.review.listings import Short
from mensetsu.admin.sittings.completion import Completion, completion_of
from mensetsu.data.records import Record
from mensetsu.web.access import Staff, Stored

router = APIRouter()


class Wanted(Record):
    sitting_id: list[Short] = Field(default=[], max_length=200)


@router.get("/completion")
def completion(wanted: Annotated[Wanted, Query()], user: Staff, store: Stored) -> list[Completion]:
    """Count who has finished, been reviewed and been told, in each sitting that a `sitting_id` names."""
    return completion_of(store, user, wanted.sitting_id)
