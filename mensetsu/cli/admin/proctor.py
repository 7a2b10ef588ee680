"""The `mensetsu proctor` commands, for a sitting's start code, networks and bookable times."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated

import typer

from mensetsu.cli.admin.home import SittingId, open_home
from mensetsu.cli.common import Json, emit, show, tell

if TYPE_CHECKING:
    from mensetsu.data.store.bookings import BookingTime
    from mensetsu.data.store.proctoring import EntryRules

app = typer.Typer(help="Start codes, networks, and times that candidates can book.", no_args_is_help=True)


def _print_rules(rules: EntryRules, as_json: bool) -> None:
    text = f"Start code: {rules.start_code or 'none'}\nNetworks: {', '.join(rules.networks) or 'any'}"
    emit(rules.model_dump(mode="json")) if as_json else show(text)


def _print_times(found: Iterable[BookingTime], as_json: bool) -> None:
    for each in found:
        text = f"{each.id}  {each.starts_at:%Y-%m-%d %H:%M} to {each.ends_at:%H:%M %Z}  {each.booked} of {each.places}"
        emit(each.model_dump(mode="json")) if as_json else show(f"{text} booked")


@app.command()
def rules(
    sitting: SittingId,
    start_code: Annotated[bool | None, typer.Option(help="Whether candidates need a start code.")] = None,
    network: Annotated[
        list[str] | None, typer.Option(help="Such as 192.0.2.0/24. Repeat it for several, or give '' for any.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Show or change the start code and the networks."""
    from mensetsu.admin.proctoring.entry_rules import change_rules
    from mensetsu.data.store.audit import COMMAND_LINE

    _print_rules(change_rules(open_home(), COMMAND_LINE, sitting, start_code, network or None), as_json)


@app.command()
def renew(sitting: SittingId, as_json: Json = False) -> None:
    """Replace the start code. Interviews that have begun go on."""
    from mensetsu.admin.proctoring.entry_rules import renew_start_code
    from mensetsu.data.store.audit import COMMAND_LINE

    _print_rules(renew_start_code(open_home(), COMMAND_LINE, sitting), as_json)


@app.command("open")
def open_(
    sitting: SittingId,
    starts_at: Annotated[str, typer.Argument(metavar="START", help="Such as 2027-04-01T09:00, in the sitting's zone.")],
    count: Annotated[int, typer.Option(help="How many times to open, one after another.")] = 1,
    minutes: Annotated[int | None, typer.Option(help="The length of each. Default: the time limit, and 5.")] = None,
    places: Annotated[int | None, typer.Option(help="The places in each. Default: all free seats.")] = None,
    as_json: Json = False,
) -> None:
    """Open times for booking. MENSETSU_CAPACITY must give the server's number of seats."""
    from pydantic import ValidationError

    from mensetsu.admin.proctoring.times import NewTimes, Times
    from mensetsu.data.errors import InputError, describe
    from mensetsu.data.store.audit import COMMAND_LINE
    from mensetsu.settings import Settings

    if not (capacity := Settings().capacity):
        raise InputError("MENSETSU_CAPACITY: set it to the server's seats, which a sitting's Proctoring tab shows")
    try:
        new = NewTimes.model_validate({"starts_at": starts_at, "count": count, "minutes": minutes, "places": places})
    except ValidationError as error:
        raise InputError(describe(error)) from None
    _print_times(Times(open_home()).open(COMMAND_LINE, sitting, new, capacity), as_json)


@app.command()
def times(sitting: SittingId, as_json: Json = False) -> None:
    """List the times, with how many have booked each."""
    from mensetsu.admin.proctoring.times import Times

    store = open_home()
    _print_times(Times(store).of(store.sittings.get(sitting)), as_json)


@app.command()
def close(
    sitting: SittingId,
    time: Annotated[str, typer.Argument(help="Its id, as `mensetsu proctor times` gives it.")],
    cancel_bookings: Annotated[bool, typer.Option("--cancel-bookings", help="Close it even if it is booked.")] = False,
) -> None:
    """Remove a time."""
    from mensetsu.admin.proctoring.times import Times
    from mensetsu.data.store.audit import COMMAND_LINE

    tell(f"Bookings cancelled: {Times(open_home()).close(COMMAND_LINE, sitting, time, cancel_bookings)}")


@app.command()
def bookings(sitting: SittingId, as_json: Json = False) -> None:
    """List who has booked which time."""
    from mensetsu.admin.proctoring.times import BookingSearch, Times
    from mensetsu.data.store.audit import COMMAND_LINE
    from mensetsu.data.store.sittings import MAX_CANDIDATES

    store = open_home()
    everyone = BookingSearch().model_copy(update={"limit": MAX_CANDIDATES})
    booked = Times(store).booked(store.sittings.get(sitting), everyone).items
    store.audit.record(COMMAND_LINE, "bookings.view", sitting)
    for each in booked:
        text = f"{each.starts_at:%Y-%m-%d %H:%M %Z}  {each.id}  {each.name}"
        emit(each.model_dump(mode="json")) if as_json else show(text)
