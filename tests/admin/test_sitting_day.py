"""The window, accommodations, further attempts and the live board."""

from datetime import timedelta

from mensetsu.data.clock import now
from mensetsu.data.store.schema import sessions
from tests.clients import MUTED, SPEECH, STORY, Candidate, open_office, recordings, refusal, refused, roster_of


def check(office, code):
    return office.client.post("/api/v1/codes/check", json={"code": code})


def enter(office, code):
    return office.client.post("/api/v1/sessions", json={"code": code, "consent": True})


def test_a_link_works_before_the_window_and_an_interview_outlasts_it(office):
    terms = {"time_zone": "Asia/Tokyo", "opens_at": "2100-04-01T09:00", "consent_text": "We keep it for a year."}
    sitting, (first, late) = office.sitting(**terms)
    invitation = check(office, first).json()
    assert (
        invitation["window"] | {"state": "not_open_yet", "opens_at": "2100-04-01T09:00:00+09:00"}
        == invitation["window"]
    )
    assert (invitation["consent_text"], invitation["report_released"]) == (terms["consent_text"], False)
    assert refused(enter(office, first)) == "not_open_yet"

    # An hour ago in Tokyo is still to come in UTC.
    office.ok(f"PATCH /sittings/{sitting}", json={"opens_at": f"{now() + timedelta(hours=8):%FT%R}"})
    candidate = Candidate(office.client, code=first)
    office.ok(f"PATCH /sittings/{sitting}", json={"closes_at": now().isoformat(), "consent_text": None})
    assert Candidate(office.client, code=first).answer(SPEECH).json()["state"] == "asking"
    assert office.session(candidate)["consent_text"] == terms["consent_text"]
    assert refused(enter(office, late)) == "closed"
    office.ok(f"PATCH /candidates/{office.roster(sitting)['002']['key']}", json={"open_until": "2100-01-01T12:00"})
    assert enter(office, late).status_code == 200


def test_guessing_codes_is_slowed_on_every_route_that_takes_one_and_a_right_code_still_works(tmp_path):
    with open_office(tmp_path) as office:
        _, (code, _) = office.sitting()
        for number in range(20):
            assert check(office, f"{number:010}").status_code == 404
        for path in ("codes/check", "sessions", "reports", "reports/review"):
            assert refusal(office.client.post(f"/api/v1/{path}", json={"code": "1" * 10, "consent": True}), 429)
        assert enter(office, code).status_code == 200


def test_accommodations_reach_one_candidate_even_in_mid_interview_and_the_rating_names_them(office):
    sitting, codes = office.sitting(questions_as_text=False)
    own = f"PATCH /candidates/{office.roster(sitting)['001']['key']}"
    office.ok(own, json={"extra_time_s": 600, "questions_as_text": True})
    assert [check(office, code).json()["time_limit_s"] for code in codes] == [1800, 1200]
    helped, other = (Candidate(office.client, code=code) for code in codes)
    assert [each.admission["questions_as_text"] for each in (helped, other)] == [True, False]
    assert other.admission["next"]["question"]

    assert refusal(helped.put(1, STORY["en"]), 422)
    office.ok(own, json={"typed_answers": True})
    helped.answer(STORY["en"])
    office.ok(own, json={"typed_answers": False, "questions_as_text": False})
    assert refusal(helped.put(2, STORY["en"]), 422)
    office.post(f"/sessions/{helped.id}/finish")
    session = office.session(helped)
    assert session["ratings"][0]["accommodations"] == ["extra_time", "questions_as_text", "typed_answers"]
    assert session["time_limit_s"] == 1800


def test_a_reset_keeps_the_interview_and_stops_it_counting(office):
    sitting, (code, _) = office.sitting()
    url = f"/candidates/{office.roster(sitting)['001']['key']}"
    assert refused(office.post(f"{url}/reset")) == "not_started"
    first = Candidate(office.client, code=code)
    first.answer(SPEECH)
    assert refused(office.post(f"{url}/retake")) == "not_finished"
    dossier = office.ok(f"POST {url}/reset", json={"reason": "The wrong person sat down."})
    assert (dossier["result"]["level"], [each["stage"] for each in dossier["attempts"]]) == (None, ["set_aside"])
    assert (recordings(office, first), office.session(first)["comments"][0]["by"]) == ([SPEECH], "admin")
    assert refusal(first.put(2), 409)
    assert refused(office.post(f"/sessions/{first.id}/ratings", json={"level": "IM"})) == "set_aside"

    second = Candidate(office.client, code=code)
    office.post(f"/sessions/{second.id}/finish")
    assert (second.admission["next"]["turn"], office.session(second)["ratings"][0]["accommodations"]) == (1, ["reset"])


def test_a_result_stands_until_the_retake_is_rated(office):
    sitting, (code, _) = office.sitting()
    office.rated(sitting, "001", 7)
    office.ok(f"POST /candidates/{office.roster(sitting)['001']['key']}/retake")
    assert office.listed(sitting, "board")["001"]["status"] == "not_started"
    again = Candidate(office.client, code=code)
    assert office.listed(sitting)["001"]["level"] == "AL"
    again.answer(SPEECH)
    office.post(f"/sessions/{again.id}/finish")
    result = office.listed(sitting)["001"]
    assert (result["session_id"], result["attempt"], result["accommodations"]) == (again.id, 2, ["retake"])
    assert office.ok(f"GET /sittings/{sitting}/queue")["total"] == 1


def test_the_board_puts_those_who_need_help_first(office):
    sitting, codes = office.sitting(roster_of(8), typed_answers=True)
    office.rated(sitting, "0", 5)
    speaking, long_winded, gone, faulty, silent, paused = (Candidate(office.client, code=code) for code in codes[2:])
    speaking.answer(MUTED, SPEECH)
    faulty.answer(MUTED)
    silent.answer("", "")
    paused.answer(MUTED, MUTED, MUTED)
    with office.store.database.write() as connection:
        quiet = sessions.update().where(sessions.c.id.in_((gone.id, long_winded.id)))
        connection.execute(quiet.values(active_at=now() - timedelta(minutes=4)))
    for index in range(101):
        office.client.put(
            f"{long_winded.url}/turns/1/streams/{'0' * 8}/{index}", content=b"00", headers=long_winded.headers
        )

    assert [
        (key, seat["status"], seat["cause"]) for key, seat in office.listed(sitting, "board", "examiner").items()
    ] == [
        *(("5", "audio_trouble", "fault"), ("6", "audio_trouble", "silence"), ("7", "audio_trouble", "paused")),
        *(("4", "stuck", "idle"), ("2", "speaking", None), ("3", "speaking", None)),
        *(("1", "not_started", None), ("0", "finished", None)),
    ]
    board = office.ok(f"GET /sittings/{sitting}/board", params={"status": "speaking", "q": "CANDIDATE 2"})
    assert (board["total"], board["items"][0]["asked"], board["counts"]["audio_trouble"]) == (1, 3, 3)
