"""A language's whole pack, with the topics that an institution has added."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from pathlib import Path

from mensetsu.data.files.decoding import read_yaml
from mensetsu.data.language_codes import PACKS
from mensetsu.language.language import Language
from mensetsu.language.packs.content import Cues, Fact, Phrases, RolePlay, Slot, Topic


def shipped_files(code: str) -> list[Path]:
    return sorted((PACKS / code).glob("topics/*.yaml"))


def shipped_topics(code: str) -> list[Topic]:
    return [Topic.model_validate(read_yaml(path)) for path in shipped_files(code)]


@dataclass(frozen=True)
class Pack:
    language: Language
    topics: dict[str, Topic]
    role_plays: dict[str, RolePlay]
    phrases: Phrases
    cues: Cues

    @classmethod
    def load(cls, language: Language, added: Sequence[Topic] = ()) -> Pack:
        """An added topic with the id of a shipped one replaces it."""
        folder = PACKS / language.code
        return cls(
            language,
            {topic.id: topic for topic in (*shipped_topics(language.code), *added)},
            {each["id"]: RolePlay.model_validate(each) for each in read_yaml(folder / "role_plays.yaml")},
            Phrases.model_validate(read_yaml(folder / "phrases.yaml")),
            Cues.model_validate(read_yaml(folder / "cues.yaml")),
        )

    @cached_property
    def version(self) -> str:
        parts = (*self.topics.values(), *self.role_plays.values(), self.phrases, self.cues)
        return hashlib.sha256("".join(part.model_dump_json() for part in parts).encode()).hexdigest()[:12]

    @cached_property
    def facts(self) -> list[tuple[str, Fact]]:
        return [pair for topic in self.topics.values() for pair in topic.facts.items()]

    @cached_property
    def slots(self) -> dict[str, tuple[str, Slot]]:
        """Each slot by name, with its topic."""
        return {name: (topic.id, slot) for topic in self.topics.values() for name, slot in topic.slots.items()}

    @cached_property
    def _readings(self) -> dict[str, str]:
        parts: list[Topic | RolePlay] = [*self.topics.values(), *self.role_plays.values()]
        return {word: reading for part in parts for word, reading in part.readings.items()}

    def spoken(self, text: str) -> str:
        """The text as the voice should get it: words that it would misread are spelt out."""
        if not (words := [word for word in sorted(self._readings, key=len, reverse=True) if word in text]):
            return text
        # Only whole words: the reading of 楽に is not for 音楽に.
        edges = set(accumulate(len(piece) for piece, _ in self.language.tokeniser.readings(text, {})))
        edges |= {0, *(edge.start() for edge in re.finditer(r"\b", text))}
        return re.sub(
            "|".join(map(re.escape, words)),
            lambda word: self._readings[word[0]] if edges.issuperset(word.span()) else word[0],
            text,
        )

    def ruby(self, text: str) -> list[tuple[str, str]]:
        """The text in pieces, each with the reading to show above it, or with none."""
        return self.language.tokeniser.readings(text, self.language.readings | self._readings)
