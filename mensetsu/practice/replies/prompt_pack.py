"""The model of a pack's `prompts.yaml`, which makes a language model reply at a band or with a grammar item."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from mensetsu.data.files.decoding import read_yaml
from mensetsu.data.language_codes import PACKS, known_language
from mensetsu.language.language import PackModel
from mensetsu.llm.prompt import Examples


class BandStyle(PackModel):
    """The instruction, length limits and examples for replies at one band."""

    wording: str
    """The words that complete the instruction "Use ...". They are in English, which models follow best."""
    chars: tuple[int, int]
    """The minimum and maximum length of a reply. It ends at the first full stop after the minimum."""
    examples: Examples


class Prompts(PackModel):
    """A pack's `prompts.yaml`."""

    greeting: str
    """A line to insert as the learner's first, since some models require the user to speak first."""
    subjects: tuple[str, ...]
    """Words for what the examples are about. A small model mistakes the examples for part of the conversation."""
    bands: dict[str, BandStyle]
    grammar: dict[str, Examples] = {}
    """Example exchanges by grammar item. For any other item, the prompt quotes the item's example sentences."""

    @classmethod
    def load(cls, code: str) -> Prompts:
        return cls.model_validate(read_yaml(PACKS / known_language(code) / "prompts.yaml"))

    def without_example_subjects(self, replies: Iterable[str], history: Sequence[str]) -> list[str]:
        """Drop the replies that mention a subject of the prompt's examples, unless the conversation has too."""
        unspoken = [subject for subject in self.subjects if subject not in " ".join(history).lower()]
        return [reply for reply in replies if not any(subject in reply.lower() for subject in unspoken)]
