import csv
import io
import json
from types import SimpleNamespace

import pytest

from mensetsu.admin.accounts.users import Users
from mensetsu.admin.calibration.examples import from_file
from mensetsu.admin.demo.filling import fill
from mensetsu.admin.demo.home import TEACHER
from mensetsu.data.errors import ConflictError
from mensetsu.data.interviews import interview_of
from tests.clients import SPEECH, Candidate, open_office
from tests.commands import interview_file
from tests.fakes import Beeper


def demo_in(office):
    engines = office.interviewer.service.engines
    return fill(office.store, engines.rater, Beeper(), engines.codec, "Asia/Tokyo", lambda _: None)


@pytest.fixture(scope="module")
def filled(tmp_path_factory):
    with open_office(tmp_path_factory.mktemp("demo")) as office:
        yield office, demo_in(office)


def test_the_demo_shows_a_calibration_that_never_becomes_the_homes(filled):
    office, demo = filled
    (source,) = office.ok("GET /calibration/en")["sittings"]
    report = office.ok("POST /calibration/en", json={"sittings": [source["id"]]})
    assert (report["interviews"], report["outcome"], report["demo"], report["adopted"]) == (30, "better", True, False)
    assert office.ok("GET /calibration/en")["scale"] is None
    assert office.call("POST /calibration/en").json()["code"] == "too_few_rated"
    (rating,) = office.store.sessions.get(office.listed(demo.sittings[0].id)["0003"]["session_id"]).ratings
    assert rating.score < rating.unscaled.score - 0.5


def test_an_export_of_the_demo_is_still_the_demos(filled, tmp_path):
    office, demo = filled
    rows = office.listed(demo.sittings[-1].id).values()
    sessions = {each["session_id"]: office.store.sessions.get(each["session_id"]) for each in rows}
    exported = [interview_of(sessions[row["session_id"]]).model_dump() | {"level": row["level"]} for row in rows]
    stored = SimpleNamespace(rate=lambda interview: sessions[interview.id].ratings[-1])
    examples = from_file(interview_file(tmp_path / "demo.jsonl", exported), "en", stored)
    assert (examples.demo, len(examples.rated)) == (True, 30)


def test_the_demo_shows_two_scores_sections_doubtful_classes_a_teacher_and_progress(filled):
    office, demo = filled
    sitting = demo.sittings[0].id
    rows = office.listed(sitting)
    assert all(each["section"] and each["other_score"] for each in rows.values())
    assert max(each["section"] for each in rows.values()) > 1
    assert [name for name, each in rows.items() if "far_from_scores" in (each["flags"] or ())] == ["0010"]
    chances = [each["class_probability"] for each in rows.values() if each["stage"] == "unreviewed"]
    assert 0.15 < sum(chance < 0.85 for chance in chances) / len(chances) < 0.6
    assert office.ok(f"GET /sittings/{sitting}/progress")["overall"]["gain"]["verdict"] == "gain"
    office.tokens["teacher"] = Users(office.store).issue(TEACHER)
    assert office.listed(sitting, "students", "teacher") and office.listed(sitting, "progress", "teacher")


def test_the_demo_has_a_class_in_every_state_and_says_everywhere_that_it_is_one(filled):
    office, demo = filled
    sitting = demo.sittings[0].id
    assert office.ok("GET /sittings")["items"][0]["id"] == sitting
    counts = office.ok(f"GET /sittings/{sitting}/board")["counts"]
    assert [status for status, count in counts.items() if not count] == ["queued"]
    placement = office.ok(f"GET /sittings/{sitting}/placement")
    assert set(placement["stages"]) == {"unrated", "blind", "adjudication", "requested", "unreviewed", "reviewed"}
    assert len(placement["sources"]) == 3
    assert all(each["size"] for each in placement["classes"])

    for each in demo.sittings:
        session = office.ok(f"GET /sessions/{office.listed(each.id)['0002']['session_id']}")
        assert any(word["doubtful"] for turn in session["turns"] for word in turn["words"])
        turn = session["turns"][3]
        assert "".join(word["text"] for word in turn["words"]) == turn["response"].replace(" ", "")
        assert 0 < turn["words"][-1]["end_s"] < turn["recording"]["duration_s"]
        assert office.get(turn["audio_url"].removeprefix("/api/v1")).status_code == 200
    rows = csv.DictReader(io.StringIO(office.get(f"/sittings/{sitting}/export").text))
    line = json.loads(office.get(f"/sittings/{sitting}/export?format=jsonl").text.splitlines()[0])
    report = office.client.post("/api/v1/reports", json={"code": demo.codes["released"]}).json()
    assert (session["demo"], line["demo"], report["demo"], {row["demo"] for row in rows}) == (
        True,
        True,
        True,
        {"true"},
    )
    assert office.ok("GET /validation/en")["report"]["count"] == 0

    for seat in office.listed(sitting, "board", limit=4).values():
        code = office.ok(f"GET /candidates/{seat['key']}")["code"]
        assert Candidate(office.client, code=code).answer(SPEECH).json()["state"] == "asking"
    name, password = next(iter(demo.passwords.items()))
    assert office.client.post("/api/v1/sign-in", json={"name": name, "password": password}).json()["role"] == "admin"
    for each in demo.sittings:
        office.ok(f"DELETE /sittings/{each.id}")
    assert office.store.recordings.keys() == []


def test_the_demo_does_not_mix_with_real_sittings(tmp_path):
    with open_office(tmp_path) as office, pytest.raises(ConflictError, match="real sittings"):
        office.sitting()
        demo_in(office)
