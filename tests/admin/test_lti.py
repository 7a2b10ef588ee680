"""Launches, rosters and grades, against the library lti1p3platform."""

from datetime import timedelta

import httpx
import pytest

from mensetsu.data.clock import now
from mensetsu.data.store.jobs import GRADES, GRADES_AGAIN
from tests.clients import CLASSES, Candidate, Office, refused
from tests.lti_platform import CLAIM, lti_platform, outcome


@pytest.fixture(scope="module")
def campus(office, served):
    """The office behind a real socket, at which the platform fetches our key. Its jobs run only when a test says."""
    office.interviewer.job_runner.finish_step()
    return Office(served, office.interviewer, office.home)


@pytest.fixture
def platform(campus):
    with lti_platform(campus.client.base_url) as platform:
        platform.id = campus.ok("POST /platforms", json=platform.registration)["id"]
        platform.enrol("teacher", "Sensei", role="Instructor")
        platform.enrol("u1", "Aiko", number="001")
        yield platform
        campus.ok(f"DELETE /platforms/{platform.id}")


def linked(campus, platform, activity="placement", **settings):
    """The path of a course that has been linked to a new sitting with the candidates 001 and 002, and that sitting."""
    assert platform.launch(campus.client, "teacher", activity) == {"code": None, "sitting": None}
    (course,) = [each["id"] for each in campus.ok("GET /courses") if not each["sitting_id"]]
    sitting, _ = campus.sitting(classes=CLASSES)
    campus.ok(f"PATCH /courses/{course}", json={"sitting_id": sitting, **settings})
    return f"/courses/{course}", sitting


def release(campus, sitting, *ids):
    keys = [campus.roster(sitting)[each]["key"] for each in ids]
    assert campus.ok(f"POST /sittings/{sitting}/release", json={"keys": keys})["released"] == len(ids)


def test_a_launch_leads_a_learner_to_their_own_place_on_the_roster(campus, platform):
    assert platform.launch(campus.client, "u1")["problem"] == "course_not_linked"
    course, sitting = linked(campus, platform)
    code = campus.roster(sitting)["001"]["code"]
    assert platform.launch(campus.client, "u1")["code"] == code
    # The same person stays the same candidate, and no one else can become them.
    platform.enrol("u1", "Aiko", number="002")
    platform.enrol("twin", "Twin", number="001")
    platform.enrol("002", '<b>"Ben"</b>')
    assert platform.launch(campus.client, "u1")["code"] == code
    assert platform.launch(campus.client, "twin")["problem"] == "id_claimed"
    own = platform.launch(campus.client, "002")["code"]
    (new,) = [each for each in campus.roster(sitting).values() if each["code"] == own]
    assert (new["id"][:4], new["name"]) == ("lti-", '<b>"Ben"</b>')
    campus.ok(f"PATCH {course}", json={"add_on_launch": False})
    assert refused(campus.call(f"PATCH {course}", json={"sitting_id": None, "seen": {"add_on_launch": True}}))
    platform.enrol("late", "Late", number="099")
    assert platform.launch(campus.client, "late")["problem"] == "not_on_roster"
    # The entry's own rules still hold.
    assert Candidate(campus.client, code=code).admission["state"] == "asking"
    campus.ok(f"PATCH /sittings/{sitting}", json={"closes_at": "2001-01-01T00:00Z"})
    assert refused(campus.client.post("/api/v1/sessions", json={"code": own, "consent": True})) == "closed"


def test_expired_replayed_and_wrongly_signed_launches_are_refused(campus, platform, monkeypatch):
    linked(campus, platform)

    def problem(form=None, **state):
        with monkeypatch.context() as patch:
            for name, value in state.items():
                patch.setattr(platform, name, value)
            response = campus.client.post("/api/v1/lti/launch", data=form or platform.message(campus.client, "u1"))
        assert response.is_client_error and "code" not in outcome(response)
        return outcome(response)["problem"]

    good, other = (platform.message(campus.client, "u1") for _ in range(2))
    assert outcome(campus.client.post("/api/v1/lti/launch", data=good))["code"]
    assert problem(good) == "launch_used"
    assert problem({**good, "state": other["state"]}) == "token_claim"
    assert problem(lifetime_s=-120) == "token_expired"
    assert problem(signer="forger") == "token_signature"
    unsigned = platform.message(campus.client, "u1")
    unsigned["id_token"] = f"eyJhbGciOiJub25lIn0.{unsigned['id_token'].split('.')[1]}."
    assert problem(unsigned) == "token_signature"
    assert problem({**platform.message(campus.client, "u1"), "id_token": "not a token"}) == "token_signature"
    for claim in ({"aud": "other"}, {"iss": "https://other.example"}, {"sub": ""}, {f"{CLAIM}version": "1.1"}):
        assert problem(claims=claim) == "token_claim"
    assert problem(claims={f"{CLAIM}deployment_id": "2"}) == "unknown_deployment"
    slow = platform.message(campus.client, "u1")
    with monkeypatch.context() as patch:
        patch.setattr("mensetsu.data.store.handshakes.now", lambda: now() + timedelta(minutes=11))
        assert problem(slow) == "launch_used"
    platform.publish_key("forger")  # A platform may change its key at any time.
    assert platform.launch(campus.client, "u1")["code"]


def test_a_launch_works_only_in_the_browser_that_began_it(campus, platform):
    linked(campus, platform)

    def posted(client, form):
        return outcome(client.post("/api/v1/lti/launch", data=form))

    first, second, third, fourth = (platform.message(campus.client, "u1") for _ in range(4))
    with httpx.Client(base_url=campus.client.base_url, trust_env=False) as other:
        # It sends no Secure cookie over HTTP, so its login stops before the platform has been asked.
        stopped = other.get(platform.login_url("u1"), follow_redirects=True)
        assert (outcome(stopped)["problem"], len(stopped.history)) == ("launch_no_cookie", 1)
        attributes = set(stopped.history[0].headers["set-cookie"].split("; "))
        assert attributes >= {"Secure", "HttpOnly", "SameSite=None", "Partitioned"}
        assert posted(other, first)["problem"] == "launch_elsewhere"
        own = platform.message(other, "u1")
        assert posted(other, second)["problem"] == "launch_elsewhere"
        assert posted(other, own)["code"]
    assert posted(campus.client, fourth)["code"] == posted(campus.client, third)["code"]


def test_only_a_registered_platform_may_frame_and_only_the_takers_pages(campus, platform):
    def ancestors(path):
        headers = campus.client.get(path).headers
        allowed = headers["content-security-policy"].partition("frame-ancestors ")[2]
        assert ("x-frame-options" in headers) == (allowed == "'none'")
        return allowed

    assert [ancestors(path) for path in ("/", "/staff/", "/api/v1/me")] == [platform.address, "'none'", "'none'"]
    for field, value in (("origins", ["https://*.example"]), ("keys_url", "http://lms.example"), ("name", None)):
        assert campus.call(f"PATCH /platforms/{platform.id}", json={field: value}).status_code == 422
    assert refused(campus.call("POST /platforms", json=platform.registration)) == "platform_taken"
    campus.ok(f"PATCH /platforms/{platform.id}", json={"enabled": False})
    assert ancestors("/") == "'none'"
    assert outcome(campus.client.get(platform.login_url("u1")))["problem"] == "unknown_platform"
    (key,) = campus.client.get("/api/v1/lti/keys").json()["keys"]
    assert set(key) == {"kty", "kid", "use", "alg", "n", "e"}


def test_a_roster_is_taken_page_by_page_and_whole_or_not_at_all(campus, platform):
    course, sitting = linked(campus, platform)
    platform.enrol("u3", "陳 美玲", number="003")
    platform.enrol("left", "Left", number="004", status="Inactive")
    platform.enrol("twin", "Twin", number="003")
    platform.enrol("private")

    def last_page_fails(response):
        return None if "Link" in response.headers else ("", 500)

    def loops(response):
        response.headers["Link"] = f'<{platform.address}/members?limit=2>; rel="next"'

    def leads_elsewhere(response):
        response.headers["Link"] = f'<{campus.client.base_url}/health>; rel="next"'

    for platform.fault, code in ((last_page_fails, "refused"), (loops, "unreadable"), (leads_elsewhere, "unreadable")):
        assert refused(campus.call(f"POST {course}/roster")) == f"remote_{code}"
    platform.fault, expected = None, {"learners": 4, "added": 2, "without_id": 1, "clashes": ["003"]}
    assert campus.ok(f"POST {course}/roster?dry_run=true") == expected
    assert len(campus.roster(sitting)) == 2
    assert campus.ok(f"POST {course}/roster") == expected
    assert campus.ok(f"POST {course}/roster")["added"] == 0
    names = [each["name"] for each in campus.roster(sitting).values()]
    assert (names[:3], len(names)) == (["Candidate One", "Candidate Two", "陳 美玲"], 4)


def test_the_gradebook_follows_what_is_released_changed_and_withdrawn(campus, platform):
    platform.has_columns = False
    course, sitting = linked(campus, platform)
    campus.ok(f"POST {course}/roster")
    session, key = campus.rated(sitting, "001", 5), campus.roster(sitting)["001"]["key"]

    def grade():
        campus.work(GRADES)
        return platform.grades.get(("placement", "u1"), {})

    assert grade() == {}
    release(campus, sitting, "001")
    assert [grade()[name] for name in ("scoreGiven", "scoreMaximum", "gradingProgress")] == [5, 10, "FullyGraded"]
    assert grade()["comment"] == "IM (CEFR B1) / provisional (暫定) / Middle"
    campus.ok(f"POST /sessions/{session}/ratings", "examiner", json={"level": "AL"})
    assert grade()["scoreGiven"] == 5
    release(campus, sitting, "001")
    assert grade()["scoreGiven"] == 7
    campus.ok(f"DELETE /candidates/{key}/release")
    assert not {"scoreGiven", "comment"} & set(grade())
    release(campus, sitting, "001")
    assert grade()["scoreGiven"] == 7
    campus.ok(f"POST /candidates/{key}/reset", json={})
    assert "scoreGiven" not in grade()
    assert len(platform.columns) == 1


def test_a_grade_that_fails_is_tried_again_and_holds_up_no_other(campus, platform, monkeypatch):
    course, sitting = linked(campus, platform)
    platform.enrol("u2", "Ben", number="002")
    campus.ok(f"POST {course}/roster")
    for each in ("001", "002"):
        campus.rated(sitting, each, 5)

    def standing(minutes_later=0):
        monkeypatch.setattr("mensetsu.admin.lms.grades.now", lambda: now() + timedelta(minutes=minutes_later))
        campus.work(GRADES_AGAIN)
        campus.work(GRADES)
        (found,) = campus.ok("GET /courses")
        return found["grades_sent"], found["grades_waiting"], found["problems"]

    platform.fault = lambda _: ("", 502)  # The platform takes the score, and its reply is lost.
    release(campus, sitting, "001", "002")
    assert standing() == (0, 2, {"remote_refused": 2})
    ((_, taken),) = platform.grades
    platform.fault = None
    assert standing() == (0, 2, {"remote_refused": 2})
    platform.members[taken]["status"] = "Inactive"
    assert standing(minutes_later=1) == (1, 1, {"remote_refused": 1})
    platform.members[taken]["status"] = "Active"
    key = campus.roster(sitting)[platform.members[taken]["lis_person_sourcedid"]]["key"]
    campus.ok(f"DELETE /candidates/{key}/release")
    assert standing(minutes_later=2) == (1, 0, {})
    assert "scoreGiven" not in platform.grades["placement", taken]


def test_a_course_that_is_linked_back_to_a_sitting_gets_its_grades_again(campus, platform):
    course, first = linked(campus, platform)
    for sitting, score in ((first, 5), (campus.sitting(classes=CLASSES)[0], 3)):
        campus.ok(f"PATCH {course}", json={"sitting_id": sitting})
        campus.ok(f"POST {course}/roster")
        campus.rated(sitting, "001", score)
        release(campus, sitting, "001")
        campus.work(GRADES)
    campus.ok(f"PATCH {course}", json={"sitting_id": first})
    campus.work(GRADES)
    assert platform.grades["placement", "u1"]["scoreGiven"] == 5
