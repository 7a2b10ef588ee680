"""Counting what a language's speed is measured in: syllables, or morae."""

from __future__ import annotations

import re

from mensetsu.language.language import Language
from mensetsu.language.tokens import plain

UNITS = {"spaces": "syllables", "unidic": "morae"}
VOWELS = re.compile(r"[aeiouy]+|(?<=[^ct]i)a|\d")
SILENT_E = re.compile(r"(?<=[^aeiouyl])e$|(?<=[aeiouyl]l)e$|(?<=[^aeiouytd])ed$|(?<=[^aeiouyscxzgh])es$")
MORA = re.compile(r"(?![ゃゅょぁぃぅぇぉゎャュョァィゥェォヮ])\w")
"""A small vowel belongs to the kana before it. っ, ん and ー are a mora each."""


def beats(text: str, language: Language) -> int:
    """Syllables are estimated from the spelling. Morae are counted in the dictionary's reading."""
    if language.segmenter == "spaces":
        return sum(max(len(VOWELS.findall(SILENT_E.sub("", word))), 1) for word in plain(text).split())
    pieces = language.tokeniser.readings(text, language.readings)
    return len(MORA.findall("".join(reading or piece for piece, reading in pieces)))
