"""Text reduced to how it sounds, so that two spellings of the same speech are equal."""

from __future__ import annotations

import re
import unicodedata

from mensetsu.language.packs.pack import Pack
from mensetsu.language.tokens import TO_HIRAGANA

# The particles は, へ and を are not said as they are written.
ALIKE = str.maketrans("はへをぢづ", "わえおじず")
ROWS = {
    "あ": "あかがさざただなばぱまやらわゃぁ",
    "い": "いきぎしじちにひびぴみりぃ",
    "う": "うくぐすずつぬふぶぷむゆるゅぅ",
    "え": "えけげせぜてでねべぺめれぇ",
    "お": "おこごそぞとどのほぼぽもよろょぉ",
}
VOWELS = {kana: vowel for vowel, row in ROWS.items() for kana in row}
LENGTHENS = {("お", "う"), ("え", "い")}


def _in_kanji(number: re.Match[str]) -> str:
    places = zip(reversed(number[0].replace(",", "")), ("", "十", "百", "千", "万"), strict=False)
    parts = [
        ("〇一二三四五六七八九"[int(digit)] if digit != "1" or place in "万" else "") + place
        for digit, place in places
        if digit != "0"
    ]
    return "".join(reversed(parts))


def _morae(kana: str) -> list[str]:
    morae: list[str] = []
    for letter in kana.translate(TO_HIRAGANA).translate(ALIKE).replace("いう", "ゆう"):
        vowel = VOWELS.get(morae[-1], "") if morae else ""
        morae.append(vowel if vowel and (letter == "ー" or (vowel, letter) in LENGTHENS) else letter)
    return morae


def sounds(text: str, pack: Pack) -> list[str]:
    """Words, of which every number is alike, or else the kana of the pack's own reading."""
    tokeniser = pack.language.tokeniser
    if tokeniser.gap:
        return [token.lemma for token in tokeniser.tokens(text)]
    text = re.sub(r"[0-9]+(,[0-9]{3})?", _in_kanji, unicodedata.normalize("NFKC", text))
    return _morae(tokeniser.normal("".join(reading or piece for piece, reading in pack.ruby(text))))
