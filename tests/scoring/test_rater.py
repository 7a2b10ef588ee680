import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import mensetsu
from mensetsu import Level
from mensetsu.data.interviews import Exchange, Interview
from mensetsu.language.loading import Languages
from mensetsu.scoring.rater.sample import Sample
from tests.speakers import ANSWERS, interview, labelled

PARAGRAPH = ANSWERS["en", "strong"][4]
SPOKEN = [answer for answers in ANSWERS.values() for answer in answers]
RARE = "ubiquitous ephemeral paradigm juxtaposition serendipity quintessential ambivalent meticulous eloquent pragmatic"


def changed(original, response, **fields):
    return original | {"turns": [turn | {"response": response(turn), **fields} for turn in original["turns"]]}


def width(rating):
    return rating.interval[1].score - rating.interval[0].score


@pytest.mark.parametrize("language", ["en", "ja"])
def test_speakers_are_placed_in_their_major_levels(language):
    weak, middling, strong = (mensetsu.rate(interview(kind, language)) for kind in ("weak", "middling", "strong"))
    assert weak.score < 3.5
    assert 3 < middling.score < 6
    assert strong.score > 6.5
    assert weak.provisional
    assert (middling.sst_level is not None) == (language == "en")


@pytest.mark.parametrize(
    ("language", "answers", "name"),
    [
        ("en", ["i like my town", "i have lived there since may and i have never moved"], "present perfect"),
        ("ja", ["京都が好きです", "二回行ったことがあります でも奈良は見たことがありません"], "〜たことがある"),
    ],
)
def test_the_profile_lists_the_grammar_that_was_used(language, answers, name):
    turns = [{"question": "?", "response": answer} for answer in answers]
    grammar = mensetsu.rate(Interview(id="a", language=language, turns=turns)).profile["grammar"]
    assert [(form.count, form.turns) for form in grammar.forms if form.name == name] == [(2, (2,))]
    assert f"{name} (2)" in grammar.summary
    assert "passive" not in [form.id for form in grammar.forms]


def test_the_profile_cites_turns_and_names_the_floor():
    rating = mensetsu.rate(interview("strong"))
    assert set(rating.profile) == {"tasks", "accuracy", "length_and_connection", "range_of_words", "grammar"}
    assert all(aspect.turns and set(aspect.turns) <= set(range(1, 9)) for aspect in rating.profile.values())
    assert "recognition hides some errors" in rating.profile["accuracy"].summary
    assert rating.floor in ("advanced", "superior")
    assert ("beyond_training_data" in rating.flags) == (rating.level.score > Level.AL.score)


@pytest.mark.parametrize(
    ("trick", "flag"),
    [
        (lambda turn: f"{turn['response']} {turn['response']}", None),
        (lambda turn: turn["response"].lower().replace(".", "").replace(",", "").replace("'", ""), None),
        (lambda turn: f"{turn['response']} {PARAGRAPH}", "recited"),
        (lambda turn: PARAGRAPH, "recited"),
        (lambda turn: f"{PARAGRAPH} " * 4, "recited"),
        (
            lambda turn: f"{turn['response']} {' '.join(sorted(RARE.split(), key=lambda w: hash_of(w, turn)))}",
            "word_list",
        ),
        (lambda turn: turn["question"], "questions_said_back"),
        (lambda turn: f"{turn['question']} {turn['response']}", "questions_said_back"),
    ],
)
def test_it_cannot_be_gamed(trick, flag):
    honest, gamed = mensetsu.rate(interview("middling")), mensetsu.rate(changed(interview("middling"), trick))
    assert (gamed.score or 1) <= honest.score + 0.15
    assert flag in gamed.flags if flag else gamed.score == honest.score


def test_a_list_whose_words_split_into_common_ones_is_dropped_once_the_speaker_is_flagged():
    plain = ["病状 抑圧 財源 秘匿 艦船 諸侯 訴状 退位 末裔 横領", "蹂躙 聖域 戦犯 閣僚 林業 減税 軌跡 山菜 難航 天性"]
    splitting = "学童 寂しい 微生物 文具 美しい 節分 ピンク色 稲妻 苦しい 財閥"

    def words_kept(*answers):
        turns = [Exchange(question="趣味は何ですか", response=answer) for answer in answers]
        return len(Sample.of(turns, Languages()["ja"]).answers[-1])

    assert words_kept(splitting) >= 10
    assert words_kept(*plain, splitting) <= 2


def hash_of(word, turn):
    return sum(map(ord, word)) * len(turn["question"]) % 101


def test_the_same_turns_again_change_nothing():
    once = interview("middling")
    assert mensetsu.rate(once | {"turns": once["turns"] * 2}).score == mensetsu.rate(once).score


def test_labels_are_never_read():
    given = labelled(1)[0]
    bare = {**given, "level": "S", "sst_level": 9, "turns": [turn | {"appropriate": False} for turn in given["turns"]]}
    assert mensetsu.rate(bare) == mensetsu.rate(given)


def test_faults_and_other_languages_are_not_rated():
    clean = interview("middling")
    extra = [
        {"question": "And then?", "response": PARAGRAPH, "outcome": "other_language"},
        *({"question": f"Tell me about trip {n}.", "response": "", "outcome": "fault"} for n in range(3)),
    ]
    rating = mensetsu.rate(clean | {"turns": clean["turns"] + extra})
    assert rating.score == mensetsu.rate(clean).score
    assert "faults" in rating.flags


def test_the_interval_widens_when_recognition_is_unsure():
    sure, unsure = (changed(interview("middling"), lambda t: t["response"], confidence=c) for c in (0.95, 0.4))
    assert width(mensetsu.rate(unsure)) > width(mensetsu.rate(sure))
    assert "unsure_recognition" in mensetsu.rate(unsure).flags


@pytest.mark.parametrize("responses", [[], [""], ["...", " "], ["これは日本語の答えです。"]])
def test_no_usable_speech_gives_no_level(responses):
    turns = [{"question": "Where do you live?", "response": response} for response in responses]
    rating = mensetsu.rate({"id": "a", "language": "en", "turns": turns})
    assert (rating.level, rating.score, rating.interval) == (None, None, None)
    assert "not_ratable" in rating.flags


@settings(max_examples=60)
@given(
    st.lists(st.tuples(st.text(max_size=40), st.text(max_size=80) | st.sampled_from(SPOKEN)), max_size=6),
    st.sampled_from(["en", "ja"]),
)
def test_any_text_gives_a_coherent_rating(pairs, language):
    turns = [{"question": question, "response": response} for question, response in pairs]
    rating = mensetsu.rate({"id": "a", "language": language, "turns": turns})
    if rating.level:
        assert rating.level is Level.nearest(rating.score)
        assert 1 <= rating.interval[0].score <= rating.level.score <= rating.interval[1].score
    else:
        assert {"no_speech", "recited", "questions_said_back", "word_list"} & set(rating.flags)
