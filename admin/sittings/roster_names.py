"""Tidies the names in a roster, and tells a name from the garbled text that a wrong encoding makes of one."""

from __future__ import annotations

import re
import unicodedata

SPACES = re.compile(r"[\x00-\x20\x7f\xa0\u2028\u2029\u202f]+")
INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]")
# Only these are composed. Normalising a whole name would also replace variant kanji, such as the older form of 神.
DECOMPOSED = re.compile(".[\u0300-\u036f\u3099\u309a]+")

_TRAILING = "[\x80-\xbfŒœŠšŸŽžƒˆ˜–—‘’‚“”„†‡•…‰‹›€™]"
GARBLED = re.compile(
    f"[\ufffd\x80-\x9f]|[ÂÃ]{_TRAILING}|[ÄÅÆÐÑ](?![ŠšŽž’]){_TRAILING}|[à-ï](?![ŠšŽž]{{2}}){_TRAILING}{{2}}|[縺繧繝][ｦ-ﾟ]"
)
"""What no name holds: the mark of a lost character, or UTF-8 that was read as another encoding and saved again."""
INCOMPLETE = re.compile("[?〓\ue000-\uf8ff]")
"""What stands in for a character that the file's encoding lacked, or that only the registrar's own font can show."""

WESTERN_ALPHABETS = ("àâçéèêëîïôœùûüÿ", "äéëïöüß", "áàçéèíïñóòúü", "áàâãçéêíóôõúü", "àèéìòóù", "åäæéöøšüž")
NOT_WESTERN = re.compile(r"[^\x00-\x7f\xa0´ªº–‘’“”À-ÖØ-öø-ÿŒœŠšŽž]|[À-ÿ]{3}|[a-zß-ÿ][À-ÞŒŠŽ]|–[a-z]")
_KANA_WORD = "(?![ｧ-ｰﾝ])(?:[ｳｶ-ﾄﾊ-ﾎ]ﾞ|[ﾊ-ﾎ]ﾟ|[ｦ-ﾝ])+"
HALF_WIDTH_NAME = re.compile(f"{_KANA_WORD}(?:[ \u3000]+{_KANA_WORD})+")
NOT_JAPANESE = re.compile("[｡-ﾟ]|[a-z][一-鿿\ue000-\uf8ff]|[一-鿿\ue000-\uf8ff][a-z]")


def tidy(name: str) -> str:
    """Return a name on one line, with plain spaces, no invisible characters, and its accents composed."""
    text = INVISIBLE.sub("", SPACES.sub(" ", name))
    return DECOMPOSED.sub(lambda match: unicodedata.normalize("NFC", match[0]), text).strip()


def full_name(family: str, given: str) -> str:
    """Join a family name and a given name. The given name goes first only if the family name is in Latin script."""
    return " ".join(filter(None, (given, family) if _is_latin(family) else (family, given)))


def split_name(name: str) -> tuple[str, str]:
    """Return the family name and the given name, in the order of `full_name`. A name of one word is both."""
    family, comma, given = (part.strip() for part in name.partition(","))
    if not comma and (words := name.split()):
        family = words.pop(-1 if _is_latin(words[-1]) else 0)
        given = " ".join(words)
    return family or given, given or family


def _is_latin(word: str) -> bool:
    return unicodedata.name(word[:1] or " ", "").startswith("LATIN")


def is_plausible(name: str, encoding: str | None) -> bool:
    """Tell whether a name is spelled as names are in the languages that CP932 or Windows-1252 is for.

    Nearly any bytes decode in these two, so only the result can show that a guess at the encoding was wrong.
    """
    if encoding == "cp932":
        return bool(HALF_WIDTH_NAME.fullmatch(name)) or not NOT_JAPANESE.search(name)
    accents = ({char for char in word if not char.isascii()} for word in re.findall(r"[^\W\dªº]+", name.lower()))
    in_one_language = all(any(each <= set(alphabet) for alphabet in WESTERN_ALPHABETS) for each in accents)
    return in_one_language and not NOT_WESTERN.search(name)
