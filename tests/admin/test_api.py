import io
import re
from pathlib import Path

import pytest
from openpyxl import Workbook

from mensetsu.admin.roster import MAX_ROSTER_BYTES
from mensetsu.speech.audio import decode
from tests.clients import MUTED, ROSTER, SPEECH, Candidate, bearer, refusal
from tests.fakes import FAILED, HEARD

ADMIN, STAFF, OWN = {"admin"}, {"admin", "examiner"}, {"own"}
GUARDED = {
    "GET /me": STAFF,
    "GET /sittings": STAFF,
    "POST /sittings": ADMIN,
    "GET /sittings/{sitting_id}": STAFF,
    "GET /sittings/{sitting_id}/roster": ADMIN,
    "POST /sittings/{sitting_id}/roster": ADMIN,
    "GET /sittings/{sitting_id}/export": ADMIN,
    "GET /sittings/{sitting_id}/sessions": STAFF,
    "GET /sessions/{session_id}": STAFF,
    "GET /sessions/{session_id}/turns/{number}/audio": STAFF,
    "GET /sessions/{session_id}/state": OWN,
    "PUT /sessions/{session_id}/turns/{number}": OWN,
    "POST /sessions/{session_id}/resume": OWN | STAFF,
    "POST /sessions/{session_id}/finish": STAFF,
}
OPEN = {
    *("GET /health", "GET /options", "GET /translations/{code}"),
    *("POST /codes/check", "POST /sessions", "GET /speech/{key}/{number}.wav"),
}
BODIES = {
    "POST /sittings": {"json": {"name": "Placement", "language": "en"}},
    "POST /sittings/{sitting_id}/roster": {"content": ROSTER},
    "PUT /sessions/{session_id}/turns/{number}": {"content": SPEECH},
}


@pytest.fixture(scope="module")
def classroom(office):
    """A sitting's id, a candidate who has answered once, and their neighbour."""
    sitting, codes = office.sitting()
    own, neighbour = (Candidate(office.client, code=code) for code in codes)
    own.answer(SPEECH)
    return sitting, own, neighbour


def test_every_route_is_accounted_for_here_and_in_the_docs(office):
    paths = office.client.get("/openapi.json").json()["paths"]
    routes = {f"{method.upper()} {path.removeprefix('/api/v1')}" for path in paths for method in paths[path]}
    assert routes == {*GUARDED, *OPEN}
    docs = (Path(__file__).parents[2] / "docs" / "api.md").read_text("utf-8")
    assert set(re.findall(r"^\| `([A-Z]+ /[^`]+)`", docs, re.MULTILINE)) == {
        re.sub(r"\w+_id", "id", route).replace("{number}", "{n}") for route in routes
    }


@pytest.mark.parametrize("route", GUARDED)
def test_who_may_call_what(office, classroom, route):
    sitting, own, neighbour = classroom
    method, path = route.format(sitting_id=sitting, session_id=own.id, number=1).split()
    callers = {"nobody": {}, "unknown": bearer("0" * 48), "neighbour": neighbour.headers, "own": own.headers}
    for name, headers in (callers | {role: bearer(token) for role, token in office.tokens.items()}).items():
        response = office.client.request(method, f"/api/v1{path}", headers=headers, **BODIES.get(route, {}))
        wanted = 200 if name in GUARDED[route] else 401 if name in ("nobody", "unknown") else 403
        assert response.status_code == wanted, name


@pytest.mark.parametrize("route", [route for route in GUARDED if "_id" in route and "admin" in GUARDED[route]])
def test_an_unknown_id_is_not_found(office, route):
    method, path = route.format(sitting_id="unknown", session_id="unknown", number=1).split()
    response = office.get(path) if method == "GET" else office.post(path, **BODIES.get(route, {}))
    assert "with this id" in refusal(response, 404)


def test_a_new_sitting_is_listed_first_and_takes_spoken_answers(office):
    sitting = office.post("/sittings", json={"name": " 春学期 ", "language": "ja"}).json()
    assert (sitting["name"], sitting["typed_answers"], sitting["time_limit_s"]) == ("春学期", False, 1200)
    assert office.get("/sittings").json()[0] == office.get(f"/sittings/{sitting['id']}").json() == sitting


@pytest.mark.parametrize(
    ("fields", "named"),
    [
        ('"language": "en"', "name"),
        ('"name": " ", "language": "en"', "name"),
        (r'"name": "\ud800", "language": "en"', "name"),
        ('"name": "A", "language": "xx"', "language"),
        (r'"name": "A", "language": "\ud800"', "language"),
        ('"name": "A", "language": "en", "typed_answers": "perhaps"', "typed_answers"),
        ('"name": "A", "language": "en", "time_limit_s": 5', "time_limit_s"),
        ('"name": "A", "language": "en", "time_limit_s": NaN', "time_limit_s"),
    ],
)
def test_a_bad_sitting_is_refused_by_its_field(office, fields, named):
    response = office.post("/sittings", content=f"{{{fields}}}", headers={"Content-Type": "application/json"})
    assert refusal(response, 422).startswith(f"{named}: ")


def test_json_that_is_sent_as_a_form_gets_a_hint(office):
    form = {"Content-Type": "application/x-www-form-urlencoded"}
    assert "application/json" in refusal(office.post("/sittings", content='{"name": "A"}', headers=form), 422)


def workbook(*rows):
    book, file = Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize(
    "roster",
    ["学籍番号,氏名\r\n007,受験者　一\r\n".encode("cp932"), workbook(["id", "name"], ["007", "受験者　一"])],
    ids=["csv", "xlsx"],
)
def test_a_roster_comes_as_the_bytes_of_its_file(office, roster):
    sitting, (code,) = office.sitting(roster)
    (listed,) = office.get(f"/sittings/{sitting}/roster").json()["candidates"]
    assert (listed["id"], listed["name"].split(), listed["code"]) == ("007", ["受験者", "一"], code)


def test_another_roster_adds_people_and_keeps_codes_and_sessions(office):
    sitting, codes = office.sitting()
    candidate = Candidate(office.client, code=codes[0])
    again = office.post(f"/sittings/{sitting}/roster", content="id,name\n003,Late\n001,Corrected\n").json()
    assert again["candidates"][1]["code"] == codes[0]
    listed = office.get(f"/sittings/{sitting}/roster").json()["candidates"]
    assert [each["name"] for each in listed] == ["Corrected", "Candidate Two", "Late"]
    assert office.session(candidate)["candidate_name"] == "Corrected"


@pytest.mark.parametrize(
    ("roster", "status", "named"),
    [
        pytest.param(b"", 422, "roster", id="empty"),
        pytest.param(SPEECH, 422, "roster", id="not a table"),
        pytest.param("id,name\n003,New\n003,Twice\n", 422, "row 3", id="an id twice"),
        pytest.param(bytes(MAX_ROSTER_BYTES + 1), 413, "5 MB", id="oversized"),
    ],
)
def test_a_bad_roster_enrols_nobody(office, roster, status, named):
    sitting, codes = office.sitting()
    assert named in refusal(office.post(f"/sittings/{sitting}/roster", content=roster), status)
    assert [each["code"] for each in office.get(f"/sittings/{sitting}/roster").json()["candidates"]] == codes


def test_trial_interviews_are_listed_and_take_no_roster(office):
    candidate = Candidate(office.client, trial=True, language="en")
    (trials,) = (each["id"] for each in office.get("/sittings").json() if each["trial"])
    assert [each["id"] for each in office.get(f"/sittings/{trials}/sessions").json()] == [candidate.id]
    assert "no roster" in refusal(office.post(f"/sittings/{trials}/roster", content=ROSTER), 422)


def test_sessions_are_listed_newest_first_by_page_or_by_state(office):
    sitting, codes = office.sitting(f"{ROSTER}003,Candidate Three\n")
    paused, finished, _ = (Candidate(office.client, code=code) for code in codes)
    paused.answer(MUTED, MUTED, MUTED)
    office.post(f"/sessions/{finished.id}/finish")

    def listed(**query):
        sessions = office.get(f"/sittings/{sitting}/sessions", params=query).json()
        return [(each["candidate_id"], each["state"], len(each["ratings"])) for each in sessions]

    assert listed(limit=2) == [("003", "asking", 0), ("002", "finished", 1)]
    assert listed(offset=2) == listed(state="paused") == [("001", "paused", 0)]
    for name, value in (("limit", 501), ("offset", 10**30), ("state", "asleep")):
        assert name in refusal(office.get(f"/sittings/{sitting}/sessions", params={name: value}), 422)


def test_a_session_holds_each_answer_with_its_sound_and_verdict(office):
    candidate = office.candidate(typed_answers=True)
    candidate.answer(SPEECH, FAILED)
    spoken, typed, unanswered = office.session(candidate)["turns"]
    assert spoken["question"] == candidate.admission["next"]["question"]
    assert (spoken["response"], spoken["outcome"], typed["response"]) == (HEARD["en"], "answered", FAILED)
    assert [turn["analysis"]["verdict"]["appropriate"] for turn in (spoken, typed)] == [True, False]
    assert (typed["audio_url"], unanswered["response"]) == (None, None)
    sound = office.get(spoken["audio_url"].removeprefix("/api/v1"))
    assert decode(sound.content).samples == pytest.approx(decode(SPEECH).samples, abs=1e-4)
    assert sound.headers["Cache-Control"] == "no-store"
    assert "turn 2" in refusal(office.get(f"/sessions/{candidate.id}/turns/2/audio"), 404)


@pytest.mark.parametrize(("answers", "rated"), [((), False), ((SPEECH,), True), ((MUTED,) * 3, False)], ids=range(3))
def test_staff_finish_an_interview_that_was_left(office, answers, rated):
    candidate = office.candidate()
    for answer in answers:
        candidate.answer(answer)
    for _ in range(2):
        assert office.post(f"/sessions/{candidate.id}/finish").json()["state"] == "finished"
    session = office.session(candidate)
    (rating,) = session["ratings"]
    assert (session["ending"], rating["level"] is not None) == ("abandoned", rated)
    assert "unfinished" in rating["flags"]
    assert candidate.state()["state"] == "finished"
    assert refusal(candidate.put(len(session["turns"])), 409)


def test_the_staff_page_may_load_nothing_from_elsewhere(office):
    page = office.client.get("/staff")
    assert (page.status_code, page.url.path) == (200, "/staff/")
    assert "default-src 'self'" in page.headers["Content-Security-Policy"]
