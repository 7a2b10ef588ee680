"""The off-topic check of a judge that has no matcher, such as one on another BERT. It reads sentence embeddings."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file, save_file

from mensetsu.language.language import Language
from mensetsu.scoring.judge.stage import Context

Embed = Callable[[Sequence[str]], np.ndarray]
"""A function that returns a unit-length embedding for each text."""


def relevance_features(contexts: Sequence[Context], language: Language, embed: Embed) -> np.ndarray:
    """Return a row per context that compares the answer with its question and with the previous exchange.

    The features are embedding similarities and counts of shared content words.
    """
    vectors = embed([text for context in contexts for text in context[:4]]).reshape(len(contexts), 4, -1)
    vectors *= np.array([[bool(text) for text in context[:4]] for context in contexts])[..., None]
    earlier_question, earlier_response, question, response = vectors.transpose(1, 0, 2)
    counts = []
    for context in contexts:
        *others, said = ({t.lemma for t in language.tokeniser.tokens(text) if t.content} for text in context[:4])
        counts.append([len(said), *map(len, others), *(3 * len(said & other) for other in others)])
    closeness = np.einsum("ntd,nd->nt", vectors[:, :3], response)
    around = (earlier_question + earlier_response) * response
    return np.hstack(
        [5 * closeness, np.log1p(counts), 20 * question * response, 8 * around, 3 * question, 3 * response]
    )


@dataclass(frozen=True)
class Relevance:
    """The off-topic classifier: a neural network with one hidden layer."""

    hidden: np.ndarray
    hidden_bias: np.ndarray
    output: np.ndarray
    output_bias: np.ndarray
    embed: Embed

    def off_topic(self, contexts: Sequence[Context], language: Language) -> np.ndarray:
        """Return the log odds that each answer is off topic."""
        features = relevance_features(contexts, language, self.embed)
        return (np.maximum(features @ self.hidden + self.hidden_bias, 0) @ self.output + self.output_bias)[:, 0]

    def save(self, folder: Path) -> None:
        arrays = {name: value for name, value in vars(self).items() if isinstance(value, np.ndarray)}
        tensors = {name: np.ascontiguousarray(value, np.float16) for name, value in arrays.items()}
        save_file(tensors, folder / "relevance.safetensors")

    @classmethod
    def load(cls, folder: Path, embed: Embed) -> Relevance:
        tensors = load_file(folder / "relevance.safetensors")
        return cls(**{name: value.astype(float) for name, value in tensors.items()}, embed=embed)
