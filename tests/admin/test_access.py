"""Staff see only the sittings, and teachers only the released classes, that they are given."""

import re

import pytest

from mensetsu.admin.accounts.users import Users
from mensetsu.data.store.accounts import User, id_of
from tests.clients import CLASSES, roster_of

NAMED = re.compile(r"{(sitting_id|session_id|key)}")


def give(office, name, role, *grants):
    office.tokens[name] = Users(office.store).issue(User(name=name, role=role))
    return office.ok(f"PUT /users/{id_of(name)}/access", json={"grants": grants})


@pytest.fixture(scope="module")
def school(office):
    """A sitting in which 0 and 1 are in two sections of Middle, 2 is in Top, and only 3 is unreleased. And its keys."""
    classes = [each | {"sections": 2} if each["name"] == "Middle" else each for each in CLASSES]
    sitting, _ = office.sitting(roster_of(4), name="Spring intake", classes=classes)
    sessions = [office.rated(sitting, str(number), score) for number, score in enumerate((5, 5, 8, 8))]
    keys = [each["key"] for each in office.roster(sitting).values()]
    office.ok(f"POST /sittings/{sitting}/place", json={})
    assert office.ok(f"POST /sittings/{sitting}/release", json={"keys": keys[:3]})["released"] == 3
    return {"sitting_id": sitting, "session_id": sessions[0], "key": keys[0]}, keys


@pytest.fixture(scope="module")
def routes(office):
    """Every route that takes a member of staff's credentials."""
    paths = office.client.get("/openapi.json").json()["paths"]
    found = ((method, path) for path in paths for method in paths[path] if "security" in paths[path][method])
    return [f"{method.upper()} {path.removeprefix('/api/v1')}" for method, path in found if path.startswith("/api/")]


def filled(route, ids):
    return re.sub(r"{(\w+)}", lambda name: {"stream": "0" * 8, **ids}.get(name[1], "1"), route)


def test_no_route_shows_an_examiner_anything_of_another_sitting(office, school, routes):
    (ids, _), own = school, office.sitting()[0]
    give(office, "limited", "examiner", {"sitting_id": own})
    for route in routes:
        if NAMED.search(route):
            assert office.call(filled(route, ids), "limited").status_code == 404, route
        elif route.startswith("GET"):
            text = office.call(filled(route, {"language": "en"}), "limited").text
            assert not [each for each in (*ids.values(), "Spring intake") if each in text], route
    assert [each["id"] for each in office.ok("GET /sittings", "limited")["items"]] == [own]
    assert office.ok(f"GET /sittings/{own}/results", "limited")["total"] == 2
    session = f"GET /sessions/{ids['session_id']}"
    assert office.call(session, "examiner").is_success
    office.ok(f"PUT /users/{id_of('limited')}/access", json={"grants": [{"sitting_id": ids["sitting_id"]}]})
    assert [office.call(each, "limited").status_code for each in (session, f"GET /sittings/{own}")] == [200, 404]


def test_a_teacher_reads_only_the_released_results_of_their_own_sections(office, school, routes):
    ids, keys = school
    sitting, section = ids["sitting_id"], office.ok(f"GET /candidates/{keys[0]}/report")["section"]
    taught = ({"class_name": "Middle", "section": section}, {"class_name": "Top"})
    give(office, "sensei", "teacher", *({"sitting_id": sitting, **each} for each in taught))
    assert [each["students"] for each in office.ok("GET /me/classes", "sensei")] == [1, 1]
    assert list(office.listed(sitting, "students", "sensei")) == ["0", "2"]
    assert list(office.listed(sitting, "students", "sensei", class_name="Top")) == ["2"]
    assert [office.call(f"GET /candidates/{key}/report", "sensei").status_code for key in keys] == [200, 404, 200, 404]
    assert not office.listed(sitting, "students", "examiner")
    own = re.compile(r"\w+ /(me\b|practice/|sign-out|word-lists|.*/students$|.*/report$|.*/progress$)")
    for route in (each for each in routes if not own.match(each)):
        assert office.call(filled(route, ids), "sensei").status_code == 403, route
    office.ok(f"DELETE /candidates/{keys[2]}/release")
    assert list(office.listed(sitting, "students", "sensei")) == ["0"]
    office.ok(f"PATCH /users/{id_of('sensei')}", json={"role": "examiner"})
    assert office.ok("GET /sittings", "sensei")["total"] == 0


def test_a_grant_that_does_not_fit_or_is_outdated_changes_nothing(office, school):
    sitting = {"sitting_id": school[0]["sitting_id"]}
    before, path = give(office, "new", "teacher", {**sitting, "class_name": "Low"}), f"/users/{id_of('new')}/access"
    bodies = {
        "no_sitting": {"grants": [{"sitting_id": "unknown", "class_name": "Low"}]},
        "teacher_class": {"grants": [sitting]},
        "grant_class": {"grants": [{**sitting, "class_name": "Lower"}]},
        "grant_section": {"grants": [{**sitting, "class_name": "Middle", "section": 3}]},
        "changed_meanwhile": {"grants": [], "seen": {"grants": []}},
    }
    assert [office.call(f"PUT {path}", json=body).json()["code"] for body in bodies.values()] == list(bodies)
    assert office.ok(f"GET {path}") == before
