"""The rater measures how well someone speaks: errors lower a score, and length and word origin do not raise one."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import mensetsu
from mensetsu import Exchange, Interview, Level
from mensetsu.data.levels import Function
from mensetsu.data.records import Outcome, TimedWord, Transcript
from mensetsu.lab.evaluate import alterations
from mensetsu.runtime.engines import CrashError
from mensetsu.scoring.rater.performance import performs
from mensetsu.settings import Settings
from mensetsu.wiring import build_rater
from tests.fakes import LANGUAGES, ScriptedJudge
from tests.loaded import error_detector
from tests.speakers import interview

EN, JA = LANGUAGES["en"], LANGUAGES["ja"]


@pytest.fixture
def rate():
    return build_rater(Settings(), error_detector()).rate


def spoken(language, *responses, **fields):
    return Interview(id="a", language=language, turns=[Exchange(question="?", response=r, **fields) for r in responses])


@pytest.mark.parametrize(
    ("language", "kind", "change", "lowest", "highest"),
    [
        ("ja", "strong", alterations.wrong_particles(0.6, JA), -9, -2),
        ("ja", "strong", alterations.shuffled(JA), -9, -3),
        ("en", "strong", alterations.without_grammar(), -9, -1.5),
        ("en", "strong", alterations.shuffled(EN), -9, -2),
        ("ja", "middling", alterations.joined(JA), -1, 0.3),
        ("en", "middling", alterations.joined(EN), -1, 0.3),
        ("ja", "middling", alterations.swapped_nouns("learned", JA), -0.3, 0.3),
        ("ja", "middling", alterations.swapped_nouns("loan", JA), -0.3, 0.3),
    ],
)
def test_an_alteration_moves_the_score_as_it_should(rate, language, kind, change, lowest, highest):
    original = Interview(**interview(kind, language))
    altered = original.model_copy(update={"turns": tuple(change(original.turns))})
    assert lowest <= rate(altered).score - rate(original).score <= highest


@pytest.mark.parametrize(
    ("language", "response", "wrong"),
    [
        ("en", "Last week my brother go to the station and met our aunt there.", "go"),
        ("ja", "昨日は友達と一緒にレストランで、おいしいの料理を食べました。", "おいしいの"),
    ],
)
def test_an_error_is_pointed_at(rate, language, response, wrong):
    (mark,) = rate(spoken(language, "", response)).profile["accuracy"].errors
    assert (mark.turn, response[mark.start : mark.end]) == (2, wrong)
    assert f"[{wrong}]" in mark.quote


@pytest.mark.parametrize(
    ("language", "response"),
    [
        ("en", "Yeah, we're gonna grab a bite later, I guess. Dunno where, though."),
        ("en", "My freind and I realy enjoyed the resturant, and we dont usualy eat out."),
        ("ja", "昨日さ、友達とラーメン食べに行ったんだけど、めっちゃ混んでて、結局やめちゃった。"),
        ("ja", "そんなん知らんかったわ。ほんまにびっくりしたで。"),
    ],
)
def test_casual_speech_dialect_and_spelling_are_no_errors(rate, language, response):
    assert rate(spoken(language, response)).profile["accuracy"].errors == ()


def test_no_error_is_counted_where_the_recogniser_was_unsure(rate):
    text = "Last week my brother go to the station and met our aunt there."
    words = [TimedWord(text=word, start_s=0, end_s=1, confidence=0.3 if word == "go" else 0.9) for word in text.split()]
    unsure = tuple(Transcript(outcome=Outcome.ANSWERED, text=text, words=words).doubtful_spans())
    assert [text[start:end] for start, end in unsure] == ["go"]
    assert rate(spoken("en", text, unsure=unsure)).profile["accuracy"].errors == ()


def test_a_detector_that_crashes_costs_no_rating_and_sends_it_to_a_person():
    class Crashing:
        def error_probabilities(self, texts, language):
            raise CrashError

    rating = build_rater(Settings(), Crashing()).rate(Interview(**interview("strong")))
    assert rating.level and "unsure_recognition" in rating.flags
    assert rating.profile["accuracy"].score is None


@pytest.mark.parametrize(
    ("language", "function", "does", "does_not"),
    [
        (
            "en",
            "narrate",
            "We missed the train, so we walked home and arrived at midnight.",
            "I went to Kyoto. It was nice. I like temples and I often take pictures and my friend likes food.",
        ),
        ("en", "compare", "The city is noisier than my village.", "The city is big. I like the city. It has shops."),
        ("en", "opinion", "They should not, because it distracts them.", "I think it is good. It is very good."),
        ("en", "hypothesis", "I'd sell the car.", "I have a car and I sell cars."),
        (
            "ja",
            "narrate",
            "電車に遅れたので、歩いて帰りました。疲れました。",
            "京都に行きました。お寺が好きです。よく行きます。",
        ),
        ("ja", "compare", "都会は田舎より便利です。", "都会は便利です。店が多いです。"),
        ("ja", "opinion", "危ないので、反対です。", "いいと思います。とてもいいです。"),
    ],
)
def test_a_task_is_met_by_doing_it(language, function, does, does_not):
    spoken_in = LANGUAGES[language]
    answers = [spoken_in.tokeniser.tokens(text) for text in (does, does_not)]
    pairs = zip(answers, spoken_in.grammar_in(answers), strict=True)
    assert [performs(Function(function), answer, used, spoken_in) for answer, used in pairs] == [True, False]


def test_the_profile_claims_no_more_than_was_said(rate):
    profile = rate(spoken("en", "We'd like to stay. The rain is come. I went home and it was late.")).profile
    assert "wed" not in profile["range_of_words"].summary
    assert "passive" not in [form.id for form in profile["grammar"].forms]
    assert "Never keeps up past time" in profile["grammar"].summary


@pytest.mark.parametrize("language", ["en", "ja"])
def test_advanced_goes_to_a_person_and_intermediate_does_not(language):
    strong, middling = (mensetsu.rate(interview(kind, language)) for kind in ("strong", "middling"))
    assert ("unvalidated_advanced" in strong.flags, "unvalidated_advanced" in middling.flags) == (True, False)


def test_rich_but_faulty_speech_is_flagged_because_its_criteria_disagree(rate):
    original = Interview(**interview("strong", "ja"))
    faulty = original.model_copy(update={"turns": tuple(alterations.wrong_particles(0.6, JA)(original.turns))})
    assert ("criteria_disagree" in rate(faulty).flags, "criteria_disagree" in rate(original).flags) == (True, False)


@settings(max_examples=40)
@given(st.sampled_from(["en", "ja"]), st.floats(1, 10), st.floats(0.2, 3))
def test_the_probabilities_add_up_to_one_and_centre_on_the_score(language, score, spread):
    shares = build_rater(Settings(), ScriptedJudge()).models[language].probabilities(score, spread)
    assert sum(shares.values()) == pytest.approx(1) and min(shares.values()) >= 0
    level = Level.nearest(score).score
    assert sum(share for each, share in shares.items() if each.score < level) <= 0.5 + 1e-9
    assert sum(share for each, share in shares.items() if each.score > level) <= 0.5 + 1e-9
