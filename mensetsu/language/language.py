"""The `Language` class: one language's settings from its pack, with its tokeniser and grammar detectors."""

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
from mensetsu.data.levels import Function, Major
from mensetsu.data.voice_choice import VoiceChoice
from mensetsu.language.grammar import GrammarItem, detected
from mensetsu.language.ja.tokeniser import UnidicTokeniser
from mensetsu.language.reading import Reading
from mensetsu.language.sentences import sentence_spans
from mensetsu.language.tokens import CACHED_TEXTS, SpaceTokeniser, Token, Tokeniser, plain, spans

if TYPE_CHECKING:
    from mensetsu.language.reader import Reader
    from mensetsu.language.tagger import Tagger


class PackModel(BaseModel):
    """The base class for content read from a pack. An unknown key is an error, so that no rule is silently dropped."""

    model_config = ConfigDict(frozen=True, extra="forbid")


class GrammarUse(NamedTuple):
    """One occurrence of a grammar item in a text."""

    id: str
    start: int
    end: int
    """`start` and `end` are character offsets in the text."""


class Language(PackModel):
    """One language, as its pack's `language.yaml` and `grammar.yaml` define it."""

    code: str
    name: str
    voice: VoiceChoice
    segmenter: Literal["spaces", "unidic"]
    bands: tuple[str, ...]
    """The names of the levels on which texts are graded, such as A1 to C2, easiest first."""
    script: re.Pattern[str]
    """A pattern for one character of the language's writing system."""
    own_script: re.Pattern[str]
    """A pattern for a character that sets the language apart from others, such as kana, which Chinese lacks."""
    greeting: re.Pattern[str]
    """A pattern for greetings, thanks and farewells, which a candidate may properly repeat to the interviewer."""
    asking: re.Pattern[str]
    """A pattern for normalised speech that asks a question."""
    request: re.Pattern[str]
    """A pattern for an interviewer's line, with its punctuation, that ends in a question or a request."""
    off_limits: re.Pattern[str]
    """A pattern for subjects that a test must not ask about, such as health, religion and money."""
    unsuitable: re.Pattern[str]
    """A pattern for words that a school could not show: swearing, abuse, sex, drugs and violence."""
    mention: re.Pattern[str]
    """A pattern for a question's lead-in sentence that quotes the candidate, such as "You mentioned tennis"."""
    self_introduction: re.Pattern[str]
    """A pattern for an answer in which the candidate introduces themselves."""
    asks_introduction: re.Pattern[str]
    """A pattern for a question to which a self-introduction is a reasonable answer."""
    answer_words: dict[Major, int]
    """The minimum number of words expected in an answer at each major level."""
    words_per_past_form: int
    """An answer that keeps up past time has a past form at least once in so many words."""
    task_cues: dict[Function, re.Pattern[str]]
    """For some kinds of task, a pattern for the normalised words without which an answer does not do that task."""
    contractions: str = ""
    """Contractions, with their apostrophes, that are no other word without them."""
    ambiguous_contractions: str = ""
    """Contractions that spell a less common word when their apostrophe is dropped, as "we'd" spells "wed"."""
    function_words: str = ""
    number_words: str = ""
    fillers: str = ""
    neighbours: tuple[str, ...] = ()
    """The codes of other languages in the same script, which can be told from this one only by their words."""
    endings: tuple[str, ...] = ()
    """Suffixes that show a content word's grammar, such as "ing". The text level models use them."""
    word_classes: tuple[str, ...] = ()
    """Groups of function words. Each group's share of a text is a measure of the text's style."""
    respellings: dict[re.Pattern[str], str] = {}
    """Substitutions from regional spellings to the most frequent ones, such as "colour" to "color"."""
    masks: frozenset[str] = frozenset()
    """The placeholder words that replace names in the training corpus."""
    grammar: tuple[GrammarItem, ...]
    readings: dict[str, str] = {}
    """Furigana for words that the dictionary reads wrongly."""

    @cached_property
    def tokeniser(self) -> Tokeniser:
        if self.segmenter == "unidic":
            return UnidicTokeniser()
        return SpaceTokeniser(self.function_words.split(), self.number_words.split(), self.fillers.split())

    @cached_property
    def tagger(self) -> Tagger:
        """The part-of-speech tagger of a language that is split at spaces. UniDic tags Japanese as it tokenises."""
        from mensetsu.language.tagger import Tagger

        return Tagger.load(WEIGHTS / f"tagger-{self.code}")

    @cached_property
    def reader(self) -> Reader:
        from mensetsu.language.loading import load_reader

        return load_reader(self)

    def read(self, text: str) -> Reading:
        """Work out what a speaker states and asks in a text. The first call loads the parser, which takes seconds."""
        return self.reader.read(text)

    @cached_property
    def contraction_spellings(self) -> dict[str, str]:
        """Each unambiguous contraction, by the token that it becomes without its apostrophe."""
        return {plain(each): each for each in self.contractions.split()}

    @cached_property
    def contracted_tokens(self) -> frozenset[str]:
        """The tokens that contractions become, which are not vocabulary however rare they look."""
        return frozenset(map(plain, f"{self.contractions} {self.ambiguous_contractions}".split()))

    def frequency(self, token: Token, neighbour: str | None = None) -> float:
        """Return a word's Zipf frequency, from 0 for an unknown word to about 7 for the commonest.

        If `neighbour` is a language code, look the word up in that language.
        """
        shares = get_frequency_dict(neighbour, "small") if neighbour else get_frequency_dict(self.code)
        return math.log10(max(shares.get(token.lemma, 1e-9), shares.get(token.surface, 1e-9))) + 9

    def grammar_item(self, wanted: str) -> GrammarItem:
        """Find a grammar item by its id, name, alias or a form listed in its name, or raise InputError.

        Letter case, character width, spaces and punctuation are ignored.
        """
        key = plain(wanted).replace(" ", "")
        for names_of in (lambda item: (item.id, item.name, *item.aliases), lambda item: item.name.split("・")):
            for item in self.grammar:
                if key in (plain(name).replace(" ", "") for name in names_of(item)):
                    return item
        ids = ", ".join(item.id for item in self.grammar if item.practice)
        raise InputError(f"{wanted[:60]!r} is not a grammar item of {self.name}: use one of {ids}")

    def grammar_uses(self, text: str) -> list[GrammarUse]:
        """Return every use of a grammar item in a written text, in order. Each sentence is matched separately."""
        bounds, uses = list(sentence_spans(text)), []
        sentences = [(self.tokeniser.tokens(text[start:end]), text[start:end]) for start, end in bounds]
        for (start, _), (tokens, sentence), words in zip(bounds, sentences, self._tagged(sentences), strict=True):
            places = spans(sentence, tokens)
            for item, first, last in detected(self.grammar, words, spoken=False):
                uses.append(GrammarUse(item.id, start + places[first][0], start + places[last][1]))
        return sorted(uses, key=lambda use: (use.start, use.end))

    def grammar_in(self, answers: Sequence[Sequence[Token]]) -> list[Counter[str]]:
        """Count the uses of each grammar item, by id, in each spoken answer.

        The counters are cached, so callers must not modify them.
        """
        keys, recent = [tuple(answer) for answer in answers], self._recent_grammar
        counts = {key: found for key in keys if (found := recent.get(key)) is not None}
        fresh = [key for key in dict.fromkeys(keys) if key not in counts]
        for key, words in zip(fresh, self._tagged([(key, "") for key in fresh]), strict=True):
            counts[key] = Counter(item.id for item, _, _ in detected(self.grammar, words, spoken=True))
        if len(recent) > CACHED_TEXTS:
            recent.clear()
        recent.update(counts)
        return [counts[key] for key in keys]

    @cached_property
    def _recent_grammar(self) -> dict[tuple[Token, ...], Counter[str]]:
        return {}

    def _tagged(self, passages: Sequence[tuple[Sequence[Token], str]]) -> list[list[str]]:
        """Return each passage's words as the slash-separated fields that grammar patterns match."""
        if self.segmenter == "unidic":
            return [[token.tagged for token in tokens] for tokens, _ in passages]
        return [
            ["/".join((token.tagged, *each)) for token, each in zip(tokens, tags, strict=True)]
            for (tokens, _), tags in zip(passages, self.tagger.tag_all(passages), strict=True)
        ]
