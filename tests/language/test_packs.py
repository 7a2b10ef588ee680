import json
import re
from collections import Counter
from typing import get_args

import pytest
from typer.testing import CliRunner

from mensetsu.cli import app
from mensetsu.data.language_codes import CODES
from mensetsu.data.levels import FUNCTIONS, Function, Major
from mensetsu.data.records import MentionKind
from mensetsu.language.packs.content import Topic
from mensetsu.language.packs.lines import phrase_lines
from mensetsu.language.packs.pack import Pack
from tests.fakes import LANGUAGES, PACKS

every_pack = pytest.mark.parametrize("pack", PACKS.values(), ids=PACKS)


def wordings(pack):
    """Every question and rewording, with an example in each frame."""
    questions = [each for topic in pack.topics.values() for each in topic.questions]
    yield from (text for each in questions for text in (each.text, each.simpler) if text)
    yield from (text for _, text in phrase_lines(pack))


def furigana(text, pack=PACKS["ja"]):
    return "".join(f"{piece}({reading})" if reading else piece for piece, reading in pack.ruby(text))


def with_readings(code, readings):
    return Pack.load(LANGUAGES[code], [Topic(id="own", name="own", readings=readings, questions=())])


@every_pack
def test_every_topic_has_every_function_in_three_wordings(pack):
    assert len(pack.topics) >= 24
    for topic in pack.topics.values():
        plain = Counter(question.function for question in topic.questions if not question.slot)
        assert all(plain[function] >= 3 for function in Function if function.difficulty), topic.id
        tasks = {(question.level, question.function) for question in topic.questions}
        assert tasks == {(level, function) for level in Major for function in FUNCTIONS[level]}, topic.id
        assert topic.examples, topic.id


@every_pack
def test_every_difficult_question_has_a_simpler_rewording(pack):
    for question in (question for topic in pack.topics.values() for question in topic.questions):
        assert question.function.difficulty == "easy" or question.simpler not in (None, "", question.text)


@every_pack
def test_superior_questions_have_a_lead_in(pack):
    for question in (question for topic in pack.topics.values() for question in topic.questions):
        assert question.level is not Major.SUPERIOR or re.search(r"[.。].", question.text), question.text


@every_pack
def test_every_wording_formats(pack):
    marks = [mark.format(topic="x") for mark in (*pack.phrases.new_topic, *pack.phrases.back_to_topic)]
    assert not [text for text in (*wordings(pack), *marks) if "{" in text or "}" in text]


@every_pack
def test_small_talk_names_only_topics_and_facts_that_exist(pack):
    facts = dict(pack.facts)
    for opener in (*pack.phrases.opening, *pack.phrases.warm_up, *pack.phrases.wind_down):
        assert opener.topic in (None, *pack.topics), opener.text
        assert opener.asks in (None, *facts, *pack.follow_ups.kinds), opener.text
        assert set(opener.assumes) <= set(facts), opener.text


@every_pack
def test_role_plays_have_several_turns_and_a_card_in_each_page_language(pack):
    plays = pack.role_plays.values()
    assert len(plays) >= 12
    assert {play.level for play in plays} == set(Major)
    for play in plays:
        assert len(play.lines) >= 2, play.id
        assert all(LANGUAGES[code].own_script.search(play.card[code]) for code in CODES), play.id
        assert play.level.rank > Major.INTERMEDIATE.rank or (play.answers and play.unsure), play.id
        assert play.level is not Major.ADVANCED or play.lines[-1].reactions, play.id


@every_pack
def test_every_kind_of_mention_has_frames_that_fit_their_level(pack):
    assert set(pack.follow_ups.kinds) == set(get_args(MentionKind))
    for frames in pack.follow_ups.kinds.values():
        for frame in frames.questions:
            assert frame.function in FUNCTIONS[frame.level], frame.text
            assert frame.simpler or frame.function.difficulty == "easy", frame.text
            assert frame.slot or frames.lead, frame.text


def test_japanese_has_a_formal_and_a_casual_role_play():
    assert {"formal", "casual"} <= {play.style for play in PACKS["ja"].role_plays.values()}


def test_the_check_finds_nothing_in_the_shipped_topics():
    result = CliRunner().invoke(app, ["questions", "check", "--json"])
    lines = [json.loads(line) for line in result.stdout.splitlines()]
    assert [mistake for line in lines for mistake in line["mistakes"]] == []
    assert (result.exit_code, len(lines)) == (0, sum(len(pack.topics) for pack in PACKS.values()))


@pytest.mark.parametrize(
    "expected",
    [
        "週末(しゅうまつ)は、いつも何(なに)をしますか。",
        "好(す)きな食(た)べ物(もの)は、何(なん)ですか。",
        "仕事(しごと)は、何時(なんじ)から何時(なんじ)までですか。",
        "今日(きょう)の晩(ばん)ごはんは、何時(なんじ)ごろですか。",
        "ニュースは、何(なに)で見(み)ますか。",
        "日曜日(にちようび)の朝(あさ)は、何(なに)をしますか。",
        "この前(まえ)友達(ともだち)に会(あ)ったとき",
        "高(たか)い階(かい)と低(ひく)い階(かい)",
        "一人(ひとり)、一泊(いっぱく)八千円(はっせんえん)です。",
        "七時(しちじ)から九時(くじ)まで",
        "あ、お隣(となり)の方(かた)ですね。",
        "お国(くに)の市場(いちば)",
        "海外(かいがい)の市場(しじょう)",
        "買(か)い方(かた)から降(お)り方(かた)まで",
        "私(わたし)は日本語(にほんご)の先生(せんせい)です。",
        "音楽(おんがく)について",
        "テニス と Wi-Fi、 OK？",
        "",
    ],
)
def test_furigana(expected):
    assert furigana(re.sub(r"\(.*?\)", "", expected)) == expected


def test_furigana_covers_every_kanji_and_changes_no_text():
    pack = PACKS["ja"]
    for text in wordings(pack):
        pieces = pack.ruby(text)
        assert "".join(piece for piece, _ in pieces) == text
        assert all(bool(reading) == bool(re.search("[一-龥々]", piece)) for piece, reading in pieces), text


def test_english_has_no_furigana():
    assert PACKS["en"].ruby("Do you like tea?") == [("Do you like tea?", "")]


@pytest.mark.parametrize(
    ("text", "kana"),
    [
        ("辛い食べ物は好きですか。", "カライ"),
        ("ニュースは、何で見ますか。", "ナニデ"),
        ("通っていた学校", "カヨッテ"),
        ("音楽について", "オンガク"),
        ("お国の山や森には、どんな動物がいますか。", "ヤマヤモリ"),
        ("駅から歩いて十分ぐらいです。", "ジュップン"),
        ("あ、お隣の方ですね。", "トナリノカタ"),
        ("ご出身は千葉でしたね。", "チバ"),
    ],
)
def test_the_voice_reads_rightly(text, kana):
    import pyopenjtalk

    assert kana in pyopenjtalk.g2p(PACKS["ja"].spoken(text), kana=True)


@pytest.mark.parametrize(
    ("code", "readings", "text", "spoken"),
    [
        ("ja", {"楽に": "らくに"}, "音楽について、楽に話します。", "音楽について、らくに話します。"),
        ("ja", {"生": "なま"}, "先生は生の魚を食べます。", "先生はなまの魚を食べます。"),
        ("en", {"IT": "I T"}, "Is IT taught at MIT?", "Is I T taught at MIT?"),
    ],
)
def test_a_reading_changes_whole_words_only(code, readings, text, spoken):
    assert with_readings(code, readings).spoken(text) == spoken


def test_a_topics_reading_is_shown_too_and_changes_the_version():
    pack = with_readings("ja", {"日本橋": "にっぽんばし"})
    assert furigana("日本橋へ", pack) == "日本橋(にっぽんばし)へ"
    assert pack.version != PACKS["ja"].version == Pack.load(LANGUAGES["ja"]).version
