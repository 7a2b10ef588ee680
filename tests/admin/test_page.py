"""The whole job in a browser, from an empty home to a released report."""

import csv
import io

from openpyxl import load_workbook
from playwright.sync_api import expect

from mensetsu.admin.accounts.users import Users
from tests.admin.page_steps import (
    MARKUP,
    agree,
    arrived,
    choose_password,
    downloaded,
    follow,
    press,
    row,
    served_office,
    sound,
    staff_page,
    told,
    upload,
)
from tests.browser import chromium
from tests.clients import STORY, Candidate

ROSTER = f"学籍番号,氏名,筆記\n001,{MARKUP},71\n002,受験者二,64\n003,=1+1,58\n"
TOP = "<b>Top</b>"


def make_a_sitting(page):
    follow(page, "New sitting")
    page.get_by_label("Name of the sitting").fill(MARKUP)
    page.get_by_label("Language tested").select_option("en")
    page.get_by_label("Let everyone type").check()
    page.get_by_label("Closes").fill("2100-04-02T17:00")
    for number, (name, level) in enumerate((("Low", "NL"), (TOP, "AL"), ("Middle", "IL")), 1):
        press(page, "Add a class")
        page.keyboard.type(name)
        page.get_by_label(f"Lowest level of class {number}").select_option(level)
    sound(page)
    press(page, "Create the sitting")
    arrived(page, "Roster")


def enrol(page):
    upload(page, "Roster file", "roster.csv", f"{ROSTER}002,Again,1\n004,,2\n".encode("cp932"))
    expect(row(page, "Row 5")).to_contain_text("The same ID is in row 3.")
    expect(row(page, "Row 6")).to_contain_text("The name is missing.")
    expect(page.get_by_role("button", name="Import")).to_have_count(0)
    sound(page)
    upload(page, "Roster file", "roster.csv", ROSTER.encode("cp932"))
    press(page, "Import 3 candidates")
    page.get_by_label("Search").fill("受験者")
    expect(page.locator("tbody tr")).to_have_count(1)
    expect(page.locator("tbody tr")).to_contain_text("64")
    page.get_by_text("Add or update candidates").click()
    upload(page, "Roster file", "scores.csv", b"id,score\n001,3")
    expect(page.locator(".preview")).to_contain_text("No column of names was found.")
    upload(page, "Roster file", "again.csv", b"id,name\n2,Ann\n003,Bo")
    expect(row(page, "Ann")).to_contain_text("002 is already listed.")
    expect(row(page, "Was =1+1")).to_contain_text("Bo")
    sound(page)
    follow(page, "受験者二")
    before = page.locator("code").inner_text()
    press(page, "Issue a new code")
    agree(page, "Issue a new code")
    expect(page.locator("code")).not_to_have_text(before)
    after = page.locator("code").inner_text()
    follow(page, "Their slip")
    expect(page.locator(".on-screen .slips code")).to_have_text([after])
    follow(page, "Roster")


def hand_out_links(page):
    follow(page, "Next: hand out the links")
    expect(page.get_by_text("No HTTPS address is set.")).to_be_visible()
    links = {each["id"]: each for each in csv.DictReader(io.StringIO(downloaded(page, "CSV").decode("utf-8-sig")))}
    assert links["001"]["closes_at"] == "2100-04-02 17:00" and links["001"]["time_zone"] == "Asia/Tokyo"
    page.evaluate("window.print = () => document.body.dataset.printed = true; null")
    press(page, "Print the slips")
    page.wait_for_selector("[data-printed]")
    page.emulate_media(media="print")
    expect(page.locator("code:visible")).to_have_text([each["code"] for each in links.values()])
    expect(page.locator("img:visible")).to_have_count(3)
    page.emulate_media(media="null")
    sound(page)
    return links


def invite_an_examiner(page):
    follow(page, "Staff")
    press(page, "Invite a colleague")
    page.get_by_label("User name").fill("<b>second</b>")
    agree(page, "Create the invitation")
    link = page.get_by_role("textbox", name="Invitation link").input_value()
    sound(page)
    agree(page, "Done")
    return link


def review(page, invitation):
    page.goto(invitation)
    choose_password(page)
    expect(page.locator(".sections a")).to_have_text(["Sittings", "Text level"])
    follow(page, MARKUP)
    expect(page.locator(".tabs a")).to_have_text(["Overview", "Live board", "Review", "Results"])
    follow(page, "Open the queue")
    page.get_by_role("table").get_by_role("link", name=MARKUP).click()
    page.get_by_role("radio", name="IH").first.check()
    page.get_by_role("button", name="Save", exact=True).click()
    told(page, "IH")
    page.goto("/staff/#/users")
    arrived(page, "This page is for admins")


def place(page):
    follow(page, "Placement")
    sizes = page.locator(".sizes strong")
    expect(sizes).to_have_text(["0", "2", "0"])
    page.get_by_label(f"{TOP} starts at").press("ArrowLeft")
    expect(sizes).to_have_text(["0", "1", "1"])
    sound(page)
    press(page, "Save the cuts")
    told(page, "The cuts are saved.")
    follow(page, "Results")
    expect(row(page, "受験者二")).to_contain_text("IM provisional")
    press(page, "Change class: 受験者二")
    page.get_by_role("dialog").get_by_label("Class").select_option("Low")
    page.get_by_label("Reason").fill("Asked for a slower class.")
    agree(page, "Change class")
    expect(row(page, "受験者二")).to_contain_text("Moved by hand")
    sound(page)


def release(page):
    follow(page, "Release and export")
    for offer, remaining in (("Release 1 reviewed result", "1 Released"), ("Release 1 as unreviewed", "2 Released")):
        press(page, offer)
        agree(page, "Release")
        expect(page.get_by_role("link", name=remaining)).to_be_visible()
    sound(page)
    header, *rows = load_workbook(io.BytesIO(downloaded(page, "Download for Excel"))).active.values
    return [[each[header.index(name)] for name in ("id", "name", "level", "class", "source", "筆記")] for each in rows]


def test_from_a_roster_to_a_released_report(tmp_path):
    with served_office(tmp_path) as office, chromium() as browser, staff_page(browser, office) as page:
        page.goto("/staff/")
        follow(page, "First time here?")
        page.get_by_label("Invitation or first token").fill(office.tokens["admin"])
        sound(page)
        choose_password(page)
        office.tokens["admin"] = Users(office.store).add_token("admin", "admin", "tests").token
        invitation = invite_an_examiner(page)
        follow(page, "Sittings")
        make_a_sitting(page)
        enrol(page)
        links = hand_out_links(page)

        follow(page, "Next: the live board")
        expect(page.get_by_role("button", name="3 Not started")).to_be_visible()
        Candidate(office.client, code=links["001"]["code"]).sit(STORY["en"])
        # One story told over and over is flagged as recited, and this result is to have no flag.
        office.rated(office.ok("GET /sittings")["items"][0]["id"], "002", 5)
        press(page, "2 Finished")
        expect(page.locator("tbody tr")).to_have_count(2)
        sound(page)

        with staff_page(browser, office) as examiners:
            review(examiners, invitation)
        place(page)
        assert office.client.post("/api/v1/reports", json={"code": links["001"]["code"]}).status_code == 409
        assert release(page) == [
            ["001", MARKUP, "IH", TOP, "examiner", "71"],
            ["002", "受験者二", "IM", "Low", "machine", "64"],
            ["003", "=1+1", None, None, None, "58"],
        ]

        with staff_page(browser, office) as candidates:
            candidates.goto(links["001"]["link"])
            expect(candidates.locator("#report-level")).to_contain_text("Intermediate High")
            expect(candidates.locator("#report-class")).to_have_text(TOP)
            expect(candidates.locator("#report-reviewed")).to_be_visible()
            candidates.click("#review-ask summary")
            candidates.click("#review-send")
            expect(candidates.locator("#review-state")).to_contain_text("has been sent")
        page.reload()
        follow(page, "See the requests")
        expect(page.locator("tbody tr")).to_contain_text([MARKUP])
