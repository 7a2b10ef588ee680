"""How many candidates are expected to be in the wrong class, now and after each further hour of review."""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil

import numpy as np
from sqlalchemy import select

from mensetsu.admin.calibration.records import LEAST_INTERVIEWS
from mensetsu.admin.placement.result_rows import result_rows
from mensetsu.admin.review.results import Stage
from mensetsu.admin.triage.audit import AuditFindings, findings
from mensetsu.admin.triage.error_model import BIAS, WIDTH
from mensetsu.admin.triage.estimates import learned_in
from mensetsu.admin.triage.priors import Evidence
from mensetsu.admin.triage.queue import Waiting, in_order
from mensetsu.admin.triage.review_times import pace_in
from mensetsu.data.records import Record
from mensetsu.data.store import Store
from mensetsu.data.store.accounts import User
from mensetsu.data.terms import Sitting

WORTH_CALIBRATING = 0.3
"""The bias, in levels, from which moving every score does more than reviewing."""


class Hour(Record):
    """Where a sitting is expected to stand after some hours of review, in the queue's order."""

    hours: int
    reviews: int
    misplaced: float


class Forecast(Record):
    """A sitting's expected misplacements, what further review would leave of them, and what that rests on."""

    candidates: int
    """How many have a probability. The figures are of these, so a blind rater's leave out what is rated blind."""
    without_probability: int
    """How many other interviews await a person."""
    misplaced: float
    hours: list[Hour]
    """An entry for each hour until the queue is empty. What is left then is the doubt inside a level."""
    minutes_per_review: float
    timed_reviews: int
    evidence: Evidence
    learned_from: int
    """The number of reviews that the next three figures have learned from."""
    bias: float
    """How many levels examiners rate above the machine, on average over the scale."""
    spread_factor: float
    """How many times further they stray from that than was expected."""
    deference: float
    """The share of reviews in which an examiner who sees the machine's level is thought to keep it regardless."""
    calibrate: bool
    """Whether the bias is large enough that the school should calibrate before reviewing on."""
    audit: AuditFindings


def _hours(queue: Sequence[Waiting], misplaced: float, minutes: float) -> list[Hour]:
    """Walk the queue hour by hour. A blind rating takes two examiners' time."""
    ends = np.cumsum([minutes * (2 if each.stage == Stage.BLIND else 1) for each in queue]).round(6)
    left = misplaced - np.cumsum([0, *(each.estimate.gain if each.estimate else 0 for each in queue)])
    hours = np.arange(1, ceil(ends.max(initial=0) / 60) + 1)
    done = np.searchsorted(ends, hours * 60, side="right")
    return [
        Hour(hours=hour, reviews=count, misplaced=round(max(float(left[count]), 0), 1))
        for hour, count in zip(hours.tolist(), done.tolist(), strict=True)
    ]


def forecast(store: Store, sitting: Sitting, user: User | None) -> Forecast:
    """Return a sitting's forecast, from the results that `user` may see."""
    rows = result_rows(sitting, user, of_sessions=True)
    with store.database.read() as connection:
        learned, pace = learned_in(connection, sitting), pace_in(connection, sitting.id)
        everyone = in_order(connection, sitting, learned.model, rows, select(rows))
        audit = findings(connection, sitting, rows)
    queue, known = [each for each in everyone if each.due], [each.estimate for each in everyone if each.estimate]
    misplaced, model = sum(1 - each.right for each in known), learned.model
    return Forecast(
        candidates=len(known),
        without_probability=sum(not each.estimate for each in queue),
        misplaced=round(misplaced, 1),
        hours=_hours(queue, misplaced, pace.minutes),
        minutes_per_review=round(pace.minutes, 1),
        timed_reviews=pace.timed,
        evidence=learned.evidence,
        learned_from=learned.reviews,
        bias=round(bias := float(model.mean[BIAS].mean()), 2),
        spread_factor=round(float(np.exp(model.mean[WIDTH].mean())), 2),
        deference=round(model.deference, 2),
        calibrate=abs(bias) >= WORTH_CALIBRATING and learned.reviews >= LEAST_INTERVIEWS,
        audit=audit,
    )
