"""Options and helpers that the administration commands share."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated, Any, TypeVar

import typer

from mensetsu.cli.common import tell

if TYPE_CHECKING:
    from mensetsu.data.records import Record
    from mensetsu.data.store import Store

R = TypeVar("R", bound="Record")
SittingId = Annotated[str, typer.Argument(metavar="SITTING", help="Its id, as `mensetsu sitting list` gives it.")]
DryRun = Annotated[bool, typer.Option("--dry-run", help="Say what would happen, and change nothing.")]


def checked(model: type[R], **fields: Any) -> R:
    """Build a record from a command's options. Raise InputError, naming the field, if one is invalid."""
    from pydantic import ValidationError

    from mensetsu.data.errors import InputError, describe

    try:
        return model.model_validate(fields)
    except ValidationError as error:
        raise InputError(describe(error)) from None


def open_home(create: bool = False) -> Store:
    """Open the installation's store. Raise InputError if it has no database yet, unless `create` is true.

    Otherwise a scheduled job that lacks MENSETSU_HOME would succeed every night on a new, empty database.
    """
    from mensetsu.admin.storage import open_store
    from mensetsu.data.errors import InputError
    from mensetsu.settings import Settings

    settings = Settings()
    if not (create or settings.database_url or (settings.home / "mensetsu.db").exists()):
        raise InputError(f"{settings.home} has no database: check MENSETSU_HOME")
    return open_store(settings)


def warn_of_missing_recordings(missing: tuple[str, ...]) -> None:
    if missing:
        tell(f"Warning: the home had already lost {len(missing)} files of recordings, such as {missing[0]!r}.")
