"""Loading a language's pack of interview content, together with the topics that an institution has added."""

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
    """Return the paths of the topic files that come with the package for a language."""
    return sorted((PACKS / code).glob("topics/*.yaml"))


def shipped_topics(code: str) -> list[Topic]:
    return [Topic.model_validate(read_yaml(path)) for path in shipped_files(code)]


@dataclass(frozen=True)
class Pack:
    """The interview content for one language: its topics, role plays, phrases and cues."""

    language: Language
    topics: dict[str, Topic]
    role_plays: dict[str, RolePlay]
    phrases: Phrases
    cues: Cues

    @classmethod
    def load(cls, language: Language, added: Sequence[Topic] = ()) -> Pack:
        """Load a language's pack with the `added` topics. An added topic replaces a shipped one with the same id."""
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
        """A short hash of the parsed topics, role plays, phrases and cues. Comments in the files do not affect it."""
        parts = (*self.topics.values(), *self.role_plays.values(), self.phrases, self.cues)
        return hashlib.sha256("".join(part.model_dump_json() for part in parts).encode()).hexdigest()[:12]

    @cached_property
    def facts(self) -> list[tuple[str, Fact]]:
        return [pair for topic in self.topics.values() for pair in topic.facts.items()]

    @cached_property
    def slots(self) -> dict[str, tuple[str, Slot]]:
        """Each slot with the id of its topic, keyed by the slot's name."""
        return {name: (topic.id, slot) for topic in self.topics.values() for name, slot in topic.slots.items()}

    @cached_property
    def _readings(self) -> dict[str, str]:
        parts: list[Topic | RolePlay] = [*self.topics.values(), *self.role_plays.values()]
        return {word: reading for part in parts for word, reading in part.readings.items()}

    def spoken(self, text: str) -> str:
        """Return the text to send to the voice, with readings in place of the words that it would misread."""
        return self.language.tokeniser.for_voice(self._respelled(text))

    def _respelled(self, text: str) -> str:
        if not (words := [word for word in sorted(self._readings, key=len, reverse=True) if word in text]):
            return text
        # Replace only whole words: the reading of 楽に does not apply inside 音楽に.
        edges = set(accumulate(len(piece) for piece, _ in self.language.tokeniser.readings(text, {})))
        edges |= {0, *(edge.start() for edge in re.finditer(r"\b", text))}
        return re.sub(
            "|".join(map(re.escape, words)),
            lambda word: self._readings[word[0]] if edges.issuperset(word.span()) else word[0],
            text,
        )

    def ruby(self, text: str) -> list[tuple[str, str]]:
        """Split a text into (piece, reading) pairs for furigana. A piece that needs none has an empty reading."""
        return self.language.tokeniser.readings(text, self.language.readings | self._readings)
