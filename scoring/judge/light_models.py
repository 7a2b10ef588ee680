"""Linear models that predict a question's function, an answer's appropriateness and the next question's difficulty.

A question's function is the kind of task that it sets, such as describing or narrating. The models run beside the
judge's BERT, which reads only two exchanges, and add what it cannot see: the position in the interview and a longer
history.
"""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.special import softmax

from mensetsu.data.interviews import Exchange
from mensetsu.data.language_codes import CODES
from mensetsu.data.levels import Function
from mensetsu.language.language import Language
from mensetsu.scoring.linear import Features, Linear, bag

MODELS = ("function", "appropriateness", "difficulty")
HISTORY = 8
"""How many recent turns the difficulty model reads."""
DIFFICULT = np.array([function.difficulty == "difficult" for function in Function])
"""A mask over the members of `Function` that is true for the difficult ones."""


class TurnLemmas(NamedTuple):
    """A turn's question and response as lists of lemmas."""

    language: str
    question: list[str]
    response: list[str]
    shared: float
    """The fraction of the question's content words that also occur in the response."""

    @classmethod
    def of(cls, turn: Exchange, language: Language) -> TurnLemmas:
        question, response = language.tokeniser.tokens(turn.question), language.tokeniser.tokens(turn.response)
        subject = {token.lemma for token in question if token.content}
        shared = len(subject & {token.lemma for token in response}) / (len(subject) or 1)
        return cls(language.code, [t.lemma for t in question], [t.lemma for t in response], shared)


def length_bucket(words: Sequence[str]) -> int:
    """Return a bucket from 0 to 14 for the number of words, on a logarithmic scale."""
    return min(int(2 * math.log2(len(words) + 1)), 14)


def per_function(name: str, functions: np.ndarray, weight: float = 1.0) -> dict[str, float]:
    """Return a feature for each question function, whose value is that function's probability times `weight`."""
    return {f"{name}:{function}": weight * share for function, share in zip(Function, functions, strict=True)}


def function_features(turn: TurnLemmas) -> Features:
    """Return the features from which a question's function (the kind of task that it sets) is predicted."""
    # Examiners comment first and ask last, so the question's last words get features of their own.
    return bag("q", turn.question) | bag("end", turn.question[-7:]) | {f"size:{length_bucket(turn.question)}": 0.4}


def appropriateness_features(turn: TurnLemmas, functions: np.ndarray) -> Features:
    """Return the features that predict whether an answer is appropriate.

    `functions` holds the probability of each function for the turn's question.
    """
    length = math.log1p(len(turn.response))
    return {
        **bag("q", turn.question, 0.7),
        **bag("r", turn.response),
        **bag("start", turn.response[:4], 0.5),
        **bag("end", turn.response[-4:], 0.6),
        **per_function("function", functions),
        **per_function(f"{turn.language} length", functions, length / 2),
        **per_function(f"{turn.language} size {length_bucket(turn.response)}", functions, 0.7),
        "shared": turn.shared,
        "echo": sum(word in turn.question for word in turn.response) / (len(turn.response) or 1),
    }


def difficulty_features(
    history: Sequence[TurnLemmas], functions: np.ndarray, position: int, appropriate: bool
) -> Features:
    """Return the features that predict whether the next question should be difficult.

    `history` ends with the turn just answered, and `functions` has a row of probabilities for each of its turns.
    `position` is that turn's index in the interview.
    """
    turn, hard = history[-1], functions @ DIFFICULT
    since_hard = next((back for back, share in enumerate(hard[::-1]) if share > 0.5), HISTORY)
    features = {
        **bag("q", turn.question),
        **bag("r", turn.response, 0.7),
        **per_function(f"function {appropriate}", functions[-1]),
        **per_function(f"size {length_bucket(turn.response) // 2}", functions[-1], 0.5),
        f"{turn.language} place {min(position // 3, 20)}": 0.6,
        f"since hard {since_hard}": 0.5,
        f"{turn.language} hard share": hard.mean(),
        f"{turn.language} length": math.log1p(np.mean([len(said.response) for said in history])) / 2,
        f"{turn.language} longest": math.log1p(max(len(said.response) for said in history)) / 2,
        turn.language: 1.0,
    }
    for back in range(2, min(len(history), 4) + 1):
        features |= per_function(f"function -{back}", functions[-back], 0.6)
        features |= bag(f"q -{back}", history[-back].question, 1.2 / back)
    return features


@dataclass(frozen=True)
class DialogueModels:
    """The three linear models, for question function, answer appropriateness and next-question difficulty."""

    function: Linear
    appropriateness: Linear
    difficulty: Linear
    by_language: Mapping[str, DialogueModels] = field(default_factory=dict)
    """The models of the languages that have their own, by language code. Any other language uses those above."""

    def _own(self, turns: Sequence[TurnLemmas]) -> DialogueModels:
        return self.by_language.get(turns[0].language, self) if turns else self

    def functions(self, turns: Sequence[TurnLemmas]) -> np.ndarray:
        """Return a row per turn with the probability of each question function, in the order of `Function`."""
        return softmax(self._own(turns).function([function_features(turn) for turn in turns]), axis=1)

    def appropriate(self, turns: Sequence[TurnLemmas], functions: np.ndarray) -> np.ndarray:
        """Return the log odds that each turn's answer is appropriate."""
        rows = [appropriateness_features(*pair) for pair in zip(turns, functions, strict=True)]
        return self._own(turns).appropriateness(rows)[:, 0]

    def difficult(
        self, turns: Sequence[TurnLemmas], functions: np.ndarray, labels: Sequence[tuple[int, bool]]
    ) -> np.ndarray:
        """Return the log odds of a difficult next question, for each pair of a turn's index and its verdict."""
        return self._own(turns).difficulty([history_features(turns, functions, *pair) for pair in labels])[:, 0]

    def save(self, folder: Path, suffix: str = "") -> None:
        for name in MODELS:
            getattr(self, name).save(folder / f"{name}-linear{suffix}.safetensors")
        for code, own in self.by_language.items():
            own.save(folder, f"-{code}")

    @classmethod
    def load(cls, folder: Path) -> DialogueModels:
        def models(suffix: str) -> dict[str, Linear]:
            return {name: Linear.load(folder / f"{name}-linear{suffix}.safetensors") for name in MODELS}

        codes = [code for code in CODES if (folder / f"function-linear-{code}.safetensors").exists()]
        return cls(**models(""), by_language={code: cls(**models(f"-{code}"), by_language={}) for code in codes})


def history_features(turns: Sequence[TurnLemmas], functions: np.ndarray, index: int, appropriate: bool) -> Features:
    """Return the difficulty model's features after the turn at `index`, from the last `HISTORY` turns up to it."""
    recent = slice(max(index + 1 - HISTORY, 0), index + 1)
    return difficulty_features(turns[recent], functions[recent], index, appropriate)
