"""A result does not outlive its grounds, and no level undoes a colleague's."""

import pytest

from mensetsu.admin.review.phrase_index import PhraseIndex
from mensetsu.data.levels import Level
from mensetsu.data.store.jobs import RATE_AGAIN
from mensetsu.scoring.rater.rating import with_shared_answers
from tests.clients import STORY, Candidate, refused
from tests.fakes import FAILED


def rate(office, session, who, level, **more):
    return office.ok(f"POST /sessions/{session}/ratings", who, json={"level": level, **more})


def rate_again(office, session, **changes):
    """Give the session a new rating by the machine, which differs so from its last."""
    rating = office.store.sessions.get(session).ratings[-1].model_copy(update=changes)
    with office.store.database.write() as connection:
        office.store.sessions.insert_rating(connection, session, rating)


def share(office, session, turn):
    PhraseIndex(office.store).put(office.store.sessions.get(session), b"")
    PhraseIndex(office.store).mark(session, [turn], with_shared_answers)


def queued(office, sitting):
    return {key: each["reasons"] for key, each in office.listed(sitting, "queue", "examiner").items()}


def test_a_retake_with_no_level_displaces_nothing_until_a_person_gives_it_one(office):
    sitting, (code, _) = office.sitting()
    first = office.rated(sitting, "001", 8)
    office.ok(f"POST /candidates/{office.roster(sitting)['001']['key']}/retake")
    retake = Candidate(office.client, code=code).id
    assert office.listed(sitting)["001"]["session_id"] == first
    office.ok(f"POST /sessions/{retake}/finish")
    assert office.listed(sitting)["001"]["level"] == "AM"
    for level, counting in (("IL", retake), (None, first)):
        rate(office, retake, "examiner", level)
        assert office.listed(sitting)["001"]["session_id"] == counting


def test_a_serious_flag_after_review_or_release_returns_the_interview_to_the_queue(office):
    sitting, _ = office.sitting()
    reviewed, released = office.rated(sitting, "001", 5, flags=("faults",)), office.rated(sitting, "002", 5)
    shown = rate(office, reviewed, "examiner", "IM")["basis"]
    office.ok(f"POST /sittings/{sitting}/release", json={"which": "unflagged"})
    rate_again(office, reviewed, flags=("faults", "little_speech"), level=Level.IH)
    assert queued(office, sitting) == {"002": []}

    share(office, reviewed, 1)
    rate_again(office, released, flags=("word_list",))
    reasons = queued(office, sitting)
    assert (reasons["001"][:2], reasons["002"]) == (["reopened", "recited"], ["reopened", "word_list"])
    assert office.ok(f"POST /sittings/{sitting}/release", json={"which": "reviewed"})["released"] == 0

    unaware = office.call(f"POST /sessions/{reviewed}/ratings", "examiner", json={"level": "IM", "seen": shown})
    assert refused(unaware) == "changed_meanwhile"
    for session in (reviewed, released):
        assert rate(office, session, "examiner", "IM")["result"]["stage"] == "reviewed"
    share(office, reviewed, 2)
    assert list(queued(office, sitting)) == ["001"]


def test_a_shared_answer_that_blind_raters_were_not_told_of_is_looked_at(office):
    sitting, _ = office.sitting(blind_share=1)
    session = office.rated(sitting, "001", 5)
    share(office, session, 1)
    assert "recited" not in str(rate(office, session, "examiner", "IM"))
    assert rate(office, session, "second", "IM")["result"]["reopened_for"] == ["recited"]
    assert rate(office, session, "second", "IM")["result"]["stage"] == "reviewed"


@pytest.mark.parametrize("corrected_first", [False, True])
def test_a_correction_that_moves_the_machines_level_reopens_only_an_earlier_review(office, corrected_first):
    candidate = office.candidate(typed_answers=True)
    candidate.sit(FAILED)
    rate(office, candidate.id, "examiner", "NL")
    for number in range(1, 4):
        body = {"was": FAILED, "response": f"{STORY['en']} {number}"}
        office.ok(f"POST /sessions/{candidate.id}/turns/{number}/corrections", json=body)
    if corrected_first:
        rate(office, candidate.id, "examiner", "NL")
    office.work(RATE_AGAIN)
    result = office.session(candidate)["result"]
    assert result["machine_level"] != "NL"
    assert ("level_moved" in result["reopened_for"]) is not corrected_first


@pytest.mark.parametrize("source", ["admin", "imported"])
def test_two_blind_examiners_who_agree_replace_an_earlier_level(office, source):
    sitting, _ = office.sitting(blind_share=1)
    if source == "admin":
        rate(office, session := office.rated(sitting, "001", 5), "admin", "AL")
    else:
        line = '{"id": "001", "language": "en", "level": "AL", "turns": [{"question": "Why?", "response": "For fun."}]}'
        office.ok(f"POST /sittings/{sitting}/transcripts", content=line)
        (session,) = office.work("import")
    rate(office, session, "examiner", "IM")
    view = rate(office, session, "second", "IM")
    assert (view["result"]["stage"], view["result"]["level"]) == ("reviewed", "IM")
    assert [each["not_blind"] for each in view["ratings"][1:]] == [source, None, None]


@pytest.mark.parametrize("blind_share", [0, 1])
def test_giving_way_does_not_close_a_dispute(office, blind_share):
    sitting, _ = office.sitting(blind_share=blind_share)
    session = office.rated(sitting, "001", 5)
    for who, level in (("examiner", "IL"), ("second", "IH"), ("second", "IL")):
        view = rate(office, session, who, level)
    assert (view["result"]["stage"], view["result"]["veiled"]) == ("adjudication", bool(blind_share))
    assert (view["ratings"][-1]["not_blind"], view["may"]["adjudicate"]) == ("in_dispute", False)
    assert rate(office, session, "third", "IM", adjudicate=True)["result"]["stage"] == "reviewed"


@pytest.mark.parametrize(
    ("second", "guarded", "code"),
    [("IH", False, "must_adjudicate"), ("IH", True, "must_adjudicate"), ("IL", True, "changed_meanwhile")],
)
def test_a_blind_level_that_comes_third_is_refused(office, second, guarded, code):
    sitting, _ = office.sitting(blind_share=1)
    rate(office, session := office.rated(sitting, "001", 5), "examiner", "IL")
    seen = office.ok(f"GET /sessions/{session}", "third")["basis"]
    rate(office, session, "second", second, seen=seen)
    late = office.call(
        f"POST /sessions/{session}/ratings", "third", json={"level": "AL", "seen": seen if guarded else {}}
    )
    assert refused(late) == code
    view = office.ok(f"GET /sessions/{session}", "third")
    assert ([each["by"] for each in view["ratings"] if "by" in each], view["may"]["adjudicate"]) == (
        ["examiner", "second"],
        second == "IH",
    )


def test_a_late_level_keeps_the_right_to_adjudicate_and_no_adjudication_undoes_another(office):
    sitting, _ = office.sitting()
    session = office.rated(sitting, "001", 5)
    for who, level in (("examiner", "IL"), ("second", "IH"), ("third", "AL")):
        view = rate(office, session, who, level)
    assert view["may"]["adjudicate"] and list(office.listed(sitting, "queue", "third")) == ["001"]
    body = {"adjudicate": True, "seen": view["basis"]}
    seen = rate(office, session, "third", "AL", **body)["basis"]
    rate(office, session, "third", "AM", adjudicate=True, seen=seen)
    for basis in (view["basis"], seen):
        outdated = office.call(f"POST /sessions/{session}/ratings", json={**body, "level": "NL", "seen": basis})
        assert refused(outdated) == "changed_meanwhile"


def test_blind_rating_is_not_ended_from_a_page_that_missed_the_dispute(office):
    session = office.rated(office.sitting(blind_share=1)[0], "001", 5)
    rate(office, session, "examiner", "IL")
    rate(office, session, "second", "IH")
    ended = office.call(f"PUT /sessions/{session}/blind", json={"blind": False, "seen": {"stage": "blind"}})
    assert refused(ended) == "changed_meanwhile"


def test_what_is_sent_twice_is_stored_once(office):
    candidate = office.candidate(typed_answers=True, blind_share=1)
    candidate.answer("I live in Osaka.")
    office.ok(f"POST /sessions/{candidate.id}/finish")
    seen = rate(office, candidate.id, "second", "IL")["basis"]
    correction = {"was": "I live in Osaka.", "response": "I live in Otaru.", "function": "fact"}
    for path, body in (
        ("turns/1/corrections", {**correction, "seen": {"function": None}}),
        ("comments", {"text": "Clear.", "turn": 1}),
        ("ratings", {"level": "IM", "comment": "Sure.", "seen": seen}),
    ):
        for _ in range(2):
            view = office.ok(f"POST /sessions/{candidate.id}/{path}", "examiner", json=body)
    assert [len(view[name]) for name in ("corrections", "comments", "ratings")] == [1, 2, 2]
