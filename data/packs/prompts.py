"""What a language model is told and shown, so that it replies at a band or with a grammar item."""

from __future__ import annotations

from mensetsu.data.packs import PACKS, known_language, read_yaml
from mensetsu.data.packs.language import Entry

Examples = tuple[tuple[str, str], ...]
"""Each is a learner's line and a reply."""


class Style(Entry):
    wording: str
    """Completes "Use ...", in English, which every instruction-tuned model follows best."""
    chars: tuple[int, int]
    """A reply ends at the first full stop after the one, and may not run past the other."""
    examples: Examples


class Prompts(Entry):
    greeting: str
    """Stands as the learner's first line, since some models insist that the user begins."""
    bands: dict[str, Style]
    grammar: dict[str, Examples] = {}
    """Any other item is shown by its own example sentences."""

    @classmethod
    def load(cls, code: str) -> Prompts:
        return cls.model_validate(read_yaml(PACKS / known_language(code) / "prompts.yaml"))
