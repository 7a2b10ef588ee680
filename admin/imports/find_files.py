"""Importing the files that a command names: transcripts, and recordings with whatever says who speaks in them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path

from mensetsu.admin.imports.accept import import_recording, import_transcripts
from mensetsu.admin.imports.speaker_marks import check_marked, read_speakers
from mensetsu.admin.imports.state import Channel, Held, Imports
from mensetsu.data.corpora.sources import read_source
from mensetsu.data.errors import InputError
from mensetsu.data.store import Store
from mensetsu.data.store.audit import COMMAND_LINE
from mensetsu.data.terms import Sitting
from mensetsu.speech.two_speakers import MAX_INTERVIEW_BYTES

SOUND = (".wav", ".mp3", ".ogg", ".opus", ".webm", ".m4a", ".mp4", ".flac", ".aac")
MARKS = (".eaf", ".csv", ".tsv", ".xlsx")


def import_files(
    store: Store, sitting: Sitting, paths: Sequence[Path], channel: Channel | None, candidate: str, interviewer: str
) -> Iterator[Held]:
    """The transcripts go in together, and then the recordings one by one, once all their speakers have been read."""
    recordings = [path for path in paths if path.suffix.lower() in SOUND]
    beside = {path: mark for path in recordings for suffix in MARKS if (mark := path.with_suffix(suffix)).is_file()}
    marks = {
        path: read_speakers(read_source(mark).content, str(mark), candidate, interviewer)
        for path, mark in beside.items()
    }
    for segments in marks.values():
        check_marked(segments, None)
    if transcripts := [path for path in paths if path not in (*recordings, *beside.values())]:
        yield from import_transcripts(store, COMMAND_LINE, sitting, transcripts)
    for path in recordings:
        try:
            with path.open("rb") as file:
                content = file.read(MAX_INTERVIEW_BYTES + 1)
            held = import_recording(store, COMMAND_LINE, sitting, content, path.stem, None, channel)
        except (OSError, InputError) as error:
            raise InputError(f"{path}: {getattr(error, 'strerror', error)}") from None
        if path in marks:
            Imports(store).mark(COMMAND_LINE, held.session_id, marks[path])
        yield held
