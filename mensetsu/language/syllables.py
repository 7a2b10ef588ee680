"""Counting syllables or morae, the units in which speaking rate is measured."""

from __future__ import annotations

import re

from mensetsu.language.language import Language
from mensetsu.language.tokens import plain

UNITS = {"spaces": "syllables", "unidic": "morae"}
"""The name of the unit that `count_syllables` counts, by the language's segmenter."""
VOWELS = re.compile(r"[aeiouy]+|(?<=[^ct]i)a|\d")
SILENT_E = re.compile(r"(?<=[^aeiouyl])e$|(?<=[aeiouyl]l)e$|(?<=[^aeiouytd])ed$|(?<=[^aeiouyscxzgh])es$")
MORA = re.compile(r"(?![ゃゅょぁぃぅぇぉゎャュョァィゥェォヮ])\w")
"""A pattern for one mora. A small vowel belongs to the kana before it, and っ, ん and ー are one mora each."""


def count_syllables(text: str, language: Language) -> int:
    """Count a text's syllables (estimated from English spelling) or its morae (from the Japanese reading)."""
    if language.segmenter == "spaces":
        return sum(max(len(VOWELS.findall(SILENT_E.sub("", word))), 1) for word in plain(text).split())
    pieces = language.tokeniser.readings(text, language.readings)
    return len(MORA.findall("".join(reading or piece for piece, reading in pieces)))
