"""The `mensetsu sitting` commands that show where examiners' time would change a class."""

from __future__ import annotations

from typing import Annotated

import typer

from mensetsu.cli.admin.home import SittingId, checked, open_home
from mensetsu.cli.common import Json, emit, show, tell

QUEUE_FIELDS = {"id", "session_id", "level", "class_name", "class_probability", "review_gain", "reasons"}


def queue(
    sitting: SittingId,
    limit: Annotated[int, typer.Option(min=1, help="How many to list, up to 200.")] = 50,
    offset: Annotated[int, typer.Option(help="How many to pass over first.")] = 0,
    as_json: Json = False,
) -> None:
    """List the interviews that await review, most urgent first, with the probability that each class is right."""
    from mensetsu.admin.triage.queue import QueueSearch, queue_page
    from mensetsu.data.store.audit import COMMAND_LINE

    search, store = checked(QueueSearch, limit=limit, offset=offset), open_home()
    page = queue_page(store, found := store.sittings.get(sitting), None, search)
    store.audit.record(COMMAND_LINE, "queue.view", found.id)
    for each in page.items:
        right = "" if each.class_probability is None else f"{each.class_probability:.0%}"
        cells = (each.id or each.session_id, each.level, each.class_name, right, ", ".join(each.reasons))
        line = "  ".join(filter(None, cells))
        emit(each.model_dump(mode="json", include=QUEUE_FIELDS)) if as_json else show(line)
    tell(f"Listed {len(page.items):,} of {page.total:,}.")


def review_forecast(sitting: SittingId, as_json: Json = False) -> None:
    """Show how many candidates are expected to be in the wrong class, now and after each further hour of review."""
    from mensetsu.admin.triage.forecast import forecast

    store = open_home()
    found = forecast(store, store.sittings.get(sitting), None)
    if as_json:
        emit(found.model_dump(mode="json"))
        return
    show(f"Expected in the wrong class: {found.misplaced:,} of {found.candidates:,}.")
    for hour in found.hours:
        show(f"  After {hour.hours} h, {hour.reviews:,} reviews: {hour.misplaced:,}")
    show(f"A review takes {found.minutes_per_review} minutes. Reviews timed: {found.timed_reviews:,}.")
    if found.evidence == "none":
        show("No one has checked these scores against people's ratings, so the probabilities start low.")
    if found.learned_from:
        show(f"In {found.learned_from:,} reviews, examiners' levels differ from the machine's by {found.bias:+}.")
    if found.calibrate:
        show("Calibrating on these reviews would do more than reviewing on.")
    if (audit := found.audit).drawn:
        show(f"Audit: {audit.reviewed} of {audit.drawn} reviewed, {audit.changed} changed, {audit.expected} expected.")
    if audit.failed:
        show("That is more than chance explains. Review the released results too.")
