import io

import pytest
from openpyxl import Workbook

from mensetsu.admin.sittings.roster import MAX_ROSTER_BYTES
from mensetsu.data.errors import InputError
from mensetsu.settings import Settings
from mensetsu.speech.audio import decode
from tests.clients import MUTED, ROSTER, SPEECH, Candidate, bearer, open_office, refusal, refused, roster_of
from tests.fakes import FAILED, HEARD


def test_a_new_sitting_is_listed_first_and_takes_spoken_answers(office):
    sitting = office.post("/sittings", json={"name": " 春学期 ", "language": "ja"}).json()
    assert (sitting["name"], sitting["typed_answers"], sitting["time_limit_s"]) == ("春学期", False, 1200)
    assert office.get("/sittings").json()["items"][0] == office.get(f"/sittings/{sitting['id']}").json() == sitting


@pytest.mark.parametrize(
    ("fields", "named"),
    [
        ('"language": "en"', "name"),
        ('"name": " ", "language": "en"', "name"),
        (r'"name": "\ud800", "language": "en"', "name"),
        ('"name": "A", "language": "xx"', "language"),
        (r'"name": "A", "language": "\ud800"', "language"),
        ('"name": "A", "language": "en", "typed_answers": "perhaps"', "typed_answers"),
        ('"name": "A", "language": "en", "retention": 30', "retention"),
        ('"name": "A", "language": "en", "time_zone": "../Tokyo"', "time_zone"),
        ('"name": "A", "language": "en", "opens_at": "0001-01-01T00:00"', "opens_at"),
        ('"name": "A", "language": "en", "time_zone": "Europe/Paris", "opens_at": "2027-03-28T02:30"', "opens_at"),
        ('"name": "A", "language": "en", "opens_at": "2027-04-02T09:00", "closes_at": "2027-04-01T09:00"', "closes_at"),
        ('"name": "A", "language": "en", "blind_share": 20', "blind_share"),
        (
            '"name": "A", "language": "en", "classes": [{"name": "B", "lowest": "S"}, {"name": "C", "lowest": "S"}]',
            "classes",
        ),
        (r'"name": "A", "language": "en", "consent_text": "\u0000"', "consent_text"),
        ('"name": "A", "language": "en", "time_limit_s": 5', "time_limit_s"),
        ('"name": "A", "language": "en", "time_limit_s": NaN', "time_limit_s"),
    ],
)
def test_a_bad_sitting_is_refused_by_its_field(office, fields, named):
    response = office.post("/sittings", content=f"{{{fields}}}", headers={"Content-Type": "application/json"})
    assert refusal(response, 422).startswith(f"{named}: ")


def test_json_that_is_sent_as_a_form_gets_a_hint(office):
    form = {"Content-Type": "application/x-www-form-urlencoded"}
    assert "application/json" in refusal(office.post("/sittings", content='{"name": "A"}', headers=form), 422)


def workbook(*rows):
    book, file = Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize(
    "roster",
    ["学籍番号,氏名\r\n007,受験者　一\r\n".encode("cp932"), workbook(["id", "name"], ["007", "受験者　一"])],
    ids=["csv", "xlsx"],
)
def test_a_roster_comes_as_the_bytes_of_its_file(office, roster):
    sitting, (code,) = office.sitting(roster)
    (listed,) = office.get(f"/sittings/{sitting}/roster").json()["candidates"]
    assert (listed["id"], listed["name"].split(), listed["code"]) == ("007", ["受験者", "一"], code)


def test_another_roster_adds_people_and_keeps_codes_and_sessions(office):
    sitting, codes = office.sitting()
    candidate = Candidate(office.client, code=codes[0])
    again = office.post(f"/sittings/{sitting}/roster", content="id,name\n003,Late\n001,Corrected\n").json()
    assert again["candidates"][1]["code"] == codes[0]
    listed = office.get(f"/sittings/{sitting}/roster").json()["candidates"]
    assert [each["name"] for each in listed] == ["Corrected", "Candidate Two", "Late"]
    assert office.session(candidate)["candidate_name"] == "Corrected"


@pytest.mark.parametrize(
    ("roster", "status", "named"),
    [
        pytest.param(b"", 422, "roster", id="empty"),
        pytest.param(SPEECH, 422, "roster", id="not a table"),
        pytest.param("id,name\n003,New\n003,Twice\n", 422, "row 3", id="an id twice"),
        pytest.param(bytes(MAX_ROSTER_BYTES + 1), 413, "5 MB", id="oversized"),
    ],
)
def test_a_bad_roster_enrols_nobody(office, roster, status, named):
    sitting, codes = office.sitting()
    assert named in refusal(office.post(f"/sittings/{sitting}/roster", content=roster), status)
    assert [each["code"] for each in office.get(f"/sittings/{sitting}/roster").json()["candidates"]] == codes


def test_trial_interviews_are_listed_and_take_no_roster(office):
    candidate = Candidate(office.client, trial=True, language="en")
    (trials,) = (each["id"] for each in office.get("/sittings").json()["items"] if each["trial"])
    assert [each["session_id"] for each in office.ok(f"GET /sittings/{trials}/results")["items"]] == [candidate.id]
    assert refused(office.post(f"/sittings/{trials}/roster", content=ROSTER)) == "trial_sitting"


def test_a_session_holds_each_answer_with_its_sound_and_verdict(office):
    candidate = office.candidate(typed_answers=True)
    candidate.answer(SPEECH, FAILED)
    spoken, typed, unanswered = office.session(candidate)["turns"]
    assert spoken["question"] == candidate.admission["next"]["question"]
    assert (spoken["response"], spoken["outcome"], typed["response"]) == (HEARD["en"], "answered", FAILED)
    assert [turn["analysis"]["verdict"]["appropriate"] for turn in (spoken, typed)] == [True, False]
    assert (typed["audio_url"], unanswered["response"]) == (None, None)
    sound = office.get(spoken["audio_url"].removeprefix("/api/v1"))
    assert decode(sound.content).samples == pytest.approx(decode(SPEECH).samples, abs=1e-4)
    assert sound.headers["Cache-Control"] == "no-store"
    assert "turn 2" in refusal(office.get(f"/sessions/{candidate.id}/turns/2/audio"), 404)


@pytest.mark.parametrize(("answers", "rated"), [((), False), ((SPEECH,), True), ((MUTED,) * 3, False)], ids=range(3))
def test_staff_finish_an_interview_that_was_left(office, answers, rated):
    candidate = office.candidate()
    for answer in answers:
        candidate.answer(answer)
    for _ in range(2):
        assert office.post(f"/sessions/{candidate.id}/finish").json()["state"] == "finished"
    session = office.session(candidate)
    (rating,) = session["ratings"]
    assert (session["ending"], rating["level"] is not None) == ("abandoned", rated)
    assert "unfinished" in rating["flags"]
    assert candidate.state()["state"] == "finished"
    assert refusal(candidate.put(len(session["turns"])), 409)


def test_the_staff_page_may_load_nothing_from_elsewhere(office):
    page = office.client.get("/staff")
    assert (page.status_code, page.url.path) == (200, "/staff/")
    assert "default-src 'self'" in page.headers["Content-Security-Policy"]


def test_a_preview_names_every_bad_row_and_changes_nothing(office):
    sitting, _ = office.sitting()
    roster = (
        "Spring intake\nid,name,written\n001,Renamed,71\n003,New,\n,No id,\n００３,Again,\n004,,\n2.1E+11,Rounded,\n"
    )
    found = office.ok(f"POST /sittings/{sitting}/roster/preview", content=roster)
    problems = [(each["row"], each["code"], each["first_row"]) for each in found["problems"]]
    assert problems == [(5, "no_id", None), (6, "duplicate", 4), (7, "no_name", None), (8, "rounded_id", None)]
    assert [found[name] for name in ("count", "new", "renamed", "absent", "columns")] == [6, 1, 1, 1, ["written"]]
    assert [(each["row"], each["listed"]) for each in found["rows"]] == [(3, True), (4, False)]
    assert "3 more" in refusal(office.post(f"/sittings/{sitting}/roster", content=roster), 422)
    assert [each["name"] for each in office.roster(sitting).values()] == ["Candidate One", "Candidate Two"]


def test_a_second_file_adds_its_columns_and_keeps_the_others(office):
    sitting = office.ok("POST /sittings", json={"name": "Two files", "language": "en"})["id"]
    for roster in ("id,name,mail,written\n1,Ann,a@example.edu,0", "id,name,written\n1,Ann,71"):
        office.ok(f"POST /sittings/{sitting}/roster", content=roster)
    assert office.roster(sitting)["1"]["extra"] == {"mail": "a@example.edu", "written": "71"}
    assert office.post(f"/sittings/{sitting}/roster", content="id,姓\n1,山田").json()["code"] == "no_column"


@pytest.mark.parametrize("typed", ["山田太朗", "山田 太朗", "００１２", "ｶﾄｳ", "nguyen thi"])
def test_a_search_minds_neither_spaces_nor_width(office, typed):
    sitting = office.ok("POST /sittings", json={"name": "Search", "language": "en"})["id"]
    office.ok(f"POST /sittings/{sitting}/roster", content="id,name\n0012,山田\u3000太朗\n2,カトウ\n3,NGUYEN\u3000Thi")
    assert office.ok(f"GET /sittings/{sitting}/roster", params={"q": typed})["total"] == 1


def test_a_new_code_opens_the_same_interview_and_the_old_one_nothing(office):
    sitting, (old, _) = office.sitting()
    begun, key = Candidate(office.client, code=old), office.roster(sitting)["001"]["key"]
    new = office.ok(f"POST /candidates/{key}/code")["code"]
    assert office.client.post("/api/v1/sessions", json={"code": old, "consent": True}).status_code == 404
    assert Candidate(office.client, code=new).id == begun.id
    assert [each["code"] for each in office.ok(f"GET /sittings/{sitting}/slips", params={"key": key})["items"]] == [new]


def test_a_roster_holds_twenty_thousand_and_no_more(office):
    sitting = office.ok("POST /sittings", json={"name": "Large", "language": "en"})["id"]
    assert "20,000" in refusal(office.post(f"/sittings/{sitting}/roster", content=roster_of(20_001)), 413)
    assert office.ok(f"POST /sittings/{sitting}/roster", content=roster_of(20_000))["total"] == 20_000
    assert "20,000" in refusal(office.post(f"/sittings/{sitting}/roster", content="id,name\nx,Late"), 413)
    assert list(office.listed(sitting, offset=19_998)) == ["19998", "19999"]


@pytest.mark.parametrize("address", [None, "https://tests.example.edu"])
def test_links_and_slips_use_the_public_address_or_warn(tmp_path, address):
    with open_office(tmp_path, public_url=address, time_zone="Asia/Tokyo") as office:
        sitting, (code,) = office.sitting("id,name,mail\n007,=Name,a@example.edu", opens_at="2030-04-01T09:00")
        slips, table = office.ok(f"GET /sittings/{sitting}/slips"), office.get(f"/sittings/{sitting}/links")
        assert office.ok("GET /setup")["time_zone"] == "Asia/Tokyo"
    link, warning = f"{address or 'http://localhost'}/#code={code}", None if address else "no_public_url"
    assert (slips["items"][0]["link"], slips["warning"], table.headers.get("X-Mensetsu-Warning")) == (
        link,
        warning,
        warning,
    )
    assert slips["items"][0]["qr"].startswith("data:image/svg+xml")
    assert (
        table.text.splitlines()[1] == f"007,'=Name,{code},{link},Placement,2030-04-01 09:00,,Asia/Tokyo,a@example.edu"
    )


@pytest.mark.parametrize("address", ["http://tests.example.edu", "https://example.edu/tests"])
def test_a_public_address_that_could_not_open_a_microphone_is_refused(address):
    with pytest.raises(InputError, match="MENSETSU_PUBLIC_URL"):
        Settings(public_url=address)


def test_a_sitting_can_be_changed_or_deleted_until_someone_begins(office):
    sitting, (code, _) = office.sitting(retention_days=30)
    changed = office.ok(f"PATCH /sittings/{sitting}", json={"language": "ja", "retention_days": None})
    assert (changed["name"], changed["language"], changed["retention_days"]) == ("Placement", "ja", None)
    Candidate(office.client, code=code)
    assert refused(office.call(f"PATCH /sittings/{sitting}", json={"language": "en"})) == "has_interviews"
    assert refused(office.call(f"DELETE /sittings/{sitting}")) == "has_interviews"
    mistake, (code, _) = office.sitting()
    office.ok(f"DELETE /sittings/{mistake}")
    assert refusal(office.client.post("/api/v1/codes/check", json={"code": code}), 404)


@pytest.mark.parametrize("part", ["audio", "question"])
def test_sound_is_served_in_ranges(office, part):
    candidate = office.candidate()
    candidate.answer(SPEECH)
    url, headers = f"{candidate.url}/turns/1/{part}", bearer(office.tokens["examiner"])
    whole = office.client.get(url, headers=headers).content
    for asked, wanted in (("0-1", whole[:2]), ("100-", whole[100:]), ("-10", whole[-10:]), ("5-99999999", whole[5:])):
        response = office.client.get(url, headers=headers | {"Range": f"bytes={asked}"})
        assert (response.status_code, response.content) == (206, wanted)
    assert response.headers["Content-Range"] == f"bytes 5-{len(whole) - 1}/{len(whole)}"
    assert refusal(office.client.get(url, headers=headers | {"Range": f"bytes={len(whole)}-"}), 416)
