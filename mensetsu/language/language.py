"""What the models need to know of a language: its words, its grammar and its voice."""

from __future__ import annotations

import math
import re
from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict
from wordfreq import get_frequency_dict

from mensetsu.data import WEIGHTS
from mensetsu.data.errors import InputError
from mensetsu.data.levels import Major
from mensetsu.data.voice_choice import VoiceChoice
from mensetsu.language.grammar import GrammarItem, detected
from mensetsu.language.sentences import sentence_spans
from mensetsu.language.tokens import RECENT, SpaceTokeniser, Token, Tokeniser, UnidicTokeniser, plain, spans

if TYPE_CHECKING:
    from mensetsu.language.tagger import Tagger


class Entry(BaseModel):
    """Part of a pack. A misspelt key is an error, so that no rule is silently dropped."""

    model_config = ConfigDict(frozen=True, extra="forbid")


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
    unsuitable: re.Pattern[str]
    """Matches what a school could not show: swearing, abuse, sex, drugs and violence."""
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
    word_classes: tuple[str, ...] = ()
    """Sets of words of grammar, whose shares of a text show its style."""
    respellings: dict[re.Pattern[str], str] = {}
    """From one region's spelling to that of the region which writes more."""
    masks: frozenset[str] = frozenset()
    """Words that stand for names in the training corpus."""
    grammar: tuple[GrammarItem, ...]
    readings: dict[str, str] = {}

    @cached_property
    def tokeniser(self) -> Tokeniser:
        if self.segmenter == "unidic":
            return UnidicTokeniser()
        return SpaceTokeniser(self.function_words.split(), self.number_words.split(), self.fillers.split())

    @cached_property
    def tagger(self) -> Tagger:
        """For a language that is split at spaces. UniDic tags words as it finds them."""
        from mensetsu.language.tagger import Tagger

        return Tagger.load(WEIGHTS / f"tagger-{self.code}")

    def frequency(self, token: Token, neighbour: str | None = None) -> float:
        """On the Zipf scale: from 0 for an unknown word to about 7 for the commonest."""
        shares = get_frequency_dict(neighbour, "small") if neighbour else get_frequency_dict(self.code)
        return math.log10(max(shares.get(token.lemma, 1e-9), shares.get(token.surface, 1e-9))) + 9

    def grammar_item(self, wanted: str) -> GrammarItem:
        """By its id, its name, an alias or one of the forms that its name lists, in any case or width."""
        key = plain(wanted).replace(" ", "")
        for names_of in (lambda item: (item.id, item.name, *item.aliases), lambda item: item.name.split("・")):
            for item in self.grammar:
                if key in (plain(name).replace(" ", "") for name in names_of(item)):
                    return item
        ids = ", ".join(item.id for item in self.grammar if item.practice)
        raise InputError(f"{wanted[:60]!r} is not a grammar item of {self.name}: use one of {ids}")

    def grammar_uses(self, text: str) -> list[GrammarUse]:
        """In a written text, sentence by sentence."""
        bounds, uses = list(sentence_spans(text)), []
        sentences = [(self.tokeniser.tokens(text[start:end]), text[start:end]) for start, end in bounds]
        for (start, _), (tokens, sentence), words in zip(bounds, sentences, self._tagged(sentences), strict=True):
            places = spans(sentence, tokens)
            for item, first, last in detected(self.grammar, words, spoken=False):
                uses.append(GrammarUse(item.id, start + places[first][0], start + places[last][1]))
        return sorted(uses, key=lambda use: (use.start, use.end))

    def grammar_in(self, answers: Sequence[Sequence[Token]]) -> list[Counter[str]]:
        """How often each spoken answer uses each item, by id. Callers must not change the counts."""
        keys, recent = [tuple(answer) for answer in answers], self._recent_grammar
        counts = {key: found for key in keys if (found := recent.get(key)) is not None}
        fresh = [key for key in dict.fromkeys(keys) if key not in counts]
        for key, words in zip(fresh, self._tagged([(key, "") for key in fresh]), strict=True):
            counts[key] = Counter(item.id for item, _, _ in detected(self.grammar, words, spoken=True))
        if len(recent) > RECENT:
            recent.clear()
        recent.update(counts)
        return [counts[key] for key in keys]

    @cached_property
    def _recent_grammar(self) -> dict[tuple[Token, ...], Counter[str]]:
        return {}

    def _tagged(self, passages: Sequence[tuple[Sequence[Token], str]]) -> list[list[str]]:
        if self.segmenter == "unidic":
            return [[token.tagged for token in tokens] for tokens, _ in passages]
        return [
            ["/".join((token.tagged, *each)) for token, each in zip(tokens, tags, strict=True)]
            for (tokens, _), tags in zip(passages, self.tagger.tag_all(passages), strict=True)
        ]
