"""The text generator that words practice replies and follow-up questions, wherever its model runs."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple, Protocol

from mensetsu.llm.prompt import Prompt

TEMPERATURE, MAX_REPLY_TOKENS = 0.7, 80


class GenerationError(Exception):
    """The language model failed. The message holds no key and nothing that anyone said, so it is safe to log."""


class TextRequest(NamedTuple):
    """A request for several continuations of one prompt. One is greedy, and the others are sampled."""

    prompt: Prompt
    samples: int
    timeout_s: float = math.inf
    seed: int = 0
    live: bool = False
    """Whether it is for an interview, which a model on this machine's CPU would slow down."""

    @property
    def temperatures(self) -> list[float]:
        return [0.0, *[TEMPERATURE] * (self.samples - 1)]


class TextGenerator(Protocol):
    """A language model: local (`standby.py`) or behind a URL (`chat.py`)."""

    def start(self) -> None:
        """Begin to load the model, without waiting for it."""

    def model_for(self, language: str) -> str | None:
        """Return the model's name if it can write in a language at this moment."""

    def generate(self, request: TextRequest) -> list[str]:
        """Return the distinct replies that were written in time, likeliest first, or raise GenerationError."""


class TimedGenerator(NamedTuple):
    """A generator, and how long a person is kept waiting for it."""

    generator: TextGenerator
    timeout_s: float


def distinct_replies(prompt: Prompt, outputs: Sequence[str]) -> list[str]:
    """Return the distinct usable replies among a model's outputs, in their order."""
    return list(dict.fromkeys(filter(None, map(prompt.reply, outputs))))
