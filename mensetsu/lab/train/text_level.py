"""Training of the word, sentence and text level models. Each takes the previous model's scores as input."""

from __future__ import annotations

import random
import warnings
from collections import Counter
from collections.abc import Mapping, Sequence
from zlib import crc32

import numpy as np
from numpy.typing import ArrayLike
from scipy.sparse import csr_matrix
from scipy.stats import zscore
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import Ridge
from sklearn.metrics.pairwise import rbf_kernel
from sklearn.model_selection import GroupKFold
from sklearn.neural_network import MLPRegressor
from sklearn.svm import SVR

from mensetsu.lab.datasets.graded import Graded, WordEmbeddings, root
from mensetsu.language.text_level.leveller import Leveller
from mensetsu.language.text_level.measures import sentence_measures, wording_keys
from mensetsu.language.text_level.reader import TextReader
from mensetsu.language.text_level.regressors import KernelRegressor, NetRegressor, Tensors, buckets, to_tensors
from mensetsu.language.text_level.word_level import (
    NEUTRAL,
    spelling_keys,
    subject_measures,
    whole_word_keys,
    word_measures,
)

WORD_BUCKETS, KEY_BUCKETS = 2**18 - 5, 2**16 - 15
"""The sizes of the hash tables for words and for n-gram features.

Both are prime, because the low bits of a CRC alone collide in patterns.
"""
WRITTEN_WEIGHT = 6
"""The sample weight of a model-written sentence, where a human-rated sentence has a weight of 1."""
EXCERPT_WORDS, EXCERPT_WEIGHT = 70, 0.1
"""The length in words, and the sample weight, of the excerpt that is added for each long training text."""
LINE_SHARE = 0.2
"""The weight of the linear kernel that is added to the text model's RBF kernel."""


def fit_net(
    rows: ArrayLike, scores: ArrayLike, weights: ArrayLike, seed: int, members: int, decay: float = 1.0
) -> NetRegressor:
    """Fit a linear model and `members` small networks on its residuals, and merge them into one `NetRegressor`.

    The networks' outputs are averaged. With no members, the result is a linear model with no negative weight. `decay`
    is the L2 penalty.
    """
    measures, targets = np.array(rows, float), np.array(scores, float)
    centre, spread = measures.mean(0), measures.std(0) + 1e-3
    standard = (measures - centre) / spread
    line = Ridge(decay, positive=not members).fit(standard, targets, weights)
    nets = []
    for member in range(members):
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", ConvergenceWarning)  # Stopping early is part of the regularisation.
            net = MLPRegressor(
                hidden_layer_sizes=(16,), solver="lbfgs", alpha=decay, max_iter=80, random_state=seed + member
            )
            nets.append(net.fit(standard, targets - line.predict(standard), weights))
    inner = np.hstack([np.zeros((len(centre), 0)), *(net.coefs_[0] for net in nets)]) / spread[:, None]
    slope = line.coef_ / spread
    bias = line.intercept_ - centre @ slope + sum(net.intercepts_[1][0] for net in nets) / max(members, 1)
    return NetRegressor(
        measures.min(0),
        measures.max(0),
        slope,
        inner,
        np.concatenate([[], *(net.intercepts_[0] for net in nets)]) - centre @ inner,
        np.concatenate([[], *(net.coefs_[1][:, 0] / members for net in nets)]),
        np.array([[-10 - bias, 20 - bias], [-10, 20]]),
    )


def rescaled(net: NetRegressor, scores: Sequence[float], wanted: Sequence[float]) -> NetRegressor:
    """Return the model with its outputs remapped, piecewise linearly, so that each of `scores` becomes its `wanted`."""
    return net._replace(knots=np.array([np.interp(scores, net.knots[1], net.knots[0]), wanted]))


def banded(net: NetRegressor, rows: np.ndarray, scores: np.ndarray, top: int) -> NetRegressor:
    """Rescale the model so that it puts as many of the training cases in each band as really belong there."""
    edges = np.quantile(net(rows), [np.mean(scores <= band) for band in range(1, top)])
    return rescaled(net, [-1, *edges, top + 2], [0.5, *np.arange(1.5, top), top + 0.49])


def _matrix(keys: Sequence[Sequence[str]], size: int) -> csr_matrix:
    columns = [column for row in keys for column in buckets(row, size)]
    matrix = csr_matrix((np.ones(len(columns)), columns, np.cumsum([0, *map(len, keys)])), (len(keys), size))
    matrix.sum_duplicates()
    return matrix


def fit_keys(
    keys: Sequence[Sequence[str]], targets: np.ndarray, groups: Sequence[str], decay: float
) -> tuple[np.ndarray, np.ndarray]:
    """Fit a ridge regression on hashed string features, and return its weights and its out-of-fold predictions.

    The next model is trained on the out-of-fold predictions, so that it does not trust this one too much.
    """
    matrix, sums = _matrix(keys, KEY_BUCKETS), np.zeros(len(targets))
    ridge = Ridge(decay, fit_intercept=False, solver="sparse_cg", tol=1e-3)
    for train, test in GroupKFold(5).split(matrix, groups=groups):
        sums[test] = ridge.fit(matrix[train], targets[train]).predict(matrix[test])
    return ridge.fit(matrix, targets).coef_.astype(np.float16), sums


def _residuals(rows: ArrayLike, scores: np.ndarray) -> np.ndarray:
    """Return the residuals of a ridge regression of `scores` on `rows`."""
    return scores - Ridge().fit(rows, scores).predict(rows)


def count_usage(corpora: Sequence[Sequence[str]], reader: TextReader) -> np.ndarray:
    """Return a hash table of each word's log frequency, as a byte, with a column for each corpus."""
    usage = np.zeros((WORD_BUCKETS, len(corpora)), np.uint8)
    for column, texts in enumerate(corpora):
        counts = Counter[str]()
        pieces = Counter(piece for text in texts for piece in text.lower().split())
        for piece, count in pieces.items():
            for word in (word for sentence in reader.sentences(piece) for word in sentence.words):
                counts.update(dict.fromkeys({word.lemma, word.form} if piece.isascii() else {word.lemma}, count))
        for key, count in counts.items():
            places = buckets(whole_word_keys(key), WORD_BUCKETS)
            usage[places, column] = np.maximum(usage[places, column], round(8 * np.log1p(count)))
    return usage


def _levels_by_token(entries: Sequence[Graded], reader: TextReader) -> dict[str, float]:
    """Return the level of each token in a graded word list: that of the easiest entry that contains it.

    The tokeniser splits Japanese entries such as 図書館, so each content part gets a level. In a language with spaces,
    an entry of several words is skipped.
    """
    levels: dict[str, float] = {}
    for text, score in entries:
        words = [word for sentence in reader.sentences(text) for word in sentence.words]
        if not reader.language.tokeniser.gap:
            keys = [word.lemma for word in words if word.kind == "content"]
        else:
            keys = [words[0].form] if len(words) == 1 and words[0].kind != "unknown" else []
        levels |= {key: min(score, levels.get(key, score)) for key in keys}
    return levels


def fit_subjects(residuals: Mapping[str, float], meanings: WordEmbeddings) -> np.ndarray:
    """Predict from its embedding how much harder each common word is than its other features suggest.

    Return the predictions as a hash table of bytes. Each comes from a model that saw neither the word nor its stem,
    whether or not the word is on a graded list.
    """
    words, vectors = meanings
    folds = np.array([crc32(root(word)[::-1].encode()) % 7 for word in words])
    targets, guesses = np.array([residuals.get(word, np.nan) for word in words]), np.zeros(len(words))
    for fold in range(7):
        train = (folds != fold) & ~np.isnan(targets)
        guesses[folds == fold] = Ridge(2).fit(vectors[train], targets[train]).predict(vectors[folds == fold])
    subjects = np.zeros(WORD_BUCKETS, np.uint8)
    for word, code in zip(words, np.clip(np.round(NEUTRAL + 20 * guesses), 1, 255), strict=True):
        places = buckets(whole_word_keys(word), WORD_BUCKETS)
        subjects[places] = np.maximum(subjects[places], code)
    return subjects


def fit_words(
    entries: Sequence[Graded], usage: np.ndarray, meanings: WordEmbeddings, reader: TextReader, seed: int
) -> Tensors:
    """Train the word level model on a graded word list, and return its tensors."""
    levels, top = _levels_by_token(entries, reader), len(reader.language.bands)
    words, scores = list(levels), np.array([*levels.values()], float)
    rows = np.array([word_measures(word, reader, usage) for word in words])
    subjects = fit_subjects(dict(zip(words, _residuals(rows, scores), strict=True)), meanings)
    rows = np.c_[rows, [subject_measures(word, subjects) for word in words]]
    # With a penalty this strong, the model learns prefixes, suffixes and kanji, but cannot memorize single words.
    decay = 60 if reader.language.tokeniser.gap else 20
    spelling, sums = fit_keys([*map(spelling_keys, words)], _residuals(rows, scores), [*map(root, words)], decay)
    rows = np.c_[rows, sums]
    net = banded(fit_net(rows, scores, np.ones(len(words)), seed, members=3, decay=10), rows, scores, top)
    return {"usage": usage, "subjects": subjects, "spelling": spelling, **to_tensors("word", net)}


def fit_sentences(
    rated: Sequence[Graded], written: Sequence[Graded], tensors: Tensors, reader: TextReader, seed: int
) -> Tensors:
    """Train the sentence level model on human-rated and model-written sentences, and return its tensors.

    `tensors` holds the trained word model. With no rated sentences, the model is linear.
    """
    leveller, top = Leveller(reader, tensors), len(reader.language.bands)
    cases = [
        (read[0], each, weight)
        for group, weight in ((rated, 1), (written, WRITTEN_WEIGHT if rated else 1))
        for each in group
        if len(read := leveller.read(each.text)) == 1
    ]
    scores, weights = np.array([each.score for _, each, _ in cases]), [weight for *_, weight in cases]
    rows = np.array([sentence_measures(scored) for scored, *_ in cases])
    keys = [wording_keys(scored, reader) for scored, *_ in cases]
    wording, sums = fit_keys(keys, _residuals(rows, scores), [each.text for _, each, _ in cases], 30)
    net = fit_net(np.c_[rows, sums], scores, weights, seed, members=4 if rated else 0, decay=20)
    # Stretch the scale: a regression shrinks towards the middle, and would never give the first band or the last.
    edges = (0, 1.6, 3.5, top - 1.1, top + 1) if rated else (-1, 1, 3, top, top + 4)
    net = rescaled(net, edges, (0.5, 1.35 if rated else 1, edges[2], top - 0.9 if rated else top, top + 0.49))
    return {"wording": wording, **to_tensors("sentence", net)}


def text_cases(texts: Sequence[Graded], leveller: Leveller, seed: int) -> np.ndarray:
    """Return the text model's training rows: the measures, and then the text's index, sample weight and score.

    A long text also adds a row for a short excerpt, which teaches the model that a short text can be hard.
    """
    rows, rng = [], random.Random(seed)
    for number, (text, score) in enumerate(texts):
        sentences = leveller.read(text)
        scores = leveller.sentence_scores(sentences)
        rows.append([*leveller.text_measures(sentences, scores), number, 1, score])
        before = np.cumsum([0, *(len(each.scores) for each in sentences)])
        if before[-1] > 2 * EXCERPT_WORDS:
            start = rng.randrange(np.searchsorted(before, before[-1] - EXCERPT_WORDS))
            part = slice(start, np.searchsorted(before, before[start] + EXCERPT_WORDS))
            rows.append([*leveller.text_measures(sentences[part], scores[part]), number, EXCERPT_WEIGHT, score])
    return np.array(rows)


def fit_texts(cases: np.ndarray) -> KernelRegressor:
    """Train the text level model, a support vector regression, on the rows from `text_cases`.

    Each measure is weighted by how strongly it correlates with the band.
    """
    measures, weights, scores = cases[:, :-3], cases[:, -2].copy(), cases[:, -1].copy()
    whole = measures[weights == 1]
    standard = (whole - whole.mean(0)) / (spread := whole.std(0) + 1e-3)
    worth = np.abs(standard.T @ zscore(scores[weights == 1])) / len(whole) + 0.15
    scale = np.sqrt(0.5 * worth / worth.sum()) / spread
    centre = whole.mean(0) * scale
    points = measures * scale - centre
    machine = SVR(kernel="precomputed", C=1.5, epsilon=0.2)
    machine.fit(rbf_kernel(points, gamma=1) + LINE_SHARE * points @ points.T, scores, weights)
    heights, support = machine.dual_coef_[0], points[machine.support_]
    line = LINE_SHARE * heights @ support
    bias = machine.intercept_ - centre @ line
    return KernelRegressor(measures.min(0), measures.max(0), scale, line, bias, support + centre, heights)
