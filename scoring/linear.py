"""Linear models over hashed features, so that the weights hold no word list."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import mmh3
import numpy as np
from safetensors.numpy import load_file, save_file
from scipy.sparse import csr_matrix

BUCKETS = 2**16
Features = Mapping[str, float]


def hashed(rows: Iterable[Features], buckets: int = BUCKETS) -> csr_matrix:
    """Return a sparse matrix with a row for each feature mapping, whose names are hashed into `buckets` columns.

    The columns are those of scikit-learn's `FeatureHasher`, which takes over a second to import.
    """
    columns, values, ends = list[int](), list[float](), [0]
    for row in rows:
        columns += [abs(mmh3.hash(name.encode())) % buckets for name in row]
        values += row.values()
        ends.append(len(columns))
    matrix = csr_matrix((values, columns, ends), shape=(len(ends) - 1, buckets), dtype=float)
    matrix.sum_duplicates()
    matrix.eliminate_zeros()
    return matrix


def ngrams(words: Sequence[str], longest: int = 2) -> list[str]:
    """Return every run of 1 to `longest` consecutive words, each joined by spaces."""
    return [" ".join(words[i : i + n]) for n in range(1, longest + 1) for i in range(len(words) - n + 1)]


def bag(name: str, words: Sequence[str], weight: float = 1.0) -> dict[str, float]:
    """Return a text's words and word pairs as features prefixed with `name`, scaled to a Euclidean norm of `weight`."""
    grams = set(ngrams(["^", *words, "$"]))
    return {f"{name}:{gram}": weight / len(grams) ** 0.5 for gram in sorted(grams)}


@dataclass(frozen=True)
class Linear:
    """A linear model over hashed features. Calling it returns a row of outputs for each feature mapping."""

    weights: np.ndarray
    """The weight matrix, with a row per output and a column per hash bucket."""
    bias: np.ndarray

    def __call__(self, rows: Sequence[Features]) -> np.ndarray:
        if not rows:
            return np.zeros((0, len(self.bias)))
        matrix = hashed(rows)
        used = np.unique(matrix.indices)
        return matrix[:, used] @ self.weights[:, used].T.astype(float) + self.bias

    def save(self, path: Path) -> None:
        save_file({"weights": np.ascontiguousarray(self.weights, np.float16), "bias": self.bias}, path)

    @classmethod
    def load(cls, path: Path) -> Linear:
        return cls(**load_file(path))
