"""The cues to a sentence's meaning that its vector blurs: negation, numbers, time, and words that exclude others."""

from __future__ import annotations

import re
import unicodedata
from difflib import get_close_matches
from functools import cache, cached_property
from typing import NamedTuple

from mensetsu.data.files.decoding import read_yaml
from mensetsu.data.language_codes import PACKS, known_language
from mensetsu.language.language import Entry, Language
from mensetsu.language.tokens import Token

LONGEST_ENTRY = 4
KNOWN_ZIPF = 2.5
MOST_CHARS, MOST_WORDS = 1_000, 80
"""The rest of a longer text is not compared."""

Sense = tuple[int, int]
"""A line of `opposites` or `kinds`, and a side of it."""


class Gist(NamedTuple):
    words: tuple[str, ...]
    """Without padding, and with contractions and numbers in one spelling."""
    opened: bool
    """Whether its first word is one of `Meaning.openers`."""
    misspelt: frozenset[str]
    stems: tuple[str, ...]
    content: dict[str, Token]
    """By stem, in the order said."""
    named: frozenset[str]
    """The stems of its content words, and of its words for people."""
    numbers: frozenset[str]
    senses: frozenset[Sense]
    negations: int
    marks: tuple[bool, ...]
    """Whether it has each of `Meaning.marks`."""

    def copies(self, other: Gist) -> bool:
        """But for padding, and for slips of the keyboard."""
        slips = self.misspelt | other.misspelt
        own, others = (each.words[each.opened :] or each.words for each in (self, other))
        return 0 < len(own) == len(others) and all(
            mine == theirs or (not slips.isdisjoint((mine, theirs)) and get_close_matches(mine, [theirs], cutoff=0.75))
            for mine, theirs in zip(own, others, strict=True)
        )


class Restating(Entry):
    """How a question is given back. Patterns see lower-case text."""

    frames: re.Pattern[str]
    """Matches the words that report a question, or that promise an answer."""
    persons: dict[str, str]
    """The interviewer's word for each of the speaker's."""
    vague: frozenset[str]
    """Words that answer nothing, as their dictionary forms."""
    exempt: re.Pattern[str]
    """Matches a question that is rightly answered in its own words: it offers a choice, or asks for a question."""


class Meaning(Entry):
    """Patterns see a sentence as its dictionary forms, with a space on either side of each."""

    spellings: dict[re.Pattern[str], str]
    """What to put for each, in lower-case text."""
    padding: str
    """Words that can be added or dropped, and leave a copy."""
    openers: frozenset[str]
    """Likewise, but only as the first word."""
    ending: re.Pattern[str] | None = None
    """What is cut from a word to give its stem, where the tokeniser gives no dictionary form."""
    people: frozenset[str]
    numbers: dict[str, int]
    negation: re.Pattern[str]
    marks: dict[str, re.Pattern[str]]
    """Every pack has the same ones, in the same order."""
    restating: Restating
    passage_words: int
    """So many words, the same in several people's answers, are no accident."""
    opposites: tuple[str, ...]
    """`words | words`. Those on one side mean much the same. `_` joins the words of a phrase."""
    kinds: tuple[str, ...]
    """Likewise, with any number of sides, where to deny one is not to say another."""

    @cached_property
    def _senses(self) -> dict[str, dict[tuple[str, ...], set[Sense]]]:
        return {}

    def _lexicon(self, language: Language) -> dict[tuple[str, ...], set[Sense]]:
        if language.code not in self._senses:
            found: dict[tuple[str, ...], set[Sense]] = {}
            for line, sides in enumerate((*self.opposites, *self.kinds)):
                for side, entries in enumerate(sides.split("|")):
                    for entry in entries.split():
                        found.setdefault(tuple(map(self._stem, self._tokens(entry, language))), set()).add((line, side))
            self._senses[language.code] = found
        return self._senses[language.code]

    def _stem(self, token: Token) -> str:
        return self.ending.sub("", token.lemma) if self.ending else token.lemma

    def _tokens(self, text: str, language: Language) -> list[Token]:
        text = unicodedata.normalize("NFKC", text[:MOST_CHARS]).lower().replace("’", "'")
        for written, spelled in self.spellings.items():
            text = written.sub(spelled, text)
        tokens: list[Token] = []
        # A word at a time, since a tokeniser makes one token of several numbers in a row.
        for token in (t for word in language.tokeniser.normal(text).split() for t in language.tokeniser.tokens(word)):
            number = int(token.surface[:12]) if token.surface.isdecimal() else self.numbers.get(token.surface)
            if number is not None:
                before = int(tokens[-1].lemma) if tokens and tokens[-1].lemma.isdecimal() else 0
                if before and ((number >= 10 and str(number).rstrip("0") == "1") or before % 10 == 0 < number < before):
                    tokens.pop()
                    number = before * number if number > before else before + number
                token = token._replace(lemma=str(number % 10**12), content=False)
            tokens.append(token._replace(lemma=token.surface) if token.lemma == "0" else token)
        return tokens[:MOST_WORDS]

    def gist(self, text: str, language: Language) -> Gist:
        tokens, padding, lexicon = self._tokens(text, language), self.padding.split(), self._lexicon(language)
        forms, stems = f" {' '.join(token.lemma for token in tokens)} ", list(map(self._stem, tokens))
        senses, at = set[Sense](), 0
        while at < len(stems):
            size = next((n for n in range(LONGEST_ENTRY, 1, -1) if tuple(stems[at : at + n]) in lexicon), 1)
            senses |= lexicon.get(tuple(stems[at : at + size]), set())
            at += size
        kept = [(stem, token) for stem, token in zip(stems, tokens, strict=True) if token.lemma not in padding]
        return Gist(
            words=tuple(token.lemma for _, token in kept),
            opened=bool(kept) and kept[0][1].lemma in self.openers,
            misspelt=frozenset(t.lemma for t in tokens if t.content and language.frequency(t) < KNOWN_ZIPF),
            stems=tuple(stem for stem, _ in kept),
            content={stem: token for stem, token in kept if token.content},
            named=frozenset(stem for stem, token in kept if token.content or token.lemma in self.people),
            numbers=frozenset(token.lemma for token in tokens if token.lemma.isdecimal()),
            senses=frozenset(senses),
            negations=len(self.negation.findall(forms)),
            marks=tuple(bool(pattern.search(forms)) for pattern in self.marks.values()),
        )

    def has(self, gist: Gist, mark: str) -> bool:
        return gist.marks[list(self.marks).index(mark)]


@cache
def meaning_of(code: str) -> Meaning:
    return Meaning.model_validate(read_yaml(PACKS / known_language(code) / "meaning.yaml"))
