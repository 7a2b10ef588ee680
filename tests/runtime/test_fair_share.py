"""What gives way to live turns, and for how long."""

import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest

from mensetsu.data.clock import now
from mensetsu.interview import finalize
from mensetsu.practice.service import breaths
from mensetsu.runtime.engines import RATE, BusyError
from mensetsu.runtime.priority import PATIENCE
from mensetsu.web import lanes
from tests.clients import SPEECH
from tests.fakes import tone
from tests.interview.test_streams import stream
from tests.runtime.waiting import until


def watched(monkeypatch, engine, method):
    """The patience and the first argument of each call to an engine's method."""
    calls, real = [], getattr(engine, method)
    monkeypatch.setattr(engine, method, lambda items: calls.append((PATIENCE.get(), items)) or real(items))
    return calls


def test_the_final_pass_gives_way_while_it_has_slack_and_then_rates_under_any_load(office, monkeypatch):
    service, candidate, waits = office.interviewer.service, office.candidate(), []
    calls = watched(monkeypatch, service.engines.final_recognizer, "transcribe")
    stream(candidate)
    monkeypatch.setattr(service.engines.priority, "wait_until_idle", lambda timeout_s: waits.append(timeout_s))
    service.final_pass.step(candidate.id)
    assert waits[0] == finalize.IDLE_WAIT_S and calls[0][0] > finalize.END_SLACK_S

    stream(candidate, 2)
    service.abandon(candidate.id)
    monkeypatch.undo()
    calls = watched(monkeypatch, service.engines.final_recognizer, "transcribe")
    monkeypatch.setattr(finalize, "now", lambda: now() + timedelta(seconds=finalize.END_SLACK_S))
    with service.engines.priority:
        while service.final_pass.step(candidate.id):
            pass
    assert calls[0][0] == 0 and office.store.sessions.get(candidate.id).ratings


@pytest.mark.parametrize("text", ["word " * 200, "あ" * 1000, "9" * 1000, "a" * 1000, "😀" * 1000, "one, two " * 100])
def test_a_long_practice_line_is_spoken_in_short_parts(text):
    parts = list(breaths(text))
    assert "".join(parts) == text and max(len(each.encode()) for each in parts) <= 100
    assert list(breaths("Well, I like tea very much.")) == ["Well, I like tea very much."]


def test_practice_calls_the_engines_briefly_and_patiently(office, monkeypatch):
    engines = office.interviewer.service.engines
    spoken, heard = (
        watched(monkeypatch, engines.voice, "speak"),
        watched(monkeypatch, engines.recognizer, "transcribe_pieces"),
    )
    body = {"talk": {"language": "en", "band": 1, "chosen_band": 1, "seed": 0}, "text": "tea and cake " * 76}
    office.client.post("/api/v1/practice/speech", json=body).raise_for_status()
    office.client.post("/api/v1/practice/transcripts?language=en", content=tone(40)).raise_for_status()
    assert {patience_s for patience_s, _ in (*spoken, *heard)} == {lanes.PATIENCE_S}
    assert len(spoken) >= 10 and max(len(clip.samples) for _, clips in heard for clip in clips) < 20 * RATE


def test_a_flood_of_staff_requests_leaves_threads_for_answers(office, monkeypatch):
    candidate, begun, freed, real = office.candidate(), [], threading.Event(), office.store.audit.page
    monkeypatch.setattr(
        office.store.audit, "page", lambda *a, **k: (begun.append(1), freed.wait(60), real(*a, **k))[-1]
    )
    with ThreadPoolExecutor(50) as pool:
        flood = [pool.submit(office.get, "/audit") for _ in range(50)]
        try:
            until(lambda: len(begun) == lanes.AT_ONCE)
            assert (candidate.put(1, SPEECH).status_code, len(begun)) == (200, lanes.AT_ONCE)
        finally:
            freed.set()
    assert all(each.result().is_success for each in flood)


def test_under_backpressure_only_a_finished_interview_gets_its_final_pass(office, monkeypatch):
    service, candidate = office.interviewer.service, office.candidate()
    stream(candidate)
    monkeypatch.setattr(service.streams.backpressure, "min_piece_s", lambda: 6)
    with pytest.raises(BusyError):
        service.final_pass.step(candidate.id)
    service.abandon(candidate.id)
    while service.final_pass.step(candidate.id):
        pass
    assert office.store.sessions.get(candidate.id).ratings
