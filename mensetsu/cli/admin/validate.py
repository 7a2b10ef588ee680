"""The `mensetsu validate` command, which checks the machine's ratings against an institution's examiners."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import closing
from typing import TYPE_CHECKING, Annotated

import typer

from mensetsu.cli.admin.home import DryRun, open_home
from mensetsu.cli.common import Json, LanguageCode, emit, show, tell

if TYPE_CHECKING:
    from mensetsu.admin.validation.findings import Findings
    from mensetsu.admin.validation.records import Criterion
    from mensetsu.interview.service import TurnService

NEEDS = {
    "interviews": "Interviews rated blind",
    "levels": "Levels with five or more interviews",
    "double_rated": "Interviews rated blind twice",
    "subgroups": "Interviews in each of two groups of a roster column",
}
LEFT_OUT = {
    "demo": "from the demo",
    "set_aside": "set aside by a reset",
    "not_blind": "with no blind rating",
    "no_level": "that examiners found unratable",
    "trained_on": "that the models were trained on",
    "calibrated_on": "that your scale was learned from",
    "may_be_trained_on": "that your own model may have been trained on (it kept no record)",
    "duplicate": "imported more than once",
    "unrated": "with no machine level",
}
OUTCOMES = {"passed": "It passes.", "failed": "It does not pass.", "undecided": "It cannot be judged yet."}


def _criterion(each: Criterion) -> str:
    figure = f"{each.figure.value:.2f} ({each.figure.low:.2f} to {each.figure.high:.2f})" if each.figure else "none"
    verdict = f"  {each.name}: {figure}, limit {each.limit}: {each.status}".replace("_", " ")
    reasons = (
        reason.code.replace("_", " ") + (f" ({reason.column} {reason.group!r})" if reason.group else "")
        for reason in each.reasons
    )
    return "; ".join((verdict, *dict.fromkeys(reasons)))


def _lines(found: Findings, dry_run: bool) -> Iterator[str]:
    report = found.report
    yield "What the report needs:"
    for need in report.needs:
        yield f"  [{'x' if need.met else ' '}] {NEEDS[need.code]}: {need.found:,} ({need.needed} needed)"
    for reason, count in found.left_out.items():
        yield f"Interviews left out, {LEFT_OUT[reason]}: {count:,}"
    for why, count in found.not_blind.items():
        yield f"Ratings that were not blind ({why.replace('_', ' ')}): {count:,}"
    yield f"Version: {found.version}. Columns judged: {', '.join(found.judged_columns) or 'none'}."
    yield from map(_criterion, report.criteria)
    yield OUTCOMES[report.outcome]
    if found.in_force and found.in_force.levels:
        yield f"Not provisional: {' '.join(found.in_force.levels)}."
    elif dry_run and report.outcome == "failed":
        yield "Without --dry-run, this would go on record, and every machine rating would be provisional."
    else:
        yield "Every machine rating by this version is provisional."
    if earlier := found.earlier_pass:
        changed = f" Changed since: {', '.join(found.changed_parts)}." if found.changed_parts else ""
        yield f"The pass of version {earlier.version} covers only that version's ratings.{changed}"
    if outdated := found.rerating.outdated:
        remedy = "They are queued for the server" if found.rerating.running else "Add --rate-again"
        yield f"Interviews last rated by another version: {outdated:,}. {remedy} to rate them with this one."


def _rescore(service: TurnService, language: str) -> None:
    """Score the blindly rated interviews that another version rated. An interrupted run keeps those that it did."""
    from tqdm import tqdm

    from mensetsu.admin.validation.blind_ratings import select_interviews
    from mensetsu.admin.validation.rescoring import rescore

    unscored = select_interviews(service.store.database, language, service.engines.rater.provenance(language)).unscored
    for session_id in tqdm(unscored, "scoring earlier blind interviews", delay=1):
        list(rescore(service, session_id))


def _rate_everyone(service: TurnService, language: str) -> None:
    from mensetsu.admin.validation.rerating import rate_everyone, rate_next
    from mensetsu.data.store.audit import COMMAND_LINE

    # The job is queued too, so that a server finishes the work if this command is interrupted.
    queued = rate_everyone(service.store, COMMAND_LINE, language, service.engines.rater.provenance(language))
    tell(f"Interviews to rate again: {queued.outdated:,}.")
    after: str | None = ""
    while after is not None:
        after = rate_next(service, language, after)


def validate(
    language: LanguageCode,
    columns: Annotated[
        list[str] | None, typer.Option("--column", help="List this roster column too. All with groups are judged.")
    ] = None,
    sitting: Annotated[str | None, typer.Option(help="Report agreement at this sitting's cuts.")] = None,
    rate_again: Annotated[
        bool, typer.Option("--rate-again", help="First rate again the interviews that another version rated.")
    ] = False,
    dry_run: DryRun = False,
    as_json: Json = False,
) -> None:
    """Compare the machine's ratings with your examiners' blind ratings.

    If they pass, ratings at the validated levels are no longer provisional. Otherwise the exit status is 1.
    """
    from mensetsu.admin.validation.adoption import adopt, as_if_enforced, enforce
    from mensetsu.admin.validation.findings import findings
    from mensetsu.data.errors import InputError
    from mensetsu.data.language_codes import CODES
    from mensetsu.data.store.audit import COMMAND_LINE
    from mensetsu.settings import Settings
    from mensetsu.wiring import build_interviewer

    if language not in CODES:
        raise InputError(f"--language: give one of {', '.join(CODES)}")
    if rate_again and dry_run:
        raise InputError("--rate-again changes ratings, so it does not go with --dry-run")
    with closing(open_home()) as store:
        cuts = store.sittings.get(sitting).cuts if sitting else ()
    with closing(build_interviewer(Settings(), [language])) as interviewer:
        service = interviewer.service
        store, provenance = service.store, service.engines.rater.provenance(language)
        if rate_again:
            _rate_everyone(service, language)
        _rescore(service, language)
        found = findings(store, provenance, language, columns or (), cuts)
        found = as_if_enforced(found) if dry_run else adopt(store, COMMAND_LINE, enforce(store, found), {})
    emit(found.model_dump(mode="json")) if as_json else show("\n".join(_lines(found, dry_run)))
    raise typer.Exit(0 if found.report.passed else 1)
