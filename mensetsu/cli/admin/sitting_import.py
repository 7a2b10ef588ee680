"""The `mensetsu sitting import` command, for interviews that people conducted."""

from __future__ import annotations

from functools import cache
from pathlib import Path
from typing import Annotated, Literal

import typer

from mensetsu.cli.admin.home import SittingId, open_home
from mensetsu.cli.common import Json, emit, show, tell
from mensetsu.cli.speaker_names import Candidate, Interviewer, with_options

Files = Annotated[list[Path], typer.Argument(help="Recordings and transcripts, or folders of them.")]
Side = Annotated[
    Literal["left", "right"] | None,
    typer.Option("--candidate-channel", help="The channel that holds only the candidate. A first track is left."),
]
RESULT_FIELDS = ("id", "session_id", "stage", "level", "source")
WAITING = {
    "unrated": "imported, for the server to rate",
    "marking": "imported, and waits in the review queue for someone to mark its speakers",
}


def import_(
    sitting: SittingId,
    files: Files,
    channel: Side = None,
    candidate: Candidate = "",
    interviewer: Interviewer = "",
    queue: Annotated[bool, typer.Option("--queue", help="Leave transcription and rating to the server.")] = False,
    as_json: Json = False,
) -> None:
    """Import interviews that people conducted.

    Name each recording or timed transcript for its candidate's id. A WebVTT, SRT, CHAT, ELAN or TextGrid file, or a
    table of times, says who speaks when in the recording of the same name. The status is 2 if anything is not imported.
    """
    from mensetsu.admin.imports.batch import Batch, Done, NotImported, PassedOver
    from mensetsu.admin.imports.state import Imports
    from mensetsu.admin.review.listings import Listings
    from mensetsu.data.corpora.timed.speakers import Names
    from mensetsu.data.store.jobs import IMPORT
    from mensetsu.settings import Settings
    from mensetsu.wiring import build_interviewer, build_splitter

    store = open_home()
    into = store.sittings.get(sitting)
    step = cache(lambda: build_interviewer(Settings(), [into.language]).steps[IMPORT])

    def finish(session_id: str) -> None:
        while not queue and step()(session_id):
            pass
        result, intake = Listings(store).of_session(into, None, session_id), Imports(store).intake(session_id)
        line = result.model_dump(mode="json", include=set(RESULT_FIELDS))
        line["problem"] = intake and intake.problem
        said = (line["level"], WAITING.get(line["stage"], line["stage"]), line["problem"])
        emit(line) if as_json else show(f"{result.id}: {', '.join(filter(None, said))}")

    refused = 0
    for outcome in Batch(store, into, build_splitter().split, channel, Names(candidate, interviewer)).run(files):
        match outcome:
            case Done(session_id):
                finish(session_id)
            case PassedOver(path, reason):
                tell(f"Passed over {path}: {reason}.")
            case NotImported(error, candidate_id, problem):
                refused += 1
                tell(f"Not imported: {with_options(error)}")
                if as_json and problem:
                    emit(dict.fromkeys(RESULT_FIELDS) | {"id": candidate_id, "problem": problem})
    if refused:
        raise typer.Exit(2)
