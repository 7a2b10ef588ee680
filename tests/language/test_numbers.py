import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mensetsu.language.ja.numbers import COUNTERS
from mensetsu.language.phonetic import sounds
from mensetsu.speech.tts.open_jtalk import OpenJTalk
from tests.fakes import PACKS

PACK = PACKS["ja"]


def voice_agrees(text):
    return sounds(OpenJTalk().reading(PACK.spoken(text)), PACK) == sounds(text, PACK)


@pytest.mark.parametrize(
    "expected",
    [
        "9月(くがつ)1日(ついたち)からです。",
        "七月(しちがつ)一日(ついたち)です。",
        "来月(らいげつ)の1日(ついたち)に",
        "1日(いちにち)に3回(さんかい)、1日中(いちにちじゅう)",
        "4月(しがつ)20日(はつか)の9時半(くじはん)",
        "8:45(はちじよんじゅうごふん)から１７：００(じゅうしちじ)まで",
        "5/1(ごがつついたち)と2030/12/24(にせんさんじゅうねんじゅうにがつにじゅうよっか)",
        "1/2(にぶんのいち)と3分(さんぶん)の2",
        "2人(ふたり)で3分(さんぷん)、4人(よにん)で八分(はっぷん)",
        "2泊(にはく)3日(みっか)で3万8千円(さんまんはっせんえん)",
        "2、3日(さんにち)か、1.5時間(いってんごじかん)",
        "20歳(はたち)の0時(れいじ)に1,600円(せんろっぴゃくえん)",
        "十分(じゅうぶん)な5分野(ぶんや)",
    ],
)
def test_dates_times_and_counts_are_shown_and_said_rightly(expected):
    text = re.sub(r"\(.*?\)", "", expected)
    assert "".join(f"{piece}({reading})" if reading else piece for piece, reading in PACK.ruby(text)) == expected
    assert voice_agrees(text)


def test_the_voice_agrees_with_the_furigana_on_every_counter():
    usual = [counter for counter in COUNTERS if counter[0] not in "カヵケ箇"]
    texts = [f"それは{number}{counter}です。" for counter in usual for number in (1, 3, 4, 7, 8, 9)]
    assert [text for text in texts if not voice_agrees(text)] == []


def test_a_wrong_reading_of_a_time_is_a_difference():
    assert sounds("6:15に", PACK) == sounds("6時15分に", PACK) != sounds("ロクジューゴニ", PACK)


@given(st.text("0129１一二十千万何〇,.:/ 、日月分人中間つのに%", max_size=16))
def test_odd_numbers_change_no_text(text):
    assert "".join(piece for piece, _ in PACK.ruby(text)) == text
    assert bool(PACK.spoken(text)) == bool(text)
    assert not re.search("[0-9]", "".join(sounds(text, PACK)))
