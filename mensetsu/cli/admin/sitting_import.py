"""The `mensetsu sitting import` command, for interviews that people conducted."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated, Literal

import typer

from mensetsu.cli.admin.home import SittingId, open_home
from mensetsu.cli.common import Json, emit, show


def import_(
    sitting: SittingId,
    files: Annotated[list[Path], typer.Argument(help="Transcripts, or recordings named for their candidates' ids.")],
    channel: Annotated[Literal["left", "right"] | None, typer.Option("--candidate-channel")] = None,
    candidate: Annotated[str, typer.Option(help="The candidate's tier or speaker name.")] = "candidate",
    interviewer: Annotated[str, typer.Option(help="The interviewer's tier or speaker name.")] = "interviewer",
    queue: Annotated[bool, typer.Option("--queue", help="Leave transcription and rating to the server.")] = False,
    as_json: Json = False,
) -> None:
    """Import interviews that people conducted.

    An .eaf, .csv or .xlsx file with the same name as a recording says who speaks when.
    """
    from mensetsu.admin.imports.find_files import import_files
    from mensetsu.admin.imports.state import Imports
    from mensetsu.admin.review.listings import Listings
    from mensetsu.data.store.jobs import IMPORT
    from mensetsu.settings import Settings
    from mensetsu.wiring import build_interviewer

    store = open_home()
    into = store.sittings.get(sitting)
    step = None if queue else build_interviewer(Settings(), [into.language]).steps[IMPORT]
    for imported in import_files(store, into, files, channel, candidate, interviewer):
        while step and step(imported.session_id):
            pass
        result, intake = (
            Listings(store).of_session(into, None, imported.session_id),
            Imports(store).intake(imported.session_id),
        )
        line = result.model_dump(mode="json", include={"id", "session_id", "stage", "level", "source"})
        line["problem"] = intake and intake.problem
        said = (line[name] for name in ("level", "stage", "problem"))
        emit(line) if as_json else show(f"{result.id}: {', '.join(filter(None, said))}")
