"""The `mensetsu sitting` commands that write candidates' links, release results and export them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from mensetsu.cli.admin.home import DryRun, SittingId, checked, open_home
from mensetsu.cli.common import Json, emit, show, tell
from mensetsu.cli.output_file import file_writer


def _save(file: Path, forms: Sequence[str], pieces: Callable[[Any], Iterable[bytes]], as_json: bool) -> None:
    """Write a file in the format that its suffix names, which must be in `forms`. `pieces(format)` gives the bytes."""
    from mensetsu.data.errors import InputError

    if (form := file.suffix.lower()[1:]) not in forms:
        raise InputError(f"{file}: the name must end in .{', .'.join(forms)}")
    with file_writer(file) as write:
        for piece in pieces(form):
            write(piece)
    emit({"file": str(file)}) if as_json else show(f"Wrote {file}.")


def links(
    sitting: SittingId, file: Annotated[Path, typer.Argument(help="A .csv or .xlsx file.")], as_json: Json = False
) -> None:
    """Write each candidate's personal link, for a mail merge."""
    from mensetsu.admin.sittings.links import link_table
    from mensetsu.data.store.audit import COMMAND_LINE
    from mensetsu.settings import Settings

    store, address = open_home(), Settings().public_url
    found = store.sittings.get(sitting)
    if not address:
        tell("Warning: MENSETSU_PUBLIC_URL is not set, so these links work only on this machine.")
    store.audit.record(COMMAND_LINE, "links.export", found.id)
    where = str(address or "http://localhost:8000")
    _save(file, ("csv", "xlsx"), lambda form: link_table(store, found, where, form), as_json)


def export(
    sitting: SittingId,
    file: Annotated[Path, typer.Argument(help="A .csv, .xlsx, .jsonl or .zip file.")],
    pseudonyms: Annotated[bool, typer.Option("--pseudonyms", help="Leave out ids and names.")] = False,
    layout: Annotated[str, typer.Option(help="A table's columns: full, registrar, moodle or a saved layout.")] = "full",
    as_json: Json = False,
) -> None:
    """Export a sitting as a table of results, an interview file, or a ZIP of audio with ELAN files."""
    from typing import get_args

    from mensetsu.admin.exports import corpus
    from mensetsu.data.store.audit import COMMAND_LINE
    from mensetsu.wiring import build_codec

    store = open_home()
    found, forms = store.sittings.get(sitting), get_args(corpus.Format)
    _save(
        file,
        forms,
        lambda form: corpus.export(store, build_codec(), COMMAND_LINE, found, form, pseudonyms, layout),
        as_json,
    )


def layout(
    name: Annotated[
        str | None, typer.Argument(help="The layout to show, save or delete. By default all are shown.")
    ] = None,
    columns: Annotated[
        list[str] | None,
        typer.Option("--column", metavar="FIELD[=HEADING]", help="A field such as level, or roster:TITLE. Repeat it."),
    ] = None,
    placed_only: Annotated[bool, typer.Option("--placed-only", help="Leave out those with no class.")] = False,
    delete: Annotated[bool, typer.Option("--delete", help="Delete the layout.")] = False,
    as_json: Json = False,
) -> None:
    """Save a choice of columns and headings for `sitting export --layout`, or show the saved ones."""
    from mensetsu.admin.exports.fields import ROSTER
    from mensetsu.admin.exports.layouts import ExportLayout, Layouts
    from mensetsu.data.errors import InputError
    from mensetsu.data.store.audit import COMMAND_LINE

    if (columns or delete) and not name:
        raise InputError("NAME: give the layout's name")
    if (delete and columns) or (placed_only and not columns):
        raise InputError("give --column to save a layout, with or without --placed-only, or else --delete")
    layouts = Layouts(open_home())
    if columns:
        pairs = (each.partition("=") for each in columns)
        chosen = [{"field": field, "heading": heading or field.removeprefix(ROSTER)} for field, _, heading in pairs]
        layouts.save(COMMAND_LINE, checked(ExportLayout, name=name, columns=chosen, placed_only=placed_only))
    found = [layouts.get(name.strip())] if name else list(layouts.all().values())
    if delete:
        layouts.delete(COMMAND_LINE, found[0].name)
        tell("Deleted this layout:")
    for each in found:
        line = ", ".join(f"{column.field}={column.heading}" for column in each.columns)
        emit(each.model_dump(mode="json")) if as_json else show(f"{each.name}: {line}")


def release(
    sitting: SittingId,
    which: Annotated[
        Literal["reviewed", "unflagged", "likely"],
        typer.Argument(help="Examiners' results, the machine's with no flag, or those of these whose class is likely."),
    ],
    min_probability: Annotated[
        float | None, typer.Option(help="For likely: the least probability that the class is right. Default 0.8.")
    ] = None,
    audit_share: Annotated[
        float | None, typer.Option(help="For likely: the share held back at random for review. Default 0.05.")
    ] = None,
    across_cuts: Annotated[
        bool, typer.Option("--across-cuts", help="Also release levels whose interval crosses a class's cut.")
    ] = False,
    dry_run: DryRun = False,
    as_json: Json = False,
) -> None:
    """Let test takers see their results."""
    from mensetsu.admin.placement.release import Choice, Releases
    from mensetsu.data.store.audit import COMMAND_LINE

    limits = {"min_probability": min_probability, "audit_share": audit_share}
    given = {name: value for name, value in limits.items() if value is not None}
    choice = checked(Choice, which=which, across_cuts=across_cuts, dry_run=dry_run, **given)
    done = Releases(open_home()).release(COMMAND_LINE, sitting, choice)
    if as_json:
        emit(done.model_dump(mode="json"))
        return
    show(
        f"{'Would release' if dry_run else 'Released'} {done.released:,}, of which {done.unreviewed:,} are unreviewed."
    )
    if done.expected_misplaced is not None:
        show(f"  Expected to be in the wrong class: {done.expected_misplaced:,}")
    if done.without_level:
        show(f"  A class with no level: {done.without_level:,}")
    for reason, count in done.held_back.items():
        show(f"  Held back, {reason.replace('_', ' ')}: {count:,}")
