"""Checks what an up-to-date database holds: its recordings, its admins, its clock and the copies left beside it."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from datetime import timedelta
from itertools import islice
from pathlib import Path

from sqlalchemy import URL, Connection, NullPool
from sqlalchemy.exc import SQLAlchemyError

from mensetsu.data.clock import now
from mensetsu.data.errors import InputError, UnavailableError
from mensetsu.data.store.accounts import Role, accounts_by_id
from mensetsu.data.store.address import database_address, engine_at, is_sqlite, reason
from mensetsu.data.store.backup.create import referenced_keys
from mensetsu.data.store.database import is_up_to_date
from mensetsu.data.store.erasure.copies import copies_of
from mensetsu.data.store.erasure.rows import Eraser
from mensetsu.data.store.recordings import Folder, open_bucket
from mensetsu.data.store.trusted_clock import TOLERANCE_S, last_reading
from mensetsu.doctor.finding import Finding
from mensetsu.settings import Settings

SAMPLE = 100
"""How many files of recordings are looked for."""


def _recordings(connection: Connection, settings: Settings) -> Iterator[Finding]:
    recordings = open_bucket(bucket) if (bucket := settings.bucket()) else Folder(settings.home / "recordings")
    keys = list(islice(referenced_keys(connection), SAMPLE))
    if lost := [key for key in keys if not recordings.has(key)]:
        detail = f"{len(lost)} of {len(keys)} files of stored answers are missing, such as {lost[0]}"
        mend = "Check MENSETSU_HOME and MENSETSU_RECORDINGS_URL, and that the disk is mounted. Or restore a backup."
        yield Finding("answers", "problem", detail, mend)


def _admins(connection: Connection) -> Iterator[Finding]:
    if not any(each.role is Role.ADMIN and not each.disabled for each in accounts_by_id(connection).values()):
        yield Finding("admin", "note", "no admin can sign in", "Run `mensetsu user add NAME --role admin`.")


def _clock(connection: Connection) -> Iterator[Finding]:
    if not (reading := last_reading(connection)):
        return
    if (behind := reading.trusted - now()).total_seconds() > TOLERANCE_S:
        detail = f"it is {behind / timedelta(hours=1):,.1f} hours behind where it was"
        yield Finding(
            "clock", "problem", detail, "Set it right. If it is right, this ends after three days of running."
        )
    elif reading.gap_s > 0:
        detail = f"it has jumped {reading.gap_s / 3600:,.1f} hours ahead, or the server was off for that long"
        yield Finding("clock", "note", detail, "Check it. The purge counts that time after three days of running.")


def _copies(connection: Connection, settings: Settings, url: URL) -> Iterator[Finding]:
    for copy in copies_of(connection, settings.home, url, bool(settings.recordings_url)):
        place = settings.home / copy.name
        try:
            with copy.connect() as earlier:
                if earlier:
                    Eraser(earlier).repeat(earlier, ())
        except SQLAlchemyError as error:
            yield Finding("old data", "problem", f"erasure cannot reach {place}: {reason(url, error)}", "Delete it.")
        else:
            yield Finding("old data", "note", f"a restore or a move left {place}", "Delete it once it is not needed.")


def stored(settings: Settings) -> Iterator[Finding]:
    """Check the database's contents. The other checks report a database or a bucket that cannot be used."""
    with suppress(InputError, UnavailableError, SQLAlchemyError):
        url = database_address(settings.home, settings.database_url)
        if is_sqlite(url) and not Path(str(url.database)).is_file():
            return
        with engine_at(url, poolclass=NullPool).connect() as connection:
            if is_up_to_date(connection):
                yield from _admins(connection)
                yield from _clock(connection)
                yield from _copies(connection, settings, url)
                yield from _recordings(connection, settings)
