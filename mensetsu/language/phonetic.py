"""Converting text to a sequence of sounds, so that two spellings of the same speech compare as equal."""

from __future__ import annotations

import re
import unicodedata

from mensetsu.language.ja.numbers import number_reading
from mensetsu.language.ja.tokeniser import TO_HIRAGANA
from mensetsu.language.packs.pack import Pack

SAME_SOUND = str.maketrans("はへをぢづ", "わえおじず")
"""A table that merges kana which can sound the same. The particles は, へ and を are said as わ, え and お."""
KANA_BY_VOWEL = {
    "あ": "あかがさざただなばぱまやらわゃぁ",
    "い": "いきぎしじちにひびぴみりぃ",
    "う": "うくぐすずつぬふぶぷむゆるゅぅ",
    "え": "えけげせぜてでねべぺめれぇ",
    "お": "おこごそぞとどのほぼぽもよろょぉ",
}
VOWELS = {kana: vowel for vowel, row in KANA_BY_VOWEL.items() for kana in row}
LONG_VOWELS = {("お", "う"), ("え", "い")}
"""Pairs of a vowel and a following kana that only lengthens it."""
BARE_NUMBER = re.compile(r"(?:\d{1,3}(?:,\d{3}){1,3}|\d{1,12})(?:\.\d+)?")
"""Matches a number with no counter, which has no furigana."""


def _morae(kana: str) -> list[str]:
    morae: list[str] = []
    for letter in kana.translate(TO_HIRAGANA).translate(SAME_SOUND).replace("いう", "ゆう"):
        vowel = VOWELS.get(morae[-1], "") if morae else ""
        morae.append(vowel if vowel and (letter == "ー" or (vowel, letter) in LONG_VOWELS) else letter)
    return morae


def sounds(text: str, pack: Pack) -> list[str]:
    """Return the units in which a text is compared with a transcript of it: words, or kana for Japanese.

    English numbers all become the same token. Japanese kana follow the pack's own readings.
    """
    tokeniser = pack.language.tokeniser
    if tokeniser.gap:
        return [token.lemma for token in tokeniser.tokens(text)]
    kana = "".join(reading or piece for piece, reading in pack.ruby(unicodedata.normalize("NFKC", text)))
    return _morae(tokeniser.normal(BARE_NUMBER.sub(lambda found: number_reading(found[0]), kana)))
