"""Start codes, networks, and the events and flags that tell who spoke."""

import random

import httpx
import pytest

from mensetsu.admin.proctoring.far_scores import far_from
from mensetsu.data.records import Estimate
from mensetsu.interview.proctoring import START_CODE_TRIES
from tests.clients import STORY, Candidate, bearer, refused, roster_of
from tests.proxy import https_proxy


def enter(client, code, start_code=None, **headers):
    body = {"code": code, "consent": True, "start_code": start_code}
    return client.post("/api/v1/sessions", json=body, headers={k.replace("_", "-"): v for k, v in headers.items()})


def outcome(response):
    return response.json().get("code", "in")


def proctored(office, **rules):
    sitting, codes = office.sitting(roster_of(3), typed_answers=True)
    return sitting, codes, office.ok(f"PATCH /sittings/{sitting}/proctoring", json=rules)["start_code"]


def finished(office, candidate):
    office.post(f"/sessions/{candidate.id}/finish")
    return office.session(candidate)


def test_a_start_code_is_needed_to_begin_and_on_another_device_but_not_to_come_back(office):
    sitting, (code, late, _), start = proctored(office, needs_start_code=True)
    assert [outcome(enter(office.client, code, each)) for each in (None, "x")] == [
        "start_code_needed",
        "wrong_start_code",
    ]
    wide = "".join(chr(ord(digit) + 0xFEE0) for digit in start)
    first = enter(office.client, code, f"{wide[:3]} {wide[3:]}", x_device="laptop").json()
    renewed = office.ok(f"POST /sittings/{sitting}/start-code", "examiner", json={"seen": {"start_code": start}})
    assert refused(office.call(f"POST /sittings/{sitting}/start-code", json={"seen": {"start_code": start}}))

    headers = bearer(first["token"]) | {"X-Device": "laptop"}
    assert office.client.post(f"/api/v1/sessions/{first['id']}/take-over", headers=headers).json()["state"] == "asking"
    assert outcome(enter(office.client, code, x_device="laptop")) == "in"
    assert outcome(enter(office.client, code, x_device="phone")) == "start_code_needed"
    assert outcome(enter(office.client, late, start)) == "wrong_start_code"
    assert outcome(enter(office.client, code, renewed["start_code"], x_device="phone")) == "in"
    assert start not in office.get("/audit", params={"action": "proctoring.renew"}).text


def test_guessing_locks_out_only_the_guesser_until_the_code_is_renewed(office):
    sitting, (guesser, neighbour, _), start = proctored(office, needs_start_code=True)
    assert {outcome(enter(office.client, guesser, "1")) for _ in range(START_CODE_TRIES)} == {"wrong_start_code"}
    assert [outcome(enter(office.client, each, start)) for each in (guesser, neighbour)] == ["too_many_tries", "in"]
    start = office.ok(f"POST /sittings/{sitting}/start-code")["start_code"]
    assert outcome(enter(office.client, guesser, start)) == "in"


def test_a_bad_network_is_named_and_changes_nothing(office):
    sitting, _, _ = proctored(office, networks=["192.0.2.7/24", "::ffff:10.0.0.0/104", "2001:DB8::1", " "])
    path = f"/sittings/{sitting}/proctoring"
    refusal = office.call(f"PATCH {path}", json={"needs_start_code": True, "networks": ["192.0.2.0/33"]}).json()
    assert (refusal["code"], refusal["values"]) == ("bad_network", {"network": "192.0.2.0/33"})
    rules = office.ok(f"GET {path}")
    assert (rules["start_code"], rules["networks"]) == (None, ["192.0.2.0/24", "10.0.0.0/8", "2001:db8::1/128"])


@pytest.mark.parametrize(
    ("forwarded", "expected"),
    [
        *((each, "in") for each in ("192.0.2.9", "::ffff:192.0.2.9", "2001:db8::5", "203.0.113.1, 192.0.2.9")),
        *((each, "outside_networks") for each in ("2001:db9::5", "192.0.2.9, 203.0.113.1", "unknown")),
    ],
)
def test_the_network_is_the_one_that_the_trusted_proxy_names(office, served, forwarded, expected):
    _, (code, *_), _ = proctored(office, networks=["192.0.2.0/24", "2001:db8::/32"])
    assert outcome(enter(served, code, x_forwarded_for=forwarded)) == expected


def test_a_clients_own_header_opens_nothing_behind_caddy(office, served, tmp_path):
    _, (code, *_), _ = proctored(office, networks=["192.0.2.0/24"])
    claims = {"x_forwarded_for": "192.0.2.9", "x_real_ip": "192.0.2.9", "forwarded": "for=192.0.2.9"}
    with (
        https_proxy(str(served.base_url).rstrip("/"), tmp_path) as proxy,
        httpx.Client(base_url=proxy.address, verify=proxy.tls, trust_env=False, timeout=60) as client,
    ):
        assert outcome(enter(client, code, **claims)) == "outside_networks"


def test_an_answer_from_another_device_or_network_is_taken_and_flagged(office):
    sitting, (code, *_), _ = proctored(office)
    (candidate := Candidate(office.client, code=code)).answer(STORY["en"])
    office.ok(f"PATCH /sittings/{sitting}/proctoring", json={"networks": ["192.0.2.0/24"]})
    assert candidate.put(2, "I live in Kyoto.", {"X-Device": "another"}).json()["next"]["turn"] == 3
    view = finished(office, candidate)
    assert {(each["kind"], each["turn"]) for each in view["events"]} == {("device_changed", 2), ("outside_network", 2)}
    assert view["result"]["flags"][:2] == ["device_changed", "outside_network"]


def away(seconds, *turns):
    return [{"kind": "left_page", "turn": turn, "seconds": seconds} for turn in turns]


@pytest.mark.parametrize(
    ("events", "flags"),
    [
        (away(4, 1, 2, 3, 3) + away(600, 4) + [{"kind": "pasted", "turn": 1, "characters": 12}], []),
        (away(300, 1, 2, 5), []),  # The last is a question that was never answered, as after a screen lock.
        (away(6, 1, 1, 2, 2, 3, 3), ["left_page"]),
        ([{"kind": "pasted", "turn": turn, "characters": 20} for turn in (1, 2)], ["pasted"]),
        ([{"kind": "text_shown", "turn": turn} for turn in (1, 2, 3)], ["text_shown"]),
    ],
)
def test_events_flag_a_habit_and_not_a_mishap_even_if_they_come_late_and_twice(office, events, flags):
    first = office.candidate(typed_answers=True)
    (candidate := Candidate(office.client, **first.entry)).answer(*[STORY["en"]] * 4)
    before = finished(office, candidate)
    body = {"events": [{"id": str(number), **each} for number, each in enumerate(events)]}
    for _ in range(2):
        assert office.client.post(f"{candidate.url}/events", json=body, headers=candidate.headers).is_success
    after = office.session(candidate)
    assert after["result"]["flags"] == flags + before["ratings"][-1]["flags"]
    assert (after["ratings"], after["result"]["level"]) == (before["ratings"], before["result"]["level"])
    assert len(after["events"]) == len(events) + 1  # The page was opened again.


@pytest.mark.parametrize("found_by", ["placing", "job", "release"])
def test_a_level_far_from_the_other_scores_stays_out_of_a_bulk_release_until_they_are_corrected(office, found_by):
    lines = "".join(f"{number},Candidate {number},{number * 11},{18 + number * 7 % 5}\n" for number in range(20))
    sitting, _ = office.sitting(f"id,name,written,age\n{lines}", classes=[{"name": "All", "lowest": "NL"}])
    sessions = [office.rated(sitting, str(number), 2 + number / 5 if number else 9) for number in range(20)]
    if found_by == "placing":
        office.ok(f"POST /sittings/{sitting}/place", json={"weights": {"interview": 1, "written": 1}})
    if found_by == "job":
        office.interviewer.steps["shared_answers"](sessions[-1])
    if found_by == "release":
        office.ok(f"POST /sittings/{sitting}/release", json={"which": "unflagged", "dry_run": True})
    rows = office.listed(sitting)
    assert {name: (each["flags"], each["level"]) for name, each in rows.items() if each["flags"]} == {
        "0": (["far_from_scores"], "AH")
    }
    released = office.ok(f"POST /sittings/{sitting}/release", json={"which": "unflagged", "dry_run": True})
    assert released["held_back"] == {"flagged": 1}
    office.post(f"/sittings/{sitting}/roster", content="id,name,written\n0,Candidate 0,400\n")
    assert office.listed(sitting)["0"]["flags"] == []


@pytest.mark.parametrize("noise", [0.5, 2, 100])
def test_a_column_with_no_weight_flags_under_two_in_a_hundred_honest_candidates(noise):
    rng = random.Random(0)
    interviews = {str(number): rng.uniform(1, 9) for number in range(1_000)}
    column = {whose: rng.gauss(score, noise) for whose, score in interviews.items()}
    assert len(far_from(interviews, {"numbers": column}, {})) < 20


@pytest.mark.parametrize(("score", "shown"), [(2.5, [False, False, True]), (4.5, [False] * 3)])
def test_a_new_sitting_shows_the_text_only_to_a_novice(office, monkeypatch, score, shown):
    rater = office.interviewer.service.engines.rater
    monkeypatch.setattr(rater, "estimate", lambda *_: Estimate(score=score, spread=1))
    candidate = office.candidate(typed_answers=True)
    standings = [candidate.admission, *(candidate.answer(STORY["en"]).json() for _ in range(2))]
    assert [each["questions_as_text"] for each in standings] == shown
    assert all(each["next"]["question"] for each in standings)
    assert candidate.put(1, STORY["en"]).json() == standings[1]
