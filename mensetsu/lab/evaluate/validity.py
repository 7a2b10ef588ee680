"""Whether the rater measures how well someone speaks: on altered interviews, and on learners from other corpora."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

import numpy as np
from scipy.stats import spearmanr

from mensetsu.data.levels import Level
from mensetsu.lab.datasets.folder import DataFolder, read_all
from mensetsu.lab.evaluate import alterations
from mensetsu.lab.evaluate.rater import RaterEvaluator, human_and_machine_levels, mean_shift
from mensetsu.lab.metrics import Row, agreement
from mensetsu.lab.train.rater import human_score
from mensetsu.lab.train.shipped.raters import ShippedRaters
from mensetsu.runtime.engines import Rater

INTERVIEWS_PER_ALTERATION = 24
CEFR = ("A1", "A2", "B1", "B2", "C1", "C2")
JLPT = ("N5", "N4", "N3", "N2", "N1")
OTHER_CORPORA = {"en/corefl": CEFR, "en/cefr_asag": CEFR, "ja/dico_jalf": JLPT}
"""Sets of real learners that no shipped weight is fitted to, each with its labels in rising order."""


def report(data: DataFolder, trials: RaterEvaluator, raters: ShippedRaters, rater: Rater) -> Iterator[Row]:
    """Yield the figures for altered interviews, and those of `rater` on interviews from outside its training data."""
    yield from altered(trials, raters)
    yield from other_corpora(data.root, rater)
    yield from written_english(data, rater)


def altered(trials: RaterEvaluator, raters: ShippedRaters) -> Iterator[Row]:
    """Yield the mean change in score under each alteration, on interviews that the rater was not trained on."""
    english, japanese = raters.languages["en"], raters.languages["ja"]
    cases = [
        ("ja", "60% of particles wrong", Level.AL, Level.S, alterations.wrong_particles(0.6, japanese)),
        ("ja", "15% of particles wrong", Level.AL, Level.S, alterations.wrong_particles(0.15, japanese)),
        ("ja", "words shuffled", Level.AL, Level.S, alterations.shuffled(japanese)),
        ("ja", "three answers joined into one", Level.NL, Level.IL, alterations.joined(japanese)),
        (
            "ja",
            "Sino-Japanese nouns for native ones",
            Level.NH,
            Level.S,
            alterations.swapped_nouns("learned", japanese),
        ),
        ("ja", "loanwords for native nouns", Level.NH, Level.S, alterations.swapped_nouns("loan", japanese)),
        ("en", "articles, copulas and tenses dropped", Level.IH, Level.S, alterations.without_grammar()),
        ("en", "words shuffled", Level.IH, Level.S, alterations.shuffled(english)),
        ("en", "three answers joined into one", Level.NL, Level.IL, alterations.joined(english)),
    ]
    for code, name, low, high, change in cases:
        everyone = trials.interviews_with_levels(code)
        chosen = [each for each in everyone if low.score <= (human_score(each) or 0) <= high.score]
        chosen = chosen[:: max(len(chosen) // INTERVIEWS_PER_ALTERATION, 1)]
        shift = mean_shift(trials.rate(chosen), trials.rate(chosen, change))
        yield Row("Altered interviews", f"{code}, {low} to {high}: {name}", {"n": len(chosen), "score_shift": shift})


def other_corpora(root: Path, rater: Rater) -> Iterator[Row]:
    """Yield how the ratings of real learners from other corpora agree with those corpora's own labels."""
    for name, bands in OTHER_CORPORA.items():
        speakers = read_all(root / name / "speakers.jsonl")
        ratings = [rater.rate(each) for each in speakers]
        labels = np.array([bands.index(each.extra("label")) for each in speakers])
        ours = np.array([CEFR.index(each.cefr) if each.cefr in CEFR else 0 for each in ratings])
        figures = {"n": len(speakers), "spearman": spearmanr([each.score or 1 for each in ratings], labels).statistic}
        advanced = ours >= CEFR.index("B2")
        if bands is CEFR:
            figures["right_band"] = np.mean(ours == labels)
            figures["c1_c2_at_b2_or_above"] = advanced[labels >= CEFR.index("C1")].mean()
            figures["b1_or_less_at_b2_or_above"] = advanced[labels <= CEFR.index("B1")].mean()
        else:
            figures["n5_n4_at_b2_or_above"] = advanced[labels <= JLPT.index("N4")].mean()
        yield Row(f"Real learners of {name}", "all", figures)


def written_english(data: DataFolder, rater: Rater) -> Iterator[Row]:
    """Yield the agreement with the intended levels of model-written English interviews, which reach Superior."""
    interviews = data.written("en")
    intended, ours = zip(*(human_and_machine_levels(each, rater.rate(each)) for each in interviews), strict=True)
    yield Row("Model-written English interviews", "all", {"n": len(interviews), **agreement(intended, ours)})


def calibration(trials: RaterEvaluator) -> Iterator[Row]:
    """Yield, for each band of stated probability, how often the English human raters did give the level."""
    interviews, pairs = trials.interviews_with_levels("en"), []
    for interview, rating in zip(interviews, trials.rate(interviews), strict=True):
        # The corpus tells nothing finer than "AL or above".
        shares = np.bincount([min(each.score, Level.AL.score) for each in Level], [*rating.probabilities.values()])
        truth = Level.nearest(human_score(interview) or 1).score
        pairs += [(shares[score], score == truth) for score in range(1, Level.AL.score + 1)]
    stated, right = np.array(pairs).T
    for low in np.arange(0, 1, 0.2):
        if (inside := (stated >= low) & (stated < low + 0.2001)).any():
            figures = {"n": int(inside.sum()), "stated": stated[inside].mean(), "observed": right[inside].mean()}
            yield Row("Probabilities of levels, in English", f"{low:.1f} to {low + 0.2:.1f}", figures)
