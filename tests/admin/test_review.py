"""The queue, corrections and examiners' levels."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest

from tests.clients import CLASSES, MUTED, SPEECH, STORY, bearer, refusal, refused, roster_of
from tests.fakes import FAILED, HEARD


@pytest.fixture
def finished(office):
    """The path of a rated session, whose second answer broke down."""
    candidate = office.candidate(typed_answers=True)
    candidate.answer(SPEECH, f"{FAILED} {FAILED}", MUTED)
    assert refused(office.post(f"/sessions/{candidate.id}/ratings", json={"level": "IM"})) == "not_rated_yet"
    office.post(f"/sessions/{candidate.id}/finish")
    return f"/sessions/{candidate.id}"


def test_the_queue_puts_first_what_could_change_a_placement(office, monkeypatch):
    sitting, _ = office.sitting(roster_of(9), classes=CLASSES)
    ratings = [(5, 0.3, ()), (8, 0.3, ("beyond_training_data",)), (4.2, 1, ()), (6.4, 1, ()), (5, 0.3, ("recited",))]
    ratings += [(3.6, 1, ("not_ratable",)), (5, 0.3, ()), (5, 0.3, ("faults",))]
    ids = [office.rated(sitting, str(number), *rating) for number, rating in enumerate(ratings)]
    for session, who, level in ((ids[6], "examiner", "IM"), (ids[6], "second", "IH"), (ids[7], "second", "IM")):
        office.ok(f"POST /sessions/{session}/ratings", who, json={"level": level})
    assert [(key, each["reasons"]) for key, each in office.listed(sitting, "queue").items()] == [
        *(("6", ["adjudication"]), ("5", ["across_cut", "not_ratable"]), ("4", ["recited"])),
        *(("3", ["across_cut"]), ("2", ["across_cut"]), ("1", ["beyond_training_data"]), ("0", [])),
    ]
    assert list(office.listed(sitting, "queue", "examiner", limit=2)) == ["5", "4"]

    office.ok(f"PUT /sessions/{ids[0]}/blind", json={"blind": True})
    for session, who in ((ids[5], "second"), (ids[0], "second"), (ids[4], "examiner")):
        office.ok(f"GET /sessions/{session}", who)
    assert "".join(office.listed(sitting, "queue", "examiner")) == "543210"
    assert "".join(office.listed(sitting, "queue", "examiner", unopened_first=True)) == "432150"
    monkeypatch.setattr("mensetsu.admin.triage.queue.IN_REVIEW_WINDOW", timedelta(0))
    assert "".join(office.listed(sitting, "queue", "examiner", unopened_first=True)) == "543210"


@pytest.mark.parametrize(("query", "blind"), [("limit=0", True), ("limit=0&level=IM", False), ("limit=1", False)])
def test_a_bare_count_of_the_queue_spoils_no_blind_rating(office, query, blind):
    sitting, _ = office.sitting(roster_of(1))
    path = f"/sessions/{office.rated(sitting, '0', 5)}"
    page = office.ok(f"GET /sittings/{sitting}/queue?{query}", "examiner")
    assert (page["total"], len(page["items"])) == (1, int(query == "limit=1"))
    office.ok(f"PUT {path}/blind", json={"blind": True})
    assert office.ok(f"POST {path}/ratings", "examiner", json={"level": "IM"})["ratings"][-1]["blind"] is blind


def test_results_can_be_searched_and_sorted_with_the_rosters_columns_beside_them(office):
    sitting, _ = office.sitting(roster_of(4), classes=CLASSES)
    for number, score in enumerate((5, 10, 2)):
        office.rated(sitting, str(number), score)
    assert office.listed(sitting)["1"]["extra"] == {"written": "11"}
    searches = {"sort=-level": "1023", "sort=level": "2013", "stage=not_started": "3", "class_name=Middle": "0"}
    for query, wanted in (searches | {"level=S": "1", "q=date 2": "2", "q=%": ""}).items():
        assert "".join(office.listed(sitting, **dict([query.split("=")]))) == wanted


def test_a_correction_keeps_the_original_and_is_rated_again(office, finished):
    before = office.ok(f"GET {finished}")
    assert [task["result"] for task in before["ratings"][0]["tasks"] if task["turn"] == 2] == ["broke_down"]
    assert (before["turns"][2]["fault"], before["turns"][1]["given"]) == ("no_signal", "typed")
    body = {"response": STORY["en"], "was": before["turns"][1]["response"]}
    assert "was" in refusal(office.post(f"{finished}/turns/2/corrections", json={"response": "Yes."}), 422)
    assert refusal(office.post(f"{finished}/turns/4/corrections", json=body), 404)
    saved = office.ok(f"POST {finished}/turns/2/corrections", "examiner", json=body)
    turn = saved["turns"][1]
    assert (turn["response"], turn["original"], turn["transcript"]["text"]) == (STORY["en"], body["was"], body["was"])
    assert (saved["saved"], saved["result"]["stale"]) == ("saved", True)

    for _ in range(2):
        after = office.ok(f"POST {finished}/rate-again", "examiner")
    first, second = after["ratings"]
    assert (first, after["result"]["score"], after["result"]["stale"]) == (before["ratings"][0], second["score"], False)
    assert [task["result"] for task in second["tasks"] if task["turn"] == 2] != ["broke_down"]


def test_a_beginners_ending_does_not_outlast_the_correction_of_what_caused_it(office):
    candidate = office.candidate(typed_answers=True)
    candidate.sit(FAILED)
    for number in range(1, 4):
        body = {"was": FAILED, "response": f"{STORY['en']} {number}"}
        office.ok(f"POST /sessions/{candidate.id}/turns/{number}/corrections", json=body)
    office.work("rate_again")
    assert [rating["flags"][-1] for rating in office.session(candidate)["ratings"]] == ["beginner", "misheard"]


def test_people_who_save_at_once_lose_nothing(office, served, finished):
    def save(work):
        who, path, body = work
        return served.post(f"/api/v1{finished}/{path}", json=body, headers=bearer(office.tokens[who])).status_code

    was, words = HEARD["en"], {"admin": ("tennis", "golf"), "examiner": ("Sundays", "Mondays")}
    works = [(who, "turns/1/corrections", {"was": was, "response": was.replace(*pair)}) for who, pair in words.items()]
    works += [(who, "comments", {"text": who, "turn": 1}) for who in words]
    works += [("admin", "turns/1/corrections", {"function": "fact"}), ("admin", "ratings", {"level": "IL"})]
    works += [("examiner", "turns/1/corrections", {"appropriate": False}), ("examiner", "ratings", {"level": "IM"})]
    with ThreadPoolExecutor(len(works)) as pool:
        assert set(pool.map(save, works)) == {200}

    session = office.ok(
        f"POST {finished}/turns/1/corrections", json={"was": was, "response": was.replace("tennis", "go")}
    )
    assert session["turns"][0]["response"] == "I like to play golf with my friends on Mondays."
    assert session["turns"][0]["labels"] == {"function": "fact", "appropriate": False}
    assert (session["saved"], "play go with" in session["corrections"][-1]["changes"]["response"]) == ("clashed", True)
    assert (len(session["comments"]), len(session["ratings"]), session["result"]["stage"]) == (2, 3, "adjudication")


def test_the_final_level_is_the_adjudicators_else_the_examiners_else_the_machines(office):
    sitting, _ = office.sitting()
    url = f"POST /sessions/{office.rated(sitting, '001', 5)}/ratings"

    def final(who=None, **body):
        result = office.ok(url, who, json=body)["result"] if who else office.listed(sitting)["001"]
        return result["level"], result["source"], result["stage"], result["provisional"]

    assert final() == ("IM", "machine", "unreviewed", True)
    assert final("examiner", level=None) == (None, "examiner", "reviewed", None)
    assert final("examiner", level="IH") == ("IH", "examiner", "reviewed", False)
    assert refused(office.call(url, "third", json={"level": "IL", "adjudicate": True})) == "may_not_adjudicate"
    assert final("second", level="AL") == ("IH", "examiner", "adjudication", False)
    assert refused(office.call(url, "second", json={"level": "AL", "adjudicate": True})) == "may_not_adjudicate"
    assert final("third", level="AM", adjudicate=True) == ("AM", "adjudicator", "reviewed", False)
    assert refused(office.call(url, "examiner", json={"level": "IH"})) == "adjudicated"
