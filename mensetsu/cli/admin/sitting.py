"""The `mensetsu sitting` commands that create and change a sitting."""

from __future__ import annotations

import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from mensetsu.cli.admin import sitting_import, sitting_placing, sitting_results, sitting_review, sitting_roster
from mensetsu.cli.admin.home import SittingId, open_home
from mensetsu.cli.common import Json, emit, show, tell

if TYPE_CHECKING:
    from mensetsu.data.terms import Sitting

app = typer.Typer(help="Sittings: rosters, links, imports, placing, release and exports.", no_args_is_help=True)
Set = Annotated[
    list[str] | None,
    typer.Option(
        "--set",
        metavar="TERM=VALUE",
        help="Such as opens_at=2027-04-01T09:00, blind_share=0.2, classes=Basic:NL,Upper:5.2 or consent_text=@FILE. "
        "An empty value clears a term. docs/institutions.md lists them.",
    ),
]


def _class(name: str, start: str) -> dict[str, Any]:
    """Parse a class, whose start is a level or a score, and may be followed by `/` and its number of sections."""
    start, _, sections = start.partition("/")
    cut = {"cut": float(start)} if re.fullmatch(r"\d+(\.\d+)?", start) else {"lowest": start}
    return {"name": name, **cut, "sections": sections or None}


def _terms(pairs: list[str] | None, **given: str) -> dict[str, Any]:
    """Parse and validate the `--set TERM=VALUE` options, which override the defaults in `given`."""
    from pydantic import ValidationError

    from mensetsu.data.corpora.sources import read_source
    from mensetsu.data.errors import InputError, describe
    from mensetsu.data.files.decoding import decode
    from mensetsu.data.terms import Terms

    terms: dict[str, Any] = dict(given)
    for name, sign, value in (pair.partition("=") for pair in pairs or ()):
        if not sign:
            raise InputError(f"--set {name}: write it as TERM=VALUE")
        terms[name] = value or None
        if name == "consent_text" and value.startswith("@"):
            terms[name] = decode(read_source(Path(value[1:])).content, value[1:])
        if name == "classes":
            named = (each.rpartition(":") for each in value.split(",") if each)
            terms[name] = [_class(title, start.strip()) for title, _, start in named]
    try:
        return Terms.model_validate(terms).model_dump(exclude_unset=True)
    except ValidationError as error:
        raise InputError(describe(error)) from None


def _print(sitting: Sitting, as_json: bool) -> None:
    from mensetsu.data.terms import window_of

    marks = [sitting.language, window_of(sitting).state.replace("_", " ")]
    if sitting.hold:
        marks.append("on hold")
    emit(sitting.model_dump(mode="json")) if as_json else show(f"{sitting.id}  {sitting.name} ({', '.join(marks)})")


@app.command()
def add(
    name: str,
    language: Annotated[str, typer.Option("--language", "-l", help="The language of the test: en or ja.")],
    terms: Set = None,
    as_json: Json = False,
) -> None:
    """Create a sitting. It opens at once, unless you set opens_at."""
    from mensetsu.settings import Settings

    checked = _terms(terms, name=name, language=language, time_zone=Settings().time_zone)
    _print(open_home(create=True).sittings.add(**checked), as_json)


@app.command()
def change(sitting: SittingId, terms: Set = None, as_json: Json = False) -> None:
    """Change a sitting's terms."""
    from mensetsu.admin.review.blind_draw import preview_draw
    from mensetsu.admin.sittings.changes import SittingChanges
    from mensetsu.data.store.audit import COMMAND_LINE

    changes, store = _terms(terms), open_home()
    warning = changes.get("blind_share") and preview_draw(store, sitting, changes["blind_share"]).warning
    _print(SittingChanges(store).change(COMMAND_LINE, sitting, changes), as_json)
    if warning:
        tell(f"Warning: {warning}")


@app.command("list")
def list_(as_json: Json = False) -> None:
    """List the sittings, newest first."""
    for sitting in open_home().sittings.newest_first():
        _print(sitting, as_json)


for roster_command in (sitting_roster.roster, sitting_roster.enrol, sitting_roster.correct):
    app.command()(roster_command)
app.command("import")(sitting_import.import_)
for placing_command in (sitting_placing.scores, sitting_placing.place):
    app.command()(placing_command)
for review_command in (sitting_review.queue, sitting_review.review_forecast):
    app.command()(review_command)
for command in (sitting_results.links, sitting_results.release, sitting_results.export, sitting_results.layout):
    app.command()(command)
