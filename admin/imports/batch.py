"""Importing from the command line: takes each file on its own, and reports what became of it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path, PurePath
from typing import NamedTuple

from mensetsu.admin.imports.accept import import_recording, import_transcripts, name_on_roster
from mensetsu.admin.imports.find_files import Found, PassedOver, find_files
from mensetsu.admin.imports.records import Channel, Problem, Segment
from mensetsu.admin.imports.speaker_marks import read_speakers
from mensetsu.admin.imports.splitting import SplitRecording, split_import
from mensetsu.admin.imports.state import Imports
from mensetsu.data.corpora.sources import is_incidental, read_source
from mensetsu.data.corpora.timed.speakers import Names
from mensetsu.data.errors import InputError
from mensetsu.data.store import Store
from mensetsu.data.store.audit import COMMAND_LINE
from mensetsu.data.terms import Sitting
from mensetsu.speech.two_speakers import MAX_INTERVIEW_BYTES, MAX_INTERVIEW_S

FAILURES = {
    "unreadable": "it is damaged, or is neither a recording nor a transcript",
    "audio_empty": "it holds no sound",
    "audio_cut_off": "the recording is cut off before its end",
    "audio_channels": "the recording has too many channels: save it as mono or stereo",
    "too_long": f"the recording is over the limit of {MAX_INTERVIEW_S // 60} minutes",
    "no_speech": "no speech was found in it",
}
"""What the command says of a failed recording, by its cause or else its problem."""


class Done(NamedTuple):
    """An interview that has been stored. If it is a recording, its speech has been found."""

    session_id: str


class NotImported(NamedTuple):
    """A file that was not imported. The last two fields are set for a recording that failed once it was stored."""

    error: InputError
    candidate_id: str | None = None
    problem: Problem | None = None


Outcome = Done | NotImported | PassedOver


class Batch:
    """One run of the import command. `channel` holds the candidate in recordings that have no speaker file."""

    def __init__(
        self, store: Store, sitting: Sitting, split: SplitRecording, channel: Channel | None, names: Names
    ) -> None:
        self._store, self._sitting, self._split, self._channel, self._names = store, sitting, split, channel, names

    def run(self, paths: Sequence[Path]) -> Iterator[Outcome]:
        """Import the files at or under `paths`, going on after any that is refused."""
        for found in list(find_files(paths)):
            if isinstance(found, PassedOver):
                yield found
                continue
            try:
                yield from self._recording(found) if found.recording else self._transcripts(found.path)
            except InputError as error:
                if not str(error).startswith(str(found.path)):
                    error.args = (f"{found.path}: {error}",)
                yield NotImported(error)

    def _transcripts(self, path: Path) -> Iterator[Outcome]:
        interviews, unread = import_transcripts(self._store, COMMAND_LINE, self._sitting, path, self._names)
        yield from (Done(each.session_id) for each in interviews)
        for inner in unread:
            if is_incidental(PurePath(inner)):
                yield PassedOver(path / inner)
            else:
                yield NotImported(InputError(f"{path / inner}: only transcripts are read in an archive: unpack it"))

    def _speakers(self, found: Found) -> tuple[Path | None, list[Segment]]:
        """Return the first file beside a recording that says who speaks when, and its segments.

        Subtitles that name no one and plain text are skipped. Any other fault refuses the recording, which can then be
        imported again once the file is mended.
        """
        names = self._names._replace(on_roster=name_on_roster(self._store, self._sitting.id, found.path.stem))
        for path in found.speaker_files:
            try:
                return path, read_speakers(read_source(path).content, str(path), names, found.path.name)
            except InputError as error:
                if error.code != "no_speakers" and (path.suffix.lower(), error.code) != (".txt", "no_column"):
                    raise
        return None, []

    def _recording(self, found: Found) -> Iterator[Outcome]:
        path, store = found.path, self._store
        try:
            with path.open("rb") as file:
                content = file.read(MAX_INTERVIEW_BYTES + 1)
        except OSError as error:
            raise InputError(f"{path}: {error.strerror}") from None
        marks, segments = self._speakers(found)
        channel = None if marks else self._channel
        imported = import_recording(store, COMMAND_LINE, self._sitting, content, path.stem, None, channel, segments)
        split_import(store, self._split, imported.session_id)
        intake = Imports(store).status(imported.session_id)
        if intake.step == "failed":
            failure = FAILURES.get(intake.cause or "") or FAILURES[str(intake.problem)]
            unused = "".join(f", so {each.name} was not used either" for each in found.speaker_files[:1])
            yield NotImported(InputError(f"{path}: {failure}{unused}"), imported.candidate_id, intake.problem)
            return
        yield Done(imported.session_id)
        reason = f"{marks.name} says who speaks when" if marks else f"it does not say who speaks when in {path.name}"
        yield from (PassedOver(each, reason) for each in found.speaker_files if each != marks)
        if intake.problem == "times_outside":
            yield NotImported(InputError(f"{marks}: its times run past the end of {path.name}, so it was not used"))
