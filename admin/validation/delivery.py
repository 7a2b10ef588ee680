"""Testing whether fluency and pronunciation scores would bring the machine's levels closer to the examiners'."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from sklearn.linear_model import Ridge
from sklearn.model_selection import KFold

from mensetsu.admin.validation.agreement import SCORES, agreement_of, figure_of, measures, resampled
from mensetsu.admin.validation.coverage import sample_shortfalls
from mensetsu.admin.validation.criteria import NO_VARIATION, status_of
from mensetsu.admin.validation.records import RULES, DeliveryReport, Rated, Reason
from mensetsu.data.levels import Level
from mensetsu.data.validations import Adjustment

FOLDS = 5
SHRINKAGE = 10.0
"""The ridge penalty on the weights of fluency and pronunciation.

The two scores are correlated, so without it a small sample gives them large weights of opposite signs.
"""


def _fitted(delivery: np.ndarray, errors: np.ndarray) -> Adjustment:
    """Fit the weights with which fluency and pronunciation predict the machine's errors.

    The intercept is dropped, because being harsh or lenient with everyone has nothing to do with delivery.
    """
    weights, means = Ridge(alpha=SHRINKAGE).fit(delivery, errors).coef_, delivery.mean(axis=0)
    return Adjustment(
        fluency_mean=means[0], pronunciation_mean=means[1], fluency_weight=weights[0], pronunciation_weight=weights[1]
    )


def _levels(scores: np.ndarray) -> np.ndarray:
    """Round continuous scores to level numbers, from 1 to 10."""
    return np.digitize(scores, np.arange(1, len(Level)) + 0.5) + 1


def delivery_report(interviews: Sequence[Rated]) -> DeliveryReport:
    """Cross-validate a score adjustment for fluency and pronunciation, and report whether it improves agreement."""
    rows = [(SCORES[each.human], each.score, each.fluency, each.pronunciation) for each in interviews]
    # Sorted, so that the folds do not depend on the order in which the interviews came.
    table = np.array(sorted(row for row in rows if None not in row), float).reshape(-1, 4)
    human, scores, delivery = table[:, 0].astype(int), table[:, 1], table[:, 2:]
    if lacking := sample_shortfalls(human):
        return DeliveryReport(count=len(table), status="cannot_be_judged", reasons=lacking)

    shifts = np.zeros(len(table))
    for training, held_out in KFold(FOLDS, shuffle=True, random_state=0).split(table):
        adjustment = _fitted(delivery[training], (human - scores)[training])
        shifts[held_out] = [adjustment.shift(*pair) for pair in delivery[held_out].tolist()]
    plain, adjusted = _levels(scores), _levels(scores + shifts)
    shares, (people, before, after) = resampled(human, plain, adjusted)
    gain = figure_of(measures(shares, people, after)["qwk"] - measures(shares, people, before)["qwk"])
    if gain is None:
        return DeliveryReport(count=len(table), status="cannot_be_judged", reasons=(NO_VARIATION,))

    # Stretching the scale can raise QWK while it misplaces more people, so exact agreement must hold up too.
    exact, exact_before = int(np.sum(adjusted == human)), int(np.sum(plain == human))
    checks = (
        (gain.value >= RULES.least_delivery_gain, "gain_too_small", gain.value, RULES.least_delivery_gain),
        (gain.low > 0, "gain_uncertain", gain.low, 0),
        (exact >= exact_before, "fewer_exact", exact, exact_before),
    )
    failures = tuple(Reason(code=code, found=found, needed=needed) for met, code, found, needed in checks if not met)
    return DeliveryReport(
        count=len(table),
        status=status_of(failures, ()),
        reasons=failures,
        before=agreement_of(human, plain),
        after=agreement_of(human, adjusted),
        qwk_gain=gain,
        adjustment=None if failures else _fitted(delivery, human - scores),
    )
