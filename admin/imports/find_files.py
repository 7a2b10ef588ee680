"""Importing from the command line: sorts paths into transcripts and recordings, and finds speaker files beside them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path

from mensetsu.admin.imports.accept import import_recording, import_transcripts
from mensetsu.admin.imports.speaker_marks import check_marked, read_speakers
from mensetsu.admin.imports.state import Channel, ImportedInterview, Imports
from mensetsu.data.corpora.sources import read_source
from mensetsu.data.errors import InputError
from mensetsu.data.store import Store
from mensetsu.data.store.audit import COMMAND_LINE
from mensetsu.data.terms import Sitting
from mensetsu.speech.two_speakers import MAX_INTERVIEW_BYTES

AUDIO_SUFFIXES = (".wav", ".mp3", ".ogg", ".opus", ".webm", ".m4a", ".mp4", ".flac", ".aac")
SPEAKER_FILE_SUFFIXES = (".eaf", ".csv", ".tsv", ".xlsx")
"""The suffixes of a file that lies beside a recording, with the same stem, and says who speaks when."""


def import_files(
    store: Store, sitting: Sitting, paths: Sequence[Path], channel: Channel | None, candidate: str, interviewer: str
) -> Iterator[ImportedInterview]:
    """Import transcript and audio files into a sitting, and yield each interview once it is stored.

    All speaker files are checked first. The transcripts are then imported together, and the recordings one by one. A
    recording's stem is its candidate's id. `candidate` and `interviewer` are the speakers' names in the speaker files.
    """
    recordings = [path for path in paths if path.suffix.lower() in AUDIO_SUFFIXES]
    beside = {
        path: mark
        for path in recordings
        for suffix in SPEAKER_FILE_SUFFIXES
        if (mark := path.with_suffix(suffix)).is_file()
    }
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
            imported = import_recording(store, COMMAND_LINE, sitting, content, path.stem, None, channel)
        except (OSError, InputError) as error:
            raise InputError(f"{path}: {getattr(error, 'strerror', error)}") from None
        if path in marks:
            Imports(store).mark(COMMAND_LINE, imported.session_id, marks[path])
        yield imported
