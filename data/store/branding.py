"""Stores the school's name and logo, which head the test taker's page and the report."""

from __future__ import annotations

import hashlib
from typing import Literal

from pydantic import Field
from sqlalchemy import Connection, select

from mensetsu.data.records import Record
from mensetsu.data.store.schema.campus_tables import branding

Part = Literal["name", "logo_url"]
NO_LOGO = "none"


class Branding(Record):
    """The school's name and logo."""

    name: str | None = None
    logo_url: str | None = Field(default=None, repr=False)
    """The logo as a `data:` URL."""
    logo_id: str = NO_LOGO
    """A hash of the logo, or "none"."""


def branding_in(connection: Connection) -> Branding:
    parts = {row.part: row.value for row in connection.execute(select(branding))}
    if "logo_url" in parts:
        parts["logo_id"] = hashlib.sha256(parts["logo_url"].encode()).hexdigest()[:16]
    return Branding.model_validate(parts)


def replace_part(connection: Connection, part: Part, value: str | None) -> None:
    """Set the name or the logo, or remove it if `value` is None."""
    connection.execute(branding.delete().where(branding.c.part == part))
    if value is not None:
        connection.execute(branding.insert().values(part=part, value=value))
