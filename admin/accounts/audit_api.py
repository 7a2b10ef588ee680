"""The routes with which an admin searches and exports the audit log."""

import json
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Response
from pydantic import AwareDatetime, Field
from sqlalchemy import select

from mensetsu.admin.dependencies import Served, audit_once
from mensetsu.admin.exports.downloads import download
from mensetsu.data.files.sheets import Cell, csv_bytes
from mensetsu.data.records import Record
from mensetsu.data.store import Store
from mensetsu.data.store.audit import Entry
from mensetsu.data.store.schema import candidates
from mensetsu.web.access import Audited, admin

MAX_PAGE_SIZE = 500
COLUMNS = ("id", "at", "actor", "action", "sitting_id", "sitting", "subject", "details")

router = APIRouter(dependencies=[Depends(admin)])
Exact = Annotated[str, Field(max_length=200, pattern=r"^[^\x00]*$")]
When = Annotated[AwareDatetime, Field(gt=datetime(1900, 1, 1, tzinfo=UTC), lt=datetime(9000, 1, 1, tzinfo=UTC))]


class Filters(Record):
    """Which entries of the audit log to give. Text filters must match exactly."""

    since: When | None = None
    until: When | None = None
    subject: Exact | None = None
    sitting_id: Exact | None = None
    actor: Exact | None = None
    action: Exact | None = None
    views: bool = True
    """Whether to include the entries that only say that someone looked or listened."""


class Search(Filters):
    """Filters and paging for the audit log."""

    limit: int = Field(default=100, ge=1, le=MAX_PAGE_SIZE)
    before: int | None = Field(default=None, ge=0, lt=2**63)
    names: bool = False
    """Whether to look up the subjects' names in the rosters. The log itself holds none."""


class AuditPage(Record):
    entries: list[Entry]
    next: int | None
    """The value to send as `before` to get the next page. It is null on the last page."""
    names: dict[str, str] | None = Field(default=None, exclude_if=lambda names: names is None)
    """The name of each subject who is on a roster, by key, if names were asked for."""


def _names(store: Store, entries: list[Entry]) -> dict[str, str]:
    keys = {each.subject for each in entries if each.subject}
    with store.database.read() as connection:
        rows = connection.execute(select(*candidates.c["key", "name"]).where(candidates.c.key.in_(keys)))
        return {row.key: row.name for row in rows}


def _rows(store: Store, filters: Filters) -> Iterator[list[Cell]]:
    """Yield a row for each matching entry, reading by pages so that a slow download holds no transaction open."""
    sittings: dict[str | None, str] = {each.id: each.name for each in store.sittings.newest_first()}
    before = None
    while page := store.audit.page(MAX_PAGE_SIZE, before, **dict(filters)):
        for each in page:
            cells = {
                "at": each.at.isoformat(timespec="seconds"),
                "sitting": sittings.get(each.sitting_id),
                "details": json.dumps(each.details, ensure_ascii=False),
            }
            yield list(map((dict(each) | cells).get, COLUMNS))
        before = page[-1].id


@router.get("/audit")
def audit_log(search: Annotated[Search, Query()], audit: Audited) -> AuditPage:
    """List the audit log entries that match the filters, newest first."""
    found = audit.store.audit.page(search.limit + 1, **search.model_dump(exclude={"limit", "names"}))
    entries = found[: search.limit]
    if names := _names(audit.store, entries) if search.names else None:
        audit_once(audit, "audit.view", None)
    return AuditPage(entries=entries, next=entries[-1].id if len(found) > search.limit else None, names=names)


@router.get("/audit/export", response_class=Response)
def export_audit_log(filters: Annotated[Filters, Query()], server: Served, audit: Audited) -> Response:
    """Download all the entries that match the filters as CSV, newest first. It names no candidate."""
    audit("audit.export")
    pieces = csv_bytes(COLUMNS, _rows(audit.store, filters))
    return download(server.service.engines.priority.slowed(pieces), "audit-log", None, "csv")
