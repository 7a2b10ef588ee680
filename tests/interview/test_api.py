import socket
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from mensetsu.runtime.engines import BusyError, CrashError
from mensetsu.speech.audio import decode
from mensetsu.web.guards import MAX_JSON_BYTES
from tests.clients import MUTED, SPEECH, STORY, Candidate, failing, open_office, recordings, refusal, served_candidate
from tests.fakes import HEARD, tone
from tests.stores import sessions_in

JSON = {"Content-Type": "application/json"}
TRIAL = {"trial": True, "language": "en", "consent": True}


@pytest.mark.parametrize("language", HEARD)
def test_a_code_leads_to_a_rated_session_that_the_candidate_is_not_shown(office, language):
    candidate = office.candidate(language=language, typed_answers=True)
    assert candidate.admission["state"] == "asking"
    assert candidate.admission["next"]["turn"] == 1
    shown = candidate.answer(STORY[language]).text
    end = candidate.sit()
    assert (end["state"], end["next"], end["rating"]) == ("finished", None, None)
    assert decode(office.client.get(end["message_audio_url"]).content).duration_s
    assert not any(f'"{key}"' in shown for key in ("verdict", "appropriate", "level", "phase"))
    session = office.session(candidate)
    assert {turn["response"] for turn in session["turns"]} == {STORY[language], HEARD[language]}
    assert [rating["level"] is not None for rating in session["ratings"]] == [True]

    last = len(session["turns"])
    assert candidate.put(last).json() == end
    assert "has not been asked" in refusal(candidate.put(last + 1), 404)
    assert Candidate(office.client, **candidate.entry).admission["state"] == "finished"
    assert office.session(candidate) == session


def test_checking_a_code_starts_nothing(office):
    sitting, (code, _) = office.sitting(language="ja")
    invitation = office.client.post("/api/v1/codes/check", json={"code": code}).json()
    assert (invitation["name"], invitation["language"], invitation["state"]) == ("Candidate One", "ja", None)
    assert sessions_in(office.store, sitting) == []
    Candidate(office.client, code=code)
    assert office.client.post("/api/v1/codes/check", json={"code": code}).json()["state"] == "asking"


def test_a_code_is_taken_as_people_type_it(office):
    candidate = office.candidate()
    code = candidate.entry["code"]
    full_width = "".join(chr(ord(letter) + 0xFEE0) for letter in code)
    for typed in (code.lower(), f" {code}\n", code.replace("-", ""), code.replace("-", "ー"), full_width):
        assert Candidate(office.client, code=typed).id == candidate.id


@pytest.mark.parametrize(
    ("body", "status", "named"),
    [
        (b'{"code": "22222-22222", "consent": true}', 404, "code"),
        (rb'{"code": "\ud800\u0000", "consent": true}', 404, "code"),
        (b'{"code": "", "consent": true}', 422, "code"),
        (b'{"code": 5, "consent": true}', 422, "code"),
        (b'{"trial": true, "consent": true}', 422, "language"),
        (b'{"trial": true, "language": "xx", "consent": true}', 422, "language"),
        (b'{"trial": true, "language": "en"}', 422, "consent"),
        (b'{"code": "22222', 422, "not valid JSON"),
        (b"[]", 422, "JSON object"),
        (b"", 422, "JSON object"),
        (b'{"code": "\xff"}', 400, "body"),
        pytest.param(b" " * (MAX_JSON_BYTES + 1), 413, "0.2 MB", id="oversized"),
    ],
)
def test_a_bad_entry_is_refused(office, body, status, named):
    assert named in refusal(office.client.post("/api/v1/sessions", content=body, headers=JSON), status)


@pytest.mark.parametrize("consent", [{}, {"consent": False}, {"consent": None}])
def test_nothing_starts_without_consent(office, consent):
    sitting, (code, _) = office.sitting()
    assert "consent" in refusal(office.client.post("/api/v1/sessions", json={"code": code, **consent}), 422)
    assert sessions_in(office.store, sitting) == []


def test_audio_url_needs_no_header_and_gives_nothing_else_away(office):
    candidate = office.candidate()
    url = candidate.admission["next"]["audio_url"]
    response = office.client.get(url)
    assert response.headers["content-type"] == "audio/wav"
    assert decode(response.content).duration_s
    assert candidate.admission["token"] not in url
    key = url.split("/")[-2]
    for other in (f"{key}/2", f"{key}/0", f"{key}/-1", f"{candidate.id}/1"):
        assert refusal(office.client.get(f"/api/v1/speech/{other}.wav"), 404)


@pytest.mark.parametrize("answer", [SPEECH, HEARD["en"]], ids=["spoken", "typed"])
def test_the_same_answer_again_changes_nothing_and_another_is_a_conflict(office, answer):
    candidate = office.candidate(typed_answers=True)
    first = candidate.put(1, answer)
    assert candidate.put(1, answer).json() == first.json()
    candidate.answer(SPEECH, SPEECH)
    before = office.session(candidate), recordings(office, candidate)
    later = candidate.put(1, answer)
    assert (later.status_code, later.json()) == (200, first.json())
    for other in (tone(0.4), "Something else."):
        assert "turn 1" in refusal(candidate.put(1, other), 409)
    assert (office.session(candidate), recordings(office, candidate)) == before


def at_once(work, arguments):
    barrier = threading.Barrier(len(arguments))
    with ThreadPoolExecutor(len(arguments)) as pool:
        return list(pool.map(lambda argument: (barrier.wait(), work(argument))[1], arguments))


def test_the_same_requests_at_once_make_one_session_and_one_turn(office, served):
    _, (code, _) = office.sitting()
    tabs = at_once(lambda _: Candidate(served, code=code), range(6))
    assert len({tab.id for tab in tabs}) == 1
    (newest,) = (tab for tab in tabs if "next" in tab.state())
    responses = at_once(lambda _: newest.put(1), tabs)
    assert {(response.status_code, response.text) for response in responses} == {(200, responses[0].text)}
    assert len(office.session(tabs[0])["turns"]) == 2
    assert recordings(office, tabs[0]) == [SPEECH]


def test_of_different_answers_at_once_one_stands(office, served):
    candidate, answers = served_candidate(office, served), [tone(0.3, hertz) for hertz in range(200, 800, 100)]
    statuses = [response.status_code for response in at_once(lambda answer: candidate.put(1, answer), answers)]
    assert sorted(statuses) == [200] + [409] * 5
    assert (
        office.store.recordings.read(office.store.sessions.get(candidate.id).turns[0].recording)
        == answers[statuses.index(200)]
    )


@pytest.mark.parametrize("who", ["candidate", "staff", "code"])
def test_three_faults_pause_until_someone_resumes(office, who):
    candidate = office.candidate()
    assert candidate.answer(MUTED, MUTED).json()["state"] == "asking"
    for response in (candidate.put(3, MUTED), candidate.put(3, MUTED)):
        assert (response.status_code, response.headers["Retry-After"]) == (202, "5")
        assert (response.json()["state"], response.json()["next"]) == ("paused", None)
    assert office.client.get(response.json()["message_audio_url"]).status_code == 200
    if who == "code":
        candidate = Candidate(office.client, **candidate.entry)
    else:
        office.post(f"/sessions/{candidate.id}/resume", headers=candidate.headers if who == "candidate" else {})
    assert candidate.put(3, MUTED).json()["next"]["turn"] == 4
    assert candidate.answer(MUTED, SPEECH).json()["state"] == "asking"


def test_a_full_queue_answers_202_with_the_audio_on_disk(office, monkeypatch):
    candidate = office.candidate()
    with monkeypatch.context() as patch:
        patch.setattr(office.interviewer.service.engines.recognizer, "transcribe", failing(BusyError()))
        response = candidate.put(1)
    assert (response.status_code, response.headers["Retry-After"]) == (202, "1")
    assert (response.json()["state"], response.json()["next"]) == ("waiting", None)
    assert recordings(office, candidate) == [SPEECH]
    assert candidate.put(1).json()["next"]["turn"] == 2


def test_a_slow_turn_is_answered_with_202_and_goes_on_meanwhile(office, monkeypatch):
    candidate, recognizer, freed = office.candidate(), office.interviewer.service.engines.recognizer, threading.Event()
    transcribe = recognizer.transcribe

    def slow(clips):
        freed.wait(5)
        return transcribe(clips)

    with monkeypatch.context() as patch:
        patch.setattr(recognizer, "transcribe", slow)
        patch.setattr("mensetsu.interview.api.TURN_TIMEOUT_S", 0.1)
        response = candidate.put(1)
    freed.set()
    assert (response.status_code, response.json()["state"]) == (202, "waiting")
    assert candidate.put(1).json()["next"]["turn"] == 2


def test_the_interview_goes_on_past_a_crash_of_the_judge_or_the_recogniser(office, monkeypatch):
    candidate, engines = office.candidate(), office.interviewer.service.engines
    with monkeypatch.context() as patch:
        patch.setattr(engines.judge, "judge", failing(CrashError("the worker died")))
        assert candidate.put(1).json()["next"]["turn"] == 2
    monkeypatch.setattr(engines.recognizer, "transcribe", failing(CrashError("the worker died")))
    assert candidate.put(2).json()["next"]["turn"] == 3
    assert [turn["outcome"] for turn in office.session(candidate)["turns"]] == ["answered", "fault", None]
    assert recordings(office, candidate) == [SPEECH, SPEECH]


def test_an_answer_taken_while_the_models_load_is_carried_on_by_the_next_server(tmp_path):
    with open_office(tmp_path) as office:
        candidate = office.candidate()
        assert office.client.get("/health").status_code == 200
        office.interviewer.ready.clear()
        assert "loading" in refusal(office.client.get("/health"), 503)
        assert "loading" in refusal(office.client.post("/api/v1/sessions", json=TRIAL), 503)
        assert candidate.put(1).status_code == 202
        assert recordings(office, candidate) == [SPEECH]
    with open_office(tmp_path) as office:
        candidate.client = office.client
        assert office.store.sessions.waiting() == [candidate.id]
        assert candidate.state()["next"]["turn"] == 2
        assert office.session(candidate)["turns"][0]["response"] == HEARD["en"]
        assert candidate.put(1).json()["next"]["turn"] == 2


def may_try(client, **headers):
    offered = client.get("/api/v1/options", headers=headers).json()["trial"]
    assert client.post("/api/v1/sessions", json=TRIAL, headers=headers).status_code == (200 if offered else 403)
    return offered


def test_a_trial_ends_by_showing_its_level(office):
    candidate = Candidate(office.client, trial=True, language="ja")
    candidate.answer(STORY["ja"])
    rating = candidate.sit("")["rating"]
    assert rating["level"]
    assert rating == office.session(candidate)["ratings"][0]
    assert Candidate(office.client, trial=True, language="ja").id != candidate.id


@pytest.mark.parametrize(
    ("headers", "offered"),
    [
        ({}, True),
        ({"Host": "[::1]:8000", "Origin": "http://localhost:8000"}, True),
        ({"X-Forwarded-For": "127.0.0.1"}, False),
        ({"X-Forwarded-Port": "443"}, False),
        ({"X-Real-IP": "127.0.0.1"}, False),
        ({"Forwarded": "for=127.0.0.1"}, False),
        ({"Via": "1.1 proxy"}, False),
        ({"Host": "tests.example"}, False),
        ({"Origin": "https://tests.example"}, False),
        ({"Referer": "https://tests.example/"}, False),
        ({"Origin": "http://["}, False),
    ],
    ids=str,
)
def test_try_it_is_offered_through_no_proxy(served, headers, offered):
    assert may_try(served, **headers) is offered


def test_try_it_is_not_offered_over_http_1_0_as_a_bare_nginx_speaks_it(served):
    with socket.create_connection((served.base_url.host, served.base_url.port)) as connection:
        connection.sendall(b"GET /api/v1/options HTTP/1.0\r\nHost: localhost\r\n\r\n")
        assert b'"trial":false' in connection.makefile("rb").read()


@pytest.mark.parametrize(
    ("setting", "caller", "offered"), [("local", "192.0.2.7", False), ("on", "192.0.2.7", True), ("off", "::1", False)]
)
def test_try_it_follows_the_setting(tmp_path, setting, caller, offered):
    with open_office(tmp_path, caller, trial=setting) as office:
        assert may_try(office.client) is offered


def test_every_page_language_that_is_offered_is_served(office):
    for code in office.client.get("/api/v1/options").json()["page_languages"]:
        assert office.client.get(f"/api/v1/translations/{code}").json()["language_name"]
    assert refusal(office.client.get("/api/v1/translations/xx"), 404)
