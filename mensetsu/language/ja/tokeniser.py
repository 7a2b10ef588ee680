"""The Japanese tokeniser, which runs MeCab with the UniDic dictionary."""

from __future__ import annotations

import re
import threading
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import Any

from mensetsu.language.ja.numbers import NumberWord, number_words
from mensetsu.language.tokens import CACHED_TEXTS, Token, plain

TO_HIRAGANA = str.maketrans({chr(code): chr(code - 0x60) for code in range(ord("ァ"), ord("ヶ") + 1)})
"""A `str.translate` table from katakana to hiragana."""
MAX_WORD_TOKENS = 24
"""The most tokens that one reading can span. Each digit of a long number may be a token."""


class UnidicTokeniser:
    """The tokeniser for Japanese. Grammar patterns see each word as `surface/lemma/part-of-speech/conjugation`."""

    gap = ""
    _CONTENT = frozenset({"名詞", "動詞", "形容詞", "形状詞", "副詞"})
    _ADVERBIAL = frozenset(
        {"毎日", "毎朝", "毎晩", "毎週", "毎年", "今", "今日", "昨日", "最近", "時々", "週末", "去年", "好き"}
    )
    """Words that may be tagged as nouns, but do not form a compound with the noun beside them."""
    _KANJI = re.compile("[一-龥々]")

    def __init__(self) -> None:
        import fugashi
        import unidic_lite

        # Without the path, MeCab may load any other dictionary that is installed.
        self._tagger = fugashi.Tagger(f'-r "{unidic_lite.DICDIR}/mecabrc" -d "{unidic_lite.DICDIR}"')
        self._lock = threading.Lock()
        self._recent = lru_cache(CACHED_TEXTS)(self._analyse)

    def normal(self, text: str) -> str:
        return plain(text).replace(" ", "")

    def tokens(self, text: str) -> list[Token]:
        return [token for token in self._recent(self.normal(text)) if "フィラー" not in token.tagged]

    def stands_alone(self, phrase: str, text: str) -> bool:
        # Consecutive nouns count as one compound word, so 海 does not stand alone in 海外旅行.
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
            tokens, at = self._analyse(part.strip()), 0
            numbers = {each.start: each for each in self._numbers(tokens)}
            while tokens:
                runs = list(accumulate(token.surface for token in tokens[:MAX_WORD_TOKENS]))
                word = max((run for run in runs if run in known), key=len, default="")
                if (number := numbers.get(at)) and len(word) < number.end - at:
                    word = part[at : number.end]
                    pieces.append((word, number.reading))
                else:
                    pieces += self._align_reading(word or runs[0], known.get(word, tokens[0].reading))
                    word = word or runs[0]
                tokens, at = tokens[runs.index(word) + 1 :], at + len(word)
        return pieces

    def for_voice(self, text: str) -> str:
        parts = re.split(r"(\s+)", text)
        for index, part in enumerate(parts):
            for number in reversed(self._numbers(self._analyse(part.strip()))):
                parts[index] = parts[index][: number.start] + number.for_voice + parts[index][number.end :]
        return "".join(parts)

    def _numbers(self, tokens: Sequence[Token]) -> list[NumberWord]:
        surfaces = [token.surface for token in tokens]
        return list(number_words("".join(surfaces), set(accumulate(map(len, surfaces), initial=0))))

    def _align_reading(self, surface: str, reading: str) -> list[tuple[str, str]]:
        """Split a word into (piece, reading) pairs so that, where possible, only its kanji have a reading."""
        if not self._KANJI.search(surface):
            return [(surface, "")]
        runs = [run for run in re.split("([ぁ-ん]+)", surface) if run]
        shape = "".join("(.+)" if self._KANJI.search(run) else f"({re.escape(run)})" for run in runs)
        if not (found := re.fullmatch(shape, reading)):
            return [(surface, reading)]
        return [(run, "" if run == said else said) for run, said in zip(runs, found.groups(), strict=True)]

    def morphemes(self, text: str) -> list[tuple[str, Any]]:
        """Return each morpheme of the text as a pair of its surface form and all of its UniDic fields."""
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
