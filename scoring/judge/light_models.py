"""Light models of a dialogue: what a question demands, whether it was met, and what an examiner would ask next.

They see what two exchanges cannot show a BERT: the place in the interview, and a longer history.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, fields
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.special import softmax

from mensetsu.data.interviews import Exchange
from mensetsu.data.levels import Function
from mensetsu.language.language import Language
from mensetsu.scoring.linear import Features, Linear, bag

HISTORY = 8
"""How many turns back the models look."""
DIFFICULT = np.array([function.difficulty == "difficult" for function in Function])


class Said(NamedTuple):
    """A turn as words."""

    language: str
    question: list[str]
    response: list[str]
    shared: float
    """The share of the question's content words that the response takes up."""

    @classmethod
    def of(cls, turn: Exchange, language: Language) -> Said:
        question, response = language.tokeniser.tokens(turn.question), language.tokeniser.tokens(turn.response)
        subject = {token.lemma for token in question if token.content}
        shared = len(subject & {token.lemma for token in response}) / (len(subject) or 1)
        return cls(language.code, [t.lemma for t in question], [t.lemma for t in response], shared)


def size(words: Sequence[str]) -> int:
    return min(int(2 * math.log2(len(words) + 1)), 14)


def shares(name: str, functions: np.ndarray, weight: float = 1.0) -> dict[str, float]:
    return {f"{name}:{function}": weight * share for function, share in zip(Function, functions, strict=True)}


def function_features(turn: Said) -> Features:
    # Examiners comment first and ask last.
    return bag("q", turn.question) | bag("end", turn.question[-7:]) | {f"size:{size(turn.question)}": 0.4}


def appropriateness_features(turn: Said, functions: np.ndarray) -> Features:
    length = math.log1p(len(turn.response))
    return {
        **bag("q", turn.question, 0.7),
        **bag("r", turn.response),
        **bag("start", turn.response[:4], 0.5),
        **bag("end", turn.response[-4:], 0.6),
        **shares("function", functions),
        **shares(f"{turn.language} length", functions, length / 2),
        **shares(f"{turn.language} size {size(turn.response)}", functions, 0.7),
        "shared": turn.shared,
        "echo": sum(word in turn.question for word in turn.response) / (len(turn.response) or 1),
    }


def difficulty_features(history: Sequence[Said], functions: np.ndarray, position: int, appropriate: bool) -> Features:
    """`history` ends with the turn just answered, and `functions` has a row for each of its turns."""
    turn, hard = history[-1], functions @ DIFFICULT
    since_hard = next((back for back, share in enumerate(hard[::-1]) if share > 0.5), HISTORY)
    features = {
        **bag("q", turn.question),
        **bag("r", turn.response, 0.7),
        **shares(f"function {appropriate}", functions[-1]),
        **shares(f"size {size(turn.response) // 2}", functions[-1], 0.5),
        f"{turn.language} place {min(position // 3, 20)}": 0.6,
        f"since hard {since_hard}": 0.5,
        f"{turn.language} hard share": hard.mean(),
        f"{turn.language} length": math.log1p(np.mean([len(said.response) for said in history])) / 2,
        f"{turn.language} longest": math.log1p(max(len(said.response) for said in history)) / 2,
        turn.language: 1.0,
    }
    for back in range(2, min(len(history), 4) + 1):
        features |= shares(f"function -{back}", functions[-back], 0.6)
        features |= bag(f"q -{back}", history[-back].question, 1.2 / back)
    return features


@dataclass(frozen=True)
class DialogueModels:
    function: Linear
    appropriateness: Linear
    difficulty: Linear

    def functions(self, turns: Sequence[Said]) -> np.ndarray:
        """For each turn, the probability of each function."""
        return softmax(self.function([function_features(turn) for turn in turns]), axis=1)

    def appropriate(self, turns: Sequence[Said], functions: np.ndarray) -> np.ndarray:
        """Log odds."""
        return self.appropriateness([appropriateness_features(*pair) for pair in zip(turns, functions, strict=True)])[
            :, 0
        ]

    def save(self, folder: Path) -> None:
        for field in fields(self):
            getattr(self, field.name).save(folder / f"{field.name}-linear.safetensors")

    @classmethod
    def load(cls, folder: Path) -> DialogueModels:
        return cls(*(Linear.load(folder / f"{field.name}-linear.safetensors") for field in fields(cls)))


def history_features(turns: Sequence[Said], functions: np.ndarray, index: int, appropriate: bool) -> Features:
    recent = slice(max(index + 1 - HISTORY, 0), index + 1)
    return difficulty_features(turns[recent], functions[recent], index, appropriate)
