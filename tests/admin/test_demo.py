import csv
import io
import json

import pytest

from mensetsu.admin.demo.home import fill
from mensetsu.data.errors import ConflictError
from tests.clients import SPEECH, Candidate, open_office
from tests.fakes import Beeper


def demo_in(office):
    engines = office.interviewer.service.engines
    return fill(office.store, engines.rater, Beeper(), engines.codec, "Asia/Tokyo", lambda _: None)


def test_the_demo_has_a_class_in_every_state_and_says_everywhere_that_it_is_one(office):
    demo = demo_in(office)
    sitting = demo.sittings[0].id
    assert office.ok("GET /sittings")["items"][0]["id"] == sitting
    counts = office.ok(f"GET /sittings/{sitting}/board")["counts"]
    assert [status for status, count in counts.items() if not count] == ["queued"]
    placement = office.ok(f"GET /sittings/{sitting}/placement")
    assert set(placement["stages"]) == {"unrated", "blind", "adjudication", "requested", "unreviewed", "reviewed"}
    assert len(placement["sources"]) == 3
    assert all(each["size"] for each in placement["classes"])

    for each in demo.sittings:
        session = office.ok(f"GET /sessions/{office.listed(each.id)['0001']['session_id']}")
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
