"""The route that downloads a sitting's results, interviews or recordings."""

from fastapi import APIRouter, Depends, Response

from mensetsu.admin.dependencies import Served, TheSitting, download
from mensetsu.admin.exports.corpus import Format, export
from mensetsu.web.access import Admin, Stored, admin

router = APIRouter(dependencies=[Depends(admin)])


@router.get("/sittings/{sitting_id}/export", response_class=Response)
def export_sitting(
    sitting: TheSitting, user: Admin, server: Served, store: Stored, format: Format = "csv", pseudonyms: bool = False
) -> Response:
    """Download a sitting as a results table (csv, xlsx), an interview file (jsonl), or audio with ELAN files (zip).

    `pseudonyms` replaces the candidates' ids and names, and applies only to jsonl and zip.
    """
    pieces = export(store, server.service.engines.codec, user.name, sitting, format, pseudonyms)
    return download(server.service.engines.priority.slowed(pieces), "sitting", sitting, format)
