"""Practice over HTTP: who may, what is refused, and that interviews come first."""

import pytest

from mensetsu import wiring
from mensetsu.practice import access
from mensetsu.runtime.engines import BusyError
from tests.clients import MUTED, SPEECH, Candidate, bearer, failing, open_office, refusal
from tests.fakes import HEARD, tone

URL = "/api/v1/practice"
ELSEWHERE = {"X-Forwarded-For": "192.0.2.7"}


def post(office, route, **body):
    return office.client.post(f"{URL}/{route}", json=body)


@pytest.fixture(scope="module")
def talk(office):
    return post(office, "talks", language="en", band="A2", seed=1).json()["talk"]


def test_a_candidate_practises_once_finished_and_starts_from_their_level_only_once_it_is_released(office):
    sitting, (code, absent) = office.sitting()

    def options(headers):
        return office.client.get(f"{URL}/options", headers=ELSEWHERE | headers)

    assert refusal(options({}), 401)
    assert refusal(options({"X-Candidate-Code": "wrong"}), 404)
    assert "finished" in refusal(options({"X-Candidate-Code": absent}), 403)
    office.rated(sitting, "001", 7)
    callers = ({"X-Candidate-Code": code}, Candidate(office.client, code=code).headers)
    assert [(each["language"], each["band"]) for each in (options(h).json() for h in callers)] == [("en", None)] * 2
    office.ok(f"POST /sittings/{sitting}/release", json={"keys": [office.roster(sitting)["001"]["key"]]})
    assert [options(headers).json()["band"] for headers in callers] == ["B2"] * 2
    office.ok(f"POST /candidates/{office.roster(sitting)['001']['key']}/retake")
    assert [options(headers).status_code for headers in callers] == [403] * 2
    assert options(bearer(office.tokens["examiner"])).json()["band"] is None


def test_nothing_is_loaded_for_the_options_and_a_setting_closes_practice(tmp_path, monkeypatch):
    monkeypatch.setattr(wiring, "build_tutor", failing(AssertionError))
    with open_office(tmp_path / "on") as office:
        assert office.ok("GET /practice/options")["languages"]["ja"]["bands"][0] == "N5"
    with open_office(tmp_path / "off", practice=False) as office:
        assert "switched off" in refusal(office.call("GET /practice/options"), 404)


def test_a_spoken_turn_is_heard_answered_and_spoken_and_leaves_no_recording(office, talk):
    heard = office.client.post(f"{URL}/transcripts?language=en", content=SPEECH).json()
    assert heard == {"text": HEARD["en"], "outcome": "answered"}
    reply = post(office, "turns", talk=talk, **heard).json()
    assert "tennis" in reply["reply"]
    assert reply == post(office, "turns", talk=talk, **heard).json()
    sound = post(office, "speech", talk=reply["talk"], text=reply["reply"]).content
    slow = post(office, "turns", talk=reply["talk"], text="More slowly, please.").json()["talk"]
    assert sound.startswith(b"RIFF")
    assert len(post(office, "speech", talk=slow, text=reply["reply"]).content) > len(sound)
    silence = office.client.post(f"{URL}/transcripts?language=en", content=MUTED).json()
    assert post(office, "turns", talk=talk, **silence).json()["move"] == "unheard"
    assert not list(office.home.glob("recordings/*/*"))


def test_a_word_is_explained_and_a_text_is_levelled(office):
    text = "We have postponed the negotiations indefinitely."
    entry = post(office, "dictionary", language="en", text=text, at=10).json()
    assert (entry["word"], text[entry["start"] : entry["end"]]) == ("postpone", "postponed")
    level = post(office, "level", language="en", text=text, reader_band="A1").json()
    assert "indefinitely" in [word["text"] for word in level["words"]]
    assert "present-perfect" in [use["id"] for use in level["uses"]]


@pytest.mark.parametrize(
    ("route", "body", "status", "cause"),
    [
        ("talks", {"language": "en", "band": "N5"}, 422, "A1"),
        ("talks", {"language": "en", "band": "A1", "grammar": "hedges"}, 422, "present-perfect"),
        ("turns", {"talk": {"band": 99}, "text": "Hello."}, 422, "talk"),
        ("turns", {"talk": {"language": "xx"}, "text": "Hello."}, 422, "xx"),
        ("turns", {"talk": {"exercise": "Made up."}, "text": "Hello."}, 422, "exercise"),
        ("turns", {"talk": {"said": [1] * 5_000}, "text": "Hello."}, 422, "said"),
        ("speech", {"talk": {}, "text": "..."}, 422, "text"),
        ("speech", {"talk": {}, "text": "You idiot."}, 422, "text"),
        ("dictionary", {"language": "en", "text": "?", "at": 5}, 404, "no entry"),
        ("level", {"language": "en", "text": " "}, 422, "no words"),
        ("level", {"language": "en", "text": "word " * 5_000}, 413, "20,000"),
    ],
)
def test_bad_input_is_refused_with_its_cause(office, talk, route, body, status, cause):
    whole = body | ({"talk": talk | body["talk"]} if "talk" in body else {})
    assert cause in refusal(post(office, route, **whole), status)


def test_a_long_recording_is_refused(office):
    assert "60 seconds" in refusal(office.client.post(f"{URL}/transcripts?language=en", content=tone(61)), 413)


def test_practice_gives_way_to_interviews(office, talk, monkeypatch):
    monkeypatch.setattr(office.interviewer.service.engines.priority, "give_way", failing(BusyError("a test is on")))
    responses = (
        post(office, "turns", talk=talk, text="Hello."),
        post(office, "speech", talk=talk, text="Hello."),
        office.client.post(f"{URL}/transcripts?language=en", content=SPEECH),
    )
    assert [(each.status_code, "Retry-After" in each.headers) for each in responses] == [(503, True)] * 3


def test_each_learner_has_a_rate_of_their_own(office, monkeypatch):
    monkeypatch.setattr(access, "REQUESTS_PER_MINUTE", 2)
    statuses = [office.call("GET /practice/options", who).status_code for who in ("one", "one", "one", "other")]
    assert statuses == [200, 200, 429, 200]
