"""The whole job in a browser, from an empty home to a released report."""

import csv
import io
from functools import partial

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
    press(page, "Create the sitting")
    arrived(page, "Roster")


def enrol(page):
    upload(page, "Roster file", "roster.csv", ROSTER.encode("cp932"))
    press(page, "Import 3 candidates")
    follow(page, "受験者二")
    arrived(page, "受験者二")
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
    page.locator(".menu summary", has_text="School").click()
    follow(page, "Staff")
    press(page, "Invite a colleague")
    page.get_by_label("User name").fill("<b>second</b>")
    page.get_by_role("checkbox", name=MARKUP).check()
    agree(page, "Create the invitation")
    link = page.get_by_role("textbox", name="Invitation link").input_value()
    expect(page.get_by_role("textbox", name="User name")).to_have_value("<b>second</b>")
    agree(page, "Done")
    return link


def review(page, invitation):
    page.goto(invitation)
    expect(page.get_by_label("User name")).to_have_value("<b>second</b>")
    choose_password(page)
    expect(page.locator(".sections a")).to_have_text(["Sittings", "Text level"])
    follow(page, MARKUP)
    expect(page.get_by_role("group", name="Interviews").get_by_role("link")).to_have_text(["Proctoring", "Live board"])
    follow(page, "Open the queue")
    page.get_by_role("table").get_by_role("link", name=MARKUP).click()
    page.get_by_role("radio", name="IH").first.check()
    page.get_by_role("button", name="Save", exact=True).click()
    told(page, "IH")
    page.goto("/staff/#/users")
    arrived(page, "This page is for admins")
    page.goto(invitation)
    expect(page.get_by_text("has expired or has been used")).to_be_visible()


def place(page):
    follow(page, "Placement")
    sizes = page.locator(".sizes strong")
    expect(sizes).to_have_text(["0", "2", "0"])
    page.get_by_label(f"{TOP} starts at").press("ArrowLeft")
    expect(sizes).to_have_text(["0", "1", "1"])
    press(page, "Save the cuts")
    told(page, "The cuts are saved.")
    follow(page, "Results")
    expect(row(page, "受験者二")).to_contain_text("IM provisional")
    expect(page.locator(".status")).to_have_text(["Reviewed", "Unreviewed", "Not started"])
    expect(page.get_by_role("cell", name="64")).to_be_in_viewport(ratio=1)
    press(page, "Details of 受験者二")
    agree(page, "Change class")
    moving = page.get_by_role("dialog", name="Change the class")
    moving.get_by_label("Class").select_option("Low")
    moving.get_by_label("Reason").fill("Asked for a slower class.")
    press(moving, "Change class")
    expect(row(page, "受験者二")).to_contain_text("Moved by hand")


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
        choose_password(page)
        told(page, "Your user name is admin.")
        office.tokens["admin"] = Users(office.store).add_token("admin", "admin", "tests").token
        make_a_sitting(page)
        enrol(page)
        links = hand_out_links(page)

        follow(page, "Next: the live board")
        expect(page.get_by_role("button", name="3 Not started")).to_be_visible()
        sitting = office.ok("GET /sittings")["items"][0]["id"]
        for candidate_id in ("001", "002"):
            office.rated(sitting, candidate_id, 5)
        press(page, "0 Finished")
        expect(page.locator("tbody tr")).to_have_count(2)

        invitation = invite_an_examiner(page)
        with staff_page(browser, office) as examiners:
            review(examiners, invitation)
        follow(page, "Sittings")
        expect(page.locator(".completion div")).to_have_text(["Finished2 of 3", "Reviewed1 of 3", "Released0 of 3"])
        follow(page, MARKUP)
        place(page)
        report = partial(office.client.post, "/api/v1/reports", json={"code": links["001"]["code"]})
        assert report().status_code == 409
        assert release(page) == [
            ["001", MARKUP, "IH", TOP, "examiner", 71],
            ["002", "受験者二", "IM", "Low", "machine", 64],
            ["003", "=1+1", None, None, None, 58],
        ]
        assert [report().json()[name] for name in ("level", "class_name")] == ["IH", TOP]
