"""Sittings, their rosters and their exports."""

from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import Field, StringConstraints

from mensetsu.admin import exports
from mensetsu.admin.roster import MAX_ROSTER_BYTES, read_roster
from mensetsu.admin.sheets import csv_bytes, xlsx_bytes
from mensetsu.data.errors import InputError
from mensetsu.data.interviews import Language
from mensetsu.data.records import Record
from mensetsu.data.store.sittings import DEFAULT_TIME_LIMIT_S, Candidate, Sitting
from mensetsu.web.access import Stored, admin, staff
from mensetsu.web.guards import read_file

router = APIRouter(prefix="/sittings")
ADMIN = [Depends(admin)]
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
FILE = {
    "requestBody": {
        "content": {kind: {"schema": {"type": "string", "format": "binary"}} for kind in ("text/csv", XLSX)}
    }
}


class NewSitting(Record):
    name: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]
    language: Language
    typed_answers: bool = False
    time_limit_s: float = Field(default=DEFAULT_TIME_LIMIT_S, ge=120, le=7200)


class Roster(Record):
    candidates: list[Candidate]


async def _roster_file(request: Request) -> bytes:
    return await read_file(request, MAX_ROSTER_BYTES)


@router.get("", dependencies=[Depends(staff)])
def list_sittings(store: Stored) -> list[Sitting]:
    return store.sittings.newest_first()


@router.post("", dependencies=ADMIN)
def add_sitting(body: NewSitting, store: Stored) -> Sitting:
    return store.sittings.add(body.name, body.language, body.typed_answers, body.time_limit_s)


@router.get("/{sitting_id}", dependencies=[Depends(staff)])
def get_sitting(sitting_id: str, store: Stored) -> Sitting:
    return store.sittings.get(sitting_id)


@router.post("/{sitting_id}/roster", dependencies=ADMIN, openapi_extra=FILE)
def add_roster(sitting_id: str, content: Annotated[bytes, Depends(_roster_file)], store: Stored) -> Roster:
    """Give each candidate in a CSV or XLSX file a code. Anyone who is already on the roster keeps theirs."""
    if store.sittings.get(sitting_id).trial:
        raise InputError("the trial interviews take no roster: make a sitting")
    entries = [(entry.id, entry.name, entry.extra) for entry in read_roster(content)]
    return Roster(candidates=store.sittings.enrol(sitting_id, entries))


@router.get("/{sitting_id}/roster", dependencies=ADMIN)
def roster(sitting_id: str, store: Stored) -> Roster:
    return Roster(candidates=store.sittings.roster(store.sittings.get(sitting_id).id))


@router.get("/{sitting_id}/export", dependencies=ADMIN, response_class=Response)
def export(sitting_id: str, store: Stored, format: Literal["csv", "xlsx", "jsonl"] = "csv") -> Response:
    """A row for each candidate, or an interview file."""
    sitting = store.sittings.get(sitting_id)
    headers = {"Content-Disposition": f'attachment; filename="sitting-{sitting.id}.{format}"'}
    if format == "jsonl":
        return StreamingResponse(exports.interview_lines(store, sitting), 200, headers, "application/x-ndjson")
    header, rows = exports.results(store, sitting)
    if format == "csv":
        return StreamingResponse(csv_bytes(header, rows), 200, headers, "text/csv; charset=utf-8")
    return Response(xlsx_bytes(header, rows), 200, headers, XLSX)
