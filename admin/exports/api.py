"""A sitting's exports."""

from fastapi import APIRouter, Depends, Response

from mensetsu.admin.dependencies import Served, TheSitting, download
from mensetsu.admin.exports.corpus import Format, export
from mensetsu.web.access import Admin, Stored, admin

router = APIRouter(dependencies=[Depends(admin)])


@router.get("/sittings/{sitting_id}/export", response_class=Response)
def export_sitting(
    sitting: TheSitting, user: Admin, server: Served, store: Stored, format: Format = "csv", pseudonyms: bool = False
) -> Response:
    """A row for each candidate, an interview file, or a ZIP of audio with ELAN files."""
    pieces = export(store, server.service.engines.codec, user.name, sitting, format, pseudonyms)
    return download(server.service.engines.priority.slowed(pieces), "sitting", sitting, format)
