"""Erasure, and the retention purge."""

from contextlib import closing
from datetime import timedelta

from sqlalchemy import inspect

from mensetsu.admin.sittings import erasure, retention
from mensetsu.admin.sittings.erasure import Erasure
from mensetsu.admin.sittings.retention import Retention
from mensetsu.admin.storage import open_store
from mensetsu.data.clock import now
from mensetsu.data.store.erasure import rewrite
from mensetsu.data.store.erasure.rows import Eraser
from tests.clients import CLASSES, SPEECH, Candidate, recordings, refusal, refused, roster_of
from tests.stores import rows, session_in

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
        monkeypatch.setattr(retention, "now", lambda days=days: now() + timedelta(days=days))
        list(Retention(office.store).purge("admin"))
        assert "".join(office.roster(sitting)) == left
    assert ([len(office.roster(each)) for each in kept], recordings(office, gone)) == ([4, 4], [])


def test_every_table_is_either_erased_with_its_owner_or_known_to_hold_no_ones_data(office):
    impersonal = {"alembic_version", "audit_log", "clock", "jobs", "probes", "replies", "tries", "validations"}
    with office.store.database.read() as connection:
        unreached = set(inspect(connection).get_table_names()) - Eraser(connection).personal_tables()
    impersonal |= {"branding", "export_layouts", "handshakes", "platforms", "scales", "sign_on_provider", "tool_keys"}
    assert unreached == impersonal | {"failed_imports", "users", "credentials"}


def test_tables_that_are_added_later_are_erased_too(either_store):
    store = either_store
    sitting = store.sittings.add("Placement", "en").id
    enrolled = store.sittings.enrol(sitting, [(each, each, {}) for each in "ab"])
    tables = {
        "by_session": ("session_id text PRIMARY KEY", "'{id}'"),
        "by_key": ("candidate_key text", "'{key}'"),
        "by_id": ("sitting_id text, candidate_id text", "'{sitting_id}', '{id}'"),
        "by_foreign_key": ("note text REFERENCES by_session (session_id)", "'{id}'"),
    }
    for each in enrolled:
        store.sessions.add(session_in(sitting, each.id, each.id))
    with store.database.write() as connection:
        for name, (columns, values) in tables.items():
            connection.exec_driver_sql(f"CREATE TABLE {name} ({columns})")
            for each in enrolled:
                connection.exec_driver_sql(f"INSERT INTO {name} VALUES ({values.format(**dict(each))})")
    assert Erasure(store).candidate("admin", enrolled[0].key) == 1
    left = [[list(row.values())[-1] for row in rows(store)[name]] for name in tables]
    assert left == [["b"], [enrolled[1].key], ["b"], ["b"]]


def test_a_large_database_is_rewritten_only_once_no_interview_is_going_on(office, monkeypatch):
    rewritten = []
    monkeypatch.setattr(rewrite, "QUICK_BYTES", 0)
    monkeypatch.setattr(erasure, "rewrite", lambda *given: rewritten.append(1) or rewrite.rewrite(*given))
    office.candidate().answer(SPEECH)
    office.ok(f"DELETE /sessions/{office.candidate().id}")
    assert office.work("rewrite") and not rewritten
    monkeypatch.setattr(erasure, "now", lambda: now() + erasure.QUIET_FOR)
    assert office.work("rewrite") and rewritten and not office.work("rewrite")


def test_postgresql_is_rewritten_again_if_an_old_snapshot_kept_the_rows(cluster):
    with closing(open_store(cluster)) as store:
        (candidate,) = store.sittings.enrol(store.sittings.add("Placement", "en").id, [("a", "a", {})])

        def rewritten():
            with store.database.maintain() as connection:
                return rewrite.rewrite(connection, ["candidates"])

        with store.database.read() as reader:
            reader.exec_driver_sql("SELECT 1")
            with store.database.write() as connection:
                Eraser(connection).subject(connection, candidate.key)
            assert not rewritten()
        assert rewritten()
