"""Converting text to a sequence of sounds, so that two spellings of the same speech compare as equal."""

from __future__ import annotations

import re
import unicodedata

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


def _in_kanji(number: re.Match[str]) -> str:
    """Write a matched number in kanji, so that the tokeniser can give its reading."""
    places = zip(reversed(number[0].replace(",", "")), ("", "十", "百", "千", "万"), strict=False)
    parts = [
        ("〇一二三四五六七八九"[int(digit)] if digit != "1" or place in ("", "万") else "") + place
        for digit, place in places
        if digit != "0"
    ]
    return "".join(reversed(parts))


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
    text = re.sub(r"[0-9]+(,[0-9]{3})?", _in_kanji, unicodedata.normalize("NFKC", text))
    return _morae(tokeniser.normal("".join(reading or piece for piece, reading in pack.ruby(text))))
