"""Stage 2's training targets: what examiners asked next, and which question would tell most about the speaker."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from sklearn.linear_model import LogisticRegression

from mensetsu.data.interviews import LabelledInterview
from mensetsu.lab.train.examples import Example, appropriateness_examples, difficulty_examples, difficulty_of
from mensetsu.lab.train.rater import human_score

EXAMPLES_PER_INFORMATIVE = 2
"""One in this many examples is repeated with the more informative difficulty as its target."""
CLEARLY_MORE = 2
"""How many times as much one difficulty must tell as the other to be preferred."""


def item_information(interviews: Sequence[LabelledInterview], difficulty: str) -> np.ndarray | None:
    """Return how much a question of one difficulty tells about each interview's speaker, or None if that is unknown.

    This is the Fisher information of a two-parameter item response model, fitted to who handled such questions.
    """
    asked = [e for e in appropriateness_examples(interviews) if difficulty_of(e.interview, e.turn) == difficulty]
    if len({example.decision for example in asked}) < 2:
        return None
    model = LogisticRegression().fit([[human_score(e.interview)] for e in asked], [e.decision for e in asked])
    return model.coef_[0, 0] ** 2 * model.predict_proba([[human_score(each)] for each in interviews]).prod(axis=1)


def stage_two_examples(interviews: Sequence[LabelledInterview]) -> list[Example]:
    """Return the examiners' choices of difficulty, and the most informative choice wherever people gave a level."""
    examples = difficulty_examples(interviews)
    for language in sorted({each.language for each in interviews}):
        rated = [each for each in interviews if each.language == language and human_score(each)]
        easy, difficult = item_information(rated, "easy"), item_information(rated, "difficult")
        if easy is not None and difficult is not None:
            clear = np.maximum(easy, difficult) >= CLEARLY_MORE * np.minimum(easy, difficult)
            harder = {id(rated[index]): bool(difficult[index] > easy[index]) for index in np.flatnonzero(clear)}
            repeated = difficulty_examples([each for each in rated if id(each) in harder])[::EXAMPLES_PER_INFORMATIVE]
            examples += [e._replace(decision=harder[id(e.interview)], function=None) for e in repeated]
    return examples
