"""Tokenisers, and the normal form of text that the packs' patterns are written against."""

from __future__ import annotations

import re
import threading
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache
from typing import Any, NamedTuple, Protocol

RECENT = 512
"""Every measure reads the same turns, so the analyses of so many texts are kept. Callers must not change them."""
TO_HIRAGANA = str.maketrans({chr(code): chr(code - 0x60) for code in range(ord("ァ"), ord("ヶ") + 1)})


class Token(NamedTuple):
    surface: str
    lemma: str
    content: bool
    """A noun, verb, adjective or adverb, and not a word of grammar."""
    tagged: str
    """The form that grammar patterns match, before a tagger adds to it."""
    reading: str = ""
    origin: str = ""
    """Either "loan" or "learned", where the dictionary tells."""


class Tokeniser(Protocol):
    gap: str
    """What stands between two words."""

    def normal(self, text: str) -> str: ...

    def tokens(self, text: str) -> list[Token]:
        """The words of a text. Case and punctuation are the recogniser's, so they make no difference."""

    def stands_alone(self, phrase: str, text: str) -> bool:
        """Whether the text has the phrase as whole words, and not as part of a longer word."""

    def readings(self, text: str, known: Mapping[str, str]) -> list[tuple[str, str]]:
        """The text in pieces, each with the reading to show above it or with none. `known` overrules the dictionary."""


@lru_cache(RECENT)
def plain(text: str) -> str:
    text = re.sub(r"['’‘]", "", unicodedata.normalize("NFKC", text).lower())
    return re.sub(r"[\W_]+", " ", text).strip()


def spans(text: str, tokens: Iterable[Token]) -> list[tuple[int, int]]:
    """Where each of a text's tokens starts and ends in the text as it was written."""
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
    """For languages that put spaces between words."""

    gap = " "

    def __init__(
        self, function_words: Collection[str], number_words: Collection[str], fillers: Collection[str]
    ) -> None:
        self._function_words = frozenset(function_words)
        self._number_words = frozenset(number_words)
        self._fillers = frozenset(fillers)
        self._recent = lru_cache(RECENT)(self._split)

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


class UnidicTokeniser:
    """For Japanese. Grammar patterns see each word as `surface/lemma/part-of-speech/conjugation`."""

    gap = ""
    _CONTENT = frozenset({"名詞", "動詞", "形容詞", "形状詞", "副詞"})
    _ADVERBIAL = frozenset(
        {"毎日", "毎朝", "毎晩", "毎週", "毎年", "今", "今日", "昨日", "最近", "時々", "週末", "去年", "好き"}
    )
    _KANJI = re.compile("[一-龥々]")

    def __init__(self) -> None:
        import fugashi
        import unidic_lite

        # Without the path, any other dictionary that is installed may load.
        self._tagger = fugashi.Tagger(f'-r "{unidic_lite.DICDIR}/mecabrc" -d "{unidic_lite.DICDIR}"')
        self._lock = threading.Lock()
        self._recent = lru_cache(RECENT)(self._analyse)

    def normal(self, text: str) -> str:
        return plain(text).replace(" ", "")

    def tokens(self, text: str) -> list[Token]:
        return [token for token in self._recent(self.normal(text)) if "フィラー" not in token.tagged]

    def stands_alone(self, phrase: str, text: str) -> bool:
        # Nouns in a row are one compound: 海 is not what 海外旅行 is about.
        wanted, compound = self.normal(phrase), ""
        words = []
        for token in self._analyse(plain(text).replace(" ", "、")):
            noun = re.search("/(名詞|接尾辞|接頭辞)-", token.tagged) and token.lemma not in self._ADVERBIAL
            words += [] if noun else [compound, token.surface]
            compound = compound + token.surface if noun else ""
        words = [word for word in (*words, compound) if word]
        return any(
            "".join(words[start : start + size]) == wanted for start in range(len(words)) for size in range(1, 5)
        )

    def readings(self, text: str, known: Mapping[str, str]) -> list[tuple[str, str]]:
        pieces = []
        for part in re.split(r"(\s+)", text):
            if part.isspace():
                pieces.append((part, ""))
            tokens = self._analyse(part.strip())
            while tokens:
                runs = ("".join(token.surface for token in tokens[:count]) for count in range(1, len(tokens[:6]) + 1))
                count, word = max(((n, run) for n, run in enumerate(runs, 1) if run in known), default=(1, ""))
                pieces += self._over_kanji(word or tokens[0].surface, known.get(word, tokens[0].reading))
                tokens = tokens[count:]
        return pieces

    def _over_kanji(self, surface: str, reading: str) -> list[tuple[str, str]]:
        if not self._KANJI.search(surface):
            return [(surface, "")]
        runs = [run for run in re.split("([ぁ-ん]+)", surface) if run]
        shape = "".join("(.+)" if self._KANJI.search(run) else f"({re.escape(run)})" for run in runs)
        if not (found := re.fullmatch(shape, reading)):
            return [(surface, reading)]
        return [(run, "" if run == said else said) for run, said in zip(runs, found.groups(), strict=True)]

    def morphemes(self, text: str) -> list[tuple[str, Any]]:
        """Each as written, with all of UniDic's fields."""
        # A tagger is not thread-safe, and its nodes go stale at its next call.
        with self._lock:
            return [(node.surface, node.feature) for node in self._tagger(text)]

    def _analyse(self, text: str) -> list[Token]:
        tokens = []
        for surface, feature in self.morphemes(text):
            lemma = (feature.lemma or surface).split("-")[0]
            content = feature.pos1 in self._CONTENT and feature.pos2 not in ("非自立可能", "数詞")
            tagged = f"{surface}/{lemma}/{feature.pos1}-{feature.pos2}/{feature.cType}-{feature.cForm}"
            reading = (feature.kana or "").translate(TO_HIRAGANA)
            origin = {"外": "loan", "漢": "learned"}.get(feature.goshu, "") if content else ""
            tokens.append(Token(surface, lemma, content, tagged, reading, origin))
        return tokens
