"""Classes, release, and the test taker's report."""

import pytest

from tests.clients import CLASSES, refusal, refused, roster_of


@pytest.fixture
def intake(office):
    """A sitting's id, its roster and its sessions: a clear IM, an IL near a cut, a flagged AM, a reviewed NM."""
    sitting, _ = office.sitting(roster_of(5), classes=CLASSES)
    ratings = [(5,), (3.7, 0.5), (8, 0.3, ("recited",)), (3,)]
    sessions = [office.rated(sitting, str(number), *rating) for number, rating in enumerate(ratings)]
    office.ok(f"POST /sessions/{sessions[3]}/ratings", "examiner", json={"level": "NM"})
    return sitting, office.roster(sitting), sessions


def report(office, candidate, path="", **body):
    return office.client.post(f"/api/v1/reports{path}", json={"code": candidate["code"], **body})


def release(office, sitting, **choice):
    done = office.ok(f"POST /sittings/{sitting}/release", json=choice)
    return {name: done[name] for name in ("released", "unreviewed", "held_back")}


def test_classes_follow_the_cuts_but_for_those_who_were_moved(office, intake):
    sitting, roster, _ = intake

    def sizes():
        return [(each["name"], each["size"]) for each in office.ok(f"GET /sittings/{sitting}/placement")["classes"]]

    assert sizes() == [("Low", 1), ("Middle", 2), ("Top", 1)]
    move = f"/candidates/{roster['0']['key']}/class"
    assert "reason" in refusal(office.call(f"PUT {move}", json={"class_name": "Top", "reason": " "}), 422)
    assert "class_name" in refusal(office.call(f"PUT {move}", json={"class_name": "None", "reason": "Why."}), 422)
    result = office.ok(f"PUT {move}", json={"class_name": "Top", "reason": "A strong essay."})["result"]
    assert [result[name] for name in ("level", "class_name", "moved_by")] == ["IM", "Top", "admin"]
    placement = office.ok(f"GET /sittings/{sitting}/placement")
    assert {level: count for level, count in placement["histogram"].items() if count} == {"NM": 1, "IL": 1, "AM": 1}
    assert (placement["not_started"], placement["unplaced"], placement["sources"]) == (
        1,
        1,
        {"machine": 3, "examiner": 1},
    )

    moved_cut = [CLASSES[0], {"name": "Middle", "lowest": "IM"}]
    assert refused(office.call(f"PATCH /sittings/{sitting}", json={"classes": moved_cut})) == "class_in_use"
    office.ok(f"PATCH /sittings/{sitting}", json={"classes": [*moved_cut, {"name": "Renamed", "lowest": "AL"}]})
    assert sizes() == [("Low", 2), ("Middle", 0), ("Renamed", 2)]
    assert office.ok(f"DELETE {move}")["result"]["class_name"] == "Middle"


def test_nothing_is_seen_before_its_release_and_bulk_release_passes_over_the_doubtful(office, intake):
    sitting, roster, _ = intake
    wanted = {"released": 1, "unreviewed": 1, "held_back": {"across_cut": 1, "flagged": 1}}
    assert release(office, sitting, which="unflagged", dry_run=True) == wanted
    assert refused(report(office, roster["0"])) == refused(report(office, roster["0"], "/review")) == "not_released"
    assert release(office, sitting, which="unflagged") == wanted
    assert release(office, sitting, which="unflagged", across_cuts=True)["released"] == 1
    assert release(office, sitting, which="reviewed") == {"released": 1, "unreviewed": 0, "held_back": {}}
    assert release(office, sitting, keys=[roster[n]["key"] for n in "24"])["held_back"] == {"not_rated": 1}
    assert refusal(office.post(f"/sittings/{sitting}/release", json={}), 422)

    machine, person = (report(office, roster[number]).json() for number in "03")
    fields = ("level", "class_name", "unreviewed", "provisional")
    assert [machine[name] for name in fields] == ["IM", "Middle", True, True]
    assert [person[name] for name in fields] == ["NM", "Low", False, False]
    assert all(advice["can_do"] and advice["practise"] for advice in map(person["advice"].get, ("en", "ja")))
    assert office.client.post("/api/v1/codes/check", json={"code": roster["0"]["code"]}).json()["report_released"]
    for undo, number in (("DELETE /candidates/{}/release", "0"), ("POST /candidates/{}/reset", "3")):
        office.ok(undo.format(roster[number]["key"]))
        assert refused(report(office, roster[number])) == "not_released"


def test_a_request_for_review_tops_the_queue_and_its_outcome_needs_a_release_of_its_own(office, intake):
    sitting, roster, sessions = intake
    release(office, sitting, which="unflagged")
    for _ in range(2):
        assert report(office, roster["0"], "/review", message="I was nervous.").json()["review"] == "requested"
    assert next(iter(office.listed(sitting, "queue", "examiner").values()))["reasons"] == ["requested"]
    assert release(office, sitting, keys=[roster["0"]["key"]])["held_back"] == {"requested": 1}
    session = office.ok(f"POST /sessions/{sessions[0]}/ratings", "examiner", json={"level": "AL"})
    assert [(each["by"], each["text"]) for each in session["comments"]] == [("(candidate)", "I was nervous.")]
    assert (report(office, roster["0"]).json()["level"], list(office.listed(sitting, release="changed"))) == (
        "IM",
        ["0"],
    )

    release(office, sitting, which="reviewed")
    told = report(office, roster["0"]).json()
    assert [told[name] for name in ("level", "class_name", "review", "unreviewed")] == ["AL", "Top", "answered", False]


def test_each_view_change_release_and_export_is_audited(office, intake):
    sitting, roster, sessions = intake
    key = roster["0"]["key"]
    office.ok(f"GET /sessions/{sessions[0]}", "examiner")
    office.ok(f"POST /sessions/{sessions[0]}/comments", "examiner", json={"text": "Fine."})
    office.ok(f"PUT /candidates/{key}/class", json={"class_name": "Top", "reason": "A strong essay."})
    release(office, sitting, keys=[key])
    report(office, roster["0"])
    for _ in range(2):
        office.listed(sitting, "board")
    office.get(f"/sittings/{sitting}/export")

    def logged(**query):
        return [(each["actor"], each["action"]) for each in office.ok("GET /audit", params=query)["entries"]][::-1]

    assert logged(subject=key) == [
        *(("examiner", "session.view"), ("examiner", "session.comment"), ("admin", "candidate.move")),
        *(("admin", "result.release"), ("(candidate)", "report.view")),
    ]
    actions = [action for _, action in logged(sitting_id=sitting)]
    assert [*actions[:2], *actions[-3:]] == [
        "sitting.add",
        "roster.import",
        "report.view",
        "board.view",
        "sitting.export",
    ]
