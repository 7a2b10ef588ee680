"""The rater's trained regression model, which gives a sample of speech a score and an estimate of its error."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from pydantic import ValidationError
from safetensors.numpy import load_file, save_file
from scipy.sparse import csr_matrix
from scipy.special import ndtr

from mensetsu.data.errors import InputError, describe
from mensetsu.data.levels import Level
from mensetsu.data.records import Estimate, Record
from mensetsu.language.language import Language
from mensetsu.scoring.linear import hashed
from mensetsu.scoring.rater.measures import error_counts, measures_of, phrases_of
from mensetsu.scoring.rater.sample import Sample

PHRASE_BUCKETS = 2**18
ACCURACY, RANGE, TYPE_OF_SPEECH = "accuracy", "range", "type_of_speech"
RBF_TENSORS = ("centre", "stretch", "supports", "pulls")
BIAS = "bias"
"""The key of the intercept in a mapping of weights."""
TYPICAL_ERRORS = -2.3
"""The `expected_errors` of a typical learner."""
MIN_CHECKED_WORDS = 40
"""Accuracy has no score of its own, and caps nothing, unless this many words were checked."""
BENEFIT_WORDS = 30
"""Accuracy is scored as if this many more words were right, so that one or two marks do not cap a short sample."""


class LevelConfig(Record):
    """A level model's settings and linear weights, as stored in rater.json."""

    format: int = 2
    version: str = ""
    scale: tuple[tuple[float, float], ...] = ((1, 1), (10, 10))
    """Pairs of (point on the scale that the model was trained on, score from 1 to 10), to interpolate between."""
    reports_sst: bool = False
    """Whether the model's scale is that of the Standard Speaking Test, so that ratings give an SST level too."""
    trained_to: float = 10
    """The highest score that the training data distinguish from the scores above it."""
    min_advanced_tasks: int = 0
    """How many Advanced or Superior tasks a candidate must do to be rated Advanced."""
    task_weight: float = 0.0
    """The weight, from 0 to 1, of the floor-and-ceiling score in the final score. The language has the rest."""
    weights: dict[str, float] = {}
    """The linear weights of the regression that gives the score, by input name. It reads no measure of length."""
    length_cap: dict[str, float] = {}
    """The linear weights of a second regression, which reads length too. The lower of the two is the score."""
    middle: float = 0
    """The mean level of the training data on the model's scale, towards which readings of short samples shrink."""
    criteria: dict[str, dict[str, float]] = {}
    """For range and for type of speech, the linear weights that give that criterion's own score."""
    accuracy: tuple[tuple[float, float], ...] = ()
    """Pairs of (marked errors per 100 words, score for accuracy), in rising order of errors."""
    accuracy_margin: float = 0
    """How far the score may lie above the score for accuracy. No other strength makes up for more."""
    correction: dict[str, float] = {}
    """The weights of a linear correction learned by refitting, which is added to the 1-to-10 score."""
    spread: tuple[float, float] = (1, 0)
    """The terms (a, b) of the error's standard deviation on the model's scale, which is a + b / sqrt(words)."""
    least_spread: float = 0.0
    """A lower bound on the error's standard deviation, on the 1-to-10 scale."""
    interval_width: float = 1.645
    """The interval's half-width in standard deviations, set so that its levels cover 90% of human ratings."""
    probability_width: float = 1
    """The factor on the error's standard deviation that makes the levels' probabilities match human ratings."""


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
    checked_words: int
    marked_words: int

    @classmethod
    def of(cls, sample: Sample, language: Language) -> Features:
        phrases = hashed([phrases_of(sample, language)], PHRASE_BUCKETS).astype(np.float32)
        return cls(
            measures_of(sample, language), phrases, sample.words, sum(map(bool, sample.answers)), *error_counts(sample)
        )

    def stacked(self, readings: np.ndarray, middle: float) -> dict[str, float]:
        """Return the final regression's inputs: the measures, the sample's size, and the phrase models' `readings`.

        A reading is a predicted level. Those of a short sample lie too near the middle of the scale, so each one's
        distance from the `middle` is also given multiplied by the sample's size.
        """
        size = float(np.log(np.clip(self.words, 20, 2500))) - 6
        plain = {f"reading {number}": float(value) for number, value in enumerate(readings)} | self.measures
        sized = {
            f"{name} by size": (value - middle) * size for name, value in plain.items() if name.startswith("reading")
        }
        sized["errors by size"] = (self.measures["expected_errors"] - TYPICAL_ERRORS) * size
        return {**plain, "size": size, "answers": float(np.log(min(self.answers, 70))), **sized}


@dataclass(frozen=True)
class LevelModel:
    """One language's regression from a sample of speech to a score from 1 to 10."""

    config: LevelConfig
    tensors: dict[str, np.ndarray] = field(default_factory=dict)
    """The parts that need much training data, or nothing if the model is only linear.

    `idf` and `readers` are two ridge regressions over phrases. `supports` and `pulls` are the support vectors and dual
    coefficients of an RBF regression on the linear part's residuals, whose inputs `centre` and `stretch` scale. The
    length cap has the same four, with names that begin `cap_`.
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

    def migrated(self, shipped: LevelModel) -> LevelModel:
        """Return a model of format 1 with the shipped criteria and accuracy cap. Its own regression is unchanged.

        It gets a new version, since a validation of its old ratings does not cover the new ones.
        """
        if self.config.format > 1:
            return self
        added = shipped.config.model_dump(include={"format", "criteria", "accuracy", "accuracy_margin"})
        version = f"{self.config.version}+{shipped.config.version}"
        return LevelModel(self.config.model_copy(update={**added, "version": version}), self.tensors)

    def to_score(self, point: float) -> float:
        """Convert a point on the model's training scale to a score from 1 to 10."""
        return float(np.interp(point, *np.array(self.config.scale).T))

    def to_point(self, score: float) -> float:
        """Convert a score from 1 to 10 to a point on the model's training scale."""
        return float(np.interp(score, *np.array(self.config.scale).T[::-1]))

    def _inputs(self, features: Features) -> dict[str, float]:
        readings = np.zeros(0)
        if self.tensors:
            row = weighted(features.phrases, self.tensors["idf"])
            readings = self.tensors["readers"][:, row.indices] @ row.data + self.tensors["reader_bias"]
        return features.stacked(readings, self.config.middle)

    def _regress(self, weights: Mapping[str, float], prefix: str, inputs: Mapping[str, float]) -> float:
        """Return one regression's score from 1 to 10: its linear part, plus its RBF part if it has one."""
        point = dot(weights, inputs)
        if self.tensors:
            centre, stretch, supports, pulls = (self.tensors[prefix + name] for name in RBF_TENSORS)
            position = (np.array([inputs[name] for name in weights if name != BIAS]) - centre) * stretch
            point += float(np.exp(-((supports - position) ** 2).sum(axis=1)) @ pulls)
        return self.to_score(point)

    def _length_cap(self, inputs: Mapping[str, float]) -> float:
        return self._regress(self.config.length_cap, "cap_", inputs) if self.config.length_cap else 10

    def accuracy(self, features: Features) -> float | None:
        """Return the score for accuracy alone, or None if too few words were checked."""
        if features.checked_words < MIN_CHECKED_WORDS or not self.config.accuracy:
            return None
        rate = 100 * features.marked_words / (features.checked_words + BENEFIT_WORDS)
        return float(np.interp(rate, *np.array(self.config.accuracy).T))

    def criteria(self, features: Features) -> dict[str, float]:
        """Return the score that each criterion of the language suggests by itself: accuracy, range, type of speech."""
        scores = {name: self.to_score(dot(each, features.measures)) for name, each in self.config.criteria.items()}
        if TYPE_OF_SPEECH in scores:
            # Connectives make paragraphs only in answers that are long enough.
            scores[TYPE_OF_SPEECH] = min(scores[TYPE_OF_SPEECH], self._length_cap(self._inputs(features)) + 1)
        if accuracy := self.accuracy(features):
            # Simple speech with no errors shows no control of the forms that it never tries.
            scores[ACCURACY] = min(accuracy, max(scores.values(), default=10) + 1)
        return {name: round(score, 1) for name, score in scores.items()}

    def score(self, features: Features) -> float:
        """Return a sample's score from 1 to 10. Length and accuracy can each cap it."""
        return min(self.score_before_accuracy_cap(features), self.highest_score(features))

    def score_before_accuracy_cap(self, features: Features) -> float:
        inputs = self._inputs(features)
        score = min(self._regress(self.config.weights, "", inputs), self._length_cap(inputs))
        score += dot(self.config.correction, {"score": score, **features.measures})
        return float(np.clip(score, 1, 10))

    def highest_score(self, features: Features) -> float:
        """Return the highest score that a sample's accuracy allows."""
        return min((self.accuracy(features) or 10) + self.config.accuracy_margin, 10)

    def _slope(self, score: float) -> float:
        """Return how many points of the 1-to-10 scale one point of the model's scale is worth near a score."""
        point = self.to_point(score)
        return max((self.to_score(point + 1) - self.to_score(point - 1)) / 2, 0.5)

    def deviation(self, score: float, spread: float) -> float:
        """Return the standard deviation under which a score's probabilities match human ratings."""
        return max(spread * self.config.probability_width, 1 if score > self.config.trained_to else 0)

    def probabilities(self, score: float, spread: float) -> dict[Level, float]:
        """Return the probability of each level, from a normal error on the model's scale."""
        spread = self.deviation(score, spread)
        borders = np.array([self.to_point(level.score + 0.5) for level in Level][:-1])
        below = ndtr((borders - self.to_point(score)) * self._slope(score) / spread)
        return dict(zip(Level, np.diff([0, *below, 1]).tolist(), strict=True))

    def spread(self, score: float, words: int) -> float:
        """Return the standard deviation of a score's error, for a sample of this many words."""
        return max(
            self._slope(score) * (self.config.spread[0] + self.config.spread[1] / words**0.5), self.config.least_spread
        )

    def estimate(self, features: Features) -> Estimate:
        score = self.score(features)
        return Estimate(score=score, spread=self.spread(score, features.words))
