"""The `mensetsu backup` and `mensetsu restore` commands."""

from __future__ import annotations

from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from mensetsu.cli.admin.home import open_home, warn_of_missing_recordings
from mensetsu.cli.common import Json, emit, show, tell

if TYPE_CHECKING:
    from mensetsu.data.store.backup.archive import Manifest
    from mensetsu.data.store.backup.restore import Restored

File = Annotated[Path, typer.Argument(metavar="FILE", help="The backup: a tar file.")]


def _report(done: str, file: Path, manifest: Manifest, as_json: bool, **more: object) -> None:
    warn_of_missing_recordings(manifest.missing)
    if as_json:
        emit({"file": str(file), **manifest.model_dump(mode="json", exclude={"dropped", "contents"}), **more})
    else:
        counts = f"{manifest.rows} rows, {manifest.recordings} files of recordings and {manifest.files} other files"
        show(f"{done} {file}: {counts}, as of {manifest.created_at:%Y-%m-%d %H:%M} UTC.")


def backup(file: File, as_json: Json = False) -> None:
    """Back up the database, the recordings and your own topics, translations, word lists and models.

    It is safe to run while the server is running, and it works on a home that is full or read-only.
    """
    from mensetsu.data.store import Store
    from mensetsu.data.store.backup.create import back_up
    from mensetsu.data.store.backup.read_only import ReadOnlyStore
    from mensetsu.data.store.database import CannotOpenError
    from mensetsu.settings import Settings

    settings = Settings()
    try:
        store: Store | ReadOnlyStore = open_home()
    except (CannotOpenError, OSError):
        store = ReadOnlyStore(settings.home, settings.database_url, settings.bucket(), file.parent)
    _report("Wrote", file, back_up(store, settings.home, file), as_json)


def _explain(restored: Restored, home: Path, as_json: bool) -> None:
    """Say which erasures and revocations were applied again, which could not be known, and what counts again."""
    from mensetsu.data.store.backup.reapply import KINDS

    if restored.reapplied and not as_json:
        show("Applied again, from after the backup:")
        for kind, count in restored.reapplied.items():
            show(f"{count:8,} {KINDS[kind]}")
    if restored.counting_again:
        tell(
            f"These interviews were set aside after the backup, and count again: {', '.join(restored.counting_again)}. "
            "Their reports are not released. Reset them or cancel the retakes again, or release the results."
        )
    advice = "Erase and revoke again whatever was erased or revoked after the backup."
    for name in restored.unread:
        tell(f"Warning: the earlier database in {home / name} is damaged, and could not be read in full. {advice}")
    if not (restored.knows_later or restored.unread):
        tell(f"This home has no record of what happened after the backup. {advice}")


def _finish_restore() -> None:
    """Clear the erased rows from the database's files, and warn if the revocations have left no admin."""
    from mensetsu.admin.sittings.erasure import Erasure
    from mensetsu.data.store.accounts import Role

    with closing(open_home()) as store:
        Erasure(store).clean()
        if not any(each.role is Role.ADMIN and not each.disabled for each in store.accounts.everyone()):
            tell("No admin can sign in. Add one with: mensetsu user add NAME --role admin")


def restore(
    file: File,
    replace: Annotated[bool, typer.Option("--replace", help="Move the home's data aside, if it has any.")] = False,
    check: Annotated[bool, typer.Option("--check", help="Only verify the file's checksums.")] = False,
    as_json: Json = False,
) -> None:
    """Verify a backup and restore it. Existing data is never deleted. Stop the server first.

    Whatever the home knows to have been erased or revoked since the backup stays so.
    """
    from mensetsu.data.store.backup import archive
    from mensetsu.data.store.backup import restore as restoring
    from mensetsu.settings import Settings

    if check:
        _report("Verified", file, archive.verify(file), as_json)
        return
    settings = Settings()
    restored = restoring.restore(file, settings.home, settings.database_url, replace, settings.bucket())
    more = {name: getattr(restored, name) for name in ("moved_aside", "reapplied", "counting_again")}
    _report("Restored", file, restored.manifest, as_json, **more)
    _explain(restored, settings.home, as_json)
    if restored.reapplied:
        _finish_restore()
    if aside := restored.moved_aside:
        tables = ", and on PostgreSQL in the schema of that name" if settings.database_url else ""
        tell(f"The earlier data is in {settings.home / aside}{tables}.")
