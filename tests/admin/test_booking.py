"""Times that candidates book, and the seats that they get by it."""

import json
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from typer.testing import CliRunner

from mensetsu.cli.admin import proctor
from mensetsu.data.clock import now
from tests.clients import Candidate, open_office, refused, roster_of


@pytest.fixture
def room(home):
    with open_office(home) as office:
        office.interviewer.service.capacity = 2
        yield office


def opening(room, sitting, starts_at, **more):
    at = (now() + timedelta(minutes=starts_at)).isoformat() if isinstance(starts_at, int) else starts_at
    return room.call(f"POST /sittings/{sitting}/times", json={"starts_at": at, **more})


def book(room, code, time):
    return room.client.put("/api/v1/booking", json={"code": code, "time_id": time and time["id"]})


def test_times_fit_the_seats_across_sittings_and_follow_the_sittings_clocks(room):
    (tokyo, _), (london, _) = (room.sitting(time_zone=zone) for zone in ("Asia/Tokyo", "Europe/London"))
    first, second = opening(room, tokyo, "2100-07-01T17:00", count=2, places=1, minutes=30).json()
    assert (first["starts_at"], second["starts_at"]) == ("2100-07-01T17:00:00+09:00", "2100-07-01T17:30:00+09:00")
    refusal = opening(room, london, "2100-07-01T08:20", count=2, places=2).json()
    assert (refusal["code"], refusal["values"]) == (
        "too_few_seats",
        {"seats": 2, "free": 1, "time": "2100-07-01 08:45"},
    )
    assert [each["places"] for each in opening(room, london, "2100-07-01T09:10", count=3).json()] == [1, 1, 2]
    assert refused(room.call(f"PATCH /sittings/{tokyo}/times/{first['id']}", json={"places": 2})) == "too_few_seats"

    bad = [("2001-01-01T00:00", {}), ("2100-03-28T01:30", {}), (60, {"minutes": 5})]
    codes = [opening(room, london, at, **more).json()["code"] for at, more in bad]
    assert codes == ["time_past", "time_unclear", "time_too_short"]
    room.interviewer.service.capacity = 1
    assert room.ok(f"GET /sittings/{tokyo}/times")["beyond_seats"] == [first["id"], second["id"]]


def test_a_candidate_books_changes_and_cancels_and_a_refusal_keeps_their_time(room):
    sitting, (one, two, _) = room.sitting(roster_of(3))
    early, late = opening(room, sitting, 600, count=2, places=1).json()
    (foreign,) = opening(room, room.sitting()[0], 6000).json()
    assert book(room, one, early).json()["booked"]["id"] == book(room, one, early).json()["booked"]["id"] == early["id"]
    book(room, two, late)
    assert [book(room, two, each).json()["code"] for each in (early, foreign)] == ["time_full", "no_time"]
    listed = room.listed(sitting, "bookings", "examiner")
    assert {name: each["time_id"] for name, each in listed.items()} == {"0": early["id"], "1": late["id"]}
    assert book(room, one, None).json()["booked"] is None
    assert [each["places_left"] for each in book(room, two, early).json()["times"]] == [0, 1]

    Candidate(room.client, code=two).sit()  # Whoever has sat early needs their place no more.
    assert book(room, one, early).is_success and refused(book(room, two, late)) == "begun_already"
    assert refused(room.call(f"DELETE /sittings/{sitting}/times/{early['id']}")) == "time_booked"
    assert room.ok(f"DELETE /sittings/{sitting}/times/{early['id']}", json={"cancel_bookings": True}) == {
        "cancelled": 1
    }


def test_two_cannot_take_the_last_place_and_erasure_frees_it(either):
    with open_office(either.home, database_url=either.database_url) as room:
        room.interviewer.service.capacity = 1
        sitting, codes = room.sitting(roster_of(8))
        (time,) = opening(room, sitting, 1).json()
        with ThreadPoolExecutor(8) as pool:
            assert sorted(pool.map(lambda code: book(room, code, time).status_code, codes)) == [200, *[409] * 7]
        (holder,) = room.listed(sitting, "bookings").values()
        assert Candidate(room.client, code=codes.pop(int(holder["id"]))).admission["state"] == "asking"
        room.ok(f"DELETE /candidates/{holder['key']}")
        assert book(room, codes[0], time).is_success


def test_a_seat_is_kept_for_a_booking_which_also_goes_first_in_the_queue(room):
    sitting, codes = room.sitting(roster_of(5))
    (time,) = opening(room, sitting, 1).json()
    book(room, codes[0], time)
    seated, waiting = (Candidate(room.client, code=code) for code in codes[1:3])
    assert (seated.admission["state"], waiting.admission["queue"]["place"]) == ("asking", 1)
    assert Candidate(room.client, code=codes[0]).admission["state"] == "asking"

    book(room, codes[3], time)
    booked = Candidate(room.client, code=codes[3])
    assert [each.state()["queue"]["place"] for each in (booked, waiting)] == [1, 2]
    seated.sit()
    assert [each.state()["state"] for each in (waiting, booked)] == ["waiting", "asking"]


@pytest.mark.parametrize(("minutes", "state"), [(-15, "asking"), (15, "waiting"), (25, "asking")])
def test_a_seat_is_kept_only_for_a_booking_that_an_interview_would_run_into(room, minutes, state):
    room.interviewer.service.capacity = 1
    sitting, (booker, walker) = room.sitting()
    assert book(room, booker, *opening(room, sitting, minutes).json()).is_success
    assert Candidate(room.client, code=walker).admission["state"] == state


def test_the_commands_set_the_rules_and_open_list_and_close_times(room, monkeypatch):
    def run(*arguments):
        result = CliRunner().invoke(proctor.app, arguments, catch_exceptions=False)
        return [json.loads(line) for line in result.stdout.splitlines()]

    sitting, (code, _) = room.sitting()
    (rules,) = run("rules", sitting, "--start-code", "--network", "192.0.2.0/24", "--json")
    (renewed,) = run("renew", sitting, "--json")
    assert renewed["networks"] == ["192.0.2.0/24"] and renewed["start_code"] != rules["start_code"]
    assert run("rules", sitting, "--no-start-code", "--network", "", "--json") == [{"start_code": None, "networks": []}]
    monkeypatch.setenv("MENSETSU_CAPACITY", "2")
    first, second = run("open", sitting, "2100-04-01T09:00", "--count", "2", "--json")
    book(room, code, second)
    run("close", sitting, first["id"])
    assert run("times", sitting, "--json") == [second | {"places": 2, "booked": 1}]
    assert [each["id"] for each in run("bookings", sitting, "--json")] == ["001"]
