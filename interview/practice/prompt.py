"""What a language model is asked for, and how much of what it writes is kept."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from mensetsu.data.packs.grammar import GrammarItem
from mensetsu.data.packs.language import Language
from mensetsu.data.packs.prompts import Examples, Prompts
from mensetsu.data.packs.sentences import SENTENCE_END
from mensetsu.interview.chat import unquoted

MOST_LINE_CHARS, MOST_LINES = 300, 6
GRAMMAR_BAND = 2
"""A reply with a grammar item may be as long as one at this band, counted from 0, since the item needs room."""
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


def prompt_for(
    history: Sequence[str], language: Language, prompts: Prompts, band: str, grammar: GrammarItem | None = None
) -> Prompt:
    lines = [" ".join(line[:MOST_LINE_CHARS].split()) for line in history[-MOST_LINES:]]
    lines = lines if len(lines) % 2 else [prompts.greeting, *lines]
    style = prompts.bands[band]
    instruction = f"You are chatting with a friend in {language.name}. Reply to what they say. Use {style.wording}."
    if not grammar:
        return Prompt(instruction, style.examples, tuple(lines), *style.chars)
    examples = prompts.grammar.get(grammar.id, ())
    instruction += f" Always use this grammar: {grammar.name}. {grammar.explanation}"
    instruction += "" if examples else f" For example: {' '.join(grammar.examples)}"
    least, most = prompts.bands[language.bands[GRAMMAR_BAND]].chars
    return Prompt(instruction, examples, tuple(lines), min(style.chars[0], least), max(style.chars[1], most))
