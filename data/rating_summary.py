"""The columns of the `results` table that summarise the machine's ratings of a session."""

from __future__ import annotations

from collections.abc import Sequence
from enum import IntEnum
from typing import Any

from mensetsu.data.provenance import own_rater
from mensetsu.data.records import Rating

SERIOUS_FLAGS = frozenset(
    {
        *("not_ratable", "outside_floor_and_ceiling", "no_speech", "misheard", "unfinished"),
        *("faults", "unsure_recognition"),
        *("questions_said_back", "recited", "word_list", "chatbot_text"),
        *("device_changed", "outside_network", "left_page", "pasted", "text_shown", "far_from_scores"),
    }
)
"""The flags that make a result a serious concern for reviewers."""


class Concern(IntEnum):
    """How urgently a machine rating needs a person's review, judging by its flags and whether it has a level."""

    NONE = 0
    FLAGGED = 1
    SERIOUS = 2


def unadjusted_scores(rating: Rating) -> dict[str, Any]:
    """Return what a validation needs of a rating: its version, its delivery scores, and its score without them."""
    delivery = rating.profile["delivery"].measures if "delivery" in rating.profile else {}
    return {
        "version": rating.version,
        "score": rating.score and round(rating.score - (rating.delivery_shift or 0), 2),
        **{name: delivery.get(name) for name in ("fluency", "pronunciation")},
    }


def origin_of(rating: Rating) -> dict[str, Any]:
    """Return the `results` columns that say whose levels a rating's score was learned from.

    `corpus_score` is the score before any calibration, if the rater was trained on the corpus's human levels.
    """
    own, trained_here = rating.unscaled or rating, bool(own_rater(rating.parts))
    return {
        "corpus_score": own.score if own.sst_level and not trained_here else None,
        "on_own_scale": bool(rating.unscaled) or trained_here,
    }


def summary_of(machine: Sequence[Rating], conduct: Sequence[str] = ()) -> dict[str, Any]:
    """Return the `results` columns for a session's machine ratings, which are given oldest first.

    All describe the latest rating, except `first`. Validation uses that one, as no examiner's correction has helped it.
    `conduct` are the flags for what happened during the interview and for other scores, which join the rating's own.
    """
    last = machine[-1]
    low, high = last.interval or (None, None)
    flags = (*conduct, *last.flags)
    serious = not last.level or SERIOUS_FLAGS.intersection(flags)
    return {
        **{"machine_level": last.level, "score": last.score, "low": low, "high": high},
        **{"spread": last.spread, "flags": flags, "version": last.version},
        "concern": int(Concern.SERIOUS if serious else Concern.FLAGGED if flags else Concern.NONE),
        "first": unadjusted_scores(machine[0]),
    }
