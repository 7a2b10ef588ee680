"""/health answers 503 for as long as an answer could not be stored."""

import resource
import threading

import pytest
from sqlalchemy import event

from mensetsu.web import health
from tests.clients import SPEECH, open_office, refusal


@pytest.fixture
def office(home, monkeypatch):
    monkeypatch.setattr(health, "FRESH_S", 0)
    with open_office(home, database_url=f"sqlite:///{home}/mensetsu.db") as office:
        yield office


def test_a_disk_that_takes_no_answer(office):
    candidate, limits = office.candidate(), resource.getrlimit(resource.RLIMIT_FSIZE)
    assert office.client.get("/health").json() == {"status": "ok"}
    resource.setrlimit(resource.RLIMIT_FSIZE, (len(SPEECH) // 2, limits[1]))
    try:
        answered, checked = candidate.put(1), office.client.get("/health")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert answered.status_code == 503 and "the recordings cannot be written" in refusal(checked, 503)
    assert office.client.get("/health").status_code == 200
    assert [path for path in (office.home / "recordings").rglob("*") if path.is_file()] == []


def test_a_database_that_takes_no_write(office):
    read_only = [1]
    event.listen(
        office.store.database.engine, "checkout", lambda raw, *_: raw.execute(f"PRAGMA query_only={read_only[0]}")
    )
    assert "the database cannot be written" in refusal(office.client.get("/health"), 503)
    read_only[0] = 0
    assert office.client.get("/health").status_code == 200


def test_many_callers_share_one_check_and_none_waits_for_a_disk_that_hangs(office, monkeypatch):
    began, freed = [], threading.Event()
    monkeypatch.setattr(office.store.recordings, "probe", lambda: began.append(1) or freed.wait(30))
    monkeypatch.setattr(health, "FRESH_S", 60)
    with monkeypatch.context() as patch:
        patch.setattr(health, "TIMEOUT_S", 0.05)
        assert [office.client.get("/health").status_code for _ in range(3)] == [503] * 3
    freed.set()
    assert ([office.client.get("/health").status_code for _ in range(3)], began) == ([200] * 3, [1])
