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
from mensetsu.language.packs.content import Cues, Fact, FollowUps, Phrases, RolePlay, Slot, Topic
from mensetsu.language.packs.pictures import Picture, shipped_pictures


def shipped_files(code: str) -> list[Path]:
    """Return the paths of the topic files that come with the package for a language."""
    return sorted((PACKS / code).glob("topics/*.yaml"))


def shipped_topics(code: str) -> list[Topic]:
    return [Topic.model_validate(read_yaml(path)) for path in shipped_files(code)]


@dataclass(frozen=True)
class Pack:
    """The interview content for one language: its tasks, and what the interviewer says and listens for."""

    language: Language
    topics: dict[str, Topic]
    role_plays: dict[str, RolePlay]
    pictures: dict[str, Picture]
    phrases: Phrases
    cues: Cues
    follow_ups: FollowUps
    glossary: dict[str, str]
    """A sentence that explains each of the interviewer's harder words."""
    added: frozenset[str] = frozenset()
    """The ids of the institution's own tasks."""

    @classmethod
    def load(cls, language: Language, added: Sequence[Topic | RolePlay | Picture] = ()) -> Pack:
        """Load a language's pack with an institution's `added` tasks. Each replaces a shipped one with the same id."""
        folder = PACKS / language.code
        plays = map(RolePlay.model_validate, read_yaml(folder / "role_plays.yaml"))
        parts = (*shipped_topics(language.code), *plays, *shipped_pictures(language.code), *added)
        return cls(
            language,
            {each.id: each for each in parts if isinstance(each, Topic)},
            {each.id: each for each in parts if isinstance(each, RolePlay)},
            {each.id: each for each in parts if isinstance(each, Picture)},
            Phrases.model_validate(read_yaml(folder / "phrases.yaml")),
            Cues.model_validate(read_yaml(folder / "cues.yaml")),
            FollowUps.model_validate(read_yaml(folder / "follow_ups.yaml")),
            read_yaml(folder / "glossary.yaml"),
            frozenset(each.id for each in added),
        )

    @property
    def _tasks(self) -> list[Topic | RolePlay | Picture]:
        return [*self.topics.values(), *self.role_plays.values(), *self.pictures.values()]

    @cached_property
    def version(self) -> str:
        """A short hash of the parsed content. Comments in the files do not affect it."""
        parts = [part.model_dump_json() for part in (*self._tasks, self.phrases, self.cues, self.follow_ups)]
        return hashlib.sha256("".join((*parts, *self.glossary.values())).encode()).hexdigest()[:12]

    @cached_property
    def facts(self) -> list[tuple[str, Fact]]:
        return [pair for topic in self.topics.values() for pair in topic.facts.items()]

    @cached_property
    def slots(self) -> dict[str, tuple[str, Slot]]:
        """Each slot with the id of its topic, keyed by the slot's name."""
        return {name: (topic.id, slot) for topic in self.topics.values() for name, slot in topic.slots.items()}

    @cached_property
    def _readings(self) -> dict[str, str]:
        return {word: reading for part in self._tasks for word, reading in part.readings.items()}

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
