"""Routes that download a sitting's results, interviews or recordings, and keep the layouts of the results table."""

from fastapi import APIRouter, Depends, Response

from mensetsu.admin.dependencies import Served, TheSitting
from mensetsu.admin.edits import Seen
from mensetsu.admin.exports.corpus import Format, export
from mensetsu.admin.exports.downloads import download
from mensetsu.admin.exports.fields import FIELDS
from mensetsu.admin.exports.layouts import FULL, SHIPPED, ExportLayout, Layouts, SavedLayout
from mensetsu.data.records import Record
from mensetsu.data.terms import Name
from mensetsu.web.access import Admin, Stored, admin

router = APIRouter(dependencies=[Depends(admin)])


class LayoutList(Record):
    """The layouts of the results table besides the full one, and the fields that one can have."""

    shipped: list[ExportLayout]
    saved: list[ExportLayout]
    fields: tuple[str, ...]


class LayoutName(Record):
    """The layout to delete."""

    name: Name
    seen: Seen = {}


@router.get("/sittings/{sitting_id}/export", response_class=Response)
def export_sitting(
    sitting: TheSitting,
    user: Admin,
    server: Served,
    store: Stored,
    format: Format = "csv",
    pseudonyms: bool = False,
    layout: Name = FULL,
) -> Response:
    """Download a sitting as a results table (csv, xlsx), an interview file (jsonl), or audio with ELAN files (zip).

    `pseudonyms` replaces the candidates' ids and names, and applies only to jsonl and zip. `layout` chooses the
    columns of a table.
    """
    pieces = export(store, server.service.engines.codec, user.name, sitting, format, pseudonyms, layout)
    what = layout if layout != FULL else "results" if format in ("csv", "xlsx") else "interviews"
    return download(server.service.engines.priority.slowed(pieces), what, sitting, format)


@router.get("/export-layouts")
def list_layouts(store: Stored) -> LayoutList:
    """List the layouts of the results table, and the fields that one can have."""
    every = Layouts(store).all()
    saved = [each for name, each in every.items() if name not in SHIPPED]
    return LayoutList(shipped=list(SHIPPED.values()), saved=saved, fields=FIELDS)


@router.put("/export-layouts")
def save_layout(body: SavedLayout, user: Admin, store: Stored) -> LayoutList:
    """Save a choice of columns and headings under a name, for every sitting."""
    Layouts(store).save(user.name, body, body.seen)
    return list_layouts(store)


@router.delete("/export-layouts")
def delete_layout(body: LayoutName, user: Admin, store: Stored) -> LayoutList:
    """Delete a saved layout."""
    Layouts(store).delete(user.name, body.name, body.seen)
    return list_layouts(store)
