"""Sorts the files and folders named on the command line into recordings, their transcripts, and all the rest."""

from __future__ import annotations

import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from mensetsu.admin.imports.accept import INTERVIEW_FILE_SUFFIXES
from mensetsu.data.corpora import nict
from mensetsu.data.corpora.formats import Format
from mensetsu.data.corpora.importer import SUFFIXES, format_of
from mensetsu.data.corpora.sources import TAR_SUFFIXES, files_in, is_incidental, read_source
from mensetsu.data.corpora.timed.reader import stem_of
from mensetsu.data.errors import InputError
from mensetsu.speech.containers import SUFFIXES as RECORDING_SUFFIXES

TRANSCRIPT_SUFFIXES = (*SUFFIXES[None], *INTERVIEW_FILE_SUFFIXES, *TAR_SUFFIXES, ".zip")
DOCUMENT_SUFFIXES = (".pdf", ".doc", ".docx", ".odt", ".rtf", ".htm", ".html", ".md", ".jpg", ".jpeg", ".png")
"""The endings of files that are no recording, though they may have a transcript's name. Any other file may be one."""
SPEAKER_FILE_SUFFIXES = SUFFIXES[Format.TIMED]
"""The endings of a file that says who speaks when in the recording of the same name, the most trusted first."""


class Found(NamedTuple):
    """A file to import."""

    path: Path
    recording: bool
    speaker_files: Sequence[Path] = ()
    """The files beside a recording that may say who speaks when, the most trusted first."""


class PassedOver(NamedTuple):
    """A file that holds no further interview, and why."""

    path: Path
    reason: str = "a hidden file, a backup or a README"


def _is_recording(path: Path) -> bool:
    """Return whether a file may be a recording. One with an unknown suffix may, unless it reads as a transcript."""
    if path.name.lower().endswith((*TRANSCRIPT_SUFFIXES, *DOCUMENT_SUFFIXES)):
        return False
    with suppress(InputError):
        return path.suffix.lower() in RECORDING_SUFFIXES or format_of(read_source(path)) is None
    return True


def _key(path: Path, stem: str) -> tuple[Path, str]:
    return path.parent.resolve(), unicodedata.normalize("NFKC", stem).casefold()


def _speaker_files(recordings: Sequence[Path]) -> dict[Path, list[Path]]:
    """Return the files that lie beside each recording, under its name, and may say who speaks when."""
    by_name: dict[tuple[Path, str], list[Path]] = defaultdict(list)
    for folder in {path.parent for path in recordings}:
        for path in sorted(folder.glob("*")):
            if path.suffix.lower() in SPEAKER_FILE_SUFFIXES and path.is_file():
                for stem in {path.stem, stem_of(path.name)}:
                    by_name[_key(path, stem)].append(path)
    for own in by_name.values():
        own.sort(key=lambda each: SPEAKER_FILE_SUFFIXES.index(each.suffix.lower()))
    return {path: by_name[_key(path, path.stem)] for path in recordings}


def find_files(paths: Sequence[Path]) -> Iterator[Found | PassedOver]:
    """Account for every file at or under `paths`, as one to import, a recording's speaker file, or passed over."""
    files: dict[Path, Path] = {}
    for path in paths:
        if path.is_dir() and not files_in(path):
            raise InputError(f"{path}: the folder is empty")
        for file in files_in(path) if path.is_dir() else [path]:
            if file != path and is_incidental(file.relative_to(path)):
                yield PassedOver(file)
            else:
                files.setdefault(file.absolute(), file)
    beside = _speaker_files([path for path in files.values() if _is_recording(path)])
    used = {each.resolve() for own in beside.values() for each in own}
    names = {path.name for path in files.values()}
    for path in files.values():
        if path in beside:
            yield Found(path, True, beside[path])
        elif path.name.startswith(f"{nict.COPY_PREFIX}file") and path.name.removeprefix(nict.COPY_PREFIX) in names:
            yield PassedOver(path, "an error-tagged copy of another NICT transcript")
        elif path.resolve() not in used:
            yield Found(path, False)
