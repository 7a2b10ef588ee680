import csv
from datetime import timedelta, timezone
from io import StringIO

import pytest
from fastapi import FastAPI
from fastapi.testclient import TestClient
from sqlalchemy.exc import IntegrityError

from mensetsu.admin.accounts import audit_api
from mensetsu.data.clock import now
from mensetsu.data.store import audit
from mensetsu.web.access import Audited
from tests.clients import bearer, refusal


def found(office, **search):
    return office.get("/audit", params=search).json()


@pytest.mark.parametrize(
    "statement",
    ["UPDATE audit_log SET actor = 'other'", "DELETE FROM audit_log", "REPLACE INTO audit_log SELECT * FROM audit_log"],
)
def test_the_database_refuses_to_rewrite_the_log(office, statement):
    with pytest.raises(IntegrityError, match="append-only"), office.store.database.write() as connection:
        connection.exec_driver_sql(statement)


def test_an_entry_falls_with_its_transaction(office):
    with office.store.database.write() as connection:
        audit.record(connection, "admin", "undone")
        connection.rollback()
    assert found(office, action="undone") == {"entries": [], "next": None}


@pytest.mark.parametrize("details", [{"name": "Candidate One"}, {"code": "ABCDE"}, {"said": "word " * 300}])
def test_what_could_not_be_erased_is_refused(office, details):
    with pytest.raises(ValueError, match=r"must not hold|over 1000"):
        office.store.audit.record("admin", "session.view", **details)


def test_a_route_logs_in_its_callers_name(office):
    app = FastAPI()
    app.state.store = office.store

    @app.get("/")
    def view(log: Audited):
        log("report.view", "spring", audit.candidate_key("ABCDE-12345"), turn=2)

    for headers in ({}, bearer(office.tokens["examiner"]), office.candidate().headers):
        TestClient(app).get("/", headers=headers)
    entries = found(office, subject=audit.candidate_key("ABCDE-12345"))["entries"]
    assert [each["actor"] for each in entries] == ["(candidate)", "examiner"]
    assert (entries[0]["sitting_id"], entries[0]["details"]) == ("spring", {"turn": 2})


def test_pages_miss_nothing_even_when_entries_share_a_moment(office, monkeypatch):
    start = now() - timedelta(days=1)
    for number in range(12):
        monkeypatch.setattr(audit, "now", lambda number=number: start + timedelta(hours=number // 4))
        office.store.audit.record("ab"[number % 2], "paged", "autumn", number=number)

    def numbers(**search):
        page = found(office, sitting_id="autumn", limit=3, **search)
        rest = numbers(**search | {"before": page["next"]}) if page["next"] else []
        return [each["details"]["number"] for each in page["entries"]] + rest

    assert numbers() == list(range(11, -1, -1))
    assert numbers(actor="b", action="paged") == [11, 9, 7, 5, 3, 1]
    tokyo = start.astimezone(timezone(timedelta(hours=9)))
    since, until = ((tokyo + timedelta(hours=hours)).isoformat() for hours in (1, 2))
    assert numbers(since=since, until=until) == [7, 6, 5, 4]


@pytest.mark.parametrize(
    "search",
    [{"limit": 501}, {"before": 2**63}, {"actor": "\0"}, {"since": "2030-01-01"}, {"until": "0001-01-01T00:00+09:00"}],
)
def test_a_bad_search_names_its_field(office, search):
    assert refusal(office.get("/audit", params=search), 422).startswith(*search)


def test_views_are_left_out_and_names_looked_up_only_when_asked(office):
    sitting, _ = office.sitting()
    key = office.roster(sitting)["001"]["key"]
    for action in ("candidate.view", "class.report", "review.request"):
        office.store.audit.record("admin", action, sitting, key)
    assert len(found(office, subject=key)["entries"]) == 3
    page = found(office, subject=key, views=False, names=True)
    assert ([each["action"] for each in page["entries"]], page["names"]) == (["review.request"], {key: "Candidate One"})
    office.ok(f"DELETE /candidates/{key}")
    assert found(office, subject=key, names=True)["names"] == {}


def test_the_export_has_every_matching_entry_as_text(office, monkeypatch):
    monkeypatch.setattr(audit_api, "MAX_PAGE_SIZE", 2)
    sitting, _ = office.sitting(name="=1+1")
    for action in ("first", "second", "roster.view", "third"):
        office.store.audit.record("@home", action, sitting, to="中級")
    file = office.get("/audit/export", params={"actor": "@home", "views": False}).content.decode("utf-8-sig")
    rows = [[row[name] for name in ("action", "actor", "sitting", "details")] for row in csv.DictReader(StringIO(file))]
    assert rows == [[action, "'@home", "'=1+1", '{"to": "中級"}'] for action in ("third", "second", "first")]
    assert found(office, limit=1)["entries"][0]["action"] == "audit.export"
