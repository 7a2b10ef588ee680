"""The `mensetsu validate` command, which checks the rater against an institution's examiners."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

import typer

from mensetsu.cli.admin.home import DryRun, open_home
from mensetsu.cli.common import Json, LanguageCode, emit, show

if TYPE_CHECKING:
    from mensetsu.admin.validation.adoption import Findings


def _print(found: Findings) -> None:
    show(f"Blindly rated interviews: {found.report.count:,}. Rater: {found.version}.")
    for each in found.report.criteria:
        figure = f"{each.figure.value:.2f} ({each.figure.low:.2f} to {each.figure.high:.2f})" if each.figure else "none"
        reasons = "".join(f"; {code}" for code in dict.fromkeys(reason.code for reason in each.reasons))
        show(f"  {each.name}: {figure}, limit {each.limit}: {each.status}{reasons}".replace("_", " "))
    show("It passes." if found.report.passed else "It does not pass.")
    levels = found.in_force.levels if found.in_force else ()
    show(f"Not provisional: {' '.join(levels)}." if levels else "Every machine rating is provisional.")


def validate(
    language: LanguageCode,
    columns: Annotated[list[str] | None, typer.Option("--column", help="A roster column. Default: all.")] = None,
    sitting: Annotated[str | None, typer.Option(help="Report agreement at this sitting's cuts.")] = None,
    dry_run: DryRun = False,
    as_json: Json = False,
) -> None:
    """Compare the machine's ratings with your examiners' blind ratings.

    If they pass, ratings at the validated levels are no longer provisional. Otherwise the exit status is 1.
    """
    from mensetsu.admin.validation.adoption import adopt, findings
    from mensetsu.data.errors import InputError
    from mensetsu.data.language_codes import CODES
    from mensetsu.data.store.audit import COMMAND_LINE
    from mensetsu.settings import Settings
    from mensetsu.wiring import build_rater

    if language not in CODES:
        raise InputError(f"--language: give one of {', '.join(CODES)}")
    store = open_home()
    cuts = store.sittings.get(sitting).cuts if sitting else ()
    found = findings(store, build_rater(Settings()), language, columns, cuts)
    found = found if dry_run else adopt(store, COMMAND_LINE, found)
    emit(found.model_dump(mode="json")) if as_json else _print(found)
    raise typer.Exit(0 if found.report.passed else 1)
