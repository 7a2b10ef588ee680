"""The `mensetsu sitting` commands that import scores, and place candidates in classes and sections."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from mensetsu.cli.admin.home import DryRun, SittingId, checked, open_home
from mensetsu.cli.admin.sitting_roster import left_out_line, not_imported, tell_plainly
from mensetsu.cli.common import Json, emit, show

if TYPE_CHECKING:
    from mensetsu.admin.placement.placing import Effect, Placed, Seat
    from mensetsu.admin.placement.score_import import ImportedScores


def scores(
    sitting: SittingId,
    file: Annotated[Path, typer.Argument(help="CSV, XLSX, XLS or ODS, with a column of ids and any others.")],
    encoding: Annotated[str | None, typer.Option(help="A text file's encoding, such as gbk or cp1258.")] = None,
    sheet: Annotated[str | None, typer.Option(help="The title of the sheet to read.")] = None,
    id_column: Annotated[str | None, typer.Option(help="The heading or letter of the column of ids.")] = None,
    classes: Annotated[bool, typer.Option(help="Put people in the classes that a column `class` names.")] = True,
    dry_run: DryRun = False,
    as_json: Json = False,
) -> None:
    """Import scores, or classes decided elsewhere, by id. If an id is unknown or a score is bad, import nothing."""
    from mensetsu.admin.placement.score_import import ScoreImport, import_scores
    from mensetsu.data.corpora.sources import read_source
    from mensetsu.data.errors import InputError
    from mensetsu.data.store.audit import COMMAND_LINE

    choices = checked(
        ScoreImport, encoding=encoding, sheet=sheet, id_column=id_column, classes=classes, dry_run=dry_run
    )
    store = open_home()
    sitting_id, content = store.sittings.get(sitting).id, read_source(file).content
    try:
        done = import_scores(store, COMMAND_LINE, sitting_id, content, choices)
    except InputError as error:
        raise not_imported(file, error) from None
    for line in (*_reading(done), *_effect(done, dry_run)):
        tell_plainly(line)
    columns = [f"{title} ({count:,} scores)" for title, count in done.scores.items()] + done.other_columns
    if done.classes_set:
        columns.append(f"a class for {done.classes_set:,}")
    told = f"{'Would import' if dry_run else 'Imported'} {done.rows:,} rows: {', '.join(columns) or 'nothing'}."
    emit(done.model_dump(mode="json")) if as_json else show(told)


def place(
    sitting: SittingId,
    weights: Annotated[
        list[str] | None,
        typer.Option(
            "--weight",
            metavar="NAME=W",
            help="The weight of interview or of a roster column. What is not named has none.",
        ),
    ] = None,
    max_size: Annotated[int | None, typer.Option(metavar="N", help="The size limit of a section.")] = None,
    no_max_size: Annotated[bool, typer.Option("--no-max-size", help="Drop the size limit.")] = False,
    mix_by: Annotated[
        str | None, typer.Option(metavar="COLUMN", help="Spread this column's values over the sections. '' stops that.")
    ] = None,
    dry_run: DryRun = False,
    as_json: Json = False,
) -> None:
    """Place everyone in a class and a section. Options that are left out stay as they were the last time."""
    from mensetsu.admin.placement import placing
    from mensetsu.data.errors import InputError
    from mensetsu.data.store.audit import COMMAND_LINE
    from mensetsu.data.store.sittings import MAX_CANDIDATES

    if max_size is not None and no_max_size:
        raise InputError("--max-size: give either it or --no-max-size")
    if max_size is not None and not 1 <= max_size <= MAX_CANDIDATES:
        raise InputError(f"--max-size {max_size}: a section's size must be from 1 to {MAX_CANDIDATES:,}")
    given: dict[str, Any] = {"weights": _weights(weights)} if weights else {}
    if max_size or no_max_size:
        given["max_size"] = max_size
    if mix_by is not None:
        given["mix_by"] = mix_by or None
    plan = checked(placing.Plan, **given, dry_run=dry_run)
    placed, seats = placing.place(open_home(), COMMAND_LINE, sitting, plan)
    for seat in seats:
        emit(seat._asdict()) if as_json else show(_seat(seat))
    for line in (*_outcome(placed), *_effect(placed, dry_run)):
        tell_plainly(line)


def _weights(pairs: list[str]) -> dict[str, float]:
    from mensetsu.data.errors import InputError
    from mensetsu.data.files.numbers import is_number, read_scores

    weights: dict[str, str] = {}
    for pair in pairs:
        name, _, weight = (part.strip() for part in pair.rpartition("="))
        if not (name and is_number(weight)):
            raise InputError(f"--weight {pair}: write it as NAME=W, where the weight W is a number from 0 up")
        if name in weights:
            raise InputError(f"--weight {pair}: {name!r} is given twice")
        weights[name] = weight
    return read_scores("--weight", weights)


def _seat(seat: Seat) -> str:
    where = f"{seat.class_name}, section {seat.section}" if seat.class_name else "no class"
    score = "" if seat.combined_score is None else f"  {seat.combined_score:.2f}"
    return f"{seat.id}  {seat.name}  {where}{score}{'  (scores disagree)' * seat.scores_disagree}"


def _reading(done: ImportedScores) -> Iterator[str]:
    yield from map(left_out_line, done.left_out)
    if done.respelled:
        given, listed = next(iter(done.respelled.items()))
        yield f"Ids that differ only in zeros or case: {len(done.respelled):,}, as {given} for {listed}."
    if done.class_column_kept:
        yield "Warning: the sitting has no classes, so the column of classes places no one. Set them, and import again."
    if done.missing:
        yield f"On the roster, and not in the file: {done.missing:,}."
    if done.replaced:
        yield f"Stored cells that get another value: {done.replaced:,}."


def _outcome(placed: Placed) -> Iterator[str]:
    total = sum(placed.weights.values())
    shares = ", ".join(f"{title} {weight / total:.0%}" for title, weight in placed.weights.items())
    yield f"Placed {placed.placed:,} by {shares}. In no class: {placed.unplaced:,}."
    if placed.classes_made:
        yield "The sitting had no classes, so it gets one for each level. `sitting change` sets your own."
    if placed.without_interview:
        yield f"Placed by their other scores, with no level: {placed.without_interview:,}."
    if placed.disagreements:
        yield f"With scores that disagree: {placed.disagreements:,}."
    for title in placed.unlinked:
        yield f"Warning: too few with a score in {title} have an interview to link it to levels. Check the cuts."


def _effect(effect: Effect, dry_run: bool) -> Iterator[str]:
    if effect.moved:
        yield f"Moved to another class or section: {effect.moved:,}."
    if effect.released_changed:
        yield (
            f"Warning: released results that change: {effect.released_changed:,}. "
            "Their reports stay as they are until you release them again."
        )
    if dry_run:
        yield "Nothing was changed."
