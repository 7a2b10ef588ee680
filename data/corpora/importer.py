"""Reads corpus files and transcripts in any mix of formats as one stream of interviews."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from pathlib import Path, PurePath
from typing import NamedTuple

from mensetsu.data.corpora import ijas, jlcd, nict, sheet
from mensetsu.data.corpora.dialogue import numbered_lines
from mensetsu.data.corpora.formats import Format
from mensetsu.data.corpora.sources import Source, sources
from mensetsu.data.corpora.timed import reader as timed
from mensetsu.data.corpora.timed.speakers import Names
from mensetsu.data.errors import InputError
from mensetsu.data.files.decoding import decode
from mensetsu.data.files.tables import TABLE_SUFFIXES, read_id
from mensetsu.data.interviews import LabelledInterview

CORPORA = {Format.NICT: nict, Format.JLCD: jlcd, Format.IJAS: ijas}
CORPUS_SUFFIXES = (".txt", ".xml")
SUFFIXES: dict[Format | None, tuple[str, ...]] = {
    None: (*timed.SUFFIXES, *TABLE_SUFFIXES, *CORPUS_SUFFIXES),
    Format.TIMED: (*timed.SUFFIXES, *TABLE_SUFFIXES, ".txt"),
    Format.SHEET: TABLE_SUFFIXES,
    **dict.fromkeys(CORPORA, CORPUS_SUFFIXES),
}
"""The files that are read in a folder or an archive, for each format and for any (None)."""


class Reading(NamedTuple):
    """How to read files. The last three fields apply to timed transcripts alone."""

    form: Format | None = None
    """The files' format, or None to detect that of each."""
    language: str | None = None
    names: Names = Names()
    roster: Mapping[str, str] = {}
    """Candidates' names by id, by which they may be recognised among the speakers."""
    interview_id: str | None = None
    """The id to use in place of the file's name."""


def read_corpora(
    paths: Iterable[Path],
    reading: Reading | None = None,
    exclude: Collection[Path] = (),
    pass_over: Callable[[str], object] = lambda _: None,
) -> Iterator[LabelledInterview]:
    """Yield the interviews in the given files, folders and archives. Raise InputError if an id occurs twice.

    `exclude` lists resolved paths to skip inside a folder. `pass_over` gets the name of every other file not read.
    """
    reading = reading or Reading()
    suffixes = SUFFIXES[reading.form]
    origins: dict[str, str] = {}
    copies = []
    for path in paths:
        empty = True
        for source in sources(path, suffixes, exclude, pass_over):
            empty = False
            kind, interviews = _read(source, reading)
            for interview in interviews:
                if interview.id in origins:
                    message = f"{source.name}: the id {interview.id} is already in {origins[interview.id]}"
                    raise InputError(message, "id_repeated", id=interview.id[:64])
                origins[interview.id] = source.name
                if kind is Format.NICT and interview.id.startswith(nict.COPY_PREFIX):
                    copies.append(interview)
                else:
                    yield interview
        if empty:
            raise InputError(f"{path}: it holds no file that ends in {', '.join(suffixes)}", "no_interview")
    # Keep a NICT copy only if its original is absent, or one speaker could be in both the training and test sets.
    yield from (copy for copy in copies if copy.id.removeprefix(nict.COPY_PREFIX) not in origins)


def format_of(source: Source) -> Format | None:
    """Detect a file's format, if it has one that can be read. Any table counts as a sheet."""
    suffix = PurePath(source.name).suffix.lower()
    if suffix in timed.SUFFIXES or timed.is_timed(source.content):
        return Format.TIMED
    if suffix in TABLE_SUFFIXES:
        return Format.SHEET
    try:
        text = decode(source.content, source.name)
    except InputError:
        if suffix in CORPUS_SUFFIXES:
            raise
        return None
    lines = (line for _, line in numbered_lines(text))
    return next((form for line in lines for form, corpus in CORPORA.items() if corpus.LINE_START.match(line)), None)


def _read(source: Source, reading: Reading) -> tuple[Format, Iterable[LabelledInterview]]:
    (name, content), language = source, reading.language
    match form := reading.form or format_of(source):
        case None:
            kinds = f"a {timed.KINDS} file, a spreadsheet, or a NICT JLE, I-JAS or NINJAL transcript"
            raise InputError(f"{name}: cannot tell its format: a transcript must be {kinds}", "not_transcript")
        case Format.TIMED:
            return form, [_timed(source, reading)]
        case Format.SHEET:
            return form, sheet.read(content, name, language) if reading.form else _any_table(source, reading)
    interviews = CORPORA[form].read(decode(content, name), name)
    return form, (each.model_copy(update={"language": language or each.language}) for each in interviews)


def _timed(source: Source, reading: Reading) -> LabelledInterview:
    interview_id = read_id(reading.interview_id or timed.stem_of(source.name), source.name)
    names = reading.names._replace(on_roster=reading.names.on_roster or reading.roster.get(interview_id, ""))
    return timed.read(source.content, source.name, names, reading.language, interview_id)


def _any_table(source: Source, reading: Reading) -> list[LabelledInterview]:
    """Read a sheet of questions and answers or, if the table is none but has a column of start times, one of times."""
    try:
        return list(sheet.read(source.content, source.name, reading.language))
    except InputError as as_sheet:
        if as_sheet.code != "no_column":
            raise
        try:
            return [_timed(source, reading)]
        except InputError as as_times:
            raise (as_sheet if as_times.values.get("column") == "start" else as_times) from None
