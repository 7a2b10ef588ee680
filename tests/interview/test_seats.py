"""A crowd: the queue for speaking seats, and what happens past them."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest

from mensetsu.data.clock import now
from mensetsu.data.records import Seating, State
from mensetsu.data.store.schema import sessions
from mensetsu.interview.seats import ABSENT_AFTER, Seats
from mensetsu.lab.bench.server import unpooled_client
from mensetsu.runtime.priority import LivePriority
from tests.clients import SPEECH, Candidate, open_office, roster_of


@pytest.fixture
def room(home):
    with open_office(home) as office:
        office.interviewer.service.capacity = 2
        yield office


def arrive(room, count, **terms):
    sitting, codes = room.sitting(roster_of(count), time_limit_s=600, **terms)
    return sitting, [Candidate(room.client, code=code) for code in codes]


def places(candidates):
    return [(each.state()["queue"] or {}).get("place") for each in candidates]


def go_quiet(room, candidate):
    with room.store.database.write() as connection:
        own = sessions.update().where(sessions.c.id == candidate.id)
        connection.execute(own.values(active_at=now() - ABSENT_AFTER - timedelta(seconds=1)))


def test_those_past_the_seats_queue_in_order_and_are_asked_nothing(room):
    sitting, (first, _, *queued) = arrive(room, 5)
    assert [each.admission["queue"] for each in queued] == [
        {"place": place, "wait_s": wait_s} for place, wait_s in ((1, 600), (2, 600), (3, 1200))
    ]
    response = room.client.get(f"{queued[0].url}/state", headers=queued[0].headers)
    assert (response.status_code, response.headers["Retry-After"], response.json()["next"]) == (202, "5", None)
    assert (
        not room.interviewer.service.advance(room.store.sessions.get(queued[0].id)).turns
        and not room.store.sessions.waiting()
    )
    assert room.ok(f"GET /sittings/{sitting}/board")["counts"].items() >= {"speaking": 2, "queued": 3}.items()
    assert room.ok(f"GET /sittings/{sitting}/forecast") == {"capacity": 2, "remaining_s": 1800}

    first.sit()
    freed = now()
    assert places(reversed(queued)) == [2, 1, None]
    assert room.store.sessions.get(queued[0].id).turns[0].asked_at > freed
    assert room.ok(f"GET /sittings/{sitting}/forecast")["remaining_s"] == 1200


def test_someone_absent_is_passed_over_and_is_never_turned_away(room):
    _, (first, _, third, fourth, fifth) = arrive(room, 5)
    go_quiet(room, first)
    go_quiet(room, third)
    assert places([fourth, fifth]) == [None, 1]
    assert first.put(1).json()["next"]["turn"] == 2
    assert Candidate(room.client, **first.entry).admission["state"] == "asking"
    assert places([third, fifth]) == [1, 2]


def test_typing_takes_no_seat_and_speaking_does(room):
    _, codes = room.sitting(roster_of(5), typed_answers=True)
    typists = [Candidate(room.client, code=code) for code in codes[:3]]
    assert places(typists) == [None] * 3
    typists[0].answer(SPEECH)
    assert places([Candidate(room.client, code=code, speaking=True) for code in codes[3:]]) == [None, 1]


def test_staff_can_end_an_interview_that_is_still_queuing(room):
    _, (*_, queued) = arrive(room, 3)
    assert room.ok(f"POST /sessions/{queued.id}/finish")["state"] == "finished"
    assert queued.state()["queue"] is None and room.store.sessions.get(queued.id).ratings[0].level is None


def test_claims_at_the_same_moment_take_no_more_than_the_seats(either):
    with open_office(either.home, database_url=either.database_url) as office:
        service, seats = office.interviewer.service, Seats(office.store)
        ids = [service.open(office.store.sittings.trials("en"), queued=True).id for _ in range(12)]
        with ThreadPoolExecutor(12) as pool:
            assert list(pool.map(lambda each: seats.claim(each, 3), ids)) == [0, 0, 0, *range(1, 10)]
        assert (seats.count(Seating.SEATED), seats.count(Seating.QUEUED)) == (3, 9)


def test_two_hundred_answers_are_stored_while_the_judge_is_stuck_and_none_is_lost(office, served, monkeypatch):
    judge, freed = office.interviewer.service.engines.judge, threading.Event()
    _, codes = office.sitting(roster_of(200), typed_answers=True)
    with (
        unpooled_client(str(served.base_url)) as client,
        ThreadPoolExecutor(200) as pool,
    ):
        crowd, judging, verdicts = list(pool.map(lambda code: Candidate(client, code=code), codes)), [], judge.judge
        monkeypatch.setattr(judge, "judge", lambda *given: (judging.append(1), freed.wait(), verdicts(*given))[-1])
        replies = [pool.submit(each.put, 1, f"I am number {each.id}.") for each in crowd]
        try:
            deadline = time.monotonic() + 90
            while len(office.store.sessions.waiting()) < 200 or len(judging) < 200:
                assert time.monotonic() < deadline and not any(each.done() and each.exception() for each in replies)
                time.sleep(0.2)
            assert len(judging) == 200
        finally:
            freed.set()
        assert all(each.result().is_success for each in replies)
    for each in crowd:
        session = office.interviewer.service.advance(office.store.sessions.get(each.id))
        assert (session.state, session.turns[0].transcript.text) == (State.ASKING, f"I am number {each.id}.")


def test_a_download_slows_down_for_live_turns_and_still_ends():
    def pieces():
        for _ in range(3):
            time.sleep(0.01)
            yield b"piece"

    with (priority := LivePriority()):
        began = time.monotonic()
        assert list(priority.slowed(pieces())) == [b"piece"] * 3
        assert time.monotonic() - began >= 0.3
