"""What the models need to know of a language: its words, its grammar and its voice."""

from __future__ import annotations

import math
import re
from collections.abc import Callable
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple

from pydantic import BaseModel, ConfigDict
from wordfreq import get_frequency_dict

from mensetsu.data.errors import InputError
from mensetsu.data.levels import Major
from mensetsu.data.packs.text import RECENT, SpaceTokeniser, Token, Tokeniser, UnidicTokeniser, plain, spans
from mensetsu.data.voice_choice import VoiceChoice

GrammarKind = Literal["link", "subordination", "past", "future", "structure", "stance", "politeness"]


class Entry(BaseModel):
    """Part of a pack. A misspelt key is an error, so that no rule is silently dropped."""

    model_config = ConfigDict(frozen=True, extra="forbid")


class GrammarItem(Entry):
    id: str
    name: str
    kind: GrammarKind
    band: str
    practice: bool = False
    """Whether a learner may choose to practise it."""
    explanation: str
    examples: tuple[str, ...]
    pattern: re.Pattern[str]


class GrammarUse(NamedTuple):
    id: str
    start: int
    end: int
    """In characters of the text."""


class Language(Entry):
    code: str
    name: str
    voice: VoiceChoice
    segmenter: Literal["spaces", "unidic"]
    bands: tuple[str, ...]
    """The scale on which its texts are graded, easiest first."""
    script: re.Pattern[str]
    """Matches a character of the language's own writing."""
    own_script: re.Pattern[str]
    """Matches one that no neighbouring language shares."""
    greeting: re.Pattern[str]
    """Matches what is politely said back."""
    asking: re.Pattern[str]
    """Matches speech that asks something."""
    request: re.Pattern[str]
    """Matches an interviewer's line, as written, that ends by asking for something."""
    off_limits: re.Pattern[str]
    """Matches what a test may not ask about."""
    mention: re.Pattern[str]
    """Matches the sentence with which a question brings back the speaker's words."""
    clause_break: re.Pattern[str]
    self_introduction: re.Pattern[str]
    asks_introduction: re.Pattern[str]
    answer_words: dict[Major, int]
    """The fewest words of an answer of each level's type."""
    function_words: str = ""
    number_words: str = ""
    fillers: str = ""
    neighbours: tuple[str, ...] = ()
    """Other languages in the same script, which only their words tell apart."""
    endings: tuple[str, ...] = ()
    """Those that show a content word's grammar."""
    masks: frozenset[str] = frozenset()
    """Words that stand for names in the training corpus."""
    grammar: tuple[GrammarItem, ...]
    readings: dict[str, str] = {}

    @cached_property
    def tokeniser(self) -> Tokeniser:
        if self.segmenter == "unidic":
            return UnidicTokeniser()
        return SpaceTokeniser(self.function_words.split(), self.number_words.split(), self.fillers.split())

    def frequency(self, token: Token, neighbour: str | None = None) -> float:
        """On the Zipf scale: from 0 for an unknown word to about 7 for the commonest."""
        shares = get_frequency_dict(neighbour, "small") if neighbour else get_frequency_dict(self.code)
        return math.log10(max(shares.get(token.lemma, 1e-9), shares.get(token.surface, 1e-9))) + 9

    def grammar_item(self, wanted: str) -> GrammarItem:
        """By its id or its name, in any case."""
        for item in self.grammar:
            if plain(wanted) in (plain(item.id), plain(item.name)):
                return item
        ids = ", ".join(item.id for item in self.grammar if item.practice)
        raise InputError(f"{wanted[:60]!r} is not a grammar item of {self.name}: use one of {ids}")

    def grammar_uses(self, text: str) -> list[GrammarUse]:
        uses = []
        for sentence in re.finditer(r"[^.!?。！？\n]+", text):
            tokens = self.tokeniser.tokens(sentence[0])
            tagged, places = f" {' '.join(token.tagged for token in tokens)} ", spans(sentence[0], tokens)
            for item in self.grammar:
                for found in item.pattern.finditer(tagged):
                    first, last = tagged.count(" ", 0, found.start()), tagged.count(" ", 0, found.end() - 1) - 1
                    uses.append(
                        GrammarUse(item.id, sentence.start() + places[first][0], sentence.start() + places[last][1])
                    )
        return sorted(uses, key=lambda use: (use.start, use.end))

    def grammar_in(self, tokens: list[Token]) -> dict[str, int]:
        return self._grammar_counter(f" {' '.join(token.tagged for token in tokens)} ")

    @cached_property
    def _grammar_counter(self) -> Callable[[str], dict[str, int]]:
        @lru_cache(RECENT)
        def count(tagged: str) -> dict[str, int]:
            return {item.name: len(found) for item in self.grammar if (found := item.pattern.findall(tagged))}

        return count
