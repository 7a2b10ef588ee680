"""The route with which an admin searches the audit log."""

from datetime import UTC, datetime
from typing import Annotated

from fastapi import APIRouter, Depends, Query
from pydantic import AwareDatetime, Field

from mensetsu.data.records import Record
from mensetsu.data.store.audit import Entry
from mensetsu.web.access import Stored, admin

router = APIRouter(dependencies=[Depends(admin)])
Exact = Annotated[str, Field(max_length=200, pattern=r"^[^\x00]*$")]
When = Annotated[AwareDatetime, Field(gt=datetime(1900, 1, 1, tzinfo=UTC), lt=datetime(9000, 1, 1, tzinfo=UTC))]


class Search(Record):
    """Filters and paging for the audit log. Text filters must match exactly."""

    limit: int = Field(default=100, ge=1, le=500)
    before: int | None = Field(default=None, ge=0, lt=2**63)
    since: When | None = None
    until: When | None = None
    subject: Exact | None = None
    sitting_id: Exact | None = None
    actor: Exact | None = None
    action: Exact | None = None


class AuditPage(Record):
    entries: list[Entry]
    next: int | None
    """The value to send as `before` to get the next page. It is null on the last page."""


@router.get("/audit")
def audit_log(search: Annotated[Search, Query()], store: Stored) -> AuditPage:
    """List the audit log entries that match the filters, newest first."""
    found = store.audit.page(**{**dict(search), "limit": search.limit + 1})
    entries = found[: search.limit]
    return AuditPage(entries=entries, next=entries[-1].id if len(found) > search.limit else None)
