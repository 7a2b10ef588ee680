"""The sentences are model-written."""

from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from mensetsu.data.errors import InputError, TooLargeError
from mensetsu.data.language_codes import CODES
from mensetsu.lab.datasets import learner_errors
from mensetsu.lab.datasets.learner_errors import Corrected
from mensetsu.lab.evaluate import corrections as evaluate_corrections
from mensetsu.practice.correction_rules import CorrectionRules
from mensetsu.practice.corrections import MAX_TEXT_CHARS, Corrector, corrected
from mensetsu.practice.message import MessageAnalyzer
from mensetsu.practice.pack import PracticePack
from tests.fakes import LANGUAGES, PACKS, ScriptedJudge

WRONG = {
    "en": {
        "irregular-form": ("I goed to Kyoto.", "I went to Kyoto."),
        "spelling": ("I beleive it.", "I believe it."),
        "be-with-verb": ("I am agree with you.", "I agree with you."),
        "after-auxiliary": ("I didn’t went.", "I didn’t go."),
        "after-to": ("I want to went there.", "I want to go there."),
        "missing-to": ("I want go home.", "I want to go home."),
        "ing-form": ("I enjoy to play tennis.", "I enjoy playing tennis."),
        "participle": ("I have went to Paris.", "I have gone to Paris."),
        "past-time": ("Last week I buy a bag.", "Last week I bought a bag."),
        "since": ("I live in Tokyo since 2010.", "I have lived in Tokyo since 2010."),
        "past-story": ("I went there and buy a book.", "I went there and bought a book."),
        "story": ("It was late. She take a taxi.", "It was late. She took a taxi."),
        "third-person": ("HE GO TO SCHOOL EVERY DAY.", "HE GOES TO SCHOOL EVERY DAY."),
        "do-or-does": ("Do he like sushi?", "Does he like sushi?"),
        "question": ("Where you live?", "Where do you live?"),
        "plural-subject": ("I has a pen.", "I have a pen."),
        "be-agreement": ("they was happy", "they were happy"),
        "plural-after-number": ("I have two cat.", "I have two cats."),
        "this-or-these": ("This books are new.", "These books are new."),
        "singular": ("I run every days.", "I run every day."),
        "general-plural": ("I like dog.", "I like dogs."),
        "uncountable": ("I have many informations.", "I have a lot of information."),
        "a-or-an": ("😀 I eat a apple.", "😀 I eat an apple."),
        "missing-a": ("He is engineer.", "He is an engineer."),
        "missing-the": ("I run in morning.", "I run in the morning."),
        "extra-article": ("We play the tennis.", "We play tennis."),
        "no-preposition": ("I went to shopping.", "I went shopping."),
        "missing-preposition": ("I listen music.", "I listen to music."),
        "preposition": ("She is good in math.", "She is good at math."),
        "comparing": ("She is more taller than me.", "She is taller than me."),
        "feeling": ("I am interesting in music.", "I am interested in music."),
        "missing-be": ("He playing soccer.", "He is playing soccer."),
        "negative": ("I no like fish.", "I don't like fish."),
        "set-phrase": ("How do you think about Japan?", "What do you think about Japan?"),
    },
    "ja": {
        "adjective-past": ("旅行は面白いでした。", "旅行は面白かったです。"),
        "adjective-negative": ("この料理は辛いではありません。", "この料理は辛くないです。"),
        "adjective-da": ("夏は暑いだと思います。", "夏は暑いと思います。"),
        "adjective-noun": ("赤いのかばんを買いました。", "赤いかばんを買いました。"),
        "adjective-joining": ("涼しいになりました。", "涼しくなりました。"),
        "na-adjective": ("京都は有名の町です。", "京都は有名な町です。"),
        "noun-no": ("これはベトナムな料理です。", "これはベトナムの料理です。"),
        "verb-noun": ("寝るの前に歯を磨きます。", "寝る前に歯を磨きます。"),
        "te-form": ("ちょっと待ちてください。", "ちょっと待ってください。"),
        "nai-form": ("たばこを吸いないでください。", "たばこを吸わないでください。"),
        "masu-form": ("北海道へ行くたいです。", "北海道へ行きたいです。"),
        "plain-form": ("泳ぎますことができます。", "泳ぐことができます。"),
        "verb-as-noun": ("映画を見るが好きです。", "映画を見るのが好きです。"),
        "one-copula": ("私は学生だです。", "私は学生です。"),
        "past-time": ("昨日、映画を見ます。", "昨日、映画を見ました。"),
        "place-of-action": ("兄は銀行に働いています。", "兄は銀行で働いています。"),
        "place-of-being": ("部屋でベッドがあります。", "部屋にベッドがあります。"),
        "destination": ("学校を行きます。", "学校に行きます。"),
        "verb-takes-ni": ("駅で先生を会いました。", "駅で先生に会いました。"),
        "means": ("自転車に学校へ来ます。", "自転車で学校へ来ます。"),
        "object-ga": ("わたしは すしを すきです。", "わたしは すしが すきです。"),
        "iru-aru": ("庭に犬があります。", "庭に犬がいます。"),
        "object-wo": ("毎朝ｺｰﾋｰが飲みます。", "毎朝ｺｰﾋｰを飲みます。"),
        "leaving": ("高校から卒業しました。", "高校を卒業しました。"),
        "clock-time": ("七時で起きます。", "七時に起きます。"),
        "time-without-ni": ("昨日に友達と遊びました。", "昨日友達と遊びました。"),
        "particle-spelling": ("わたしわ学生です。", "わたしは学生です。"),
        "with-mo": ("私はも学生です。", "私も学生です。"),
        "question-word": ("誰は来ましたか。", "誰が来ましたか。"),
        "noun-da": ("東京は便利と思います。", "東京は便利だと思います。"),
    },
}
RIGHT = {
    "en": """
        He suggested that she go home. | I saw her dance. | Does he like it? | She read the book. | It is an honor.
        | I have a European friend. | I was hit by a car. | What I did was go home. | I had a ten year old dog.
        | I ate okonomiyaki in an izakaya. | My colour is grey, and I realise it. | You sort of get a better view.
    """,
    "ja": """
        大きいのをください。 | これ、おいしいじゃないですか。 | 東京で行きたい所は浅草です。
        | 大学でコンサートがあります。 | 日本語を上手に話します。 | 猫を好きになりました。
        | 図書館に勉強しに行きます。 | 山を歩いて、写真を撮りました。
    """,
}


@cache
def corrector(code):
    return Corrector(LANGUAGES[code])


@pytest.mark.parametrize("code", CODES)
def test_every_rule_mends_its_error_and_accepts_the_result(code):
    check = corrector(code).check
    assert list(WRONG[code]) == [rule.id for rule in corrector(code).rules.rules]
    found = {rule: check(text) for rule, (text, _) in WRONG[code].items()}
    assert {rule: [each.rule for each in found[rule]] for rule in found} == {rule: [rule] for rule in found}
    assert {rule: (text, corrected(text, found[rule])) for rule, (text, _) in WRONG[code].items()} == WRONG[code]
    assert [right for _, right in WRONG[code].values() if check(right)] == []


@pytest.mark.parametrize("code", CODES)
def test_right_sentences_that_look_like_errors_are_left_alone(code):
    assert [text for text in RIGHT[code].split("|") if corrector(code).check(text)] == []


@pytest.mark.parametrize("code", CODES)
def test_a_reason_is_in_the_language_of_the_page(code):
    text, _ = WRONG[code]["past-time"]
    english, japanese, other = (corrector(code).check(text, page)[0].reason for page in ("en", "ja", "fr"))
    assert ("past" in english, "過去" in japanese, other) == (True, True, english)
    assert all(set(rule.reason) == set(CODES) for rule in corrector(code).rules.rules)


def test_neighbouring_errors_are_both_mended_unless_one_mends_the_other():
    texts = ("Yesterday I buyed a apple.", "Do he like it?")
    mended = [corrected(text, corrector("en").check(text)) for text in texts]
    assert mended == ["Yesterday I bought an apple.", "Does he like it?"]


@pytest.mark.parametrize(("line", "move"), [("我昨天去了图书馆看书", "other_language"), ("天気予報", "talk")])
def test_chinese_is_not_taken_for_japanese(line, move):
    assert MessageAnalyzer(PACKS["ja"], PracticePack.load("ja"), ScriptedJudge().embed).move(line) == move


def test_a_huge_text_is_refused():
    with pytest.raises(TooLargeError, match="20,000"):
        corrector("en").check("a" * (MAX_TEXT_CHARS + 1))


def test_a_rule_may_use_only_lists_that_are_defined():
    with pytest.raises(ValidationError, match="not defined: @pets"):
        CorrectionRules(words={}, kinds={}, rules=[{"id": "x", "reason": {}, "cases": ["[@pets] => cats"]}])


PIECES = [piece for cases in WRONG.values() for text, _ in cases.values() for piece in (text, *text.split())]


@settings(max_examples=80)
@given(st.sampled_from(CODES), st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=8).map(" ".join))
def test_corrections_point_into_the_text_in_order(code, text):
    end = 0
    for each in corrector(code).check(text):
        assert end <= each.start < each.end
        assert text[each.start : each.end] == each.original != each.suggestion != ""
        end = each.end


def test_the_corpus_s_error_tags_give_what_was_said_and_what_was_meant():
    line = '<F>Um</F> <SC>he</SC> she <v_tns odr="1" crr="had">have</v_tns> <at odr="2" crr="a"></at> cat. Yes.'
    assert learner_errors.tagged_turn(line) == [("She have cat.", ("She had a cat.",)), ("Yes.", ("Yes.",))]
    assert learner_errors.tagged_turn(line, false_starts=True)[0].text == "He she have cat."


def test_only_a_correction_that_a_reference_makes_is_confirmed():
    sentences = [Corrected("She have a cat.", (each,)) for each in ("She has a cat.", "She had a cat.")]
    figures = evaluate_corrections.learners("", sentences, corrector("en"), LANGUAGES["en"]).figures
    assert (figures["corrections"], figures["confirmed"], figures["edits made"]) == (2, 0.5, 0.5)


def test_missing_data_is_named(tmp_path):
    with pytest.raises(InputError, match="original_markup"):
        list(learner_errors.interview_turns(tmp_path, "Native"))
