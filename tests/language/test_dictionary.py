from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mensetsu import wiring
from mensetsu.data.errors import InputError
from mensetsu.data.language_codes import CODES
from mensetsu.language.dictionary_base import installed_file
from mensetsu.settings import Settings
from tests.fakes import LANGUAGES


@cache
def dictionary(code):
    return wiring.build_dictionary(wiring.build_leveller(Settings(), code))


def tapped(code, marked):
    """The last character between the brackets is tapped."""
    return dictionary(code).look_up(marked.replace("[", "").replace("]", ""), marked.index("]") - 2)


@pytest.mark.parametrize(
    ("code", "marked", "word", "reading", "meaning"),
    [
        ("en", "My children bought two [mice].", "mouse", "/maʊs/", "rodent"),
        ("en", "She [left] the room.", "leave", "/liv/", "go away"),
        ("en", "The [leaves] are red.", "leaf", "/lif/", "plant"),
        ("en", "It was the [happiest] day.", "happy", "/ˈhæpi/", "joy"),
        ("en", "Can you [book] a table?", "book", "/bʊk/", "arrange"),
        ("en", "😀 I read a [book].", "book", "/bʊk/", "written"),
        ("en", "We ate [ice cream].", "ice cream", "/aɪs krim/", "dessert"),
        ("en", "He [gave up].", "give up", "/gɪv ʌp/", "stop"),
        ("en", "[I] live in a town.", "I", "/aɪ/", "speaking"),
        ("en", "The [wind] is cold.", "wind", "/waɪnd/, /wɪnd/", "air"),
        ("ja", "図書館へ[行きました]。", "行く", "いく", "to go"),
        ("ja", "何も[食べられませんでした]。", "食べる", "たべる", "to eat"),
        ("ja", "あまり[嬉しくなかった]。", "嬉しい", "うれしい", "happy"),
        ("ja", "勉強[しています]。", "する", "する", "to do"),
        ("ja", "本を[読んだり]します。", "読む", "よむ", "to read"),
        ("ja", "[日本語]を話します。", "日本語", "にほんご", "Japanese"),
        ("ja", "[今日]一日中寝ました。", "今日", "きょう", "today"),
        ("ja", "りんごが[すき]です。", "好き", "すき", "like"),
        ("ja", "寒い[ので]、帰ります。", "ので", "ので", "because"),
    ],
)
def test_a_tapped_word_gives_its_headword_reading_meaning_and_band(code, marked, word, reading, meaning):
    entry = tapped(code, marked)
    assert (entry.word, entry.reading) == (word, reading)
    assert (entry.start, entry.end) == (marked.index("["), marked.index("]") - 1)
    assert meaning in entry.meanings[0]
    assert entry.band in LANGUAGES[code].bands
    assert entry.source


@pytest.mark.parametrize(("code", "easy", "hard"), [("en", "[cats]", "[ratified]"), ("ja", "[猫]", "[批准]")])
def test_a_rare_word_has_a_higher_band(code, easy, hard):
    low, high = (LANGUAGES[code].bands.index(tapped(code, each).band) for each in (easy, hard))
    assert low + 2 <= high


@pytest.mark.parametrize(
    ("code", "marked"),
    [
        ("en", "Hello[ ]there."),
        ("en", "[xqzzyv]"),
        ("en", "Thank you, [Sam]."),
        ("en", "Oh [shit]."),
        ("en", "[図書館]"),
        ("ja", "はい[。]"),
    ],
)
def test_what_is_no_word_or_cannot_be_shown_has_no_entry(code, marked):
    assert tapped(code, marked) is None


def test_a_tap_far_into_a_huge_text_finds_its_word():
    assert tapped("en", "word " * 200_000 + "two [geese]").word == "goose"


def test_a_missing_package_is_named():
    with pytest.raises(InputError, match="pip install some-words"):
        installed_file("some_words", "words.db", "some-words")


@settings(max_examples=60)
@given(
    st.sampled_from(CODES),
    st.lists(st.sampled_from(["cats ", "went ", "食べた", "の", "'", "%"]) | st.text(max_size=3), max_size=6).map(
        "".join
    ),
    st.integers(-1, 12),
)
def test_an_entry_covers_the_tap(code, text, at):
    entry = dictionary(code).look_up(text, at)
    assert entry is None or (entry.start <= at < entry.end <= len(text) and entry.meanings)
