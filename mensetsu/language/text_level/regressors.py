"""The small models that the levellers are made of. They need only numpy."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple, TypeVar
from zlib import crc32

import numpy as np
from numpy.typing import ArrayLike

Tensors = dict[str, np.ndarray]


def buckets(keys: Iterable[str], size: int) -> list[int]:
    """Weights are found by hash, so that they hold no word."""
    return [crc32(key.encode("utf-8", "replace")) % size for key in keys]


class Net(NamedTuple):
    """One hidden layer beside a straight line. A measure is held within the range that was seen in training."""

    low: np.ndarray
    high: np.ndarray
    line: np.ndarray
    inner: np.ndarray
    inner_bias: np.ndarray
    outer: np.ndarray
    knots: np.ndarray
    """Two rows: raw outputs, and the scores that they stand for."""

    def raw(self, measures: ArrayLike) -> np.ndarray:
        held = np.clip(measures, self.low, self.high)
        return held @ self.line + np.maximum(held @ self.inner + self.inner_bias, 0) @ self.outer

    def __call__(self, measures: ArrayLike) -> np.ndarray:
        return np.interp(self.raw(measures), *self.knots)


class Kernel(NamedTuple):
    """A straight line, and a bump around each of the cases that lay off it."""

    low: np.ndarray
    high: np.ndarray
    scale: np.ndarray
    line: np.ndarray
    bias: np.ndarray
    centres: np.ndarray
    heights: np.ndarray

    def __call__(self, measures: ArrayLike) -> float:
        held = np.clip(measures, self.low, self.high) * self.scale
        bumps = np.exp(-((self.centres - held) ** 2).sum(1))
        return float(held @ self.line + self.bias[0] + bumps @ self.heights)


Part = TypeVar("Part", Net, Kernel)


def to_tensors(name: str, part: Net | Kernel) -> Tensors:
    return {f"{name}.{field}": np.ascontiguousarray(value, np.float32) for field, value in part._asdict().items()}


def from_tensors(name: str, kind: type[Part], tensors: Tensors) -> Part:
    return kind(*(tensors[f"{name}.{field}"].astype(float) for field in kind._fields))
