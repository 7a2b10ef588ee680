"""Tokenisers, and the normal form of text that the packs' patterns are written against."""

from __future__ import annotations

import re
import threading
import unicodedata
from collections.abc import Collection
from typing import NamedTuple, Protocol


class Token(NamedTuple):
    surface: str
    lemma: str
    content: bool
    """A noun, verb, adjective or adverb, and not a word of grammar."""
    tagged: str
    """The form that grammar patterns match."""
    reading: str = ""


class Tokeniser(Protocol):
    gap: str
    """What stands between two words."""

    def normal(self, text: str) -> str: ...

    def tokens(self, text: str) -> list[Token]:
        """The words of a text. Case and punctuation are the recogniser's, so they make no difference."""

    def readings(self, text: str) -> list[tuple[str, str]]:
        """The text in pieces, each with the reading to show above it, or with none."""


def plain(text: str) -> str:
    text = re.sub(r"['’‘]", "", unicodedata.normalize("NFKC", text).lower())
    return re.sub(r"[\W_]+", " ", text).strip()


class SpaceTokeniser:
    """For languages that put spaces between words."""

    gap = " "

    def __init__(self, function_words: Collection[str], number_words: Collection[str], fillers: Collection[str]):
        self._function_words = frozenset(function_words)
        self._number_words = frozenset(number_words)
        self._fillers = frozenset(fillers)

    def normal(self, text: str) -> str:
        return plain(text)

    def tokens(self, text: str) -> list[Token]:
        tokens: list[Token] = []
        for word in plain(text).split():
            # Transcribers spell numbers out and Whisper writes digits: either is one token.
            if word in self._number_words or word[0].isdigit():
                if not tokens or tokens[-1].lemma != "0":
                    tokens.append(Token(word, "0", False, "0"))
            elif word not in self._fillers:
                tokens.append(Token(word, word, word not in self._function_words, word))
        return tokens

    def readings(self, text: str) -> list[tuple[str, str]]:
        return [(text, "")]


class UnidicTokeniser:
    """For Japanese. Grammar patterns see each word as `surface/lemma/part-of-speech`."""

    gap = ""
    _CONTENT = frozenset({"名詞", "動詞", "形容詞", "形状詞", "副詞"})
    _KANJI = re.compile("[一-龥々]")
    _TO_HIRAGANA = str.maketrans({chr(code): chr(code - 0x60) for code in range(ord("ァ"), ord("ヶ") + 1)})

    def __init__(self) -> None:
        import fugashi
        import unidic_lite

        # Without the path, any other dictionary that is installed may load.
        self._tagger = fugashi.Tagger(f'-r "{unidic_lite.DICDIR}/mecabrc" -d "{unidic_lite.DICDIR}"')
        self._lock = threading.Lock()

    def normal(self, text: str) -> str:
        return plain(text).replace(" ", "")

    def tokens(self, text: str) -> list[Token]:
        return [token for token in self._analyse(self.normal(text)) if "フィラー" not in token.tagged]

    def readings(self, text: str) -> list[tuple[str, str]]:
        pieces = []
        for part in re.split(r"(\s+)", text):
            if part.isspace():
                pieces.append((part, ""))
            for token in self._analyse(part.strip()):
                pieces += self._over_kanji(token.surface, token.reading)
        return pieces

    def _over_kanji(self, surface: str, reading: str) -> list[tuple[str, str]]:
        if not self._KANJI.search(surface):
            return [(surface, "")]
        end = len(surface)
        while reading and surface[end - 1] == reading[-1]:
            end, reading = end - 1, reading[:-1]
        return [(surface[:end], reading), *([(surface[end:], "")] if surface[end:] else [])]

    def _analyse(self, text: str) -> list[Token]:
        # A tagger is not thread-safe, and its nodes go stale at its next call.
        with self._lock:
            nodes = [(node.surface, node.feature) for node in self._tagger(text)]
        tokens = []
        for surface, feature in nodes:
            lemma = (feature.lemma or surface).split("-")[0]
            content = feature.pos1 in self._CONTENT and feature.pos2 not in ("非自立可能", "数詞")
            tagged = f"{surface}/{lemma}/{feature.pos1}-{feature.pos2}"
            tokens.append(Token(surface, lemma, content, tagged, (feature.kana or "").translate(self._TO_HIRAGANA)))
        return tokens
