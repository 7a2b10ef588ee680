"""The paraphrase model, which says whether two sentences mean the same, contradict each other or differ.

It is two small networks on top of the shared, frozen encoder.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple

import numpy as np
from safetensors import SafetensorError
from safetensors.numpy import load_file, save_file
from scipy.special import log_softmax, softmax

from mensetsu.data.errors import InputError
from mensetsu.data.records import Likeness
from mensetsu.language.language import Language
from mensetsu.language.meaning import meaning_of
from mensetsu.scoring.integrity.paraphrase_features import Features, encode_sentences, features_of
from mensetsu.scoring.judge.relevance import Embed

INFERENCES = ("entailment", "contradiction", "neutral")
"""The classes of the inference network, in the order of its outputs."""
RELATIONS: tuple[Literal["same", "contradiction", "different"], ...] = ("same", "contradiction", "different")
"""The classes of the relation network, in the order of its outputs."""
FILE = "paraphrase.safetensors"
COPY = Likeness(relation="copy", p_same=1, p_contradiction=0, p_different=0)
UNRELATED = Likeness(relation="different", p_same=0, p_contradiction=0, p_different=1)


class Network(NamedTuple):
    """A classifier with one hidden layer over standardised inputs. Calling it returns log probabilities."""

    mean: np.ndarray
    spread: np.ndarray
    hidden: np.ndarray
    hidden_bias: np.ndarray
    output: np.ndarray
    output_bias: np.ndarray

    def __call__(self, rows: np.ndarray) -> np.ndarray:
        hidden = np.maximum((rows - self.mean) / self.spread @ self.hidden + self.hidden_bias, 0)
        return log_softmax(hidden @ self.output + self.output_bias, axis=1)


def with_inferences(inference: Network, forward: Features, backward: Features) -> tuple[np.ndarray, np.ndarray]:
    """Return the relation network's inputs for sentence pairs, once in each order.

    A row holds the pair's cues, and the inference network's probabilities for both directions.
    """
    there, back = (np.exp(inference(np.hstack(each))) for each in (forward, backward))
    return np.hstack([forward.cues, there, back]), np.hstack([backward.cues, back, there])


@dataclass(frozen=True)
class Paraphrase:
    """The model that classifies a pair of sentences as the same in meaning, contradictory or different."""

    inference: Network
    """The network that predicts whether the second sentence follows from the first. It is trained on SNLI and JNLI."""
    relation: Network
    """The network that predicts whether two everyday sentences mean the same, contradict each other or differ."""

    @classmethod
    def load(cls, folder: Path) -> Paraphrase:
        try:
            tensors = {name: value.astype(np.float32) for name, value in load_file(folder / FILE).items()}
            return cls(*(Network(*(tensors[f"{n}.{f}"] for f in Network._fields)) for n in ("inference", "relation")))
        except (OSError, SafetensorError, KeyError) as error:
            raise InputError(f"{folder} holds no trained paraphrase model: {error}") from None

    def tensors(self) -> dict[str, np.ndarray]:
        return {f"{name}.{key}": value for name, each in vars(self).items() for key, value in each._asdict().items()}

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        save_file({key: np.ascontiguousarray(each, np.float16) for key, each in self.tensors().items()}, folder / FILE)

    def compare(self, pairs: Sequence[tuple[str, str]], language: Language, embed: Embed) -> list[Likeness]:
        """Return how alike in meaning the sentences of each pair are.

        The order within a pair makes no difference. A plain copy is detected by rule, without calling the encoder.
        """
        meaning, found = meaning_of(language.code), {}
        for pair in pairs:
            one, other = (meaning.gist(text, language) for text in pair)
            if one.copies(other) or not (one.words and other.words):
                found[pair] = COPY if one.copies(other) else UNRELATED
        if rest := [pair for pair in pairs if pair not in found]:
            sides = encode_sentences([text for pair in rest for text in pair], language, embed)
            read = list(zip(sides[::2], sides[1::2], strict=True))
            orders = (features_of(read, language), features_of([(other, one) for one, other in read], language))
            logs = np.mean([self.relation(rows) for rows in with_inferences(self.inference, *orders)], axis=0)
            for pair, shares in zip(rest, softmax(logs, axis=1), strict=True):
                named = {f"p_{name}": round(float(share), 4) for name, share in zip(RELATIONS, shares, strict=True)}
                found[pair] = Likeness(relation=RELATIONS[shares.argmax()], **named)
        return [found[pair] for pair in pairs]
