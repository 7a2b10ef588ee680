"""The small regression models that estimate text levels. They need only numpy."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple, TypeVar
from zlib import crc32

import numpy as np
from numpy.typing import ArrayLike

Tensors = dict[str, np.ndarray]


def buckets(keys: Iterable[str], size: int) -> list[int]:
    """Hash each key to an index below `size`. Weights are looked up by hash, so that they contain no words."""
    return [crc32(key.encode("utf-8", "replace")) % size for key in keys]


class NetRegressor(NamedTuple):
    """A regression model that adds a linear term to a network with one hidden layer.

    Each input is clipped to the range from `low` to `high` that was seen in training.
    """

    low: np.ndarray
    high: np.ndarray
    line: np.ndarray
    inner: np.ndarray
    inner_bias: np.ndarray
    outer: np.ndarray
    knots: np.ndarray
    """The calibration curve, as two rows: raw outputs, and the scores to which they map."""

    def raw(self, measures: ArrayLike) -> np.ndarray:
        """Return the model's output before calibration."""
        clipped = np.clip(measures, self.low, self.high)
        return clipped @ self.line + np.maximum(clipped @ self.inner + self.inner_bias, 0) @ self.outer

    def __call__(self, measures: ArrayLike) -> np.ndarray:
        return np.interp(self.raw(measures), *self.knots)


class KernelRegressor(NamedTuple):
    """A support vector regression model: a linear term, plus a Gaussian kernel around each support vector."""

    low: np.ndarray
    high: np.ndarray
    scale: np.ndarray
    line: np.ndarray
    bias: np.ndarray
    centres: np.ndarray
    heights: np.ndarray

    def __call__(self, measures: ArrayLike) -> float:
        clipped = np.clip(measures, self.low, self.high) * self.scale
        bumps = np.exp(-((self.centres - clipped) ** 2).sum(1))
        return float(clipped @ self.line + self.bias[0] + bumps @ self.heights)


Regressor = TypeVar("Regressor", NetRegressor, KernelRegressor)


def to_tensors(name: str, regressor: NetRegressor | KernelRegressor) -> Tensors:
    """Return a model's arrays for saving, keyed as `name.field`."""
    return {f"{name}.{field}": np.ascontiguousarray(value, np.float32) for field, value in regressor._asdict().items()}


def from_tensors(name: str, kind: type[Regressor], tensors: Tensors) -> Regressor:
    """Rebuild the model that `to_tensors` saved under `name`."""
    return kind(*(tensors[f"{name}.{field}"].astype(float) for field in kind._fields))
