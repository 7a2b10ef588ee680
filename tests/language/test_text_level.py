import json
import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from safetensors.numpy import load_file
from wordfreq import top_n_list

from mensetsu.data import WEIGHTS
from mensetsu.data.errors import InputError, TooLargeError
from mensetsu.language.text_level.leveller import MAX_TEXT_CHARS, WEIGHTS_FILE, Leveller
from tests.fakes import LANGUAGES

EASY = (
    "My name is Anna. I am ten years old. I live in a small house with my mother and father. We have a dog. "
    "His name is Max. He is black and white. I go to school by bus. I like my teacher. After school I play "
    "with my friends in the park. On Sunday we eat lunch with my grandmother."
)
MIDDLE = (
    "When I moved to the city last year, I expected to feel lonely, but my neighbours have been surprisingly "
    "friendly. One of them, who works at the local hospital, suggested that I join a cycling club. Although I "
    "was nervous at first, I soon discovered that the other members shared my interest in the environment, and "
    "we now organise regular trips to the countryside."
)
HARD = (
    "The ostensibly neutral vocabulary of fiscal consolidation obscures a redistribution whose consequences fall "
    "disproportionately on those least equipped to contest it. Proponents contend that credibility in sovereign "
    "debt markets is a prerequisite of sustainable growth, yet the empirical literature, notwithstanding its "
    "methodological sophistication, furnishes scant corroboration of so sweeping a hypothesis."
)
JAPANESE = (
    "わたしは学生です。毎日バスで学校へ行きます。",
    "最近は仕事が忙しくて、家族と一緒に食事をする機会が減ってしまいました。",
    "財政の逼迫が懸念されるなか、政府は抜本的な是正措置を講じることを余儀なくされた。",
)


def load(code, custom_words=None):
    return Leveller.load(WEIGHTS / f"level-{code}", LANGUAGES[code], custom_words)


LEVELLERS = {code: load(code) for code in ("en", "ja")}


@pytest.mark.parametrize(
    ("code", "text", "bands"),
    [
        ("en", EASY, "A1"),
        ("en", MIDDLE, "B1 B2"),
        ("en", HARD, "C1 C2"),
        ("en", "Yes.", "A1"),
        ("en", "Do you like cats?", "A1"),
        ("en", "ubiquitous", "C1 C2"),
        ("ja", JAPANESE[0], "N5"),
        ("ja", JAPANESE[1], "N4 N3"),
        ("ja", JAPANESE[2], "N1"),
    ],
    ids=lambda value: value[:12],
)
def test_a_word_a_sentence_and_a_text_get_a_fitting_band(code, text, bands):
    assert LEVELLERS[code].level(text).band in bands.split()


@pytest.mark.parametrize("change", [lambda text: f"{text} " * 8, lambda text: text.replace(" the ", "\nthe ")])
@pytest.mark.parametrize("text", [EASY, MIDDLE], ids=["easy", "middle"])
def test_neither_length_nor_wrapping_makes_a_text_harder(text, change):
    assert LEVELLERS["en"].score(change(text)) == pytest.approx(LEVELLERS["en"].score(text), abs=0.3)


@pytest.mark.parametrize(
    ("score", "shown"), [(0.5, "A1"), (2.19, "A2"), (2.2, "A2+"), (2.49, "A2+"), (2.5, "B1"), (6.49, "C2")]
)
def test_a_plus_lies_between_a_band_and_the_next(score, shown, monkeypatch):
    monkeypatch.setattr(LEVELLERS["en"], "score_of", lambda _: score)
    found = LEVELLERS["en"].level("Hello.")
    assert found.band + "+" * found.plus == shown


def test_names_numbers_and_slips_are_not_hard_words():
    text = "My freind Ngozi Okonkwo paid 4,250 yen in Ouagadougou for a meticulous map at www.example.com/xq."
    assert [word.text for word in LEVELLERS["en"].level(text, "A2").words] == ["meticulous"]


def test_hard_words_depend_on_the_reader():
    beginner, advanced = ({word.text for word in LEVELLERS["en"].level(HARD, band).words} for band in ("A1", "C1"))
    assert {"ostensibly"} <= advanced < beginner
    assert not LEVELLERS["en"].level(HARD, "C2").words


@pytest.mark.parametrize(
    ("code", "own", "text", "expected"),
    [
        ("en", {"cat": "C2"}, "I like cats.", {"cats": "C2"}),
        ("en", {"give up": "C1"}, "She gave up.", {"gave": "C1", "up": "C1"}),
        ("en", {"meticulous": "A1"}, "He is meticulous.", {}),
        ("ja", {"食べる": "N1"}, "パンを食べました。", {"食べ": "N1"}),
    ],
)
def test_an_own_list_overrules_the_model_in_every_form(code, own, text, expected):
    found = load(code, own).level(text, LANGUAGES[code].bands[1])
    assert {word.text: word.band for word in found.words} == expected
    assert (found.score > LEVELLERS[code].score(text)) == bool(expected)


@pytest.mark.parametrize(
    ("code", "text", "problem"),
    [
        ("en", " \n", "no words"),
        ("en", "12 + 30 = 42", "no words"),
        ("en", JAPANESE[1], "not in English"),
        ("en", "Ayer fuimos al mercado para comprar frutas y verduras frescas.", "not in English"),
        ("ja", EASY, "not in 日本語"),
        ("ja", "我们昨天去市场买了很多新鲜的水果和蔬菜，然后回家给孩子们做了一顿非常好吃的晚饭。", "not in 日本語"),
    ],
    ids=lambda value: value[:12],
)
def test_what_has_no_level_is_refused(code, text, problem):
    with pytest.raises(InputError, match=problem):
        LEVELLERS[code].level(text)


def test_a_huge_text_is_refused():
    with pytest.raises(TooLargeError, match="200,000"):
        LEVELLERS["en"].level("a" * (MAX_TEXT_CHARS + 1))


PIECES = st.sampled_from([*HARD.split()[:9], *JAPANESE, "don't", "İ", "ｶﾞ", "e\u0301", "\n", ". ", " ", "😀", "\0"])


@settings(max_examples=60)
@given(st.sampled_from(["en", "ja"]), st.lists(PIECES | st.text(max_size=4), max_size=25).map("".join))
def test_any_text_has_a_score_on_the_scale_and_words_in_their_places(code, text):
    leveller = LEVELLERS[code]
    score, words = leveller.score(text), leveller.words(text)
    assert math.isfinite(score) and 0.5 <= score < len(leveller.language.bands) + 0.5
    edges = [edge for word in words for edge in (word.start, word.end)]
    assert edges == sorted(edges) and all(0 <= edge <= len(text) for edge in edges)


@pytest.mark.parametrize("code", ["en", "ja"])
def test_the_shipped_weights_hold_numbers_and_no_words(code):
    folder = WEIGHTS / f"level-{code}"
    assert {path.name for path in folder.iterdir()} == {WEIGHTS_FILE, "card.json"}
    content = (folder / WEIGHTS_FILE).read_bytes()
    header = 8 + int.from_bytes(content[:8], "little")
    assert set(json.loads(content[8:header])) == set(load_file(folder / WEIGHTS_FILE))
    long_words = [word.encode() for word in top_n_list(code, 600) if len(word.encode()) >= 8][:40]
    assert long_words and not any(word in content[header:] for word in long_words)


def test_a_folder_without_a_leveller_is_named(tmp_path):
    with pytest.raises(InputError, match="does not hold a leveller"):
        Leveller.load(tmp_path, LANGUAGES["en"])
