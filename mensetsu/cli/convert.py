"""The `mensetsu import` command, which converts corpora, timed transcripts and spreadsheets into interview files."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from mensetsu.cli.common import Json, emit, tell
from mensetsu.cli.output_file import file_writer
from mensetsu.cli.speaker_names import Candidate, Interviewer, with_options
from mensetsu.data.corpora.formats import Format

if TYPE_CHECKING:
    from mensetsu.data.interviews import LabelledInterview

Paths = Annotated[list[Path], typer.Argument(help="Files, folders, or ZIP and TAR archives.", show_default=False)]
Form = Annotated[Format | None, typer.Option("--format", help="Worked out from each file when not given.")]
Language = Annotated[str | None, typer.Option("--language", "-l", help="The language, where a file does not say it.")]
Levels = Annotated[Path | None, typer.Option(metavar="TABLE", help="A CSV or XLSX table of id and level.")]
Output = Annotated[
    Path | None, typer.Option("--output", "-o", metavar="FILE", help="A .jsonl or .jsonl.gz file. Default: print.")
]
HINTS = {"no_language": " (use --language)", "not_transcript": " (--format names the format, if it is one of these)"}


def _naming_options(interviews: Iterable[LabelledInterview]) -> Iterator[LabelledInterview]:
    """Yield the interviews, and add to any error the option of this command that would mend it."""
    from mensetsu.data.errors import InputError

    try:
        yield from interviews
    except InputError as error:
        error.args = (with_options(error) + HINTS.get(error.code or "", ""),)
        raise


def import_(
    paths: Paths,
    form: Form = None,
    language: Language = None,
    levels: Levels = None,
    output: Output = None,
    candidate: Candidate = "",
    interviewer: Interviewer = "",
    as_json: Json = False,
) -> None:
    """Turn a corpus, timed transcripts, or a spreadsheet of questions and answers, into an interview file."""
    from tqdm import tqdm

    from mensetsu.data.corpora.importer import Reading, read_corpora
    from mensetsu.data.corpora.labels import read_levels
    from mensetsu.data.corpora.sources import read_source
    from mensetsu.data.corpora.timed.speakers import Names
    from mensetsu.data.errors import InputError, TooLargeError
    from mensetsu.data.interviews import MAX_LINE_BYTES
    from mensetsu.data.language_codes import known_language

    try:
        language = None if language is None else known_language(language)
    except ValueError as error:
        raise InputError(f"--language: {error}") from None
    if output and output.resolve() in {path.resolve() for path in (*paths, levels) if path}:
        raise InputError(f"{output}: --output would overwrite an input")
    table = read_levels(read_source(levels).content, str(levels)) if levels else {}
    reading, unread = Reading(form, language, Names(candidate, interviewer)), list[str]()
    own_files = {path.resolve() for path in (levels, output) if path}
    interviews = _naming_options(read_corpora(paths, reading, own_files, unread.append))

    count = turns = 0
    unlisted = []
    with file_writer(output) as write:
        for interview in tqdm(interviews, unit=" interviews", leave=False, disable=None if output else True):
            listed = table.get(interview.id) or table.get(interview.extra("speaker"))
            if levels and not listed:
                unlisted.append(interview.id)
            interview = interview.model_copy(update=listed)
            line = interview.model_dump_json(exclude_defaults=True).encode() + b"\n"
            if len(line) > MAX_LINE_BYTES:
                raise TooLargeError(f"{interview.id}: an interview may hold at most {MAX_LINE_BYTES:,} bytes")
            write(line)
            if as_json and output:
                summary = interview.model_dump(mode="json", include={"id", "language", "level", "sst_level"})
                emit(summary | {"turns": len(interview.turns)})
            count += 1
            turns += len(interview.turns)
    for name in unread:
        tell(f"Passed over {name}: not named like a transcript{f' in the format {form}' if form else ''}.")
    if unlisted:
        tell(f"Warning: {levels} has no level for {len(unlisted):,} of the interviews, such as {unlisted[0]}.")
    tell(f"Interviews: {count:,}. Turns: {turns:,}." + (f" Written to {output}." if output else ""))
