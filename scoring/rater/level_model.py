"""The trained part of the rater: from a sample of speech to a score, and how far to trust it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from pydantic import ValidationError
from safetensors.numpy import load_file, save_file
from scipy.sparse import csr_matrix

from mensetsu.data.errors import InputError, describe
from mensetsu.data.records import Estimate, Record
from mensetsu.language.language import Language
from mensetsu.scoring.linear import hashed
from mensetsu.scoring.rater.measures import measures_of, phrases_of
from mensetsu.scoring.rater.sample import Sample

PHRASE_BUCKETS = 2**18
BIAS = "bias"


class LevelConfig(Record):
    format: int = 1
    version: str = ""
    scale: tuple[tuple[float, float], ...] = ((1, 1), (10, 10))
    """Points of the scale that the model learned, each with its score."""
    reports_sst: bool = False
    trained_to: float = 10
    """The highest score that the training data tell apart."""
    task_weight: float = 0.0
    """The say that the floor and the ceiling have in the score."""
    weights: dict[str, float] = {}
    """The straight-line part of the model."""
    correction: dict[str, float] = {}
    """What refitting has added, on the scale of scores."""
    anchor: dict[str, float] = {}
    """A score from just those measures that carry over to another language."""
    spread: tuple[float, float] = (1, 0)
    """The error's standard deviation on the model's scale: the first, plus the second over the root of the words."""
    least_spread: float = 0.0
    interval_width: float = 1.645
    """In spreads on each side, set so that the levels of the interval hold 90% of people's ratings."""


def weighted(counts: csr_matrix, idf: np.ndarray) -> csr_matrix:
    """TF-IDF rows of unit length."""
    matrix = counts.astype(np.float32)
    matrix.data = (1 + np.log(matrix.data)) * idf[matrix.indices]
    lengths = np.sqrt(np.asarray(matrix.power(2).sum(axis=1)))
    return matrix.multiply(1 / np.maximum(lengths, 1e-9)).tocsr()


def dot(weights: Mapping[str, float], features: Mapping[str, float]) -> float:
    return weights.get(BIAS, 0) + sum(weight * features[name] for name, weight in weights.items() if name != BIAS)


@dataclass(frozen=True)
class Features:
    measures: dict[str, float]
    phrases: csr_matrix
    words: int
    answers: int

    @classmethod
    def of(cls, sample: Sample, language: Language) -> Features:
        phrases = hashed([phrases_of(sample, language)], PHRASE_BUCKETS).astype(np.float32)
        return cls(measures_of(sample, language), phrases, sample.words, sum(map(bool, sample.answers)))

    def stacked(self, readings: np.ndarray) -> dict[str, float]:
        """A short sample reads as nearer the middle than it is, so each reading is also weighed by the size."""
        size = float(np.log(np.clip(self.words, 20, 2500))) - 6
        plain = {f"reading {number}": float(value) for number, value in enumerate(readings)} | self.measures
        sized = {f"{name} by size": value * size for name, value in plain.items() if name.startswith("reading")}
        return {**plain, "size": size, "answers": float(np.log(min(self.answers, 70))), **sized}


@dataclass(frozen=True)
class LevelModel:
    config: LevelConfig
    tensors: dict[str, np.ndarray] = field(default_factory=dict)
    """With enough data: two readers of phrases (`idf`, `readers`), and a support-vector bend in the straight line."""

    @classmethod
    def load(cls, folder: Path) -> LevelModel:
        try:
            config = LevelConfig.model_validate_json((folder / "rater.json").read_bytes())
            tensors = load_file(folder / "rater.safetensors")
        except (OSError, ValidationError) as error:
            problem = describe(error) if isinstance(error, ValidationError) else error
            raise InputError(f"{folder} holds no trained rater: {problem}") from None
        return cls(config, {name: tensor.astype(np.float32) for name, tensor in tensors.items()})

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        small = {
            name: np.ascontiguousarray(t, np.float16 if t.size > 10_000 else np.float32)
            for name, t in self.tensors.items()
        }
        save_file(small, folder / "rater.safetensors")
        (folder / "rater.json").write_text(self.config.model_dump_json(indent=1) + "\n")

    def to_score(self, point: float) -> float:
        return float(np.interp(point, *np.array(self.config.scale).T))

    def to_point(self, score: float) -> float:
        return float(np.interp(score, *np.array(self.config.scale).T[::-1]))

    def score(self, features: Features) -> float:
        tensors, inputs, bend = self.tensors, features.measures, 0.0
        if tensors:
            row = weighted(features.phrases, tensors["idf"])
            inputs = features.stacked(tensors["readers"][:, row.indices] @ row.data + tensors["reader_bias"])
            position = (np.array(list(inputs.values())) - tensors["centre"]) * tensors["stretch"]
            bend = float(np.exp(-((tensors["supports"] - position) ** 2).sum(axis=1)) @ tensors["pulls"])
        score = self.to_score(dot(self.config.weights, inputs) + bend)
        return float(np.clip(score + dot(self.config.correction, {"score": score, **features.measures}), 1, 10))

    def spread(self, score: float, words: int) -> float:
        point = self.to_point(score)
        slope = max((self.to_score(point + 1) - self.to_score(point - 1)) / 2, 0.5)
        return max(slope * (self.config.spread[0] + self.config.spread[1] / words**0.5), self.config.least_spread)

    def estimate(self, sample: Sample, language: Language) -> Estimate:
        score = self.score(Features.of(sample, language))
        return Estimate(score=score, spread=self.spread(score, sample.words))
