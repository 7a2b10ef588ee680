"""A prompt for a language model, and the rule for how much of the model's output is kept."""

from __future__ import annotations

import re
from typing import NamedTuple

from mensetsu.language.sentences import SENTENCE_END

Examples = tuple[tuple[str, str], ...]
"""Example exchanges: each is a learner's line and a reply."""
NOT_SPEECH = re.compile(r"[<>\[\]{}*#`|_\\\x00-\x1f\ufffd]|://|\b(?:AI|language model|chatbot)\b|^\w+:")
"""A pattern for output that is not conversation: markup, a URL, a speaker label, or talk of being an AI."""
QUOTED = re.compile(r'["“](.*)["”]|「([^「]*)」')


class Prompt(NamedTuple):
    """An instruction, examples and a conversation for a language model, with limits on the reply's length."""

    instruction: str
    examples: Examples
    lines: tuple[str, ...]
    """The conversation so far. The speakers alternate, and the first and last lines are the learner's."""
    min_chars: int
    max_chars: int
    asks: bool = False
    """Whether the reply goes on past a full stop, until it has asked a question or the model ends it."""
    starts: tuple[str, ...] = ()
    """Words with which some samples are made to begin their second sentence. Only a local model can be."""

    def messages(self) -> list[dict[str, str]]:
        """Return the prompt as chat messages, with the examples as the first turns."""
        lines = [*(line for pair in self.examples for line in pair), *self.lines]
        turns = [{"role": ("user", "assistant")[index % 2], "content": line} for index, line in enumerate(lines)]
        return [{"role": "system", "content": self.instruction}, *turns]

    def is_done(self, text: str) -> bool:
        """Return whether to stop generating: the text is too long, has a line break, or is long enough and complete."""
        enough = len(text) >= self.min_chars and (not self.asks or text.endswith(("?", "？", "か。")))
        return len(text) > self.max_chars or "\n" in text.lstrip() or (enough and _complete_sentences(text) == text)

    def reply(self, text: str) -> str:
        """Extract the reply from a model's output: the complete sentences of its first line.

        Return an empty string if the reply matches `NOT_SPEECH`, or copies an example or a line of the conversation.
        """
        reply = _complete_sentences(_unquoted(text.strip().partition("\n")[0]))
        copied = reply in (*self.lines, *(line for pair in self.examples for line in pair))
        return "" if copied or NOT_SPEECH.search(reply) else reply


def _unquoted(text: str) -> str:
    """Strip a text, and remove the quotation marks around it if the whole of it is quoted."""
    return (quoted[1] or quoted[2] or "") if (quoted := QUOTED.fullmatch(text.strip())) else text.strip()


def _complete_sentences(text: str) -> str:
    return text[: max((found.end() for found in SENTENCE_END.finditer(text)), default=0)]
