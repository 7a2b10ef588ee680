"""The `mensetsu erase` and `mensetsu purge` commands, which delete candidates' data."""

from __future__ import annotations

from typing import Annotated

import typer

from mensetsu.cli.admin.home import DryRun, SittingId, open_home
from mensetsu.cli.common import Json, emit, show


def erase(
    sitting: SittingId,
    candidate: Annotated[str, typer.Argument(metavar="ID", help="The candidate's id on the roster.")],
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
    as_json: Json = False,
) -> None:
    """Permanently erase one candidate: their name, interviews, audio and results."""
    from mensetsu.admin.sittings.erasure import Erasure
    from mensetsu.data.errors import NotFoundError
    from mensetsu.data.files.tables import read_id
    from mensetsu.data.store.audit import COMMAND_LINE

    store = open_home()
    erasure, roster_id = Erasure(store), read_id(candidate, "ID")
    try:
        found = store.candidates.with_id(store.sittings.get(sitting).id, roster_id)
    except NotFoundError:
        if not erasure.left_in_copies(sitting, roster_id):
            raise
        found = None
    if not yes:
        typer.confirm(f"Erase {found.name if found else roster_id!r} for good?", abort=True, err=True)
    if found:
        count = erasure.candidate(COMMAND_LINE, found.key)
        said = f"Erased {roster_id}. Interviews: {count}."
    else:
        erasure.from_copies(COMMAND_LINE, sitting, roster_id)
        count, said = 0, f"Erased {roster_id}, who was only in the data that a restore or a move left behind."
    emit({"id": roster_id, "interviews": count}) if as_json else show(said)


def purge(dry_run: DryRun = False, as_json: Json = False) -> None:
    """Erase everyone whose retention period is over, unless they are on hold. A running server does this hourly.

    The server waits out a jump of the clock. This command goes by the clock as it stands.
    """
    from collections import Counter

    from mensetsu.admin.sittings.retention import Retention
    from mensetsu.data.store.audit import COMMAND_LINE

    retention = Retention(open_home())
    counts = Counter(due.sitting_id for due in (retention.overdue() if dry_run else retention.purge(COMMAND_LINE)))
    for sitting, count in counts.items():
        said = f"{sitting}: {count:,} {'would be erased' if dry_run else 'erased'}."
        emit({"sitting": sitting, "due" if dry_run else "erased": count}) if as_json else show(said)
    if not (counts or as_json):
        show("No one is past their retention period.")
