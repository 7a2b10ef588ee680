"""The `mensetsu erase` and `mensetsu purge` commands, which delete candidates' data."""

from __future__ import annotations

import json
from collections.abc import Iterator
from importlib.resources import files
from typing import TYPE_CHECKING, Annotated

import typer

from mensetsu.cli.admin.home import DryRun, SittingId, open_home
from mensetsu.cli.common import Json, emit, show

if TYPE_CHECKING:
    from mensetsu.data.store.audit import Entry


def _receipt(entry: Entry) -> Iterator[str]:
    """Yield the lines of an erasure's receipt, in the words of the staff's page."""
    words = json.loads(files("mensetsu.admin").joinpath("web/text/en/sittings.json").read_bytes())["receipt"]
    yield from (f"\n{words['title']}", f"Sitting: {entry.sitting_id}")
    yield from (f"{words['at']}: {entry.at:%Y-%m-%d %H:%M %Z}", f"{words['by']}: {entry.actor}")
    yield f"{words['reference']}: {entry.subject}"
    yield from (f"{words[part]}: {words[f'{part}_body']}" for part in ("erased", "remains"))


def erase(
    sitting: SittingId,
    candidate: Annotated[str, typer.Argument(metavar="ID", help="The candidate's id on the roster.")],
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
    as_json: Json = False,
) -> None:
    """Permanently erase one candidate: their name, interviews, audio and results. Print a receipt."""
    from mensetsu.admin.sittings.erasure import Erasure
    from mensetsu.data.errors import NotFoundError
    from mensetsu.data.files.tables import read_id
    from mensetsu.data.store.audit import COMMAND_LINE
    from mensetsu.data.store.erasure.rows import ERASE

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
        key, count = found.key, erasure.candidate(COMMAND_LINE, found.key)
        said = f"Erased {roster_id}. Interviews: {count}."
    else:
        key = erasure.from_copies(COMMAND_LINE, sitting, roster_id)
        count, said = 0, f"Erased {roster_id}, who was only in the data that a restore or a move left behind."
    (entry,) = store.audit.page(1, subject=key, action=ERASE)
    if as_json:
        receipt = {"reference": key, "sitting": entry.sitting_id, "at": entry.at.isoformat(), "by": entry.actor}
        emit({"id": roster_id, "interviews": count, "receipt": receipt})
    else:
        show("\n".join([said, *_receipt(entry)]))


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
