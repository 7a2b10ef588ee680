"""What a language model is told and shown, so that it replies at a band or with a grammar item."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from mensetsu.data.files.decoding import read_yaml
from mensetsu.data.language_codes import PACKS, known_language
from mensetsu.language.language import Entry
from mensetsu.llm.prompt import Examples


class Style(Entry):
    wording: str
    """Completes "Use ...", in English, which every instruction-tuned model follows best."""
    chars: tuple[int, int]
    """A reply ends at the first full stop after the one, and may not run past the other."""
    examples: Examples


class Prompts(Entry):
    greeting: str
    """Stands as the learner's first line, since some models insist that the user begins."""
    subjects: tuple[str, ...]
    """What the examples are about. A small model takes them for a part of the conversation."""
    bands: dict[str, Style]
    grammar: dict[str, Examples] = {}
    """Any other item is shown by its own example sentences."""

    @classmethod
    def load(cls, code: str) -> Prompts:
        return cls.model_validate(read_yaml(PACKS / known_language(code) / "prompts.yaml"))

    def unborrowed(self, replies: Iterable[str], history: Sequence[str]) -> list[str]:
        """Those that bring up no subject of the examples, unless the conversation has."""
        unspoken = [subject for subject in self.subjects if subject not in " ".join(history).lower()]
        return [reply for reply in replies if not any(subject in reply.lower() for subject in unspoken)]
