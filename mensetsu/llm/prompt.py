"""A prompt for a language model, and the rule for how much of the model's output is kept."""

from __future__ import annotations

import re
from typing import NamedTuple

from mensetsu.language.sentences import SENTENCE_END
from mensetsu.llm.chat import unquoted

Examples = tuple[tuple[str, str], ...]
"""Example exchanges: each is a learner's line and a reply."""
NOT_SPEECH = re.compile(r"[<>\[\]{}*#`|_\\\x00-\x1f\ufffd]|://|\b(?:AI|language model|chatbot)\b|^\w+:")


class Prompt(NamedTuple):
    instruction: str
    examples: Examples
    lines: tuple[str, ...]
    """They alternate, and the learner's are first and last."""
    least_chars: int
    most_chars: int

    def messages(self) -> list[dict[str, str]]:
        lines = [*(line for pair in self.examples for line in pair), *self.lines]
        turns = [{"role": ("user", "assistant")[index % 2], "content": line} for index, line in enumerate(lines)]
        return [{"role": "system", "content": self.instruction}, *turns]

    def is_done(self, text: str) -> bool:
        enough = len(text) >= self.least_chars
        return len(text) > self.most_chars or "\n" in text.lstrip() or (enough and _whole(text) == text)

    def reply(self, text: str) -> str:
        """The whole sentences of its first line, or nothing if they are markup, or an example again."""
        reply = _whole(unquoted(text.strip().partition("\n")[0]))
        copied = reply in (*self.lines, *(line for pair in self.examples for line in pair))
        return "" if copied or NOT_SPEECH.search(reply) else reply


def _whole(text: str) -> str:
    return text[: max((found.end() for found in SENTENCE_END.finditer(text)), default=0)]
