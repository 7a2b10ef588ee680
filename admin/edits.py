"""The guard that keeps a save from an outdated page from undoing a colleague's change.

A form sends only the fields that its user changed, and in `seen` the values that its decision rested on. The rule that
saves them calls `require_unchanged` inside its write transaction. On a page, `edited` in `api.js` builds such a body.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import ConfigDict, Field, JsonValue
from pydantic_core import to_jsonable_python

from mensetsu.data.errors import InputError
from mensetsu.data.records import Record
from mensetsu.data.refusals import RefusedError

Seen = Annotated[
    dict[str, JsonValue],
    Field(description="Fields with their values as you last read them. If one has changed since, the answer is 409."),
]
"""The type of the optional `seen` field in the body of a request that changes something."""


class Confirmation(Record):
    """The optional body of a request that has no fields of its own, and acts on what the caller has read."""

    model_config = ConfigDict(extra="forbid")

    seen: Seen = {}


def require_unchanged(
    seen: Mapping[str, JsonValue], stored: Mapping[str, Any], wanted: Mapping[str, Any] | None = None
) -> None:
    """Raise RefusedError if a field's `stored` value is not the one that the caller has `seen`.

    A field that already has the `wanted` value is no conflict, so two people may make the same change.
    """
    if unknown := [name for name in seen if name not in stored]:
        raise InputError(f"seen: there is no field {unknown[0]!r}")
    current, new = to_jsonable_python({name: stored[name] for name in seen}), to_jsonable_python(wanted or {})
    if changed := [name for name in seen if current[name] not in (seen[name], new.get(name, seen[name]))]:
        message = f"{', '.join(changed)}: someone has changed this since you read it, so nothing was saved"
        raise RefusedError("changed_meanwhile", message)
