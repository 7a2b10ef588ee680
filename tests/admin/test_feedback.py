"""What a report says about a candidate's own answers."""

import pytest

from mensetsu.admin.feedback.content import content_of
from mensetsu.data.levels import Major
from tests.admin.feedback_cases import ANSWERS, SLIP, TOWN, TRIP, interviewed
from tests.fakes import LANGUAGES

NOTHING = {"bars": [], "well": [], "practise": []}


def feedback(office, level=None, language="en", after_release=None, **interview):
    sitting, codes = office.sitting(language=language)
    session_id, key = interviewed(office, sitting, "001", **interview), office.roster(sitting)["001"]["key"]
    if level:
        office.ok(f"POST /sessions/{session_id}/ratings", json={"level": level})
    assert office.ok(f"POST /sittings/{sitting}/release", json={"keys": [key]})["released"] == 1
    if after_release:
        after_release(session_id)
    found = office.client.post("/api/v1/reports", json={"code": codes[0]}).json()["feedback"]
    assert office.ok(f"GET /candidates/{key}/report")["feedback"] == found
    return found


def told(points):
    return [(each["about"], each["quote"] and "{before}[{marked}]{after}".format(**each["quote"])) for each in points]


def test_two_strengths_and_two_things_to_practise_quote_the_candidate(office):
    found = feedback(office)
    assert [each["score"] for each in found["bars"]] == [5.2, 4.6, 5.8, 4.1]
    assert told(found["well"])[0] == ("describe", f"{TOWN}[]")
    assert found["well"][1]["form"]["id"] == "time-clause" and "when" in found["well"][1]["quote"]["marked"]
    assert told(found["practise"]) == [("narrate", f"{TRIP}[]"), ("accuracy", "I [am] agree with this plan.")]
    assert found["practise"][0]["form"]["id"] == "past-tense"


def test_feedback_yields_to_an_examiners_level(office):
    raised, lowered = feedback(office, "AL"), feedback(office, "NH")
    assert [[each["score"] for each in found["bars"]] for found in (raised, lowered)] == [
        [7.2, 6.6, 7.8, 6.1],
        [3.2, 2.6, 3.8, 2.1],
    ]
    assert [each["about"] for each in raised["practise"]] == ["grammar", "grammar"]
    assert "narrate" not in [each["about"] for each in lowered["practise"]]
    told_a_story = [("We walked to the lake, and then we ate there.", "advanced", "narrate", "held")]
    assert told(feedback(office, "IH", answers=told_a_story, forms=())["well"])[0][0] == "narrate"
    assert not feedback(office, "IL", answers=told_a_story, forms=())["well"]
    assert feedback(office, "AM") == NOTHING


@pytest.mark.parametrize("doubt", [{"unsure": {"plan.": 0.8}}, {"sure": 0.7}, {"marked": {"recited": (4,)}}])
def test_an_error_is_not_shown_if_it_may_not_be_the_candidates(office, doubt):
    assert SLIP[-10:] not in str(found := feedback(office, **doubt))
    assert [each["about"] for each in found["practise"]] == ["narrate", "grammar"]


@pytest.mark.parametrize(
    ("language", "answer"),
    [
        ("en", "My aunt passed away in spring. I like the garden of that old house."),
        ("en", "I broke my ankle on the stairs. I like the town very much."),
        ("en", "My cousin cheats at every single exam."),
        ("en", "You can ring me on 555 0134 in the evening."),
        ("ja", "兄は毎晩ずっとゲームをしています。"),
        ("ja", "先月、祖母が入院しました。私は毎日料理をします。"),
    ],
)
def test_nothing_sad_or_private_is_quoted(office, language, answer):
    found = feedback(office, language=language, answers=[(answer, "intermediate", "describe", "held")], forms=())
    assert told(found["well"]) == [("describe", None)]


def test_a_misheard_word_is_not_quoted_and_a_long_sentence_is_cut(office):
    assert "river" not in str(feedback(office, unsure={"river": 0.3}))
    long = " and ".join(f"I grow {each} in my garden" for each in ("beans", "peas", "roses", "mint", "corn"))
    (point,) = feedback(office, answers=[(long, *ANSWERS[1][1:])], forms=())["well"]
    assert point["quote"]["before"] == " ".join(long.split()[:24]) + "…"


def test_thin_evidence_says_nothing_and_a_later_rating_changes_nothing(office):
    def rate_again(session_id):
        rating = office.store.sessions.get(session_id).ratings[0].model_copy(update={"profile": {}, "tasks": ()})
        with office.store.database.write() as connection:
            office.store.sessions.insert_rating(connection, session_id, rating)

    assert feedback(office, flags=("little_speech",)) == NOTHING
    assert feedback(office, after_release=rate_again) == feedback(office)


@pytest.mark.parametrize("code", LANGUAGES)
def test_all_the_grammar_that_a_report_suggests_can_be_practised(code):
    content = content_of(code)
    assert list(content.next) == list(Major)
    for item in {*content.tasks.values(), *(each for items in content.next.values() for each in items)}:
        assert LANGUAGES[code].grammar_item(item).practice, item
