"""What /metrics tells, and the headers of every reply."""

import os
from datetime import timedelta
from functools import partial

import pytest
from prometheus_client.parser import text_string_to_metric_families

from mensetsu.data.clock import now
from mensetsu.data.store.jobs import add_job_at
from mensetsu.runtime.engines import CrashError
from mensetsu.runtime.workers import Recipe, Worker
from tests.clients import SPEECH, bearer, failing, open_office

TURN = "/sessions/{session_id}/turns/{number}"


def scraped(office):
    """The text, and each sample's value by its name and its labels' values."""
    text = office.client.get("/metrics", headers=bearer(office.tokens["admin"])).raise_for_status().text
    samples = [sample for family in text_string_to_metric_families(text) for sample in family.samples]
    return text, {(each.name.removeprefix("mensetsu_"), *each.labels.values()): each.value for each in samples}


def test_requests_sessions_and_jobs_are_counted_and_no_one_is_named(home, monkeypatch):
    with open_office(home) as office:
        candidate = office.candidate()
        sound = candidate.answer(SPEECH, SPEECH).json()["next"]["audio_url"]
        code = candidate.entry["code"]
        for method, path in (("GET", sound), ("GET", f"/{code}"), (code, "/health")):
            office.client.request(method, path)
        office.session(candidate)
        candidate.put(9)
        monkeypatch.setattr(office.interviewer.service, "store_answer", failing(RuntimeError()))
        with pytest.raises(RuntimeError):
            candidate.put(3)
        with office.store.database.write() as connection:
            for subject, seconds in (("old", -900), ("newer", -5), ("not yet", 900)):
                add_job_at(connection, "import", subject, now() + timedelta(seconds=seconds))
        text, seen = scraped(office)

    assert [seen["requests_total", "PUT", TURN, status] for status in ("200", "404", "500")] == [2, 1, 1]
    assert seen["requests_total", "GET", "/sessions/{session_id}", "200"] == 1
    assert seen["requests_total", "GET", "other", "404"] == 1
    assert seen["request_seconds_count", "PUT", TURN] == 4
    assert seen["request_seconds_sum", "PUT", TURN] > 0
    assert [seen["sessions", state] for state in ("asking", "waiting", "paused", "finished")] == [1, 0, 0, 0]
    assert (seen["jobs_waiting", "import"], seen["jobs_waiting", "rate_again"]) == (2, 0)
    assert 900 <= seen["oldest_job_seconds", "import"] < 1800
    assert not [each for each in (code, candidate.id, sound.split("/")[-2], "Candidate") if each in text]


def test_a_worker_that_dies_is_counted(office, monkeypatch):
    monkeypatch.setattr(office.interviewer, "workers", [worker := Worker(Recipe(partial(os._exit, 1)))])
    assert scraped(office)[1]["worker_restarts_total",] == 0
    with pytest.raises(CrashError):
        worker.call(str.upper)
    assert scraped(office)[1]["worker_restarts_total",] == 2


@pytest.mark.parametrize("path", ["/", "/staff/", "/health", "/api/v1/me", "/missing"])
def test_every_reply_has_the_security_headers_and_only_https_is_pinned(office, path):
    plain, secure = (office.client.get(f"{scheme}://localhost{path}").headers for scheme in ("http", "https"))
    assert set(secure) - set(plain) == {"strict-transport-security"}
    assert "frame-ancestors 'none'" in plain["content-security-policy"]
    assert {"microphone=(self)", "camera=()"} < set(plain["permissions-policy"].split(", "))
    assert plain["cross-origin-opener-policy"] == plain["cross-origin-resource-policy"] == "same-origin"
