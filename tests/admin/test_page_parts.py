"""The staff's pages that the whole job does not pass through, and what they do when things go wrong."""

import re

import pytest
from playwright.sync_api import expect

from mensetsu.lab.bench.staff_lists import fill
from tests.admin.page_steps import (
    MARKUP,
    PASSWORD,
    agree,
    arrived,
    downloaded,
    follow,
    office_with_password,
    press,
    row,
    sound,
    staff_page,
    told,
    visit,
)
from tests.admin.page_text import texts
from tests.browser import LAPTOP, PHONE, chromium
from tests.clients import CLASSES, MUTED, Candidate, bearer

ROSTER = f"id,name,{MARKUP}\n001,{MARKUP},{MARKUP}\n002,Two,{'long' * 30}\n"


@pytest.fixture(scope="module")
def office(tmp_path_factory):
    with office_with_password(tmp_path_factory.mktemp("home")) as office:
        yield office


@pytest.fixture(scope="module")
def page(office):
    with chromium() as browser, staff_page(browser, office) as page:
        page.goto("/staff/")
        page.get_by_label("User name").fill("admin")
        for password in ("a wrong password", PASSWORD):
            page.get_by_label("Password").fill(password)
            press(page, "Sign in")
            if password != PASSWORD:
                expect(page.get_by_text("The name or the password is wrong.")).to_be_visible()
                sound(page)
        arrived(page, "Sittings")
        yield page


def test_one_candidate_from_trouble_to_erasure(office, page):
    sitting, codes = office.sitting(ROSTER, time_zone="Europe/Paris", classes=CLASSES)
    candidate = Candidate(office.client, code=codes[0])
    candidate.answer(MUTED, MUTED, MUTED)
    visit(page, f"/sittings/{sitting}/board", "Live board")
    expect(row(page, MARKUP)).to_contain_text("Paused after three faults")
    expect(row(page, MARKUP)).to_contain_text("0:00 used, 20:00 left")
    expect(page.get_by_role("button", name="End the interview")).to_have_count(0)
    press(page, "Resume")
    told(page, "is resumed")
    assert candidate.state()["state"] == "asking"

    press(page, "Details")
    expect(page.get_by_role("button", name="End the interview")).to_be_visible()
    follow(page, "Extra time or typing")
    page.get_by_label("Extra time").fill("5")
    page.get_by_label("Typed answers").check()
    page.get_by_label("May begin until").fill("2100-01-01T12:00")
    page.get_by_label("Put on hold").check()
    press(page, "Save")
    told(page, "Saved")
    saved = office.roster(sitting)["001"]
    assert (saved["extra_time_s"], saved["open_until"][:16]) == (300, "2100-01-01T11:00")
    assert candidate.state()["typed_answers"]

    press(page, "Reset the interview")
    page.get_by_label("Reason").fill("A broken headset.")
    agree(page, "Reset the interview")
    expect(page.get_by_text("Their code will open a new interview.")).to_be_visible()
    office.rated(sitting, "001", 5)
    page.reload()
    expect(page.get_by_label("May begin until")).to_have_value("2100-01-01T12:00")
    for action, news in (("Release", "is released"), ("Take the report", "taken back"), ("Allow a retake", "allowed")):
        press(page, action)
        agree(page, action)
        told(page, news)

    press(page, "Erase this candidate")
    page.get_by_label("I understand").check()
    agree(page, "Erase")
    expect(page.get_by_role("dialog")).to_contain_text("A hold keeps this data.")
    sound(page)
    office.ok(f"PATCH /candidates/{saved['key']}", json={"hold": False})
    agree(page, "Erase")
    arrived(page, "Receipt of erasure")
    expect(page.locator(".receipt")).to_contain_text(re.compile(f"{MARKUP}ID001.*byadminInterviews erased2"))
    assert list(office.roster(sitting)) == ["002"]

    visit(page, f"/audit?subject={saved['key']}", "Audit log")
    expect(page.locator("tbody th").first).to_contain_text(f"admin erased Candidate {saved['key'][:8]}.")
    expect(viewed := row(page, "viewed the page of")).to_have_count(0)
    page.get_by_label("Include views").check()
    expect(viewed.first).to_be_visible()
    assert downloaded(page, "Download as CSV").count(saved["key"].encode()) == page.locator("tbody tr").count()
    follow(page, "Receipt")
    expect(page.locator(".receipt")).to_contain_text(saved["key"])
    expect(page.locator(".receipt")).not_to_contain_text(MARKUP)


def test_what_was_typed_outlasts_a_stray_click_a_lost_connection_and_a_lapsed_sign_in(office, page):
    sitting, _ = office.sitting(opens_at="2099-01-01T09:00")
    visit(page, f"/sittings/{sitting}/settings", "Settings")
    page.get_by_label("Consent text").fill(MARKUP)
    page.get_by_label("Time zone").select_option("America/New_York")
    with page.expect_event("dialog") as asked:
        page.once("dialog", lambda dialog: dialog.dismiss())
        follow(page, "Results")
    assert "not saved" in asked.value.message
    expect(page).to_have_url(re.compile("/settings$"))
    page.route("**/api/v1/sittings/*", lambda route: route.abort(), times=1)
    press(page, "Save")
    expect(page.get_by_text("The server cannot be reached.")).to_be_visible()

    office.ok(f"PATCH /sittings/{sitting}", json={"name": "A colleague's change"})
    page.context.clear_cookies()
    press(page, "Save")
    page.get_by_label("Password").fill(PASSWORD)
    agree(page, "Sign in")
    told(page, "Saved")
    saved = office.ok(f"GET /sittings/{sitting}")
    assert (saved["consent_text"], saved["name"]) == (MARKUP, "A colleague's change")
    assert saved["opens_at"] == "2099-01-01T09:00:00-05:00"


def test_a_token_is_shown_once_and_revoked(office, page):
    visit(page, "/account", "Your account")
    page.get_by_label("Label").fill(MARKUP)
    press(page, "Create a token")
    headers = bearer(page.get_by_role("textbox", name="Token").input_value())
    agree(page, "Done")
    assert office.client.get("/api/v1/me", headers=headers).status_code == 200
    press(page, f"Revoke: {MARKUP}")
    agree(page, "Revoke")
    expect(row(page, MARKUP)).to_have_count(0)
    assert office.client.get("/api/v1/me", headers=headers).status_code == 401
    visit(page, "/audit?action=token.revoke", "Audit log")
    expect(page.locator("tbody tr")).to_contain_text(["admin revoked a token of admin."])


def test_a_passed_validation_lifts_provisional_from_the_results(office, page):
    sitting = fill(office.store, office.interviewer.service.engines.rater, 70, blind_share=1, noise=0.1).id
    visit(page, f"/sittings/{sitting}/results", "Results")
    press(page, "Next")
    expect(page.locator("tbody tr")).to_have_count(20)
    later, _ = office.sitting()
    office.rated(later, "001", 5, version=office.ok("GET /validation/en")["version"])
    visit(page, "/validation?language=en", "Validation")
    expect(page.get_by_role("table", name="The five criteria").get_by_text("Passes")).to_have_count(5)
    sound(page)
    press(page, "Lift")
    agree(page, "Lift")
    expect(page.get_by_text("In force:")).to_be_visible()
    visit(page, f"/sittings/{later}/results", "Results")
    expect(page.locator(".rated")).to_have_text(["IM"])


def test_the_other_pages_on_a_phone_in_japanese(office, page):
    sitting, _ = office.sitting(ROSTER, name=MARKUP, classes=[{"name": MARKUP, "lowest": "NM"}])
    office.rated(sitting, "001", 5, flags=("recited",))
    words = texts("ja")
    visit(page, "/users", "Staff")
    page.set_viewport_size(PHONE)
    page.get_by_label("Page language").select_option("ja")
    expect(page.get_by_label(words["nav.language"])).to_be_focused()
    expect(page.locator("html")).to_have_attribute("lang", "ja")
    titles = {"/": "nav.sittings", "/account": "account.title", "/validation?language=ja": "nav.validation"}
    titles |= {"/audit": "nav.audit", f"/sittings/{sitting}": "tab.overview"}
    titles |= {f"/sittings/{sitting}/{tab}": f"tab.{tab}" for tab in ("roster", "results", "settings")}
    for route, title in titles.items():
        visit(page, route, words[title])
        expect(page.locator("h1")).to_be_focused()
        sound(page)
    page.set_viewport_size(LAPTOP)
    page.get_by_label(words["nav.language"]).select_option("en")
    arrived(page, "Settings")
