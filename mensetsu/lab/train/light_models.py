"""Training of the judge's light models: the linear dialogue models, and the network that detects off-topic answers."""

from __future__ import annotations

import random
import warnings
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

import numpy as np
from scipy.special import softmax
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression
from sklearn.neural_network import MLPClassifier

from mensetsu.data.errors import InputError
from mensetsu.data.interviews import LabelledInterview
from mensetsu.data.levels import Function
from mensetsu.lab.datasets.perturb import MOVED_WORDS, OffTopicSampler
from mensetsu.lab.progress import track
from mensetsu.lab.train.examples import appropriateness_examples, moved, questions_only
from mensetsu.lab.train.informative import stage_two_examples
from mensetsu.language.loading import Languages
from mensetsu.scoring.encoder import Encoder
from mensetsu.scoring.judge import light_models
from mensetsu.scoring.judge.light_models import DialogueModels, TurnLemmas
from mensetsu.scoring.judge.relevance import Relevance, relevance_features
from mensetsu.scoring.linear import BUCKETS, Features, Linear, hashed

FOLDS = 3
UNSEEN_CLASS_BIAS = -20.0
"""The bias of a class that is absent from the training data, low enough that it is never predicted."""
MIN_NEW_TO_SAVE = 100
"""The minimum number of new embeddings in one call for the cache file to be rewritten."""


def fit_linear(rows: Sequence[Features], targets: Sequence[int], strength: float, classes: int = 2) -> Linear:
    """Fit a logistic regression on hashed features.

    `strength` is scikit-learn's C, so a higher value regularises less.
    """
    matrix = hashed(rows)
    used = np.unique(matrix.indices)
    model = LogisticRegression(C=strength, max_iter=300).fit(matrix[:, used], targets)
    weights, bias = np.zeros((classes, BUCKETS), np.float16), np.full(classes, UNSEEN_CLASS_BIAS)
    if len(model.classes_) == 2:
        bias[model.classes_[0]] = 0
    fitted = model.classes_[1:] if len(model.classes_) == 2 else model.classes_
    weights[np.ix_(fitted, used)], bias[fitted] = model.coef_, model.intercept_
    return Linear(weights[1:], bias[1:]) if classes == 2 else Linear(weights, bias)


def fit_dialogue(
    interviews: Sequence[LabelledInterview],
    languages: Languages,
    freedom: float = 1,
    unordered: Sequence[LabelledInterview] = (),
) -> DialogueModels:
    """Fit the three linear models: a question's function, an answer's appropriateness, and the next difficulty.

    A `freedom` above 1 regularises the last two less, which suits a few thousand turns. The turns of `unordered` are
    not a conversation, so the last model does not learn from them.
    """
    second, interviews = stage_two_examples(interviews), [*interviews, *unordered]
    said = [[TurnLemmas.of(turn, languages[each.language]) for turn in each.turns] for each in interviews]
    asked = [[light_models.function_features(turn) for turn in turns] for turns in said]

    def fit_functions(chosen: Sequence[int]) -> Linear:
        pairs = [
            (features, list(Function).index(function))
            for number in chosen
            for features, turn in zip(asked[number], interviews[number].turns, strict=True)
            if (
                function := turn.function
                or {"easy": Function.FACT, "difficult": Function.DESCRIBE}.get(turn.difficulty or "")
            )
        ]
        if len({function for _, function in pairs}) < 2:
            raise InputError("too few interviews have labelled questions of more than one function")
        return fit_linear([row for row, _ in pairs], [function for _, function in pairs], 12, len(Function))

    # The other two models are trained on out-of-fold function predictions, which are as noisy as those in serving.
    everyone = range(len(interviews))
    functions: dict[int, tuple[list[TurnLemmas], np.ndarray]] = {}
    for fold in track(range(FOLDS), "functions"):
        model = fit_functions([number for number in everyone if number % FOLDS != fold])
        functions |= {id(interviews[n]): (said[n], softmax(model(asked[n]), axis=1)) for n in everyone[fold::FOLDS]}
    first = appropriateness_examples(interviews)
    first_rows = [
        light_models.appropriateness_features(turns[e.turn], shares[e.turn])
        for e in first
        for turns, shares in [functions[id(e.interview)]]
    ]
    second_rows = [
        light_models.history_features(*functions[id(e.interview)], e.turn, e.context.appropriate) for e in second
    ]
    return DialogueModels(
        fit_functions(everyone),
        fit_linear(first_rows, [int(bool(example.decision)) for example in first], 2 * freedom),
        fit_linear(second_rows, [int(bool(example.decision)) for example in second], 0.6 * freedom),
    )


class EmbeddingCache:
    """An embedding function that caches the frozen encoder's vectors on disk, so that a resumed run reuses them."""

    def __init__(self, encoder: Encoder, path: Path) -> None:
        self._encoder, self._path = encoder, path
        self._known: dict[str, np.ndarray] = {}
        if path.exists():
            with np.load(path) as saved:
                if saved["revision"] == encoder.revision:
                    self._known = dict(zip(str(saved["texts"]).split("\0"), saved["vectors"], strict=False))

    def __call__(self, texts: Sequence[str]) -> np.ndarray:
        texts = [text.replace("\0", " ") for text in texts]
        if fresh := sorted(set(texts) - set(self._known), key=len):
            for start in track(range(0, len(fresh), 200), "embedding"):
                batch = fresh[start : start + 200]
                self._known |= zip(batch, self._encoder.embed(batch), strict=True)
        if len(fresh) >= MIN_NEW_TO_SAVE:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            vectors = np.array(list(self._known.values()))
            np.savez(self._path, revision=self._encoder.revision, texts="\0".join(self._known) + "\0.", vectors=vectors)
        return np.array([self._known[text] for text in texts])


def fit_relevance(
    interviews: Sequence[LabelledInterview], languages: Languages, embed: EmbeddingCache, seed: int
) -> Relevance:
    """Train the off-topic detector, on appropriate answers and on answers moved under unrelated questions."""
    rng, sampler = random.Random(seed), OffTopicSampler(interviews, languages, MOVED_WORDS)
    features, targets = [], []
    for code, group in groupby(sorted(interviews, key=lambda each: each.language), lambda each: each.language):
        tokens = languages[code].tokeniser.tokens
        every = appropriateness_examples(list(group))
        real = [e for e in questions_only(every) if e.decision and len(tokens(e.context.response)) in MOVED_WORDS]
        examples = real * 2 + moved(real * 2, sampler, rng)
        contexts = [
            e.context._replace(earlier_question="", earlier_response="") if rng.random() < 0.15 else e.context
            for e in examples
        ]
        if examples:
            features.append(relevance_features(contexts, languages[code], embed).astype(np.float32))
            targets += [bool(example.off_topic) for example in examples]
    if len(set(targets)) < 2:
        raise InputError(f"too few appropriate answers of {MOVED_WORDS.start} words or more to learn topics from")
    with warnings.catch_warnings():
        # Stopping early is this network's regularisation.
        warnings.simplefilter("ignore", ConvergenceWarning)
        model = MLPClassifier([96], alpha=0.03, max_iter=5, random_state=seed).fit(np.vstack(features), targets)
    parts = (model.coefs_[0], model.intercepts_[0], model.coefs_[1], model.intercepts_[1])
    hidden, hidden_bias, output, output_bias = (part.astype(np.float16).astype(float) for part in parts)
    return Relevance(hidden, hidden_bias, output, output_bias, embed)
