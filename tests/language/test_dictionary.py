import re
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
        ("en", "My children bought two [mice].", "mouse", "/maʊs/", "small animal"),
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


@pytest.mark.parametrize(
    ("marked", "meaning", "japanese"),
    [
        ("Let's take a [break].", "rest", "休憩"),
        ("Did you [break] your leg?", "bone", "骨折する"),
        ("We sat on the [bank] of the river.", "river", "川岸"),
        ("The [bank] opens at nine. I like the river.", "money", "銀行"),
        ("I [missed] the bus.", "too late", "乗り遅れる、逃す"),
        ("I [have] never seen it.", "perfect", "(完了形を作る)"),
        ("I am [looking for] my keys.", "find", "探す"),
        ("I wear [glasses].", "see better", "眼鏡"),
        ("There is a [pond].", "small lake", "池"),
        ("The [battery] is dead.", "electricity", "電池"),
        ("She [purchased] a sofa.", "buy", "購入する"),
    ],
)
def test_an_english_word_gives_the_sense_in_the_line_first_with_its_japanese(marked, meaning, japanese):
    entry = tapped("en", marked)
    assert meaning in entry.meanings[0]
    assert (entry.translations[0], entry.translations_in) == (japanese, "ja")


@pytest.mark.parametrize(
    ("marked", "word", "meaning"),
    [
        ("ピアノを[ひきます]。", "弾く", "piano"),
        ("かぜを[ひきました]。", "引く", "cold"),
        ("[あめ]がふります。", "雨", "rain"),
        ("ネックレスを[かけます]。", "かける", "necklace"),
        ("[女]", "女", "woman"),
    ],
)
def test_a_japanese_word_gives_the_sense_in_the_line_first(marked, word, meaning):
    entry = tapped("ja", marked)
    assert entry.word == word and meaning in entry.meanings[0]


@pytest.mark.parametrize("marked", ["子どもの[とき]です。", "子どもの[時]です。"])
def test_a_word_has_the_band_of_its_easiest_spelling(marked):
    assert tapped("ja", marked).band == "N5"


@pytest.mark.parametrize(
    ("code", "words", "unfit"),
    [
        (
            "en",
            "dog cow eggs balls chick fox shrew vixen tart fairy pansy bang climax",
            "wom[ae]n|girl|sex|gland|male ",
        ),
        (
            "ja",
            "豚 息子 あそこ 抱く 寝る やる 行く 玉 女",
            "fat|penis|genital|sex|love|intercourse|orgasm|testic|mistress",
        ),
    ],
)
def test_an_innocent_word_shows_none_of_its_rude_senses(code, words, unfit):
    for word in words.split():
        meanings = dictionary(code).look_up(word).meanings
        assert not re.search(rf"\b({unfit})", " ".join(meanings)), word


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
        ("en", "[hussy]"),
        ("en", "[squaw]"),
        ("ja", "[めくら]"),
        ("ja", "[ロリコン]"),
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
