"""Erasure, and the retention purge."""

from datetime import timedelta

from mensetsu.admin.sittings import erasure
from mensetsu.data.clock import now
from tests.clients import CLASSES, SPEECH, Candidate, recordings, refusal, refused, roster_of

SECRET = "Zyxwvut"


def test_erasure_leaves_nothing_of_a_candidate_on_disk(office):
    roster = f"id,name,mail\n{SECRET}1,{SECRET},{SECRET}@example.edu\n2,Other,\n"
    sitting, codes = office.sitting(roster, typed_answers=True, classes=CLASSES)
    key = office.roster(sitting)[f"{SECRET}1"]["key"]
    first, other = (Candidate(office.client, code=code) for code in codes)
    for each in (first, other):
        each.answer(SPEECH)
    first.answer(f"I am {SECRET}.")
    office.post(f"/sessions/{first.id}/finish")
    office.ok(f"POST /sessions/{first.id}/turns/2/corrections", json={"was": "", "response": SECRET})
    office.ok(f"POST /sessions/{first.id}/ratings", json={"level": "IL", "comment": SECRET})
    office.ok(f"PUT /candidates/{key}/class", json={"class_name": "Top", "reason": SECRET})
    office.ok(f"POST /candidates/{key}/retake", json={"reason": SECRET})
    second = Candidate(office.client, code=codes[0])
    second.answer(SPEECH)

    office.ok(f"PATCH /candidates/{key}", json={"hold": True})
    assert (
        refused(office.call(f"DELETE /candidates/{key}"))
        == refused(office.call(f"DELETE /sessions/{first.id}"))
        == "on_hold"
    )
    office.ok(f"PATCH /candidates/{key}", json={"hold": False})
    assert office.ok(f"DELETE /candidates/{key}") == {"interviews": 2}

    stored = b"".join(path.read_bytes() for path in office.home.rglob("*") if path.is_file())
    assert [text.encode() in stored for text in (SECRET, codes[0], codes[1])] == [False, False, True]
    assert [recordings(office, each) for each in (first, second, other)] == [[], [], [SPEECH]]
    assert refusal(second.put(2), 401)
    assert office.ok("GET /audit", params={"subject": key})["entries"][0]["action"] == "candidate.erase"

    office.store.recordings.put(f"{second.id}/02-late/000", SPEECH)
    assert sorted(office.work("sweep")) == sorted((first.id, second.id))
    assert recordings(office, second) == []


def test_a_trial_is_erased_by_its_session(office):
    trial = Candidate(office.client, trial=True, language="en")
    trial.answer(SPEECH)
    assert (office.ok(f"DELETE /sessions/{trial.id}"), recordings(office, trial)) == ({"interviews": 1}, [])


def test_the_purge_erases_those_past_their_period_and_respects_holds(office, monkeypatch):
    terms = {"roster": roster_of(4), "retention_days": 30}
    sitting, codes = office.sitting(**terms)
    kept = [office.sitting(**terms | more)[0] for more in ({"hold": True}, {"closes_at": "2100-01-01T00:00"})]
    gone = Candidate(office.client, code=codes[0])
    gone.answer(SPEECH)
    office.ok(f"PATCH /candidates/{office.roster(sitting)['1']['key']}", json={"hold": True})
    office.rated(sitting, "2", 5)
    office.ok(f"POST /sittings/{sitting}/release", json={"which": "unflagged"})
    office.client.post("/api/v1/reports/review", json={"code": codes[2]})

    for days, left in ((29, "0123"), (31, "12")):
        monkeypatch.setattr(erasure, "now", lambda days=days: now() + timedelta(days=days))
        assert office.work("purge")
        assert "".join(office.roster(sitting)) == left
    assert ([len(office.roster(each)) for each in kept], recordings(office, gone)) == ([4, 4], [])
