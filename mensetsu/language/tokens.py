"""The tokeniser protocol, a tokeniser that splits at spaces, and the text normalisation that patterns rely on."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple, Protocol

CACHED_TEXTS = 4_096
"""The number of texts whose analysis is cached, since every measure reads the same turns.

It must hold the turns of all the interviews that one process has under way. Callers must not modify a cached result.
"""


class Token(NamedTuple):
    """One word of a text, as a tokeniser returns it."""

    surface: str
    lemma: str
    content: bool
    """Whether the word is a noun, verb, adjective or adverb, as opposed to a function word."""
    tagged: str
    """The string that grammar patterns match. For English, the tagger's fields are appended to it later."""
    reading: str = ""
    origin: str = ""
    """The origin of a Japanese content word: "loan", "learned" (Sino-Japanese) or empty."""


class Tokeniser(Protocol):
    """The interface for normalising one language's text and splitting it into words."""

    gap: str
    """The separator between two words: a space, or an empty string in a language written without spaces."""

    def normal(self, text: str) -> str:
        """Return the text in normal form, which is what the packs' patterns are written against."""

    def tokens(self, text: str) -> list[Token]:
        """Split a text into words, without fillers. Case and punctuation are ignored, as a recogniser chooses them."""

    def stands_alone(self, phrase: str, text: str) -> bool:
        """Return whether the text contains the phrase as whole words, and not as part of a longer word."""

    def readings(self, text: str, known: Mapping[str, str]) -> list[tuple[str, str]]:
        """Split a text into (piece, reading) pairs for furigana. A piece that needs none has an empty reading.

        The readings in `known` override the dictionary's.
        """

    def for_voice(self, text: str) -> str:
        """Return the text with any dates and times that a voice would misread written out."""


@lru_cache(CACHED_TEXTS)
def plain(text: str) -> str:
    """Normalise text: apply NFKC and lower case, drop apostrophes, and turn other punctuation into single spaces."""
    text = re.sub(r"['’‘]", "", unicodedata.normalize("NFKC", text).lower())
    return re.sub(r"[\W_]+", " ", text).strip()


def spans(text: str, tokens: Iterable[Token]) -> list[tuple[int, int]]:
    """Return each token's start and end offsets in the original text. A token that is not found gets an empty span."""
    letters, places = "", []
    for written in re.finditer(r"\S[\u0300-\u036f\u1160-\u11ff\u3099\u309a\uff9e\uff9f]*", text):
        normal = _letters(written[0])
        letters += normal
        places += [written.span()] * len(normal)
    found, position = [], 0
    for token in tokens:
        start = letters.find(token.surface, position)
        if start >= 0:
            position = start + len(token.surface)
            found.append((places[start][0], places[position - 1][1]))
        else:
            found.append((found[-1][1],) * 2 if found else (0, 0))
    return found


@lru_cache(4096)
def _letters(character: str) -> str:
    return plain.__wrapped__(character).replace(" ", "")


class SpaceTokeniser:
    """The tokeniser for languages that put spaces between words."""

    gap = " "

    def __init__(
        self, function_words: Collection[str], number_words: Collection[str], fillers: Collection[str]
    ) -> None:
        self._function_words = frozenset(function_words)
        self._number_words = frozenset(number_words)
        self._fillers = frozenset(fillers)
        self._recent = lru_cache(CACHED_TEXTS)(self._split)

    def normal(self, text: str) -> str:
        return plain(text)

    def tokens(self, text: str) -> list[Token]:
        return self._recent(text)

    def _split(self, text: str) -> list[Token]:
        tokens: list[Token] = []
        for word in plain(text).split():
            # Transcribers spell numbers out and Whisper writes digits: either is one token.
            if word in self._number_words or word[0].isdigit():
                if not tokens or tokens[-1].lemma != "0":
                    tokens.append(Token(word, "0", False, "0"))
            elif word not in self._fillers:
                tokens.append(Token(word, word, word not in self._function_words, word))
        return tokens

    def stands_alone(self, phrase: str, text: str) -> bool:
        return f" {plain(phrase)} " in f" {plain(text)} "

    def readings(self, text: str, known: Mapping[str, str]) -> list[tuple[str, str]]:
        return [(text, "")]

    def for_voice(self, text: str) -> str:
        return text
