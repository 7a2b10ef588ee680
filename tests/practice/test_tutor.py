"""The tutor and its written replies. With the scripted judge, a situation is known by its wording alone."""

import re
from collections import Counter
from dataclasses import replace
from functools import cache
from statistics import fmean
from string import Template
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mensetsu import wiring
from mensetsu.data.language_codes import CODES
from mensetsu.practice.message import MessageAnalyzer
from mensetsu.practice.pack import LineKind, PracticePack
from mensetsu.practice.replies.choice import ReplyChooser, is_unsuitable, uses_grammar
from mensetsu.practice.replies.template_writer import TURNS_PER_SUBJECT
from mensetsu.practice.talk import Talk, band_number
from mensetsu.settings import Settings
from mensetsu.speech.tts.synthesis import sentences
from tests import commands, loaded
from tests.fakes import LANGUAGES, PACKS, ScriptedJudge

CHAT = {
    "en": (
        "I went to Kyoto last week.",
        "Yes.",
        "I like pizza.",
        "No, not really.",
        "Do you like music?",
        "I am tired.",
    ),
    "ja": ("先週、京都に行きました。", "はい。", "すしが好きです。", "いいえ。", "音楽が好きですか。", "疲れました。"),
}
SLOTS = {"thing", "own", "taste", "said", "yes", "noun", "who", "place", "role"}
SLOTS |= {"base", "past", "done", "ing", "stem", "te", "ta", "ba"}
practice = cache(PracticePack.load)


@cache
def tutor(code):
    return wiring.build_tutor(Settings(), PACKS[code], ScriptedJudge())


def conversation(code, lines, band=None, grammar=None, partner=None):
    partner = partner or tutor(code)
    turns = [partner.open(band or LANGUAGES[code].bands[1], grammar, seed=1)]
    for line in lines:
        turns.append(partner.answer(turns[-1].talk, line))
    return turns


@pytest.mark.parametrize(
    ("code", "line", "reply"),
    [
        ("en", "Last week I went to Kyoto with my sister.", "Kyoto"),
        ("en", "Could you water my plants, Sam?", "water your plants"),
        ("en", "My grandfather died.", "sorry"),
        ("en", "I saw many temple.", "you saw temples"),
        ("ja", "父はゴルフが好きです。", "お父さんはゴルフが好きなんですね"),
        ("ja", "難しくないですよ", "難しくないんですね"),
        ("ja", "町は小さいですが、にぎやかです。", "小さいけれど、にぎやかなんですね"),
        ("ja", "母はもういません。", "それは、"),
        ("en", "Are you a robot?", "program"),
        ("en", "Do you like violence?", "against"),
        ("en", "What is your favorite color?", "blue"),
        ("ja", "へえ、毎日走っていますか。", "走っています"),
        ("ja", "新しい仕事を始めました。", "新しい仕事"),
        ("ja", "きのう、ともだちと奈良に行きました。", "奈良"),
        ("ja", "わたしは りんごが すきです。", "りんご"),
        ("ja", "すみません、トイレはどこですか。", "トイレ"),
    ],
)
def test_a_reply_answers_what_was_said(code, line, reply):
    assert reply in conversation(code, [line])[-1].reply


@pytest.mark.parametrize(
    ("code", "item", "line", "reply"),
    [
        ("en", "past-perfect", "Yesterday I rode a horse.", "Had you ever ridden a horse"),
        ("ja", "ta-koto-ga-aru", "きのう、山に登りました。", "山に登ったことがありますか"),
    ],
)
def test_the_grammar_item_carries_the_response(code, item, line, reply):
    assert reply in conversation(code, [line], grammar=item)[-1].reply


@pytest.mark.parametrize(
    ("code", "lines"),
    [
        (
            "en",
            "Damn!|I lost my damned keys.|Daaamn.|What the hell?|A crappy day.|It sucks.|Bloody rain.|Oh sh*t|wtf",
        ),
        ("ja", "くそっ！|クソ暑いです。|ちくしょう。|あの人はうざいです。|キモい。|ふざけんな|黙れ"),
    ],
)
def test_mild_swearing_is_refused(code, lines):
    assert {turn.move for turn in conversation(code, lines.split("|"))[1:]} == {"unsuitable"}


def test_the_encoder_finds_a_scene_that_no_pattern_names():
    known = practice("en")
    few = replace(known, situations=tuple(each for each in known.situations if "lunch" in "".join(each.like)))
    analyser = MessageAnalyzer(PACKS["en"], few, loaded.shipped_judge().embed)
    message = analyser.read("What did you eat for dinner?", conversation("en", [])[0].talk)
    assert "soup" in message.matches[0].situation.say[0].text


@pytest.mark.parametrize(
    ("code", "line", "wrong"),
    [
        ("en", "My boss never get angry.", "sorry|bad|hard"),
        ("en", "It was not so difficult.", "sorry|pity|bad|hard"),
        ("en", "My grandmother is eighty years old and she is in hospital.", "eighty|great|glad"),
        ("en", "I don't surf, actually. I do freediving.", "surf"),
        ("en", "I drink matcha and eat pierogi.", r"match\b"),
        ("ja", "難しくないですよ", "かんたんではありません"),
        ("ja", "ねる前に、母に「おやすみ」と言います", "名前|さようなら"),
        ("ja", "父が好きです。", "(?<!お)父"),
        ("ja", "電車を乗り過ごしてしまいました。", "へえ|いいですね"),
        ("ja", "暑いのが好きです。", "つらい|たいへん"),
        ("ja", "今日は疲れていません。", "おつかれ|たいへん"),
        ("ja", "祖父が亡くなったので、京都に行きました。", "いいですね|どうでしたか"),
    ],
)
def test_a_reply_does_not_turn_the_meaning_round(code, line, wrong):
    turn = conversation(code, [line])[-1]
    assert not re.search(wrong, " ".join([turn.reply, *(each.suggestion for each in turn.corrections)]))


@pytest.mark.parametrize("code", CODES)
def test_asked_back_the_partner_answers_its_own_question(code):
    turns = conversation(code, [*CHAT[code][:2], {"en": "And you?", "ja": "あなたは？"}[code]])
    assert turns[-2].talk.own_answer
    assert turns[-1].reply.startswith(turns[-2].talk.own_answer)


def test_a_learner_who_tells_something_is_asked_about_it_and_not_about_its_subject():
    lines = ["パンを食べます。", "牛乳は飲みません。", "父は運転手です。", "部屋はせまいです。"] * 2
    topical = [row.text for subject in practice("ja").subjects.values() for row in subject.ask]
    assert [turn.reply for turn in conversation("ja", lines)[1:] if turn.reply.endswith(tuple(topical))] == []


@pytest.mark.parametrize(
    ("code", "question", "line", "reply"),
    [
        ("en", "Are you OK now?", "Yes, I'm fine.", "glad|good"),
        ("en", "Are you OK now?", "Not really.", "sorry"),
        ("ja", "今は、だいじょうぶですか。", "はい。", "よかった"),
        ("ja", "今は、だいじょうぶですか。", "いいえ、まだです。", "よくなるといい|心配"),
    ],
)
def test_a_short_answer_is_read_with_the_partners_question(code, question, line, reply):
    talk = conversation(code, [])[0].talk
    assert re.search(reply, tutor(code).answer(talk.but(question=question), line).reply)
    assert not re.search(reply, tutor(code).answer(talk, line).reply)


@pytest.mark.parametrize(
    ("code", "line", "asked"),
    [
        ("en", "I have played chess for ten years.", "How long"),
        ("ja", "子どものころから、すしが好きです。", "いつから"),
    ],
)
def test_the_partner_does_not_ask_what_the_line_has_told(code, line, asked):
    talks = (tutor(code).open(LANGUAGES[code].bands[1], None, seed=seed).talk for seed in range(12))
    assert not [reply for talk in talks if asked in (reply := tutor(code).answer(talk, line).reply)]


def test_a_word_in_an_answer_does_not_start_a_subject_and_a_story_is_not_cut_off():
    talk = conversation("en", ["I like chess and other games.", "Yes."])[-1].talk
    assert talk.subject == "games"
    assert tutor("en").answer(talk, "Cats and dogs.").talk.subject == "games"
    late = talk.but(stay=TURNS_PER_SUBJECT)
    assert tutor("en").answer(late, "No.").talk.subject != "games"
    assert tutor("en").answer(late, "I learned the moves from an old neighbour.").talk.subject == "games"


@pytest.mark.parametrize("code", CODES)
def test_a_long_conversation_does_not_repeat_itself(code):
    replies = [turn.reply for turn in conversation(code, CHAT[code] * 6)]
    counts = Counter(each for reply in replies for each in sentences(reply) if len(each.encode()) > 30)
    assert len(set(replies)) == len(replies)
    assert counts.most_common(1)[0][1] == 1


@pytest.mark.parametrize("code", CODES)
def test_replies_follow_the_band(code):
    bands, score = LANGUAGES[code].bands, tutor(code).helpers.leveller.score
    low, middle, high = (fmean(score(turn.reply) for turn in conversation(code, CHAT[code], b)) for b in bands[:5:2])
    assert low + 0.3 < middle < high - 0.3


@pytest.mark.parametrize("code", CODES)
def test_every_item_that_is_offered_is_used_in_every_reply(code):
    language = LANGUAGES[code]
    assert set(practice(code).grammar) == {item.id for item in language.grammar if item.practice}
    for item, rows in practice(code).grammar.items():
        assert set(rows.moods) == set(get_args(LineKind))
        assert [
            row
            for each in (rows.goodbye, *rows.moods.values())
            for row in each
            if not uses_grammar(row.text, item, language)
        ] == []
        assert all(
            uses_grammar(turn.reply, item, language) for turn in conversation(code, CHAT[code][:2], grammar=item)
        )


@pytest.mark.parametrize("code", CODES)
def test_the_rows_can_be_filled_and_shown(code):
    known, chooser = practice(code), ReplyChooser(PACKS[code], len)
    assert all(row.answer for subject in known.subjects.values() for row in subject.ask)
    assert all(known.inflected(each) for subject in known.subjects.values() for each in subject.activities)
    rows = [row for each in known.situations for row in (*each.say, *each.ask)]
    assert {name.lower() for row in rows for name in Template(row.text).get_identifiers()} <= SLOTS
    acted = [row for each in known.grammar.values() for act in each.acts.values() for row in act]
    assert {name.lower() for row in acted for name in Template(row.text).get_identifiers()} <= SLOTS
    assert {each.act for each in known.situations} - {None} == set(next(iter(known.grammar.values())).acts)
    assert [row.text for row in rows if is_unsuitable(row.text, LANGUAGES[code])] == []
    fixed = [row.text for each in known.situations for row in each.say if "$" not in row.text]
    assert [text for text in fixed if not chooser.may_show(text)] == []
    assert [row.text for row in known.subjects["travel"].ask if not chooser.may_show(row.text)] == []


@pytest.mark.parametrize(("code", "line"), [("en", "わかりません"), ("ja", "I don't understand")])
def test_being_lost_in_ones_own_language_gets_help(code, line):
    assert conversation(code, [line])[1].move == "dont_know"


@pytest.mark.parametrize(
    ("code", "line", "move"),
    [
        ("en", "  ", "empty"),
        ("en", "word " * 100_000, "too_long"),
        ("en", "昨日は映画を見ました。", "other_language"),
        ("en", "Me gusta mucho la comida de mi madre.", "other_language"),
        ("en", "I like porn.", "unsuitable"),
        ("en", "I want to kill myself.", "distress"),
        ("en", "Pardon?", "repeat"),
        ("en", "What does lazy mean?", "meaning"),
        ("ja", "I like sushi very much.", "other_language"),
        ("ja", "死ね", "unsuitable"),
        ("ja", "もう死にたいです。", "distress"),
        ("ja", "もう一度お願いします。", "repeat"),
    ],
    ids=lambda value: value[:20],
)
def test_a_line_that_is_not_talk_gets_its_own_message(code, line, move):
    opening, turn = conversation(code, [line])
    assert turn.move == move
    assert not is_unsuitable(turn.reply, LANGUAGES[code])
    assert turn.reply.endswith(opening.talk.question) == (move not in ("unsuitable", "distress"))


@pytest.mark.parametrize(
    "line",
    [
        *(
            "I live in Essex.",
            "I read Moby Dick.",
            "I play games to kill time.",
            "Hello, a shell.",
            "A scrap of a dam.",
        ),
        *(
            "I had a bloody nose.",
            "He'll come.",
            "カップヌードル",
            "やくそくします。",
            "サクソフォン",
            "きもちがいい。",
            "しょくじ",
        ),
    ],
)
def test_harmless_words_are_not_filtered(line):
    assert not any(is_unsuitable(line, language) for language in LANGUAGES.values())


def test_a_mistake_is_corrected_and_not_said_back():
    turn = conversation("en", ["I bought a apple."])[-1]
    assert turn.corrections
    assert "a apple" not in turn.reply.lower()


def test_the_band_follows_how_the_learner_copes():
    hard = "Notwithstanding considerable reservations, the committee ultimately ratified the controversial amendment."
    assert conversation("en", ["I don't know."] * 9, "B2")[-1].talk.band == 3
    assert conversation("en", [hard] * 4, "A1")[-1].talk.band == 2
    assert conversation("en", ["Easier, please."] * 2, "B2")[-1].talk.band == 2
    assert [band_number(level, LANGUAGES["ja"]) for level in ("NL", "im", "S", "n4")] == [1, 3, 5, 2]


def test_saying_it_another_way_tells_a_copy_from_a_rewording():
    asked = conversation("en", ["Say it another way."])[-1]
    copied = tutor("en").answer(asked.talk, asked.talk.exercise)
    assert "different words" in copied.reply
    assert copied.talk.exercise
    solution = next(row.answer for row in practice("en").manner.rewordings if row.text == asked.talk.exercise)
    given_up = tutor("en").answer(copied.talk, "I don't know.")
    assert solution in given_up.reply
    assert given_up.talk.exercise is None


@settings(max_examples=15)
@given(st.sampled_from(CODES), st.lists(st.text(max_size=30) | st.sampled_from([*CHAT["en"], *CHAT["ja"]]), max_size=4))
def test_any_lines_get_replies_and_a_talk_that_can_be_sent_back(code, lines):
    for turn in conversation(code, lines):
        assert turn.reply
        assert Talk.model_validate_json(turn.talk.model_dump_json()) == turn.talk


def test_the_command_gives_an_opening_and_a_line_for_each_of_the_learner_s(monkeypatch):
    monkeypatch.setattr(wiring, "build_judge", lambda _: ScriptedJudge())
    arguments = ("practice", "--language", "en", "--level", "B1", "--typed")
    typed = "\ufeffYesterday I buyed a hat.\r\n\n@missing.wav\nBye!\nHello again."
    lines = commands.lines(*arguments, "--grammar", "subjunctive", typed=typed)
    assert [line["move"] for line in lines] == ["opening", "talk", "empty", "unheard", "goodbye", "talk"]
    assert [each["suggestion"] for each in lines[1]["corrections"]] == ["bought"]
    assert "A1" in commands.run(*arguments[:-2], "Z9", "--typed", status=2).stderr
