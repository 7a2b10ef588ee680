"""Restates a rating on an institution's own scale. It needs no model, so stored ratings can change scale at once."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import ndtr

from mensetsu.data.levels import SST_POINTS, Level
from mensetsu.data.provenance import Provenance
from mensetsu.data.records import Aspect, Rating
from mensetsu.data.records.ratings import Unscaled
from mensetsu.data.scales import Scale
from mensetsu.data.validations import Validation, stamped
from mensetsu.scoring.rater.notes import NOTES

BORDERS = np.arange(1.5, 10)
"""The scores at which the nine levels above NL begin."""
COVERAGE = 0.88
"""The probability that an interval's levels must add up to. Levels are coarse, so they hold over 90% on average."""
GIVEN_OUTRIGHT = frozenset({"beginner", "self_declared"})
"""The flags of a level that was given by rule and not by score, which is the lowest on any scale."""
OWN_SCALE = "The level is on this institution's own scale, which was learned from its teachers' ratings."


def score_of_sst(sst_level: float) -> float:
    """Convert a level of the Standard Speaking Test to a score from 1 to 10."""
    return float(np.interp(sst_level, *np.array(SST_POINTS).T))


def scaled_scores(scale: Scale, scores: ArrayLike) -> np.ndarray:
    """Convert the rater's scores to the scale's. Beyond the outer cuts, a level is as wide as the one before."""
    cuts = scale.cuts
    knots = [2 * cuts[0] - cuts[1], *cuts, 2 * cuts[-1] - cuts[-2]]
    return np.interp(np.asarray(scores, float), knots, [0.5, *BORDERS, 10.5]).clip(1, 10)


def level_shares(scale: Scale, score: float, spread: float) -> np.ndarray:
    """Return the probability that the teachers would give each level, for the rater's score and its spread."""
    return np.diff(ndtr((np.array(scale.cuts) - score) / (scale.width * spread)), prepend=0, append=1)


def likely_levels(shares: np.ndarray, level: Level) -> tuple[Level, Level]:
    """Return the shortest run of levels around `level` whose probabilities reach `COVERAGE`."""
    padded, low, high = np.pad(shares, 1, constant_values=-1), level.score, level.score
    while padded[low : high + 1].sum() < COVERAGE:
        low, high = (low - 1, high) if padded[low - 1] > padded[high + 1] else (low, high + 1)
    return Level.nearest(low), Level.nearest(high)


def delivery_shift(passed: Validation | None, profile: Mapping[str, Aspect], score: float) -> float | None:
    """Return what fluency and pronunciation add to a score, or None unless a validation supports using them."""
    if not (passed and passed.adjustment and (delivery := profile.get("delivery"))):
        return None
    shift = passed.adjustment.shift(delivery.measures.get("fluency"), delivery.measures.get("pronunciation"))
    return round(min(max(shift, 1 - score), 10 - score), 2)


def is_unvalidated_advanced(level: Level | None, passed: Validation | None) -> bool:
    """Return whether a level is Advanced or above, and no validation covers it."""
    return bool(level and level.score >= Level.AL.score and not (passed and level in passed.levels))


def unscaled_of(rating: Rating) -> Unscaled | None:
    """Return a rating's numbers on the rater's own scale, or None if no scale can change them."""
    if rating.unscaled or not (rating.score and rating.spread) or GIVEN_OUTRIGHT.intersection(rating.flags):
        return rating.unscaled
    criteria = {name: each.score for name, each in rating.profile.items() if each.score}
    return Unscaled(criteria=criteria, **rating.model_dump(include=set(Unscaled.model_fields)))


def _scaled(own: Unscaled, scale: Scale, profile: Mapping[str, Aspect], passed: Validation | None) -> Unscaled:
    """Return the same numbers on the scale, with any shift for delivery that the scale's own validation supports."""
    score = round(float(scaled_scores(scale, own.score - (own.delivery_shift or 0))), 2)
    score = round(score + ((shift := delivery_shift(passed, profile, score)) or 0), 2)
    at = float(np.interp(score, BORDERS, scale.cuts)) if shift else own.score - (own.delivery_shift or 0)
    shares, reach = level_shares(scale, at, own.spread), scale.width * own.spread
    low, high = scaled_scores(scale, [at - reach, at + reach])
    return Unscaled(
        score=score,
        # Near an end of the scale, only the inner side shows how far the error reaches.
        spread=round(max(float(high - score if low == 1 else score - low if high == 10 else (high - low) / 2), 0.1), 3),
        interval=likely_levels(shares, Level.nearest(score)),
        probabilities=dict(zip(Level, shares.round(4).tolist(), strict=True)),
        sst_level=own.sst_level and min(int(np.interp(score, *np.array(SST_POINTS).T[::-1]) + 0.5), 9),
        delivery_shift=shift,
        criteria={name: round(float(scaled_scores(scale, each)), 1) for name, each in own.criteria.items()},
    )


def _with(items: Sequence[str], item: str, wanted: bool) -> tuple[str, ...]:
    """Return the items with or without one of them, and otherwise in the same order."""
    return tuple(
        each for each in dict.fromkeys((item, *items) if item not in items else items) if wanted or each != item
    )


def version_on(rating: Rating, scale: Scale | None) -> Provenance:
    """Return the provenance that a rating has on a scale."""
    return Provenance(rating.parts).on_scale(scale.id if scale else None)


def on_scale(rating: Rating, scale: Scale | None, passed: Validation | None, with_delivery: bool = True) -> Rating:
    """Return a rating on an institution's scale or, with none, on the rater's own, whichever it was on before.

    `passed` is the validation of `version_on(rating, scale)`. The floor, the ceiling and the tasks stay as they are.
    """
    provenance = version_on(rating, scale)
    changes: dict[str, object] = {"version": provenance.version, "parts": dict(provenance.parts)}
    if own := unscaled_of(rating):
        new = _scaled(own, scale, rating.profile, passed if with_delivery else None) if scale else own
        level = Level.nearest(new.score)
        advanced = is_unvalidated_advanced(level, passed)
        changes |= {name: value for name, value in new if name != "criteria"} | {
            "level": level,
            "cefr": level.cefr,
            "unscaled": own if scale else None,
            "profile": {
                name: each.model_copy(update={"score": new.criteria.get(name)}) for name, each in rating.profile.items()
            },
            "flags": _with(rating.flags, "unvalidated_advanced", advanced),
            "notes": _with(_with(rating.notes, OWN_SCALE, bool(scale)), NOTES["unvalidated_advanced"], advanced),
        }
    return stamped(rating.model_copy(update=changes), passed)
