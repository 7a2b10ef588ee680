"""The `mensetsu progress` command, and the `mensetsu person` commands that follow one person across sittings."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

import typer

from mensetsu.cli.admin.home import SittingId, open_home
from mensetsu.cli.common import Json, emit, show, tell

if TYPE_CHECKING:
    from mensetsu.admin.progress.comparison import Group, Standing
    from mensetsu.admin.progress.gains import Gain
    from mensetsu.data.store import Store

person_app = typer.Typer(help="One person's results across sittings, and who is the same person.", no_args_is_help=True)
RosterId = Annotated[str, typer.Argument(metavar="ID", help="The candidate's id on that sitting's roster.")]
CAVEATS = {
    "converted": "Students with a score that was converted from another scale",
    "other_recogniser": "Students whose interviews different speech recognisers heard, which can move a score",
    "other_version": "Students left out, as another version rated them (mensetsu validate --rate-again mends that)",
}


def _gain_text(gain: Gain | None) -> str:
    if not gain:
        return "not compared"
    return f"{gain.levels:+.1f} ± {gain.margin:.1f} ({gain.verdict.replace('_', ' ')})"


def _standing_text(standing: Standing) -> str:
    return f"{standing.level} ({standing.score:.1f})" if standing.level else "no level"


def _group_text(group: Group) -> str:
    means = f"{group.earlier:.1f} to {group.later:.1f}"
    return f"{group.class_name or 'Everyone'}  {group.students:,} compared  {means}  {_gain_text(group.gain)}"


def progress(
    sitting: SittingId,
    since: Annotated[
        str | None, typer.Option(help="The sitting to compare with. Default: each student's latest earlier one.")
    ] = None,
    later_classes: Annotated[
        bool, typer.Option("--later-classes", help="Group by this sitting's classes, not by the earlier one's.")
    ] = False,
    as_json: Json = False,
) -> None:
    """Show how far each student and class has come since an earlier sitting, with 90% margins."""
    from mensetsu.admin.progress.comparison import Comparison, classes_of, group_of
    from mensetsu.admin.review.listings import BATCH_SIZE
    from mensetsu.data.store.audit import COMMAND_LINE

    store = open_home()
    later = store.sittings.get(sitting)
    with store.database.read() as connection:
        pairs = (comparison := Comparison(connection, later, None, since)).pairs
        for start in range(0, len(pairs), BATCH_SIZE):
            for each in comparison.students(pairs[start : start + BATCH_SIZE]):
                scores = f"{_standing_text(each.earlier)} to {_standing_text(each.later)}"
                text = f"{each.id}  {each.name}  {scores}  {_gain_text(each.gain)}"
                emit({"kind": "student", **each.model_dump(mode="json")}) if as_json else show(text)
    store.audit.record(COMMAND_LINE, "progress.view", sitting)
    for group in filter(None, (*classes_of(pairs, "later" if later_classes else "earlier"), group_of(None, pairs))):
        kind = "class" if group.class_name else "overall"
        emit({"kind": kind, **group.model_dump(mode="json")}) if as_json else show(_group_text(group))
    tell(f"With no earlier level to compare: {len(comparison.rated) - len(pairs):,}.")
    for caveat, count in comparison.caveats().items():
        tell(f"{CAVEATS[caveat]}: {count:,}.")
    for key, other in comparison.people.doubts_in(sitting):
        own = comparison.people.enrolments[key]
        tell(
            f"Doubt: {own.id!r} is {own.name!r} here and {other.name!r} in {other.sitting_id}. "
            "Settle it with `mensetsu person link`."
        )


def _print_person(store: Store, key: str, as_json: bool) -> None:
    from mensetsu.admin.progress.history import history_of

    with store.database.read() as connection:
        history = history_of(connection, key)
    for step in history.steps:
        change = "another version" if step.caveat == "other_version" else _gain_text(step.gain) if step.gain else ""
        text = f"{step.sitting.at:%Y-%m-%d}  {step.sitting.name}  {step.id}  {step.name}  {_standing_text(step)}"
        emit(step.model_dump(mode="json")) if as_json else show(f"{text}  {change}".rstrip())


@person_app.command("show")
def show_person(sitting: SittingId, roster_id: RosterId, as_json: Json = False) -> None:
    """Show a person's results in every sitting, oldest first."""
    from mensetsu.data.store.audit import COMMAND_LINE

    store = open_home()
    _print_person(store, key := store.candidates.with_id(sitting, roster_id).key, as_json)
    store.audit.record(COMMAND_LINE, "person.view", sitting, key)


@person_app.command()
def link(
    sitting: SittingId,
    roster_id: RosterId,
    other_sitting: Annotated[str, typer.Argument(metavar="OTHER_SITTING")],
    other_id: Annotated[str | None, typer.Argument(metavar="[OTHER_ID]", help="Default: the same id.")] = None,
    different: Annotated[bool, typer.Option("--different", help="Say that they are two people.")] = False,
    as_json: Json = False,
) -> None:
    """Say that a candidate of another sitting is the same person."""
    from mensetsu.admin.progress.linking import settle
    from mensetsu.data.store.audit import COMMAND_LINE

    store = open_home()
    one = store.candidates.with_id(sitting, roster_id)
    other = store.candidates.with_id(other_sitting, other_id or roster_id)
    settle(store, COMMAND_LINE, one.key, other.key, not different)
    _print_person(store, one.key, as_json)


@person_app.command()
def unlink(sitting: SittingId, roster_id: RosterId, as_json: Json = False) -> None:
    """Say that a candidate is not the person of their other sittings."""
    from mensetsu.admin.progress import linking
    from mensetsu.data.store.audit import COMMAND_LINE

    store = open_home()
    linking.unlink(store, COMMAND_LINE, key := store.candidates.with_id(sitting, roster_id).key)
    _print_person(store, key, as_json)
