"""The `mensetsu calibrate` command, which learns an institution's own scale from its teachers' ratings."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from mensetsu.cli.admin.home import DryRun, open_home
from mensetsu.cli.common import Json, LanguageCode, emit, show

if TYPE_CHECKING:
    from mensetsu.admin.calibration.adoption import Followed
    from mensetsu.admin.calibration.records import Examples, Figures, Report
    from mensetsu.data.provenance import Provenance

RatedFile = Annotated[
    Path | None,
    typer.Argument(metavar="[FILE]", help="An interview file with people's `level`. Default: the stored interviews."),
]
OUTCOMES = {
    "better": "The new scale agrees better with your teachers.",
    "no_better": "The new scale is not clearly better, so the one in use stays.",
    "unrelated": "Your teachers' levels do not clearly rise with the rater's scores, so the scale in use stays. "
    "Check the levels, and add stronger and weaker speakers.",
}
METHODS = {"shift": "one shift", "slope": "a shift and a slope", "cuts": "a cut for each level"}
FOLLOWED = {
    None: "is on the scale in use",
    "released": "keeps its scale, since results have been released. --move changes that",
    "other_rater": "keeps its scale, since another rater rated it. Run `validate --rate-again`, and then --move",
}


def _figures(name: str, each: Figures) -> str:
    shares = f"same level {each.exact:.0%}, within one {each.adjacent:.0%}, in the interval {each.in_interval:.0%}"
    return f"  {name}: {shares}, levels above your teachers' {each.mean_error:+.2f}"


def _sitting_lines(followed: Sequence[Followed]) -> list[str]:
    return [f"The sitting {each.name} ({each.id}) {FOLLOWED[each.kept]}." for each in followed]


def _lines(report: Report, adopted: bool) -> Iterator[str]:
    levels = ", ".join(f"{level} {count}" for level, count in report.levels.items())
    yield f"Learned {METHODS[report.scale.method]} from {report.interviews:,} interviews: {levels}."
    yield from (f"Left out ({why.replace('_', ' ')}): {count:,}" for why, count in report.left_out.items())
    yield f"Agreement with your teachers on {report.compared:,} interviews, each left out of the fitting:"
    yield _figures("Before", report.before)
    yield _figures("After", report.after)
    yield f"On similar ones, expect the same for {report.exact_after.low:.0%} to {report.exact_after.high:.0%}."
    if report.seen_before:
        yield f"The rater or the scale in use has learned from {report.seen_before:,} of these, which flatters it."
    yield OUTCOMES[report.outcome]
    if report.demo:
        yield "These are the demo's interviews, with levels that are no person's, so the scale in use stays."
    if adopted:
        yield "It is in use. Its ratings are provisional until they are validated on other interviews."


def _examples(file: Path | None, language: str, sittings: Sequence[str]) -> tuple[Examples, Provenance]:
    from tqdm import tqdm

    from mensetsu.admin.calibration.examples import from_file, from_store, score_stored
    from mensetsu.settings import Settings
    from mensetsu.wiring import build_interviewer, build_rater

    progress = partial(tqdm, desc="scoring", delay=1)
    if file:
        rater = build_rater(Settings())
        return from_file(file, language, rater, progress), rater.provenance(language)
    open_home().close()
    with closing(build_interviewer(Settings(), [language])) as interviewer:
        list(score_stored(service := interviewer.service, language, sittings, progress))
        provenance = service.engines.rater.provenance(language)
        with service.store.database.read() as connection:
            return from_store(connection, language, provenance, sittings), provenance


def _learn(file: Path | None, language: str, sittings: Sequence[str], dry_run: bool, as_json: bool) -> None:
    from mensetsu.admin.calibration.adoption import Calibrated, adopt
    from mensetsu.admin.calibration.comparison import compare
    from mensetsu.data.store.audit import COMMAND_LINE
    from mensetsu.data.store.scales import calibrated_on_at, scale_at
    from mensetsu.settings import Settings

    (examples, provenance), settings, followed = _examples(file, language, sittings), Settings(), []
    where = (settings.home, settings.database_url, language)
    report = compare(examples, language, provenance, current := scale_at(*where), calibrated_on_at(*where))
    if adopted := report.adoptable and not dry_run:
        with closing(open_home(create=True)) as store:
            followed = adopt(store, COMMAND_LINE, report, examples, {"scale": current.id if current else None})
    if as_json:
        emit(Calibrated(**dict(report), adopted=adopted, sittings=followed).model_dump(mode="json"))
    else:
        show("\n".join([*_lines(report, adopted), *_sitting_lines(followed), *["Nothing was changed."] * dry_run]))


def calibrate(
    language: LanguageCode,
    file: RatedFile = None,
    sittings: Annotated[
        list[str] | None, typer.Option("--sitting", help="Use only this sitting's stored interviews. May be repeated.")
    ] = None,
    undo: Annotated[bool, typer.Option("--undo", help="Go back to the scale before the latest calibration.")] = False,
    move: Annotated[
        str | None, typer.Option(metavar="SITTING", help="Put a sitting that kept an earlier scale on the one in use.")
    ] = None,
    dry_run: DryRun = False,
    as_json: Json = False,
) -> None:
    """Learn your own scale of levels from 30 or more interviews that your teachers have rated.

    It is used from then on, if it agrees with them better than the one in use, on interviews that were left out.
    """
    from mensetsu.data.errors import InputError
    from mensetsu.data.language_codes import known_language

    code = known_language(language)
    if sum(map(bool, (file, sittings, undo, move))) > 1 or (dry_run and (undo or move)):
        raise InputError("give only one of FILE, --sitting, --undo and --move. The last two have no --dry-run")
    if not (undo or move):
        return _learn(file, code, sittings or (), dry_run, as_json)
    from mensetsu.admin.calibration import adoption
    from mensetsu.data.store.audit import COMMAND_LINE

    with closing(open_home()) as store:
        followed = (
            [adoption.move_sitting(store, COMMAND_LINE, code, move, {})]
            if move
            else adoption.undo(store, COMMAND_LINE, code, {})
        )
    if as_json:
        return emit({"undone": undo, "sittings": [each.model_dump() for each in followed]})
    return show("\n".join([*(["The calibration is undone."] if undo else []), *_sitting_lines(followed)]))
