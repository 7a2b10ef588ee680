"""The rater's trained regression model, which gives a sample of speech a score and an estimate of its error."""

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
"""The key of the intercept in a mapping of weights."""


class LevelConfig(Record):
    """A level model's settings and linear weights, as stored in rater.json."""

    format: int = 1
    version: str = ""
    scale: tuple[tuple[float, float], ...] = ((1, 1), (10, 10))
    """Pairs of (point on the scale that the model was trained on, score from 1 to 10), to interpolate between."""
    reports_sst: bool = False
    """Whether the model's scale is that of the Standard Speaking Test, so that ratings give an SST level too."""
    trained_to: float = 10
    """The highest score that the training data distinguish from the scores above it."""
    task_weight: float = 0.0
    """The weight, from 0 to 1, of the floor-and-ceiling score in the final score. The language has the rest."""
    weights: dict[str, float] = {}
    """The weights of the model's linear part, by feature name."""
    correction: dict[str, float] = {}
    """The weights of a linear correction learned by refitting, which is added to the 1-to-10 score."""
    anchor: dict[str, float] = {}
    """Linear weights over only the measures that transfer between languages, to start another language's model."""
    spread: tuple[float, float] = (1, 0)
    """The terms (a, b) of the error's standard deviation on the model's scale, which is a + b / sqrt(words)."""
    least_spread: float = 0.0
    """A lower bound on the error's standard deviation, on the 1-to-10 scale."""
    interval_width: float = 1.645
    """The interval's half-width in standard deviations, set so that its levels cover 90% of human ratings."""


def weighted(counts: csr_matrix, idf: np.ndarray) -> csr_matrix:
    """Convert rows of phrase counts to TF-IDF rows of unit length."""
    matrix = counts.astype(np.float32)
    matrix.data = (1 + np.log(matrix.data)) * idf[matrix.indices]
    lengths = np.sqrt(np.asarray(matrix.power(2).sum(axis=1)))
    return matrix.multiply(1 / np.maximum(lengths, 1e-9)).tocsr()


def dot(weights: Mapping[str, float], features: Mapping[str, float]) -> float:
    """Return the weighted sum of the named features, plus the intercept."""
    return weights.get(BIAS, 0) + sum(weight * features[name] for name, weight in weights.items() if name != BIAS)


@dataclass(frozen=True)
class Features:
    """The level model's inputs for one sample: its measures, hashed phrase counts, and numbers of words and answers."""

    measures: dict[str, float]
    phrases: csr_matrix
    words: int
    answers: int

    @classmethod
    def of(cls, sample: Sample, language: Language) -> Features:
        phrases = hashed([phrases_of(sample, language)], PHRASE_BUCKETS).astype(np.float32)
        return cls(measures_of(sample, language), phrases, sample.words, sum(map(bool, sample.answers)))

    def stacked(self, readings: np.ndarray) -> dict[str, float]:
        """Return the final regression's inputs: the measures, the sample's size, and the phrase models' `readings`.

        A reading is a predicted level. Those of a short sample lie too near the middle of the scale, so each is also
        given multiplied by the sample's size.
        """
        size = float(np.log(np.clip(self.words, 20, 2500))) - 6
        plain = {f"reading {number}": float(value) for number, value in enumerate(readings)} | self.measures
        sized = {f"{name} by size": value * size for name, value in plain.items() if name.startswith("reading")}
        return {**plain, "size": size, "answers": float(np.log(min(self.answers, 70))), **sized}


@dataclass(frozen=True)
class LevelModel:
    """One language's regression from a sample of speech to a score from 1 to 10."""

    config: LevelConfig
    tensors: dict[str, np.ndarray] = field(default_factory=dict)
    """The parts that need much training data, or nothing if the model is only linear.

    `idf` and `readers` are two ridge regressions over phrases. `supports` and `pulls` are the support vectors and dual
    coefficients of an RBF regression on the linear part's residuals, whose inputs `centre` and `stretch` scale.
    """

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
        """Convert a point on the model's training scale to a score from 1 to 10."""
        return float(np.interp(point, *np.array(self.config.scale).T))

    def to_point(self, score: float) -> float:
        """Convert a score from 1 to 10 to a point on the model's training scale."""
        return float(np.interp(score, *np.array(self.config.scale).T[::-1]))

    def score(self, features: Features) -> float:
        tensors, inputs, residual = self.tensors, features.measures, 0.0
        if tensors:
            row = weighted(features.phrases, tensors["idf"])
            inputs = features.stacked(tensors["readers"][:, row.indices] @ row.data + tensors["reader_bias"])
            position = (np.array(list(inputs.values())) - tensors["centre"]) * tensors["stretch"]
            residual = float(np.exp(-((tensors["supports"] - position) ** 2).sum(axis=1)) @ tensors["pulls"])
        score = self.to_score(dot(self.config.weights, inputs) + residual)
        return float(np.clip(score + dot(self.config.correction, {"score": score, **features.measures}), 1, 10))

    def spread(self, score: float, words: int) -> float:
        """Return the standard deviation of a score's error, for a sample of this many words."""
        point = self.to_point(score)
        slope = max((self.to_score(point + 1) - self.to_score(point - 1)) / 2, 0.5)
        return max(slope * (self.config.spread[0] + self.config.spread[1] / words**0.5), self.config.least_spread)

    def estimate(self, sample: Sample, language: Language) -> Estimate:
        score = self.score(Features.of(sample, language))
        return Estimate(score=score, spread=self.spread(score, sample.words))
