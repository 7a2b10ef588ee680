"""Building the prompt that asks a language model for a practice reply."""

from __future__ import annotations

from collections.abc import Sequence

from mensetsu.language.grammar import GrammarItem
from mensetsu.language.language import Language
from mensetsu.llm.prompt import Prompt
from mensetsu.practice.replies.prompt_pack import Prompts

MAX_PROMPT_LINE_CHARS, MAX_PROMPT_LINES = 300, 6
GRAMMAR_BAND = 2
"""The index of the band whose length limits are also allowed for a reply that must use a grammar item.

The item needs more room than the easiest bands give.
"""


def prompt_for(
    history: Sequence[str], language: Language, prompts: Prompts, band: str, grammar: GrammarItem | None = None
) -> Prompt:
    """Build the prompt for the next reply in a conversation, at a band and optionally with a grammar item."""
    lines = [" ".join(line[:MAX_PROMPT_LINE_CHARS].split()) for line in history[-MAX_PROMPT_LINES:]]
    lines = lines if len(lines) % 2 else [prompts.greeting, *lines]
    style = prompts.bands[band]
    instruction = f"You are chatting with a friend in {language.name}. Reply to what they say. Use {style.wording}."
    if not grammar:
        return Prompt(instruction, style.examples, tuple(lines), *style.chars)
    examples = prompts.grammar.get(grammar.id, ())
    instruction += f" Always use this grammar: {grammar.name}. {grammar.explanation}"
    instruction += "" if examples else f" For example: {' '.join(grammar.examples)}"
    min_length, max_length = prompts.bands[language.bands[GRAMMAR_BAND]].chars
    return Prompt(instruction, examples, tuple(lines), min(style.chars[0], min_length), max(style.chars[1], max_length))
