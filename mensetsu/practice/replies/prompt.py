"""Building the prompt that asks a language model for a practice reply."""

from __future__ import annotations

from collections.abc import Sequence

from mensetsu.language.grammar import GrammarItem
from mensetsu.language.language import Language
from mensetsu.llm.prompt import Prompt
from mensetsu.llm.prompt_pack import Prompts, transcript
from mensetsu.speech.tts.synthesis import sentences

MAX_PROMPT_LINE_CHARS, MAX_PROMPT_LINES = 400, 4
SHORT_LINE_BYTES = 16
"""A learner's line that is shorter than this, such as "Yes, I do.", needs more than the last question as context."""
SPEAKERS = ("You", "Friend")
GRAMMAR_BAND = 1
"""The index of the band whose length limits are also allowed for a reply that must use a grammar item.

The item needs more room than the easiest band gives.
"""


def _context(history: Sequence[str], language: Language, prompts: Prompts) -> list[str]:
    """Return the learner's line with what is needed to understand it, and of a partner's line only the last sentence.

    Given more, a small model answers an earlier line, or says its own last reaction again.
    """
    count = 2 if prompts.cues.refers_back.search(language.tokeniser.normal(history[-1])) else 1
    if len(history[-1].encode(errors="replace")) < SHORT_LINE_BYTES:
        count = MAX_PROMPT_LINES
    lines = list(history[-count:])
    lines[-2::-2] = ["".join(sentences(line)[-1:]) for line in lines[-2::-2]]
    return [line[-MAX_PROMPT_LINE_CHARS:] for line in lines]


def prompt_for(
    history: Sequence[str], language: Language, prompts: Prompts, band: str, grammar: GrammarItem | None = None
) -> Prompt:
    """Build the prompt for the next reply in a conversation, at a band and optionally with a grammar item."""
    lines = (transcript(_context(history, language, prompts), SPEAKERS),)
    style, replies = prompts.bands[band], prompts.bands[band].examples
    instruction = (
        f"You are Sam, a friendly person chatting in {language.name}. Reply to your friend's last line: answer it if "
        f"it is a question, or else react to it. Then ask one new question about it. Use {style.wording}."
    )
    min_chars, max_chars = style.chars
    starts = prompts.question_starts.get(grammar.id, ()) if grammar else ()
    if grammar:
        instruction += f" Always use this grammar: {grammar.name}. {grammar.explanation}"
        instruction += "" if grammar.id in prompts.grammar else f" For example: {' '.join(grammar.examples)}"
        replies = prompts.grammar.get(grammar.id, {})
        least, most = prompts.bands[language.bands[GRAMMAR_BAND]].chars
        min_chars, max_chars = min(min_chars, least), max(max_chars, most)
    return Prompt(instruction, prompts.examples(replies, SPEAKERS), lines, min_chars, max_chars, True, starts)
