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
    from mensetsu.data.files.tables import read_id
    from mensetsu.data.store.audit import COMMAND_LINE

    store = open_home()
    found = store.candidates.with_id(store.sittings.get(sitting).id, read_id(candidate, "ID"))
    if not yes:
        typer.confirm(f"Erase {found.name!r} for good?", abort=True, err=True)
    count = Erasure(store).candidate(COMMAND_LINE, found.key)
    emit({"id": found.id, "interviews": count}) if as_json else show(f"Erased {found.id}. Interviews: {count}.")


def purge(dry_run: DryRun = False, as_json: Json = False) -> None:
    """Erase everyone whose retention period is over, unless they are on hold. A running server does this hourly."""
    from collections import Counter

    from mensetsu.admin.sittings.erasure import Erasure
    from mensetsu.data.store.audit import COMMAND_LINE

    erasure = Erasure(open_home())
    counts = Counter(due.sitting_id for due in (erasure.overdue() if dry_run else erasure.purge(COMMAND_LINE)))
    for sitting, count in counts.items():
        said = f"{sitting}: {count:,} {'would be erased' if dry_run else 'erased'}."
        emit({"sitting": sitting, "due" if dry_run else "erased": count}) if as_json else show(said)
    if not (counts or as_json):
        show("No one is past their retention period.")
