"""Learns a scale, and compares it with the one in use by a nested cross-validation. Nothing is stored."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

import numpy as np
import scipy  # It loads `stats`, which takes half a second, only at first use.

from mensetsu.admin.calibration.fitting import Sample, held_out_parts, learn
from mensetsu.admin.calibration.records import (
    LEAST_INTERVIEWS,
    LEAST_SCORED,
    Example,
    Examples,
    Figures,
    Outcome,
    Reading,
    Report,
    Unused,
)
from mensetsu.admin.validation.agreement import agreement_of, share_of
from mensetsu.data.errors import InputError
from mensetsu.data.fingerprints import Fingerprint, FingerprintIndex, unpacked
from mensetsu.data.levels import Level
from mensetsu.data.provenance import Provenance, own_rater, short_hash
from mensetsu.data.scales import Scale
from mensetsu.scoring.rater.scale import level_shares, likely_levels, scaled_scores

RELATED_P = 0.005
"""The p-value under which the teachers' levels count as rising with the scores. Guessing the mean level has a small
error too, and must not pass for a scale."""
LEAST_STANDARD_ERRORS = 1.3
"""By how many standard errors the squared error must fall. A new scale costs a validation, so luck is not enough."""


def rated_on(scale: Scale | None, reading: Reading) -> tuple[float, int, int, int]:
    """Return a reading's score, level and interval on a scale, with the levels as numbers."""
    score = round(float(scaled_scores(scale, reading.score)), 2) if scale else reading.score
    level = Level.nearest(score)
    low, high = likely_levels(level_shares(scale, reading.score, reading.spread), level) if scale else reading.interval
    return score, level.score, low.score, high.score


def figures_of(truth: np.ndarray, rated: np.ndarray) -> Figures:
    """Compare the teachers' levels with rows of what `rated_on` returns."""
    scores, levels, low, high = rated.T
    qwk = agreement_of(truth, levels.astype(int)).qwk
    values = {
        "exact": np.mean(levels == truth),
        "adjacent": np.mean(np.abs(levels - truth) <= 1),
        "mean_error": np.mean(levels - truth),
        "rmse": np.mean((scores - truth) ** 2) ** 0.5,
        "in_interval": np.mean((low <= truth) & (truth <= high)),
    }
    return Figures(qwk=qwk and round(qwk.value, 3), **{name: round(float(each), 3) for name, each in values.items()})


def unseen(fingerprints: Sequence[Fingerprint], learned: Sequence[Fingerprint]) -> np.ndarray:
    """Return a mask of the interviews that are not among those which a model has `learned` from."""
    index = FingerprintIndex(learned)
    return np.array([not index.matches(each) for each in fingerprints], bool)


def fair_comparison(new_to_it: np.ndarray) -> np.ndarray:
    """Return a mask of the interviews to compare on: those new to the model in use or, if they are too few, all."""
    return new_to_it if new_to_it.sum() >= LEAST_INTERVIEWS else np.ones_like(new_to_it)


def require_enough(people: int, left_out: Counter[Unused]) -> None:
    """Raise InputError unless teachers have rated enough different people."""
    if people < LEAST_INTERVIEWS:
        passed_over = "".join(f"; {count} left out: {why.replace('_', ' ')}" for why, count in left_out.items())
        message = f"calibrating needs interviews of {LEAST_INTERVIEWS} different ids with a teacher's `level`"
        raise InputError(
            f"{message}, and there are {people}{passed_over}", "too_few_rated", found=people, needed=LEAST_INTERVIEWS
        )


def _usable(examples: Examples) -> tuple[list[Example], Counter[Unused]]:
    """Return the interviews that have a score, without copies, and the numbers of all that are left out."""
    usable, left_out = dict[bytes, Example](), Counter(examples.left_out)
    require_enough(len({each.person for each in examples.rated}), left_out)
    for each in examples.rated:
        if not each.reading:
            left_out["no_score"] += 1
        elif usable.setdefault(each.fingerprint.tobytes(), each) is not each:
            left_out["duplicate"] += 1
    if (found := len({each.person for each in usable.values()})) < LEAST_SCORED:
        message = (
            f"only {found} of the interviews differ and have speech to score, and calibrating needs {LEAST_SCORED}"
        )
        raise InputError(message, "too_few_scored", found=found, needed=LEAST_SCORED)
    if len({each.level for each in usable.values()}) < 2:
        raise InputError("every interview has the same `level`: add stronger and weaker speakers", "one_level_only")
    return list(usable.values()), left_out


def _outcome(sample: Sample, truth: np.ndarray, before: np.ndarray, after: np.ndarray) -> Outcome:
    if (
        not np.ptp(sample.scores)
        or scipy.stats.spearmanr(sample.scores, sample.levels, alternative="greater").pvalue > RELATED_P
    ):
        return "unrelated"
    gains = (before[:, 0] - truth) ** 2 - (after[:, 0] - truth) ** 2
    nearer = np.abs(after[:, 1] - truth).sum() < np.abs(before[:, 1] - truth).sum()
    return (
        "better" if nearer and gains.mean() > LEAST_STANDARD_ERRORS * gains.std() / len(gains) ** 0.5 else "no_better"
    )


def compare(
    examples: Examples, language: str, provenance: Provenance, current: Scale | None, learned: Sequence[Fingerprint]
) -> Report:
    """Learn a scale, and compare it with the `current` one, which has `learned` from some interviews.

    Each interview is rated on a scale whose method was chosen, and which was fitted, without it.
    """
    replaced = current and current.id
    if current and not current.fits(provenance.parts):
        current, learned = None, ()
    used, left_out = _usable(examples)
    readings = [each.reading for each in used if each.reading]
    columns = [(r.score, r.spread, each.level.score, each.person) for each, r in zip(used, readings, strict=True)]
    sample = Sample(*map(np.array, zip(*columns, strict=True)))
    before, after = np.array([rated_on(current, each) for each in readings]), np.zeros((len(used), 4))
    for held in held_out_parts(sample):
        trial = learn(sample.part(~held))
        after[held] = [rated_on(trial, readings[index]) for index in np.flatnonzero(held)]
    fingerprints = [each.fingerprint for each in used]
    new_to_scale = unseen(fingerprints, learned)
    new_to_rater = unseen(fingerprints, [each for content in provenance.learned_from for each in unpacked(content)])
    compared, scale = fair_comparison(new_to_scale), learn(sample)
    # The rater errs less on interviews that it was trained on, so those cannot show that its intervals are too wide.
    width = scale.width if new_to_rater.mean() > 0.8 else max(scale.width, 1)
    scale = scale.model_copy(update={"width": width, "own_rater": own_rater(provenance.parts)})
    truth, counts = sample.levels[compared], Counter(each.level for each in used)
    return Report(
        language=language,
        outcome=_outcome(sample, truth, before[compared], after[compared]),
        interviews=len(used),
        compared=len(truth),
        seen_before=int((compared & ~(new_to_scale & new_to_rater)).sum()),
        left_out=left_out,
        levels={level: counts[level] for level in Level if counts[level]},
        before=figures_of(truth, before[compared]),
        after=figures_of(truth, after[compared]),
        exact_after=share_of(after[compared, 1] == truth),
        scale=scale,
        digest=short_hash([scale.id, replaced]),
        demo=examples.demo,
    )
