"""Routes for the school's name and logo."""

import re
from typing import Annotated

from fastapi import APIRouter, Depends, Query
from pydantic import ConfigDict

from mensetsu.admin.dependencies import FILE_BODY, body_reader
from mensetsu.admin.edits import Seen, require_unchanged
from mensetsu.data.errors import InputError
from mensetsu.data.records import Record
from mensetsu.data.store import Store
from mensetsu.data.store.audit import record
from mensetsu.data.store.branding import Branding, branding_in, replace_part
from mensetsu.data.terms import Name
from mensetsu.language.packs.picture_files import SVG_TYPE, data_url, safe_svg
from mensetsu.web.access import Admin, Stored

MAX_LOGO_BYTES = 300_000
SIGNATURES = {"image/png": rb"\x89PNG\r\n\x1a\n", "image/jpeg": rb"\xff\xd8\xff", "image/webp": rb"(?s)RIFF....WEBP"}
"""A pattern for the first bytes of each kind of bitmap."""
SeenLogo = Annotated[str | None, Query(description="`logo_id` as you last read it. If it has changed: 409.")]

router = APIRouter(prefix="/branding")


class Naming(Record):
    model_config = ConfigDict(extra="forbid")

    name: Name | None = None
    seen: Seen = {}


def _logo_url(content: bytes) -> str:
    """Return a logo as a `data:` URL, or raise InputError if it is no image or could run script."""
    for media_type, signature in SIGNATURES.items():
        if re.match(signature, content):
            return data_url(media_type, content)
    if b"<svg" not in content:
        raise InputError("the logo must be a PNG, JPEG, WebP or SVG file", "logo_type")
    try:
        return data_url(SVG_TYPE, safe_svg(content))
    except ValueError as error:
        raise InputError(f"the SVG cannot be used: {error}", "logo_svg") from None


def _replace_logo(store: Store, actor: str, url: str | None, seen: str | None) -> Branding:
    with store.database.write() as connection:
        stored = branding_in(connection)
        if url != stored.logo_url:
            require_unchanged({"logo_id": seen} if seen else {}, dict(stored))
            replace_part(connection, "logo_url", url)
            record(connection, actor, "branding.logo" if url else "branding.no_logo")
        return branding_in(connection)


@router.get("")
def get_branding(store: Stored) -> Branding:
    """Return the school's name and logo. Anyone may read them, since they head the page that asks for a code."""
    with store.database.read() as connection:
        return branding_in(connection)


@router.patch("")
def change_name(body: Naming, user: Admin, store: Stored) -> Branding:
    """Set the school's name, or remove it with null."""
    with store.database.write() as connection:
        stored = branding_in(connection)
        if "name" in body.model_fields_set and body.name != stored.name:
            require_unchanged(body.seen, dict(stored))
            replace_part(connection, "name", body.name)
            record(connection, user.name, "branding.name")
        return branding_in(connection)


@router.put("/logo", openapi_extra=FILE_BODY)
def put_logo(
    user: Admin, content: Annotated[bytes, Depends(body_reader(MAX_LOGO_BYTES))], store: Stored, seen: SeenLogo = None
) -> Branding:
    """Set the logo: a PNG, JPEG or WebP file, or an SVG that only draws."""
    return _replace_logo(store, user.name, _logo_url(content), seen)


@router.delete("/logo")
def remove_logo(user: Admin, store: Stored, seen: SeenLogo = None) -> Branding:
    return _replace_logo(store, user.name, None, seen)
