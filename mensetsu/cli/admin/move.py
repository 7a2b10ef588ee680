"""The `mensetsu move` command, which moves an installation to PostgreSQL and S3."""

from __future__ import annotations

from mensetsu.cli.admin.home import warn_of_missing_recordings
from mensetsu.cli.common import Json, emit, show


def move(as_json: Json = False) -> None:
    """Copy the data from SQLite to the PostgreSQL database and S3 bucket in the settings. Stop the server first."""
    from tqdm import tqdm

    from mensetsu.data.store.backup import move as moving
    from mensetsu.settings import Settings

    settings = Settings()
    moved = moving.move(
        settings.home,
        settings.database_url,
        settings.bucket(),
        lambda copied, count: tqdm(copied, "Recordings", count, unit="file", disable=None),
    )
    warn_of_missing_recordings(moved.missing)
    if as_json:
        emit(moved.model_dump(mode="json"))
    elif moved.already:
        show(f"{settings.home} has been moved to {moved.database} already. Nothing was changed.")
    else:
        show(f"Copied and verified {moved.rows} rows, to {moved.database}.")
        if settings.recordings_url:
            show(f"Copied and verified {moved.recordings} files of recordings, to {settings.recordings_url}.")
        else:
            show("The recordings stay in the home, since MENSETSU_RECORDINGS_URL is not set.")
        left = "mensetsu.db and recordings/" if settings.recordings_url else "mensetsu.db"
        show(f"Serve with these settings from now on. You may delete the old {left} in {settings.home}.")
        show("Until you do, anyone who is erased is erased there too, if it is done with this home.")
