"""Reads Japanese numbers with their counters, dates and times of day, which a dictionary reads a word at a time."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

KANJI_DIGITS = "〇一二三四五六七八九"
DIGITS = ("ぜろ", "いち", "に", "さん", "よん", "ご", "ろく", "なな", "はち", "きゅう")
POWERS = {"十": 10, "百": 100, "千": 1000, "万": 10**4, "億": 10**8}
POWER_READINGS = {10**8: "おく", 10**4: "まん", 1000: "せん", 100: "ひゃく", 10: "じゅう"}
SOUND_CHANGES = {300: "さんびゃく", 600: "ろっぴゃく", 800: "はっぴゃく", 3000: "さんぜん", 8000: "はっせん"}

BEFORE_S_OR_T = {"いち": "いっ", "はち": "はっ", "じゅう": "じゅっ"}
BEFORE_K_OR_P = BEFORE_S_OR_T | {"ろく": "ろっ", "ゃく": "ゃっ"}
HOURS = {"よん": "よ", "なな": "しち", "きゅう": "く", "ぜろ": "れい"}
DAYS = {2: "ふつか", 3: "みっか", 4: "よっか", 5: "いつか", 6: "むいか", 7: "なのか", 8: "ようか", 9: "ここのか"}
DAYS |= {10: "とおか", 14: "じゅうよっか", 20: "はつか", 24: "にじゅうよっか"}
THINGS = ("ひとつ", "ふたつ", "みっつ", "よっつ", "いつつ", "むっつ", "ななつ", "やっつ", "ここのつ")


class Counter(NamedTuple):
    """How a counter is said after a number."""

    reading: str
    endings: dict[str, str] = {}
    """How the end of the number changes before it. よん counts as ending in ん only if it is listed here."""
    after_stop: str = ""
    """Its reading after a number that ends in っ, if that differs."""
    after_n: str = ""
    """Its reading after さん, せん, まん or なん, if that differs."""
    whole: dict[int, str] = {}
    """The irregular readings of the number and the counter together."""


PLAIN = {"秒": "びょう", "度": "ど", "枚": "まい", "台": "だい", "番": "ばん", "名": "めい"}
K_ROW = {"回": "かい", "個": "こ", "曲": "きょく", "件": "けん", "校": "こう"}
K_ROW |= {
    ka + unit: "か" + said for ka in "かカヵヶケ箇" for unit, said in (("月", "げつ"), ("国", "こく"), ("所", "しょ"))
}
S_OR_T_ROW = {"週": "しゅう", "冊": "さつ", "点": "てん", "通": "つう", "着": "ちゃく", "世紀": "せいき"}
COUNTERS = {
    **{counter: Counter(reading) for counter, reading in PLAIN.items()},
    **{counter: Counter(reading, BEFORE_K_OR_P) for counter, reading in K_ROW.items()},
    **{counter: Counter(reading, BEFORE_S_OR_T) for counter, reading in S_OR_T_ROW.items()},
    **dict.fromkeys("歳才", Counter("さい", BEFORE_S_OR_T, whole={20: "はたち"})),
    **dict.fromkeys("%％", Counter("ぱーせんと", {"じゅう": "じゅっ"})),
    "年": Counter("ねん", {"よん": "よ"}),
    "月": Counter("がつ", HOURS | {"よん": "し"}),
    "日": Counter("にち", {"なな": "しち", "きゅう": "く"}, whole=DAYS),
    "時": Counter("じ", HOURS),
    "分": Counter("ふん", BEFORE_K_OR_P | {"よん": "よん"}, "ぷん", "ぷん"),
    "人": Counter("にん", {"よん": "よ", "なな": "しち"}, whole={1: "ひとり", 2: "ふたり"}),
    "人前": Counter("にんまえ", {"よん": "よ", "なな": "しち"}),
    "円": Counter("えん", {"よん": "よ"}),
    "つ": Counter("つ", whole=dict(enumerate(THINGS, 1))),
    "本": Counter("ほん", BEFORE_K_OR_P, "ぽん", "ぼん"),
    "杯": Counter("はい", BEFORE_K_OR_P, "ぱい", "ばい"),
    "匹": Counter("ひき", BEFORE_K_OR_P, "ぴき", "びき"),
    "泊": Counter("はく", BEFORE_K_OR_P | {"よん": "よん"}, "ぱく", "ぱく"),
    "階": Counter("かい", BEFORE_K_OR_P, after_n="がい"),
    "軒": Counter("けん", BEFORE_K_OR_P, after_n="げん"),
}
SUFFIXES = {
    "間": "かん",
    "半": "はん",
    "目": "め",
    "後": "ご",
    "中": "ちゅう",
    "分": "ぶん",
    "生": "せい",
    "末": "まつ",
}
"""What may follow a counter, and is often taken for one word with it, as in 1日中 and 3月末."""

NUMBER = (
    r"何|(?:\d{1,3}(?:[,，]\d{3}){1,3}|[\d〇一二三四五六七八九十百千][\d〇一二三四五六七八九十百千万億]{0,11})"
    r"(?:[.．]\d{1,6})?"
)
EXPRESSION = re.compile(
    r"(?<![\d:：/／.．〇一二三四五六七八九十百千万億何数])(?:"
    r"(?P<hour>[0-2０-２]?\d)[:：](?P<minute>[0-5０-５]\d)(?:[:：](?P<second>[0-5０-５]\d))?(?![\d:：])"
    r"|(?:(?P<year>\d{4})[/／])?(?P<month>\d\d?)[/／](?P<day>\d\d?)(?![\d/／])"
    rf"|(?P<number>{NUMBER})(?P<counter>{'|'.join(sorted(COUNTERS, key=len, reverse=True))})"
    rf"(?=(?P<suffix>[{''.join(SUFFIXES)}]?)))"
)
AFTER_MONTH = re.compile(r"[\d一二三四五六七八九十毎今来先翌]月[の、 ]?$")
WEEKDAY = r"[(（][月火水木金土日]|は?[月火水木金土日何]曜"
AS_DATE = re.compile(rf"{WEEKDAY}|から|付|生まれ")
AFTER_LOWER_GUESS = re.compile(r"(?<![月\d])[\d一二三四五六七八九][、〜～~]$")
"""Matches the start of a rough count such as 2、3日, which takes the regular reading."""
DENOMINATOR = re.compile(r"の[\d一二三四五六七八九](?![\d回本個人日つ])")
VOICE_DIFFERS = re.compile("はっ[かきけこ]|はっぷん|^はたち|^れいじ|ねんじゅう")
"""Matches the readings that Open JTalk does not choose. Others go to it as written, which keeps their pitch accent."""
TO_KATAKANA = str.maketrans({chr(code): chr(code + 0x60) for code in range(ord("ぁ"), ord("ゖ") + 1)})


class NumberWord(NamedTuple):
    """A number with its counter, a date or a time, as start and end offsets in a text."""

    start: int
    end: int
    reading: str
    for_voice: str
    """The same, written so that a voice reads it rightly."""


def _value(numeral: str) -> int:
    """Return the value of a whole number in digits, in kanji or in both, such as 3万5千."""
    total = group = digits = 0
    for letter in re.sub("[,，]", "", numeral):
        if (power := POWERS.get(letter, 0)) > 1000:
            total, group, digits = total + (group + digits) * power, 0, 0
        elif power:
            group, digits = group + (digits or 1) * power, 0
        else:
            digits = 10 * digits + (KANJI_DIGITS.index(letter) if letter in KANJI_DIGITS else int(letter))
    return total + group + digits


def _whole_number(value: int) -> str:
    if not (power := next((each for each in POWER_READINGS if value >= each), 0)):
        return DIGITS[value]
    times, rest = divmod(value, power)
    head = ("" if times == 1 and power <= 1000 else _whole_number(times)) + POWER_READINGS[power]
    return SOUND_CHANGES.get(times * power, head) + (_whole_number(rest) if rest else "")


def _before(number: str, counter: Counter) -> str:
    """Join the readings of a number and a counter, with the sound changes between them."""
    ending = next((each for each in counter.endings if number.endswith(each)), "")
    number = number.removesuffix(ending) + counter.endings.get(ending, "")
    after_n = number.endswith("ん") and (ending or not number.endswith("よん"))
    return number + (
        (counter.after_stop if number.endswith("っ") else counter.after_n if after_n else "") or counter.reading
    )


def number_reading(numeral: str) -> str:
    """Return the reading of a number by itself, which may have a decimal point."""
    if numeral == "何":
        return "なん"
    whole, *decimals = re.split("[.．]", numeral)
    reading = _whole_number(_value(whole))
    if not decimals:
        return reading
    point = Counter("てん", BEFORE_S_OR_T | {"ぜろ": "れい"})
    return _before(reading, point) + "".join(DIGITS[int(digit)] for digit in decimals[0])


def _count(numeral: str) -> int | None:
    """Return the value of a numeral that is a whole number."""
    return None if re.search("[何.．]", numeral) else _value(numeral)


def _counted(numeral: str, counter: str) -> str:
    return COUNTERS[counter].whole.get(_count(numeral) or 0) or _before(number_reading(numeral), COUNTERS[counter])


def _time(found: re.Match[str]) -> NumberWord:
    minute, second = int(found["minute"]), int(found["second"] or 0)
    parts = [(int(found["hour"]), "時"), *(each for each in ((minute, "分"), (second, "秒")) if each[0])]
    reading = "".join(_counted(str(value), counter) for value, counter in parts)
    return NumberWord(*found.span(), reading, "".join(f"{value}{counter}" for value, counter in parts))


def _date(found: re.Match[str]) -> NumberWord | None:
    """Read a date with slashes. A half, a third or a quarter is a fraction, unless it has a year or a weekday."""
    year, month, day = found["year"], int(found["month"]), int(found["day"])
    if not (1 <= month <= 12 and 1 <= day <= 31):
        return None
    if month < day <= 4 and not year and not re.match(WEEKDAY, found.string[found.end() :]):
        return NumberWord(*found.span(), f"{DIGITS[day]}ぶんの{DIGITS[month]}", f"{day}分の{month}")
    reading = (_counted(year, "年") if year else "") + _counted(str(month), "月")
    written = (f"{year}年" if year else "") + f"{month}月"
    if day == 1:
        return NumberWord(*found.span(), f"{reading}ついたち", f"{written}ついたち")
    return NumberWord(*found.span(), reading + _counted(str(day), "日"), f"{written}{day}日")


def _with_counter(found: re.Match[str], edges: Collection[int]) -> NumberWord | None:
    """Read a number and its counter in the light of what stands beside them."""
    numeral, counter, count = found["number"], found["counter"], _count(found["number"])
    suffix = found["suffix"] if found.end("suffix") in edges else ""
    start, end = found.start(), found.end() + len(suffix)
    before, written, after = found.string[:start], found.string[start:end], found.string[end:]
    # A word of the dictionary that only looks like a count, such as 十分 or 千歳, keeps the dictionary's reading.
    one_word = not numeral[0].isdecimal() and not any(start < edge < end for edge in edges)
    if (one_word and counter not in "日月") or re.fullmatch("[一二三四五六七八九]{2}", numeral):
        return None
    if (counter == "月" and (count or 0) > 12) or (counter == "つ" and count not in COUNTERS["つ"].whole):
        return None
    ending = "じゅう" if suffix == "中" and count == 1 and counter in "日年" else SUFFIXES.get(suffix, "")
    if counter == "日" and count == 1:
        date = not suffix and (AFTER_MONTH.search(before) or AS_DATE.match(after))
        reading = "ついたち" if date else f"いちにち{ending}"
        return NumberWord(start, end, reading, f"一日{suffix}" if suffix else reading)
    if counter == "日" and AFTER_LOWER_GUESS.search(before):
        reading = _before(number_reading(numeral), COUNTERS["日"]) + ending
        return NumberWord(start, end, reading, reading)
    if counter == "分" and not suffix and DENOMINATOR.match(after):
        return NumberWord(start, end, number_reading(numeral) + "ぶん", written)
    reading = _counted(numeral, counter) + ending
    if VOICE_DIFFERS.search(reading):
        return NumberWord(start, end, reading, reading.translate(TO_KATAKANA))
    # In kanji, 五分 and 九分 are also words for shares.
    return NumberWord(start, end, reading, f"{count}分{suffix}" if counter == "分" and count else written)


def number_words(text: str, edges: Collection[int]) -> Iterator[NumberWord]:
    """Yield the counts, dates and times in a text. Each starts and ends at one of `edges`, the borders of its words."""
    for found in EXPRESSION.finditer(text):
        word = _time(found) if found["hour"] else _date(found) if found["month"] else _with_counter(found, edges)
        if word and word.start in edges and word.end in edges:
            yield word
