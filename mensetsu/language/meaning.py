"""Extracting the cues to meaning that sentence embeddings miss: negation, numbers, time and opposites."""

from __future__ import annotations

import re
import unicodedata
from difflib import get_close_matches
from functools import cache, cached_property
from typing import NamedTuple

from mensetsu.data.files.decoding import read_yaml
from mensetsu.data.language_codes import PACKS, known_language
from mensetsu.language.language import Language, PackModel
from mensetsu.language.tokens import Token

MAX_PHRASE_WORDS = 4
"""The length of the longest phrase that is looked up in `Meaning.opposites` and `Meaning.kinds`."""
KNOWN_ZIPF = 2.5
"""The Zipf frequency below which a content word may be a misspelling."""
MAX_COMPARED_CHARS = 1_000
"""The number of characters of a text that are compared. The rest is ignored."""
MAX_WORDS = 80
"""The number of words of a text that are compared. The rest is ignored."""

SenseId = tuple[int, int]
"""A group of near-synonyms, as its line in `opposites` followed by `kinds`, and its position in that line."""


class Gist(NamedTuple):
    """The words and cues of one sentence, extracted so that its meaning can be compared with another's."""

    words: tuple[str, ...]
    """The sentence's lemmas, without `Meaning.padding`, and with contractions and numbers normalised."""
    opened: bool
    """Whether the sentence's first word is one of `Meaning.openers`."""
    misspelt: frozenset[str]
    """The content words that are rare enough to be misspellings."""
    stems: tuple[str, ...]
    content: dict[str, Token]
    """The content words, keyed by stem, in the order in which they were said."""
    named: frozenset[str]
    """The stems of the content words, and of the words in `Meaning.people`."""
    numbers: frozenset[str]
    senses: frozenset[SenseId]
    """The groups of near-synonyms to which the sentence's words belong."""
    negations: int
    marks: tuple[bool, ...]
    """Whether the sentence matches each of `Meaning.marks`, in order."""

    def copies(self, other: Gist) -> bool:
        """Return whether two sentences have the same words, apart from padding, an opening word and typos."""
        slips = self.misspelt | other.misspelt
        own, others = ((each.words[1:] or each.words) if each.opened else each.words for each in (self, other))
        return 0 < len(own) == len(others) and all(
            mine == theirs or (not slips.isdisjoint((mine, theirs)) and get_close_matches(mine, [theirs], cutoff=0.75))
            for mine, theirs in zip(own, others, strict=True)
        )


class RestatementRules(PackModel):
    """The rules for detecting an answer that only restates its question. Patterns match lower-case text."""

    frames: re.Pattern[str]
    """A pattern for words that report a question or announce an answer, such as "you asked me"."""
    persons: dict[str, str]
    """Substitutions from the candidate's point of view to the interviewer's, such as "my" to "your"."""
    vague: frozenset[str]
    """The lemmas of words that add no information to an answer, such as "thing"."""
    exempt: re.Pattern[str]
    """A pattern for questions whose words a good answer may repeat: choices, and requests to ask a question."""


class Meaning(PackModel):
    """A pack's `meaning.yaml`: the word lists and patterns from which a sentence's `Gist` is extracted.

    `negation` and `marks` are matched against the sentence's lemmas, with a space on each side of each lemma.
    """

    spellings: dict[re.Pattern[str], str]
    """Substitutions that normalise lower-case text, such as "can't" to "can not"."""
    padding: str
    """Words such as "really" that can be added to a sentence or dropped, and it still counts as a copy."""
    openers: frozenset[str]
    """Words such as "well" that count as padding only at the start of a sentence."""
    ending: re.Pattern[str] | None = None
    """A pattern for the suffix that is removed to stem a word, in a language whose tokeniser gives no lemmas."""
    people: frozenset[str]
    numbers: dict[str, int]
    negation: re.Pattern[str]
    marks: dict[str, re.Pattern[str]]
    """Patterns for named properties of a sentence, such as `past`. All packs have the same names in one order."""
    restating: RestatementRules
    passage_words: int
    """The minimum number of words that several candidates' answers must share to count as a memorized passage."""
    opposites: tuple[str, ...]
    """Lines of antonyms, written as `words | words`.

    The words on one side are near-synonyms, and `_` joins the words of a phrase.
    """
    kinds: tuple[str, ...]
    """Lines of mutually exclusive words, written like `opposites` but with any number of sides.

    Unlike with opposites, denying one side does not assert another.
    """

    @cached_property
    def _senses(self) -> dict[str, dict[tuple[str, ...], set[SenseId]]]:
        return {}

    def _lexicon(self, language: Language) -> dict[tuple[str, ...], set[SenseId]]:
        """Map the stems of each word or phrase in `opposites` and `kinds` to the groups that contain it."""
        if language.code not in self._senses:
            found: dict[tuple[str, ...], set[SenseId]] = {}
            for line, sides in enumerate((*self.opposites, *self.kinds)):
                for side, entries in enumerate(sides.split("|")):
                    for entry in entries.split():
                        found.setdefault(tuple(map(self._stem, self._tokens(entry, language))), set()).add((line, side))
            self._senses[language.code] = found
        return self._senses[language.code]

    def _stem(self, token: Token) -> str:
        return self.ending.sub("", token.lemma) if self.ending else token.lemma

    def _tokens(self, text: str, language: Language) -> list[Token]:
        """Tokenise a text with its spellings normalised, and with each number's value as its lemma."""
        text = unicodedata.normalize("NFKC", text[:MAX_COMPARED_CHARS]).lower().replace("’", "'")
        for written, spelled in self.spellings.items():
            text = written.sub(spelled, text)
        tokens: list[Token] = []
        # Tokenise one word at a time, because a tokeniser merges consecutive numbers into one token.
        for token in (t for word in language.tokeniser.normal(text).split() for t in language.tokeniser.tokens(word)):
            number = int(token.surface[:12]) if token.surface.isdecimal() else self.numbers.get(token.surface)
            if number is not None:
                before = int(tokens[-1].lemma) if tokens and tokens[-1].lemma.isdecimal() else 0
                if before and ((number >= 10 and str(number).rstrip("0") == "1") or before % 10 == 0 < number < before):
                    tokens.pop()
                    number = before * number if number > before else before + number
                token = token._replace(lemma=str(number % 10**12), content=False)
            tokens.append(token._replace(lemma=token.surface) if token.lemma == "0" else token)
        return tokens[:MAX_WORDS]

    def gist(self, text: str, language: Language) -> Gist:
        """Extract the words and cues by which a text's meaning is compared with another's."""
        tokens, padding, lexicon = self._tokens(text, language), self.padding.split(), self._lexicon(language)
        forms, stems = f" {' '.join(token.lemma for token in tokens)} ", list(map(self._stem, tokens))
        senses, at = set[SenseId](), 0
        while at < len(stems):
            size = next((n for n in range(MAX_PHRASE_WORDS, 1, -1) if tuple(stems[at : at + n]) in lexicon), 1)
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
        """Return whether a sentence matched the pattern named `mark` in `marks`."""
        return gist.marks[list(self.marks).index(mark)]


@cache
def meaning_of(code: str) -> Meaning:
    """Load and cache a language's `meaning.yaml`."""
    return Meaning.model_validate(read_yaml(PACKS / known_language(code) / "meaning.yaml"))
