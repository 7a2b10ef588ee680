"""The `mensetsu sitting` commands that import a roster, add one person to it, and correct one."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from mensetsu.cli.admin.home import DryRun, SittingId, checked, open_home
from mensetsu.cli.common import Json, emit, show, tell

if TYPE_CHECKING:
    from mensetsu.admin.sittings.roster import LeftOut, Reading
    from mensetsu.admin.sittings.roster_preview import Preview
    from mensetsu.data.errors import InputError
    from mensetsu.data.terms import Candidate

RosterId = Annotated[str, typer.Argument(metavar="ID", help="The candidate's id on the roster.")]
Cells = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="COLUMN=VALUE", help="A cell in another column. An empty value clears it."),
]
REASONS = {
    "title": "above the header",
    "repeated_header": "the header again",
    "total": "a total",
    "note": "a note",
    "example": "an example or a test student",
    "no_person": "no id and no name",
    "hidden": "hidden; --keep hidden imports it",
    "struck_out": "struck out; --keep struck_out imports it",
    "staff": "course staff; --keep staff imports it",
    "footer": "a footer; --keep footer imports it",
    "hidden_column": "hidden; --keep hidden_column imports it",
    "no_heading": "no heading",
    "too_wide": "too far to the right, as are the columns after it",
    "hidden_sheet": "hidden",
    "other_sheet": "not the roster; --sheet chooses it",
}
OPTIONS = {
    **dict.fromkeys(("no_column", "two_columns"), "--id-column and a roster's --name-column take a heading or letter."),
    "roster_empty_column": "--id-column chooses the column, by heading or letter.",
    "many_sheets": "--sheet chooses one.",
    "unsure_encoding": "--encoding names it.",
    "unknown_class": "--no-classes keeps that column as a plain one.",
    "not_text": "--encoding names another encoding.",
}
"""The options that get past an error, by the error's code."""


def roster(
    sitting: SittingId,
    file: Annotated[Path, typer.Argument(help="CSV, XLSX, XLS or ODS, with a column of ids and one of names.")],
    encoding: Annotated[str | None, typer.Option(help="A text file's encoding, such as gbk or cp1258.")] = None,
    sheet: Annotated[str | None, typer.Option(help="The title of the sheet to read.")] = None,
    header_row: Annotated[int | None, typer.Option(help="The header's row, or 0 if there is no header.")] = None,
    id_column: Annotated[str | None, typer.Option(help="The heading or letter of the column of ids.")] = None,
    name_column: Annotated[
        list[str] | None, typer.Option(help="The same for names. Repeat it to join columns.")
    ] = None,
    keep: Annotated[
        list[str] | None,
        typer.Option(help="Import what is left out as hidden, struck_out, staff, footer or hidden_column."),
    ] = None,
    seen: Annotated[str | None, typer.Option(help="From --dry-run: refuse if the changes would be others.")] = None,
    dry_run: DryRun = False,
    as_json: Json = False,
) -> None:
    """Import a roster, and give each candidate an access code. If any rows are bad, list them and import nothing.

    A blank cell keeps the stored value. What changes and what is left out goes to standard error.
    """
    from mensetsu.admin.sittings.roster import Choices, read_roster
    from mensetsu.admin.sittings.roster_changes import RosterChanges
    from mensetsu.data.corpora.sources import read_source
    from mensetsu.data.errors import InputError
    from mensetsu.data.store.audit import COMMAND_LINE

    columns = {"header_row": header_row, "id_column": id_column, "name_column": name_column or []}
    choices = checked(Choices, encoding=encoding, sheet=sheet, keep=keep or [], **columns)
    store = open_home()
    sitting_id, changes = store.sittings.get(sitting).id, RosterChanges(store)
    try:
        read = read_roster(read_source(file).content, choices)
    except InputError as error:
        raise not_imported(file, error) from None
    found = changes.preview(sitting_id, read)
    enrolled: list[Candidate] = []
    if not (dry_run or found.problems):
        enrolled, found = changes.import_file(COMMAND_LINE, sitting_id, read, seen)
    for line in (*_reading(found.reading), *_changes(found, dry_run)):
        tell_plainly(line)
    if found.problems:
        raise InputError("\n".join([f"{file} was not imported.", *(each.detail for each in found.problems)]))
    if dry_run:
        tell(f"Nothing was imported. With --seen {found.seen}, the import makes these changes or none.")
    if dry_run and as_json:
        emit(found.model_dump(mode="json"))
    for each in enrolled:
        _print(each, as_json)


def enrol(sitting: SittingId, candidate: RosterId, name: str, cells: Cells = None, as_json: Json = False) -> None:
    """Add one person to a roster, and give them an access code."""
    from mensetsu.admin.sittings.roster_changes import Person, RosterChanges
    from mensetsu.data.store.audit import COMMAND_LINE

    person = checked(Person, id=candidate, name=name, extra=_cells(cells))
    _print(RosterChanges(open_home()).add(COMMAND_LINE, sitting, person), as_json, "extra")


def correct(
    sitting: SittingId,
    candidate: RosterId,
    name: Annotated[str | None, typer.Option(help="Their right name.")] = None,
    new_id: Annotated[str | None, typer.Option("--id", help="Their right id, until they have an interview.")] = None,
    cells: Cells = None,
    as_json: Json = False,
) -> None:
    """Correct one person's name, id or other cells. They keep their access code."""
    from mensetsu.admin.sittings.roster_changes import Correction, RosterChanges
    from mensetsu.data.errors import InputError
    from mensetsu.data.files.tables import read_id
    from mensetsu.data.store.audit import COMMAND_LINE

    if name is None and new_id is None and not cells:
        raise InputError("say what to correct, with --name, --id or --set")
    correction, store = checked(Correction, id=new_id, name=name, extra=_cells(cells)), open_home()
    key = store.candidates.with_id(store.sittings.get(sitting).id, read_id(candidate, "ID")).key
    _print(RosterChanges(store).correct(COMMAND_LINE, sitting, key, correction), as_json, "extra")


def not_imported(file: Path, error: InputError) -> InputError:
    """Return the error for a table that cannot be imported, with the option that gets past it, if any."""
    from mensetsu.data.errors import InputError

    return InputError(f"{file} was not imported.\n{error}\n{OPTIONS.get(error.code or '', '')}".strip(), error.code)


def tell_plainly(line: str) -> None:
    """Print a line that holds a file's text to standard error, with nothing that could control the terminal."""
    tell("".join(char if char.isprintable() or char == "\u3000" else " " for char in line))


def _cells(pairs: list[str] | None) -> dict[str, str]:
    from mensetsu.data.errors import InputError

    split = [pair.partition("=") for pair in pairs or ()]
    if bare := [title for title, sign, _ in split if not sign]:
        raise InputError(f"--set {bare[0]}: write it as COLUMN=VALUE")
    return {title: value for title, _, value in split}


def _print(candidate: Candidate, as_json: bool, *more: str) -> None:
    line = candidate.model_dump(include={"id", "name", "code", *more})
    cells = "".join(f"  {title}={value}" for title, value in line.get("extra", {}).items())
    emit(line) if as_json else show(f"{candidate.code}  {candidate.id}  {candidate.name}{cells}")


def _reading(reading: Reading) -> Iterator[str]:
    ids, names = (" and ".join(map(repr, each)) for each in (reading.id_columns, reading.name_columns))
    header = f"The header is row {reading.header_row}" if reading.header_row else "There is no header"
    sheet = f" on the sheet {reading.sheet!r}" if reading.sheet else ""
    yield f"{header}{sheet}. Ids are read from {ids}, and names from {names}."
    if reading.encoding_guessed:
        yield f"Warning: the encoding {reading.encoding} is a guess. If any text is garbled, name it with --encoding."
    for row, name in reading.incomplete_names.items():
        yield f"Warning: row {row}: the name {name} seems to have lost a character that its encoding lacked."
    yield from map(left_out_line, reading.left_out)


def left_out_line(part: LeftOut) -> str:
    return f"Left out: {_place(part)} ({REASONS[part.reason]}): {part.text}".removesuffix(": ")


def _place(part: LeftOut) -> str:
    if part.row:
        return f"row {part.row}"
    return f"column {part.column}" if part.column else "a sheet"


def _changes(found: Preview, in_full: bool) -> Iterator[str]:
    """Describe the changes. The new and the absent are listed one by one only `in_full`."""
    yield f"Candidates: {found.count:,}, of whom {found.new:,} are new and {found.changed:,} change."
    if found.columns:
        yield f"Other columns: {', '.join(found.columns)}."
    if found.blanks:
        yield f"Blank cells that keep the stored value: {found.blanks:,}."
    for row in found.rows:
        where = f"Row {row.row}: {row.id}"
        if row.was:
            yield f"{where}: name: {row.was!r} → {row.name!r}"
        for title, old in row.old.items():
            yield f"{where}: {title}: {old!r} → {row.extra[title]!r}"
        if row.like:
            yield f"{where} {row.name} is new, but {row.like} is listed."
        elif in_full and not row.listed:
            yield f"{where} {row.name} is new."
    if in_full:
        yield from (f"Not in the file, and kept: {roster_id} {name}" for roster_id, name in found.absentees.items())
