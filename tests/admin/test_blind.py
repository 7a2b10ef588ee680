"""Blind double rating."""

import json
import re
import shutil
from pathlib import Path

import pytest

from mensetsu.admin.review.blindness import seen_by
from mensetsu.admin.review.reviews import Reviews
from mensetsu.admin.storage import store_at
from tests.clients import CLASSES, SPEECH, STORY, Candidate, refused, roster_of
from tests.fakes import FAILED

TELLING = re.compile(
    r'"(N[LMH]|I[LMH]|A[LMH]|S|novice|intermediate|advanced|Low|Middle|Top|beginner|machine|probe|level_check)"'
    r'|"(score|words|appropriate|p_appropriate|fluency|closing|message|ending)": ?("|\d|true|false)'
    r'|across_cut"[,\]]|Lovely'
)


def everything_shown(office, sitting, session, who):
    """What an examiner can get of a sitting, from every route that only reads and from each kind of change."""
    paths = office.client.get("/openapi.json").json()["paths"]
    names = {
        "sitting_id": sitting,
        "session_id": session,
        "key": office.roster(sitting)["001"]["key"],
        "language": "en",
    }
    reading = [path for path in paths if "get" in paths[path] and re.search("{s|candidates|valid|audit", path)]
    routes = [f"GET {path.removeprefix('/api/v1').format(number=1, **names)}" for path in reading]
    routes.remove(f"GET /sittings/{sitting}")  # Its classes name levels.
    routes += [f"POST /sessions/{session}/{change}" for change in ("rate-again", "finish", "resume")]
    responses = [office.call(route, who) for route in routes]
    responses += [office.call(f"POST /sessions/{session}/comments", who, json={"text": "Mine."})]
    responses += [office.call(f"POST /sessions/{session}/turns/1/corrections", who, json={"function": "fact"})]
    return json.dumps([each.json() for each in responses if "json" in each.headers["content-type"]])


@pytest.mark.parametrize("answers", [(STORY["en"], SPEECH, SPEECH), (FAILED,) * 5], ids=["talker", "beginner"])
def test_no_route_shows_a_blind_rater_the_machines_level_or_a_colleagues(office, answers):
    sitting, (code, _) = office.sitting(blind_share=1, classes=CLASSES, typed_answers=True)
    candidate = Candidate(office.client, code=code)
    candidate.answer(*answers)
    assert not TELLING.search(office.call(f"GET /sessions/{candidate.id}", "second").text)
    office.post(f"/sessions/{candidate.id}/finish")
    url, key = f"/sessions/{candidate.id}", office.roster(sitting)["001"]["key"]
    office.ok(f"PUT /candidates/{key}/class", json={"class_name": "Top", "reason": "Lovely"})
    office.ok(f"POST {url}/turns/2/corrections", "examiner", json={"appropriate": True, "outcome": "silent"})
    own = office.ok(f"POST {url}/ratings", "examiner", json={"level": "AH", "comment": "Lovely: AH."})
    assert [(each["level"], each["blind"]) for each in own["ratings"]] == [("AH", True)]

    shown = everything_shown(office, sitting, candidate.id, "second")
    assert json.dumps(candidate.admission["next"]["question"]) in shown
    assert not TELLING.search(shown)
    assert len(TELLING.findall(everything_shown(office, sitting, candidate.id, "admin"))) > 20
    assert office.ok(f"POST /sittings/{sitting}/release", json={"keys": [key]})["held_back"] == {"blind": 1}


def test_no_order_filter_or_count_gives_a_blind_level_away(office):
    sitting, _ = office.sitting(roster_of(3), blind_share=1, classes=CLASSES)
    for number, rating in enumerate([(5, 0.3), (8, 0.3, ("recited",)), (3.5, 1)]):
        office.rated(sitting, str(number), *rating)
    for which, sort in (("queue", "roster"), ("results", "level"), ("results", "-level")):
        assert list(office.listed(sitting, which, "examiner", sort=sort)) == ["0", "1", "2"]
    assert {tuple(each["reasons"]) for each in office.listed(sitting, "queue", "examiner").values()} == {("blind",)}
    for which in ("queue", "results"):
        for query in ({"level": "IM"}, {"class_name": "Top"}):
            totals = [
                office.ok(f"GET /sittings/{sitting}/{which}", who, params=query)["total"]
                for who in ("examiner", "admin")
            ]
            assert totals == [0, 1]


def test_two_who_agree_settle_it_and_two_who_differ_go_to_a_third_who_does_not_see_the_machine(office):
    sitting, _ = office.sitting(blind_share=1)
    agreed, split = (f"/sessions/{office.rated(sitting, key, 5)}" for key in ("001", "002"))
    for url, level in ((agreed, "IL"), (agreed, "IH"), (split, "IH")):
        assert office.ok(f"POST {url}/ratings", "examiner", json={"level": level})["result"]["stage"] == "blind"
    assert (list(office.listed(sitting, "queue", "examiner")), len(office.listed(sitting, "queue", "second"))) == (
        [],
        2,
    )
    result = office.ok(f"POST {agreed}/ratings", "second", json={"level": "IH"})["result"]
    assert (result["stage"], result["level"], result["machine_level"]) == ("reviewed", "IH", "IM")

    office.ok(f"POST {split}/ratings", "second", json={"level": "AL"})
    seen = office.ok(f"GET {split}", "third")
    assert ([each["level"] for each in seen["ratings"]], seen["may"]["adjudicate"]) == (["IH", "AL"], True)
    settled = office.ok(f"POST {split}/ratings", "third", json={"level": "AL", "adjudicate": True})
    assert (settled["result"]["level"], settled["ratings"][0]["level"], settled["ratings"][-1]["blind"]) == (
        "AL",
        "IM",
        True,
    )


def test_the_share_is_kept_to_closely_and_can_be_changed(office):
    sitting, _ = office.sitting(roster_of(30), blind_share=0.2)
    for number in range(30):
        office.rated(sitting, str(number), 5)
    assert 5 <= len(office.listed(sitting, stage="blind")) <= 7
    for share, drawn in ((0.5, range(13, 18)), (0, [0])):
        office.ok(f"PATCH /sittings/{sitting}", json={"blind_share": share})
        assert len(office.listed(sitting, stage="blind")) in drawn


def test_a_rating_is_not_counted_as_blind_if_its_giver_may_have_seen_the_level(office):
    sitting, _ = office.sitting()
    url = f"/sessions/{office.rated(sitting, '001', 5)}"
    office.listed(sitting, who="curious")
    office.ok(f"PUT {url}/blind", json={"blind": True})
    office.listed(sitting, who="later")
    office.ok(f"POST {url}/ratings", json={"level": "IM"})
    for who in ("curious", "curious", "later"):
        office.ok(f"POST {url}/ratings", who, json={"level": "IM"})
    blind = {each["by"]: each["blind"] for each in office.ok(f"GET {url}")["ratings"][1:]}
    assert blind == {"admin": False, "curious": False, "later": True}
    assert refused(office.call(f"PUT {url}/blind", json={"blind": True})) == "too_late_for_blind"


def test_someone_who_has_been_an_admin_meanwhile_is_not_blind_and_an_admin_can_end_a_double_rating(office):
    sitting, _ = office.sitting(blind_share=1)
    url, account = f"/sessions/{office.rated(sitting, '001', 5)}", office.ok("GET /me", "recast")["id"]
    for role in ("admin", "examiner"):
        office.ok(f"PATCH /users/{account}", json={"role": role})
    assert not office.ok(f"POST {url}/ratings", "recast", json={"level": "IL"})["ratings"][0]["blind"]
    assert office.ok(f"PUT {url}/blind", json={"blind": False})["result"]["stage"] == "reviewed"


def test_only_the_levels_that_a_list_showed_are_spoilt_and_everyone_is_warned_first(office):
    sitting, _ = office.sitting(roster_of(4))
    ids = [office.rated(sitting, str(number), 5) for number in range(3)]
    office.listed(sitting, "queue", "examiner", q="Candidate 0")
    office.listed(sitting, "results", "second", limit=2)
    ids.append(office.rated(sitting, "3", 5))
    preview = office.ok(f"GET /sittings/{sitting}/blind-draw?share=1")
    assert preview == {"drawn": 4, "seen": 2, "seen_by": {"examiner": 1, "second": 2}}
    assert office.ok(f"GET /sessions/{ids[0]}")["seen_by"] == ["examiner", "second"]
    assert (
        "2 of the 4" in office.call(f"PATCH /sittings/{sitting}", json={"blind_share": 1}).headers["X-Mensetsu-Warning"]
    )

    for session, why in zip(ids, ("saw_level", "saw_level", None, None), strict=True):
        assert office.ok(f"GET /sessions/{session}", "second")["not_blind"] == why
        (stored,) = office.ok(f"POST /sessions/{session}/ratings", "second", json={"level": "IM"})["ratings"]
        assert (stored["blind"], stored["not_blind"]) == (why is None, why)


def test_a_released_home_keeps_who_has_seen_a_level_and_says_why_a_rating_was_not_blind(tmp_path):
    shutil.unpack_archive(Path(__file__).parents[1] / "released/0.1.0/stored.tar.xz", tmp_path, filter="data")
    store = store_at(tmp_path / "home")
    reviewed, disputed, corrected = "66e5edcbc5758181", "4859ccf2d6c6601c", "4890dfdf382f30c3"
    reasons = [[each.not_blind for each in Reviews(store).of(session).ratings] for session in (reviewed, disputed)]
    assert reasons == [["not_drawn"], ["saw_level", None]]
    with store.database.read() as connection:
        assert [seen_by(connection, session) for session in (corrected, disputed)] == [["examiner"], []]
