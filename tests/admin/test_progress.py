"""Following a person from one sitting to the next."""

from itertools import count

import pytest
from playwright.sync_api import expect

from mensetsu.admin.accounts.users import Users
from mensetsu.admin.progress.linking import settle
from mensetsu.admin.sittings.erasure import Erasure
from mensetsu.data.clock import now
from mensetsu.data.scales import Scale
from mensetsu.data.store.accounts import User, id_of
from mensetsu.data.store.schema import results
from mensetsu.data.store.schema.scale_tables import scales
from tests.admin.feedback_cases import TOWN, interviewed
from tests.admin.page_steps import follow, office_with_password, press, row, sign_in, sound, staff_page, visit
from tests.browser import PHONE, chromium
from tests.clients import CLASSES, open_office
from tests.commands import lines
from tests.stores import rows

PARTS = {"rater": "r1", "whisper": "w1"}
INTAKES = count()


def term(office, scores, names=None, intake="s", parts=PARTS, **fields):
    """Return a sitting's id and keys. Candidate n has the id `intake`-n, and the nth score."""
    names = names or [f"Student {number}" for number in range(len(scores))]
    roster = "id,name\n" + "".join(f"{intake}-{number},{name}\n" for number, name in enumerate(names))
    sitting, _ = office.sitting(roster, classes=CLASSES, **fields)
    for number, score in enumerate(scores):
        if score:
            office.rated(sitting, f"{intake}-{number}", score, spread=0.4, parts=parts, version=str(parts))
    return sitting, [each["key"] for each in office.roster(sitting).values()]


@pytest.fixture
def sat(office):
    """`term`, for students whom no other test has."""
    intake = next(INTAKES)
    return lambda scores, names=None, **options: term(office, scores, names, intake, **options)


def progress(office, sitting, who="admin", **query):
    return office.ok(f"GET /sittings/{sitting}/progress", who, params=query)


def gains(found):
    return [each["gain"] and (each["gain"]["levels"], each["gain"]["verdict"]) for each in found["items"]]


def doubts(office, sitting):
    return office.ok(f"GET /sittings/{sitting}/progress/doubts")["items"]


def test_gains_by_student_and_class_say_when_they_are_within_their_uncertainty(office, sat):
    first, _ = sat([2, 4, 5, 6, None])
    sat([None, 4.5, None, None, None])
    last, _ = sat([4, 5, 5.4, 4, 7])
    found = progress(office, last)
    assert gains(found) == [(2, "gain"), (0.5, "within_uncertainty"), (0.4, "within_uncertainty"), (-2, "loss")]
    assert (found["items"][0]["gain"]["margin"], found["without_earlier"], found["overall"]["students"]) == (1, 1, 4)
    assert [(each["class_name"], each["students"], each["gain"]) for each in found["classes"]] == [
        ("Low", 1, {"levels": 2, "margin": 1, "verdict": "gain"}),
        ("Middle", 3, {"levels": -0.4, "margin": 1.4, "verdict": "within_uncertainty"}),
    ]
    assert [each["students"] for each in progress(office, last, by="later")["classes"]] == [4]
    assert gains(progress(office, last, since=first, q="student 1")) == [(1, "within_uncertainty")]
    assert progress(office, last, class_name="Low")["total"] == 1
    assert not progress(office, first)["items"]
    assert office.call(f"GET /sittings/{last}/progress", params={"since": last}).json()["code"] == "no_sitting"


def test_another_name_is_a_doubt_that_a_coordinator_settles(office, sat):
    first, _ = sat([3, 3, 3], ["Ana Lima", "山田 花子", "Bo Chen"])
    last, keys = sat([5, 5, 5], ["ANA  LIMA", "鈴木 花子", "Li Wei"])
    assert progress(office, last)["total"] == 1
    for doubt, same in zip(doubts(office, last), (True, False), strict=True):
        body = {"sitting_id": first, "id": doubt["other"]["id"], "same": same, "seen": doubt["seen"]}
        office.ok(f"PUT /candidates/{doubt['candidate']['key']}/person", json=body)
        outdated = office.call(f"PUT /candidates/{doubt['candidate']['key']}/person", json=body | {"same": not same})
        assert outdated.json()["code"] == "changed_meanwhile"
    assert (progress(office, last)["total"], doubts(office, last), doubts(office, first)) == (2, [], [])

    taken = {"sitting_id": first, "id": next(iter(office.roster(first)))}
    other_language = {"sitting_id": office.sitting(language="ja")[0], "id": "001"}
    bodies = {"same_sitting": taken, "not_in_that_sitting": taken | {"id": "?"}, "unrelated_sitting": other_language}
    assert [office.call(f"PUT /candidates/{keys[2]}/person", json=b).json()["code"] for b in bodies.values()] == [
        *bodies
    ]
    assert len(office.ok(f"DELETE /candidates/{keys[0]}/person")["steps"]) == 1
    assert progress(office, last)["total"] == 1
    third, _ = sat([6], ["Ana Lima"])
    assert (progress(office, third)["total"], len(doubts(office, third))) == (0, 2)


def test_another_scale_is_converted_and_another_rater_is_not_compared(tmp_path):
    with open_office(tmp_path / "own") as office:
        term(office, [5, 5], parts=PARTS)
        term(office, [None, 5], parts=PARTS | {"rater": "r0"})
        stricter = Scale(cuts=[2.5 + step for step in range(9)], width=1, method="shift")
        with office.store.database.write() as connection:
            adopted = {"scale": stricter.model_dump(), "report": {}, "learned_from": b"", "at": now(), "by": "admin"}
            connection.execute(scales.insert().values(language="en", **adopted))
        last, keys = term(office, [5, 5], parts=PARTS | {"scale": stricter.id})
        found = progress(office, last)
        assert [each["earlier"]["score"] for each in found["items"]] == [4, 5]
        assert gains(found) == [(1, "within_uncertainty"), None]
        assert (found["caveats"], found["overall"]["students"]) == ({"converted": 1, "other_version": 1}, 1)
        steps = office.ok(f"GET /candidates/{keys[1]}/person")["steps"]
        assert [(s["caveat"], s["gain"]) for s in steps] == [("converted", None), ("other_version", None), (None, None)]


def test_staff_see_only_what_they_are_given_and_nothing_that_is_rated_blind(office, sat):
    (first, early), (last, late) = sat([4, 4, 4]), sat([5, 6, 8])

    def given(name, role, *sittings, **grant):
        office.tokens[name] = Users(office.store).issue(User(name=name, role=role))
        office.ok(f"PUT /users/{id_of(name)}/access", json={"grants": [{"sitting_id": s, **grant} for s in sittings]})
        return progress(office, last, name)

    limited = given("one", "examiner", last)
    assert (limited["items"], limited["sittings"]) == ([], [])
    assert office.call(f"GET /sittings/{last}/progress", "one", params={"since": first}).status_code == 404
    with office.store.database.write() as connection:
        connection.execute(results.update().where(results.c.candidate_key.in_([early[0], late[1]])).values(blind=True))
    both = given("both", "examiner", first, last)
    assert ([each["key"] for each in both["items"]], both["overall"], both["classes"]) == ([late[2]], None, [])
    assert office.ok(f"GET /sessions/{both['items'][0]['earlier']['session_id']}")["seen_by"] == ["both"]

    with office.store.database.write() as connection:
        connection.execute(results.update().values(blind=False))
    assert not given("sensei", "teacher", first, last, class_name="Middle")["items"]
    for sitting, keys in ((first, early), (last, [late[0], late[2]])):
        office.ok(f"POST /sittings/{sitting}/release", json={"keys": keys})
    assert [each["key"] for each in progress(office, last, "sensei")["items"]] == [late[0]]


def test_erasure_leaves_no_trace_and_keeps_the_other_links(either_store):
    store, keys = either_store, []
    for number in range(3):
        sitting = store.sittings.add(f"Term {number}", "en")
        keys += [each.key for each in store.sittings.enrol(sitting.id, [(str(number), f"Name {number}", {})])]
    settle(store, "admin", keys[0], keys[1], True)
    settle(store, "admin", keys[1], keys[2], True)
    Erasure(store).candidate("admin", keys[1])
    (link,) = (left := rows(store))["person_links"]
    assert keys[1] not in str(left) and {link["candidate_key"], link["other_key"]} == {keys[0], keys[2]}


def test_the_page_and_the_commands(home):
    with office_with_password(home) as office, chromium() as browser, staff_page(browser, office) as page:
        first, _ = term(office, [3, 5, 4], ["Ana", "<b>Bo</b>", "Cy"], name="Spring")
        last, keys = term(office, [5, 5.3, 6], ["Ana", "<b>Bo</b>", "Cyrus"], name="Autumn")
        sign_in(page)
        visit(page, f"/sittings/{last}/progress", "Progress")
        assert "Within its uncertainty" in row(page, "<b>Bo</b>").inner_text()
        sound(page)
        press(page, "Same person")
        page.get_by_role("link", name="Cyrus").click()
        page.set_viewport_size(PHONE)
        row(page, "Spring").get_by_role("button", name="Unlink").wait_for()
        sound(page)
        press(row(page, "Spring"), "Unlink")
        press(page.get_by_role("dialog"), "Unlink")
        page.get_by_label("Their ID in that sitting").wait_for()
        assert len(office.ok(f"GET /candidates/{keys[2]}/person")["steps"]) == 1

        interviewed(office, retest := term(office, [None], ["Ana"])[0], "s-0", parts=PARTS)
        office.ok(f"POST /sittings/{retest}/release", json={"keys": [office.roster(retest)["s-0"]["key"]]})
        visit(page, f"/classes/{retest}?class_name=Middle", "Middle")
        follow(page, "Ana")
        expect(page.locator("q").first).to_have_text(TOWN)
        sound(page)
        page.go_back()
        follow(page, "Progress")
        expect(row(page, "Ana")).to_contain_text("Within its uncertainty")
    assert [each["score"] for each in lines("person", "link", last, "s-2", first)] == [4, 6]
    assert [each["kind"] for each in lines("progress", last)] == [*["student"] * 3, "class", "class", "overall"]
    assert len(lines("person", "unlink", last, "s-2")) == len(lines("person", "show", first, "s-2")) == 1
