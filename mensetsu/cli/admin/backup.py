"""The `mensetsu backup` and `mensetsu restore` commands."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from mensetsu.cli.admin.home import open_home, warn_of_missing_recordings
from mensetsu.cli.common import Json, emit, show, tell

if TYPE_CHECKING:
    from mensetsu.data.store.backup.archive import Manifest

File = Annotated[Path, typer.Argument(metavar="FILE", help="The backup: a tar file.")]


def _report(done: str, file: Path, manifest: Manifest, as_json: bool, **more: str | None) -> None:
    warn_of_missing_recordings(manifest.missing)
    if as_json:
        emit({"file": str(file), **manifest.model_dump(mode="json", exclude={"dropped", "contents"}), **more})
    else:
        counts = f"{manifest.rows} rows, {manifest.recordings} files of recordings and {manifest.files} other files"
        show(f"{done} {file}: {counts}, as of {manifest.created_at:%Y-%m-%d %H:%M} UTC.")


def backup(file: File, as_json: Json = False) -> None:
    """Back up the database, the recordings and your own topics, translations, word lists and models.

    It is safe to run while the server is running.
    """
    from mensetsu.data.store.backup.create import back_up
    from mensetsu.settings import Settings

    _report("Wrote", file, back_up(open_home(), Settings().home, file), as_json)


def restore(
    file: File,
    replace: Annotated[bool, typer.Option("--replace", help="Move the home's data aside, if it has any.")] = False,
    check: Annotated[bool, typer.Option("--check", help="Only verify the file's checksums.")] = False,
    as_json: Json = False,
) -> None:
    """Verify a backup and restore it. Existing data is never deleted. Stop the server first."""
    from mensetsu.data.store.backup import archive
    from mensetsu.data.store.backup import restore as restoring
    from mensetsu.settings import Settings

    if check:
        _report("Verified", file, archive.verify(file), as_json)
        return
    settings = Settings()
    manifest, aside = restoring.restore(file, settings.home, settings.database_url, replace, settings.bucket())
    _report("Restored", file, manifest, as_json, moved_aside=aside)
    if aside:
        tables = ", and on PostgreSQL in the schema of that name" if settings.database_url else ""
        tell(f"The earlier data is in {settings.home / aside}{tables}.")
