"""The reading of an answer, with the real parsers."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mensetsu.language.reading import with_article
from tests.fakes import LANGUAGES


def read(text):
    return LANGUAGES["en" if text.isascii() else "ja"].read(text)


@pytest.mark.parametrize(
    ("text", "kind", "noun", "verb"),
    [
        ("I am piano tuner and my wife is nurse", "job", "piano tuner", ""),
        ("I work as a sommelier", "job", "sommelier", ""),
        ("my job is to inspect bridges", "job", "", "inspect bridges"),
        ("My major is marine biology.", "study", "marine biology", ""),
        ("i dont surf actually i do freediving", "hobby", "freediving", ""),
        ("My hobby is collecting stamps.", "hobby", "stamps", "collect stamps"),
        ("I like dog", "like", "dogs", ""),
        ("What I really love is carving spoons.", "like", "spoons", "carve spoons"),
        ("I play the tennis", "hobby", "the tennis", "play tennis"),
        ("I go windsurfing", "hobby", "windsurfing", "go windsurfing"),
        ("My job is earthquake.", "job", "", ""),
        ("I am welder.", "job", "welder", ""),
        ("I work at a hotel as a sommelier.", "job", "sommelier", ""),
        ("I work at a hotel as well.", "job", "", "work at a hotel"),
        ("I earn my living as a puppeteer.", "job", "puppeteer", ""),
        ("I make a living by roasting coffee.", "job", "", "roast coffee"),
        ("I go ice fishing with my uncle.", "hobby", "ice fishing", "go ice fishing"),
        ("I'm really into unicycling.", "like", "unicycling", ""),
        ("I am a member of the school tennis club.", "hobby", "tennis", ""),
        ("I joined an orienteering club last year.", "did", "orienteering", "start orienteering"),
        ("I'm currently employed as a land surveyor.", "job", "land surveyor", ""),
        ("I am learning to play the cello.", "hobby", "the cello", "play the cello"),
        ("My favorite thing is caving.", "like", "caving", ""),
        ("My hobby is karaoke", "hobby", "karaoke", ""),
        ("My hobby is bonsai.", "hobby", "bonsai", ""),
        ("猫は飼っています。", "have", "猫", "猫を飼う"),
        ("落語研究会に入っています。", "hobby", "落語", ""),
        ("美術部に入っています。", "hobby", "美術", ""),
        ("営業部に所属しています。", "habit", "営業部", "営業部に所属する"),
        ("バスガイドです。", "job", "バスガイド", ""),
        ("I do a lot of metal detecting.", "hobby", "metal detecting", ""),
        ("燻製作りに凝っています。", "hobby", "燻製作り", ""),
        ("趣味は切り絵です。", "hobby", "切り絵", ""),
        ("傘を直す仕事をしています。", "job", "", "傘を直す"),
        ("I love play guitar", "like", "a guitar", "play the guitar"),
        ("I don't like jazz.", "dislike", "jazz", ""),
        ("um I I have two cat", "have", "two cats", ""),
        ("I saw many temple.", "did", "temples", "see temples"),
        ("I want to go to abroad next year", "wish", "", "go abroad"),
        ("I walk my dog every day.", "habit", "your dog", "walk your dog"),
        ("Could you send a new one?", "proposal", "a new one", "send a new one"),
        ("私の父は医者で私は養蜂家です", "job", "養蜂家", ""),
        ("銀行で働いています。", "job", "", "銀行で働く"),
        ("趣味は切手を集めることです。", "hobby", "切手", "切手を集める"),
        ("母が作った料理が好きです。", "like", "お母さんが作った料理", ""),
        ("肉はあまり好きじゃないです", "dislike", "肉", ""),
        ("妹がいます。", "have", "妹さん", ""),
        ("きのう京都を行きました。", "did", "京都", "京都に行く"),
        ("おいしいの料理を食べました。", "did", "料理", "料理を食べる"),
        ("将来は店を開きたいと思っています", "wish", "店", "店を開く"),
        ("来年、国へ帰るつもりです。", "plan", "国", "国へ帰る"),
        ("日本に来て二年になります。", "did", "日本", "日本に来る"),
        ("ピアノが弾けます。", "can", "ピアノ", "ピアノを弾く"),
    ],
)
def test_what_speakers_tell_of_themselves_comes_in_phrases_that_can_be_said_back(text, kind, noun, verb):
    assert [(each.noun, each.verb) for each in read(text).told(kind)] == [(noun, verb)]


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("I don't surf, actually. I do freediving", "surfing"),
        ("It's not my desk", "desk"),
        ("I play golf, but I can't stand it.", "golf"),
        ("I'm not in the band any more.", "band"),
        ("前は空手をしていましたが、やめました。", "空手"),
        ("I don't have time to play tennis", "tennis"),
        ("no i have never go to abroad and I have no pets", "pet"),
        ("野球はあまり詳しくないですがサッカーは見ます", "野球"),
        ("車がありませんから。", "車"),
        ("北海道には行かないと思います。", "北海道"),
        ("沖縄に行ったことがありません。", "沖縄"),
        ("いえ、サーフィンじゃなくて、ダイビングをしています。", "サーフィン"),
    ],
)
def test_what_is_denied_is_not_told(text, word):
    reading = read(text)
    assert word in reading.denied_words
    assert all(word not in each.words or each.refuses for each in reading.told())


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("Cooking isn't my thing.", "cooking"),
        ("I like neither soccer nor baseball.", "baseball"),
        ("I used to play tennis, but not any more.", "tennis"),
        ("音楽には興味がありません。", "音楽"),
    ],
)
def test_a_turn_of_phrase_can_rule_a_thing_out(text, word):
    assert word in read(text).disowned & read(text).denied_words


@pytest.mark.parametrize(
    ("text", "place"),
    [("I work for a company that makes wigs.", "a company making wigs"), ("I work at a shop that I like.", "a shop")],
)
def test_a_workplace_is_known_by_its_business(text, place):
    assert [each.place for each in read(text).told("job")] == [place]


def test_a_denied_dislike_refuses_nothing():
    assert not read("数学は嫌いではありません。").denied_words


@pytest.mark.parametrize(
    ("text", "feeling"),
    [
        ("my dog died last year", "loss"),
        ("My laptop died.", "trouble"),
        ("But she passed away in this spring.", "loss"),
        ("My uncle was pass away.", "loss"),
        ("He passed.", ""),
        ("My uncle is no longer with us.", "loss"),
        ("We lost her last spring.", "loss"),
        ("Our cat had to be put down.", "loss"),
        ("I lost him in the crowd.", "trouble"),
        ("I put my baby to sleep.", ""),
        ("犬は去年、天国に行きました。", "loss"),
        ("母はもういません。", "loss"),
        ("店に客はもういません。", ""),
        ("去年、おばがなくなりました。", "loss"),
        ("師匠が他界しました。", "loss"),
        ("父はお金がなくなりました。", ""),
        ("My aunt is die last year.", "loss"),
        ("My grandmother is eighty years old and she is in hospital.", "illness"),
        ("I passed my exam!", "glad"),
        ("I didn't pass the exam.", "trouble"),
        ("My boss never get angry.", ""),
        ("If my mother died I would be sad", ""),
        ("I work in a hospital.", ""),
        ("I was sick but now I'm fine.", ""),
        ("My character died in the game.", ""),
        ("この映画は怖いですが、おもしろいです。", ""),
        ("先月、犬が死にました。", "loss"),
        ("祖母は八十歳で、今入院しています。", "illness"),
        ("試験に合格しました。", "glad"),
        ("旅行は楽しくなかったです。", "trouble"),
        ("仕事は忙しくありません。", ""),
    ],
)
def test_feelings_heed_negation_and_supposing(text, feeling):
    assert read(text).feeling == feeling


@pytest.mark.parametrize(
    ("text", "who"), [("My father likes golf.", "your father"), ("父は釣りが好きです。", "お父さん")]
)
def test_what_is_about_someone_else_is_not_the_speaker_s(text, who):
    assert ([each.who for each in read(text).statements], read(text).told()) == ([who], [])


@pytest.mark.parametrize(
    ("text", "kind", "word"),
    [
        ("You have pet?", "personal", ""),
        ("i like tennis how about you", "back", ""),
        ("sorry what does commute mean", "meaning", "commute"),
        ("ペットを飼っていますか", "personal", ""),
        ("休みは何をして過ごしますか", "personal", ""),
        ("映画が好きです。あなたは？", "back", ""),
        ("すみません、通勤ってどういう意味ですか", "meaning", "通勤"),
    ],
)
def test_questions_are_found_with_or_without_punctuation(text, kind, word):
    assert [(each.kind, each.word) for each in read(text).questions] == [(kind, word)]


@pytest.mark.parametrize(
    "text", ["I think cities should ban cars because they are noisy", "便利なので、制服は必要だと思います。"]
)
def test_an_opinion_and_its_reason_are_found(text):
    assert "opinion" in [each.kind for each in read(text).statements]
    assert read(text).gives_reason


@pytest.mark.parametrize("text", ["I like my nieghborhood.", "I like porn.", "I like my church.", "宗教が好きです。"])
def test_a_slip_or_an_unfit_subject_is_never_quoted(text):
    assert [each.subject_matter for each in read(text).statements] == [""]


def test_an_article_suits_the_sound():
    assert [*map(with_article, ("actor", "university teacher"))] == ["an actor", "a university teacher"]


def test_threads_can_read_at_once():
    texts = [f"{number}年前に山に登りました。" for number in range(2, 10)]
    with ThreadPoolExecutor(4) as pool:
        assert {each.statements[0].past for each in pool.map(read, texts)} == {"山に登った"}


@settings(max_examples=30, deadline=None)
@given(
    st.lists(
        st.sampled_from(
            [
                "I",
                "you",
                "not",
                "is",
                "to",
                "like",
                ",",
                "?",
                "my",
                "and",
                "what",
                "私",
                "は",
                "が",
                "ない",
                "です",
                "か",
                "、",
                "と",
                "こと",
                "行っ",
                "た",
            ]
        )
        | st.text(max_size=3)
    )
)
def test_any_text_can_be_read(words):
    for language in LANGUAGES.values():
        assert all(each.text for each in language.reader.findings(" ".join(words).encode(errors="replace").decode()))


def test_english_loads_no_spacy_and_japanese_no_torch():
    script = (
        "import sys; from mensetsu.language.loading import Languages; known = Languages();"
        "known['en'].read('I swim.'); print('spacy' in sys.modules);"
        "known['ja'].read('泳ぎます。'); print('torch' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == ["False", "False"]
