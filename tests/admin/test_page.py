import csv
import io
import json
import re

import httpx
import pytest
from openpyxl import load_workbook
from playwright.sync_api import expect

from mensetsu.settings import Settings
from tests.browser import PHONE, chromium, new_page
from tests.clients import MUTED, SPEECH, STORY, Candidate, Office
from tests.fakes import FAILED, HEARD, scripted_interviewer, serving, tone

MARKUP = "<img src=x><b>Bold</b>"


@pytest.fixture(scope="module")
def office(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    interviewer = scripted_interviewer(home)
    with (
        serving(interviewer, Settings(home=home)) as address,
        httpx.Client(base_url=address, timeout=60, trust_env=False) as client,
    ):
        yield Office(client, interviewer, home)
    interviewer.close()


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def page(browser, office):
    with new_page(browser, str(office.client.base_url)) as page:
        yield page


def press(place, name):
    place.get_by_role("button", name=name).click()


def sign_in(page, token, route=""):
    page.goto(f"/staff/{route}")
    page.get_by_label("Token").fill(token)
    press(page, "Sign in")


def test_an_admin_sets_up_a_sitting_prints_its_codes_and_exports_it(page, office):
    sign_in(page, "ちがう token")
    expect(page.get_by_role("alert")).to_contain_text("not a staff token")
    sign_in(page, f" {office.tokens['admin']} ")
    page.get_by_label("Name").fill(MARKUP)
    page.get_by_label("Language").select_option(label="Japanese")
    page.get_by_label("Allow typed answers").check()
    page.get_by_role("button", name="Create").dblclick()

    def upload(text):
        file = {"name": "roster.csv", "mimeType": "text/csv", "buffer": text.encode("cp932")}
        page.get_by_label("Roster file").set_input_files(file)
        press(page, "Upload")

    upload("id,name\n001,\n")
    expect(page.get_by_role("alert")).to_contain_text("row 2")
    upload(f"学籍番号,氏名\n001,受験者\n002,{MARKUP}\n")
    expect(page.locator(".slips strong")).to_have_text(["受験者", MARKUP])
    (sitting,) = (each for each in office.get("/sittings").json() if each["name"] == MARKUP)
    assert (sitting["language"], sitting["typed_answers"], sitting["time_limit_s"]) == ("ja", True, 1200)

    page.emulate_media(media="print")
    expect(page.get_by_label("Roster file")).to_be_hidden()
    expect(page.locator(".slips").get_by_text(str(office.client.base_url)).first).to_be_visible()
    Candidate(office.client, code=page.locator(".slips code").first.inner_text())
    page.emulate_media(media="screen")

    def download(label):
        with page.expect_download() as saved:
            press(page, label)
        return saved.value.path().read_bytes()

    page.get_by_role("link", name=MARKUP).click()
    rows = csv.DictReader(io.StringIO(download("CSV").decode("utf-8-sig")))
    assert [row["name"] for row in rows] == ["受験者", MARKUP]
    assert load_workbook(io.BytesIO(download("Excel"))).active["A2"].value == "001"
    assert json.loads(download("JSON Lines"))["id"] == "001"

    press(page, "Sign out")
    page.reload()
    expect(page.get_by_label("Token")).to_be_visible()
    assert page.evaluate("sessionStorage.length + localStorage.length") == 0


def test_an_examiner_pages_through_sessions_and_looks_after_a_paused_one(page, office):
    sitting, codes = office.sitting("id,name\n" + "".join(f"{number},Candidate {number}\n" for number in range(51)))
    oldest = Candidate(office.client, code=codes[0])
    for number in range(1, 51):
        office.interviewer.service.open(office.store.sittings.get(sitting), str(number))
    page.clock.install()
    sign_in(page, office.tokens["examiner"], f"#/sittings/{sitting}")
    rows, paused = page.locator(".sessions tbody tr"), page.locator(".attention")
    expect(rows).to_have_count(50)
    expect(page.get_by_text(re.compile("Export|Roster"))).to_have_count(0)

    oldest.answer(MUTED, MUTED, MUTED)
    page.clock.fast_forward(10_000)
    expect(paused).to_contain_text("Candidate 0")
    page.get_by_role("link", name="Older").click()
    page.reload()
    expect(rows).to_have_count(1)
    press(paused, "Resume")
    expect(paused).to_have_count(0)
    oldest.answer(SPEECH)

    page.once("dialog", lambda dialog: dialog.dismiss())
    press(rows, "Finish")
    assert oldest.state()["state"] == "asking"
    page.once("dialog", lambda dialog: dialog.accept())
    press(rows, "Finish")
    expect(rows).to_contain_text("Unfinished")
    expect(rows.locator("strong")).to_have_text(office.session(oldest)["ratings"][0]["level"])


def test_a_session_shows_its_rating_and_plays_each_answer_beside_its_transcript(page, office):
    candidate = Candidate(office.client, trial=True, language="en")
    candidate.answer(tone(20), f"{MARKUP} {FAILED}", MUTED, STORY["en"])
    office.post(f"/sessions/{candidate.id}/finish")
    session = office.session(candidate)
    fetched = []
    page.on("request", lambda request: request.url.endswith("/audio") and fetched.append(request.url))
    sign_in(page, office.tokens["examiner"])
    page.get_by_role("link", name="Trial interviews").click()
    page.get_by_role("link", name=candidate.id[:6]).click()

    rating, turns = session["ratings"][0], page.locator(".turn")
    expect(page.locator(".rating dd strong")).to_have_text(rating["level"])
    for text in (rating["cefr"], "Provisional", "Floor", "Ceiling", *rating["notes"]):
        expect(page.locator(".rating")).to_contain_text(text)
    first = session["turns"][0]
    for text in (first["question"], first["plan"]["reason"], "Warm up", HEARD["en"], "Answered", "Appropriate"):
        expect(turns.first).to_contain_text(text)
    for index, text in ((1, MARKUP), (1, "Not appropriate"), (2, "no signal"), (4, "Not answered")):
        expect(turns.nth(index)).to_contain_text(text)

    assert fetched == []
    press(page, "Play answer 1")
    audio = turns.first.locator("audio")
    expect(audio).to_have_js_property("duration", 20)
    seek = "a => new Promise(done => { a.onseeked = () => done(a.currentTime); a.currentTime = 15; })"
    assert audio.evaluate(seek) >= 15

    page.set_viewport_size(PHONE)
    page.locator(".profile").get_by_role("link", name="Turn 4").first.click()
    page.reload()
    expect(turns.nth(3)).to_be_focused()
    expect(turns.nth(3)).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]

    page.goto("/staff/#/sessions/unknown")
    expect(page.get_by_role("alert")).to_contain_text("no session with this id")
