"""The roster page in a real browser: choosing how a file is read, the preview, and the forms for one person."""

import pytest
from playwright.sync_api import expect

from tests.admin.page_steps import (
    MARKUP,
    agree,
    arrived,
    office_with_password,
    press,
    row,
    sign_in,
    sound,
    staff_page,
    told,
    upload,
)
from tests.browser import chromium
from tests.data.workbooks import Sheet, xls

FIRST = "id,name,email,score\n01,Ann Lee,a@example.edu,70\n02,Bo Kim,b@example.edu,\n"


@pytest.fixture(scope="module")
def office(tmp_path_factory):
    with office_with_password(tmp_path_factory.mktemp("home")) as office:
        yield office


@pytest.fixture(scope="module")
def page(office):
    with chromium() as browser, staff_page(browser, office) as page:
        sign_in(page)
        yield page


@pytest.fixture
def sitting(office, page):
    sitting, _ = office.sitting(FIRST)
    page.goto(f"/staff/#/sittings/{sitting}/results")
    arrived(page, "Results")
    page.goto(f"/staff/#/sittings/{sitting}/roster")
    arrived(page, "Roster")
    return sitting


def test_the_user_names_the_encoding_and_chooses_the_columns(office, page, sitting):
    page.get_by_text("Add or update candidates").click()
    upload(page, "Roster file", "list.csv", "账号,姓名\nsyue,孙悦".encode("gbk"))
    expect(page.locator(".preview")).to_contain_text("looks garbled")
    page.get_by_label("Encoding").select_option("gbk")
    expect(page.locator(".preview")).to_contain_text("No column of IDs was found.")
    page.get_by_label("Column of IDs").select_option("账号")
    expect(row(page, "孙悦")).to_contain_text("New")
    press(page, "Import 1 candidate")
    told(page, "Imported: 1.")
    assert office.roster(sitting)["syue"]["name"] == "孙悦"


def test_the_preview_shows_changes_and_what_is_left_out_and_is_renewed_if_outdated(office, page, sitting):
    rows = [["id", "name", "email", "score"], ["01", "Ann Lee", "", 75], ["03", MARKUP], ["Total", 2]]
    page.get_by_text("Add or update candidates").click()
    upload(page, "Roster file", "list.xls", xls(Sheet(rows, hidden_rows=[3])))
    expect(row(page, "Was 70")).to_contain_text("a@example.edu", timeout=30_000)
    expect(row(page, "A hidden or filtered row")).to_contain_text(MARKUP)
    expect(row(page, "A total")).to_contain_text("Row 4")
    sound(page)
    page.get_by_label("Import the hidden rows too").check()
    expect(page.get_by_role("button", name="Import 2 candidates")).to_be_visible(timeout=30_000)
    office.ok(f"POST /sittings/{sitting}/roster", content="id,name,score\n01,Ann Lee,90")
    press(page, "Import 2 candidates")
    expect(row(page, "Was 90")).to_be_visible(timeout=30_000)
    expect(page.locator(".preview")).to_contain_text("A colleague changed the roster")
    assert list(office.roster(sitting)) == ["01", "02"]


def test_one_person_is_corrected_and_another_added(office, page, sitting):
    key, dialog = office.roster(sitting)["01"]["key"], page.get_by_role("dialog")
    page.goto(f"/staff/#/sittings/{sitting}/roster?correct={key}")
    dialog.get_by_label("Name").fill("Anne Lee")
    dialog.get_by_label("email").fill("")
    office.ok(f"PATCH /sittings/{sitting}/candidates/{key}", json={"name": "Anna Lee", "extra": {"score": "80"}})
    agree(page, "Save")
    expect(dialog).to_contain_text("(Name: Anna Lee, score: 80)")
    expect(dialog.get_by_label("Name")).to_have_value("Anne Lee")
    sound(page)
    agree(page, "Save")
    expect(row(page, "Anne Lee")).to_contain_text("80")
    assert office.roster(sitting)["01"]["extra"] == {"email": "", "score": "80"}

    press(page, "Add one person")
    dialog.get_by_label("ID").fill("02")
    agree(page, "Add")
    expect(dialog).to_contain_text("The name is missing.")
    dialog.get_by_label("Name").fill("Cy Orr")
    agree(page, "Add")
    expect(dialog).to_contain_text("The ID 02 is already on the roster, as Bo Kim.")
    dialog.get_by_label("ID").fill("03")
    agree(page, "Add")
    arrived(page, "Cy Orr")
    expect(page.locator("code")).to_have_text(office.roster(sitting)["03"]["code"])
