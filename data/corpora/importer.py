"""Reads corpus files in any mix of formats as one stream of interviews."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from pathlib import Path, PurePath

from mensetsu.data.corpora import ijas, jlcd, nict, sheet
from mensetsu.data.corpora.dialogue import numbered_lines
from mensetsu.data.corpora.formats import Format
from mensetsu.data.corpora.sources import Source, sources
from mensetsu.data.errors import InputError
from mensetsu.data.files.decoding import decode
from mensetsu.data.interviews import LabelledInterview

TRANSCRIPTS = {Format.NICT: nict, Format.JLCD: jlcd, Format.IJAS: ijas}
TRANSCRIPT_SUFFIXES = (".txt", ".xml")
TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls")


def read_corpora(
    paths: Iterable[Path], form: Format | None = None, language: str | None = None, exclude: Collection[Path] = ()
) -> Iterator[LabelledInterview]:
    """Yield the interviews in the given files, folders and archives. Raise InputError if an id occurs twice.

    Without `form`, each file's format is detected. `exclude` lists resolved paths to skip inside a folder.
    """
    suffixes = _suffixes_for(form)
    origins: dict[str, str] = {}
    copies = []
    for path in paths:
        empty = True
        for source in sources(path, suffixes, exclude):
            empty = False
            kind, interviews = _read(source, form, language)
            for interview in interviews:
                if interview.id in origins:
                    raise InputError(f"{source.name}: the id {interview.id} is already in {origins[interview.id]}")
                origins[interview.id] = source.name
                if kind is Format.NICT and interview.id.startswith(nict.COPY_PREFIX):
                    copies.append(interview)
                else:
                    yield interview
        if empty:
            raise InputError(f"{path}: it holds no file that ends in {', '.join(suffixes)}")
    # Keep a NICT copy only if its original is absent, or one speaker could be in both the training and test sets.
    yield from (copy for copy in copies if copy.id.removeprefix(nict.COPY_PREFIX) not in origins)


def _suffixes_for(form: Format | None) -> tuple[str, ...]:
    if form is None:
        return TRANSCRIPT_SUFFIXES + TABLE_SUFFIXES
    return TABLE_SUFFIXES if form is Format.SHEET else TRANSCRIPT_SUFFIXES


def _read(source: Source, form: Format | None, language: str | None) -> tuple[Format, Iterator[LabelledInterview]]:
    name, content = source
    if form is Format.SHEET or (form is None and PurePath(name).suffix.lower() in TABLE_SUFFIXES):
        return Format.SHEET, sheet.read(content, name, language)
    text = decode(content, name)
    form = form or _format_of(text, name)
    interviews = TRANSCRIPTS[form].read(text, name)
    return form, (each.model_copy(update={"language": language or each.language}) for each in interviews)


def _format_of(text: str, name: str) -> Format:
    """Detect a transcript's format from the first line that one of the readers recognises."""
    for _, line in numbered_lines(text):
        for form, reader in TRANSCRIPTS.items():
            if reader.LINE_START.match(line):
                return form
    raise InputError(f"{name}: cannot tell its format: give --format, one of {', '.join(Format)}")
