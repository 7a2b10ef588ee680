"""Training of the paraphrase model's two networks. The encoder under them stays frozen."""

from __future__ import annotations

import warnings
from collections.abc import Sequence
from itertools import groupby

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPClassifier

from mensetsu.lab.datasets.paraphrases import Corpora, Pair, unrelated, written
from mensetsu.language.loading import Languages
from mensetsu.scoring.integrity.paraphrase import INFERENCES, RELATIONS, Network, Paraphrase, with_inferences
from mensetsu.scoring.integrity.paraphrase_features import Features, encode_sentences, features_of
from mensetsu.scoring.judge.relevance import Embed

VECTOR_WEIGHT = 0.2
"""The factor that scales down the 2,688 embedding features, which would otherwise outweigh the few cue features."""


def read(pairs: Sequence[Pair], languages: Languages, embed: Embed, backward: bool = False) -> Features:
    """Return the features of sentence pairs, with the two sentences of each pair swapped if `backward` is true."""
    parts = []
    for code, group in groupby(pairs, lambda pair: pair.language):
        sides = encode_sentences([text for pair in group for text in (pair.one, pair.other)], languages[code], embed)
        one, other = (sides[1::2], sides[::2]) if backward else (sides[::2], sides[1::2])
        parts.append(features_of(list(zip(one, other, strict=True)), languages[code]))
    return Features(*map(np.vstack, zip(*parts, strict=True)))


def _fit(rows: np.ndarray, targets: Sequence[int], model: MLPClassifier, weights: np.ndarray | float = 1) -> Network:
    """Fit a classifier on standardised rows, with the columns scaled by `weights`, and convert it to a `Network`."""
    mean, spread = rows.mean(axis=0), np.maximum(rows.std(axis=0), 1e-3) / weights
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", ConvergenceWarning)  # Stopping early is part of the regularisation.
        model.fit(((rows - mean) / spread).astype(np.float32), targets)
    parts = (mean, spread, model.coefs_[0], model.intercepts_[0], model.coefs_[1], model.intercepts_[1])
    return Network(*(part.astype(np.float16).astype(np.float32) for part in parts))


def fit_inference(features: Features, labels: Sequence[str], seed: int) -> Network:
    """Train the network that labels a pair as entailment, contradiction or neutral."""
    weights = np.repeat([VECTOR_WEIGHT, 1], [part.shape[1] for part in features])
    model = MLPClassifier([96], alpha=0.6, max_iter=5, random_state=seed)
    return _fit(np.hstack(features), list(map(INFERENCES.index, labels)), model, weights)


def fit_relation(orders: Sequence[np.ndarray], labels: Sequence[str], seed: int) -> Network:
    """Train the network that labels a pair as same, contradiction or different.

    `orders` holds two matrices: the pairs' rows with the sentences in their given order, and then swapped.
    """
    model = MLPClassifier([64], alpha=1.0, max_iter=40, learning_rate_init=0.003, random_state=seed)
    targets = list(map(RELATIONS.index, labels))
    network = _fit(np.vstack(orders), targets * 2, model)
    # Remove half of the class prior: most training pairs differ in meaning, but most learners' rewordings do not.
    return network._replace(output_bias=network.output_bias - np.log(np.bincount(targets) / len(targets)) / 2)


def fit_paraphrase(corpora: Corpora, languages: Languages, embed: Embed, seed: int) -> Paraphrase:
    """Train the entailment network on SNLI and JNLI, and then the relation network on the model-written pairs."""
    captions, everyday = corpora.inference("train"), written("train")
    everyday += unrelated(everyday, seed)
    inference = fit_inference(read(captions, languages, embed), [pair.label for pair in captions], seed)
    orders = with_inferences(inference, *(read(everyday, languages, embed, backward) for backward in (False, True)))
    return Paraphrase(inference, fit_relation(orders, [pair.label for pair in everyday], seed))
