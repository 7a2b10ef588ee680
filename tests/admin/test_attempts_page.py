"""The coordinator's pages when a colleague, a retake or a late result has changed what they showed."""

import pytest
from playwright.sync_api import expect

from mensetsu.admin.accounts.sign_ins import SignIns
from tests.admin.page_steps import (
    PASSWORD,
    agree,
    arrived,
    follow,
    press,
    row,
    served_office,
    sound,
    staff_page,
    told,
)
from tests.admin.test_attempts import Person
from tests.browser import chromium
from tests.clients import CLASSES, STORY, roster_of


@pytest.fixture(scope="module")
def office(tmp_path_factory):
    with served_office(tmp_path_factory.mktemp("home")) as office:
        SignIns(office.store).set_password("admin", "admin", PASSWORD)
        yield office


@pytest.fixture(scope="module")
def page(office):
    with chromium() as browser, staff_page(browser, office) as page:
        page.request.post("/api/v1/sign-in", data={"name": "admin", "password": PASSWORD})
        yield page


def visit(page, route, title):
    page.goto(f"/staff/#{route}")
    arrived(page, title)


def test_an_old_candidate_page_undoes_nothing_and_keeps_the_reason(office, page):
    (person := Person(office)).rated(5)
    person.release()
    visit(page, f"/candidates/{person.key}", "Candidate One")
    person.do("PATCH", hold=True)
    for minutes in ("100", "10"):
        page.get_by_label("Extra time").fill(minutes)
        press(page, "Save")
        expect(page.get_by_label("Put on hold")).to_be_checked()
        expect(page.locator("[aria-disabled]")).to_have_count(0)
    assert [person.do("GET")[name] for name in ("hold", "extra_time_s")] == [True, 600]

    person.do("POST", "/retake")
    person.rated(8)
    press(page, "Reset the interview")
    page.get_by_label("Reason").fill("A broken headset.")
    agree(page, "Reset the interview")
    expect(page.get_by_role("dialog")).to_contain_text("nothing was done")
    agree(page, "Cancel")
    expect(page.get_by_text("Their report still says: IM, Middle.")).to_be_visible()
    press(page, "Reset the interview")
    expect(page.get_by_label("Reason")).to_have_value("A broken headset.")
    expect(page.get_by_role("dialog")).to_contain_text("so they can still see it")
    agree(page, "Reset the interview")
    press(page, "Cancel the retake")
    agree(page, "Cancel the retake")
    told(page, "The retake is cancelled.")
    assert person.result("level", "release", "retake") == ["IM", "released", None]


def test_an_old_page_does_not_put_back_the_classes(office, page):
    person = Person(office)
    visit(page, f"/sittings/{person.sitting}/placement", "Placement")
    person.set_classes(Low="NL", Centre="IL", Top="AL")
    page.get_by_label("Top starts at").press("ArrowLeft")
    press(page, "Save the cuts")
    expect(page.get_by_text("nothing was saved")).to_be_visible()
    press(page, "Put them back")
    visit(page, f"/sittings/{person.sitting}/settings", "Settings")
    person.set_classes(Low="NL")
    page.get_by_label("Name of class 3").fill("Upper")
    press(page, "Save")
    expect(page.get_by_text("nothing was saved")).to_be_visible()
    page.get_by_label("Name of class 3").fill("Top")
    press(page, "Save")
    told(page, "Saved")
    assert office.ok(f"GET /sittings/{person.sitting}")["classes"] == CLASSES[:1]


def test_the_coordinator_is_asked_about_an_outdated_move_and_release_is_done_only_after_it(office, page):
    (person := Person(office)).rated(5)
    person.move()
    person.release()
    person.do("POST", "/retake")
    step = page.get_by_role("listitem").filter(has_text="Release and export")
    visit(page, f"/sittings/{person.sitting}", "Overview")
    expect(step).not_to_contain_text("Done")
    person.rated(8)
    follow(page, "Release results")
    expect(page.get_by_text("Moves by hand to keep or drop")).to_be_visible()
    follow(page, "See who")
    expect(row(page, "Candidate One")).to_contain_text("Their report still says: IM, Low.")
    press(page, "Keep or drop the move")
    page.get_by_label("their level puts them in Top").check()
    sound(page)
    agree(page, "Save")
    told(page, "follows the cuts")
    follow(page, "Release and export")
    press(page, "Release 1 as unreviewed")
    office.rated(person.sitting, "002", 2)
    agree(page, "Release")
    expect(page.get_by_role("dialog")).to_contain_text("nothing was done")
    agree(page, "Cancel")
    press(page, "Release 2 as unreviewed")
    agree(page, "Release")
    told(page, "2 results are released.")
    follow(page, "Overview")
    expect(step).to_contain_text("Done")


def test_the_browsers_own_print_has_every_slip_with_its_own_closing_time(office, page):
    sitting, codes = office.sitting(roster_of(50), closes_at="2100-01-01T12:00")
    office.ok(f"PATCH /candidates/{office.roster(sitting)['4']['key']}", json={"open_until": "2100-02-01T12:00"})
    visit(page, f"/sittings/{sitting}/links", "Links and slips")
    page.emulate_media(media="print")
    expect(page.locator("code:visible")).to_have_text(codes)
    expect(page.locator(".slips li:visible").filter(has_text="Feb 1, 2100")).to_contain_text([codes[4]])
    page.emulate_media(media="null")


def test_a_report_reads_as_typed_or_gives_a_class_alone(office, page):
    typist, absent = Person(office, typed_answers=True), Person(office, closes_at="2020-01-01T12:00")
    (candidate := typist.begin()).answer(STORY["en"])
    office.ok(f"POST /sessions/{candidate.id}/finish")
    typist.release()
    page.goto(f"/#code={typist.code}")
    expect(page.locator("#report h1")).to_have_text("Typed interview report")
    expect(page.locator("#report-typed")).to_contain_text("does not show how well you speak")

    absent.move("Middle")
    visit(page, f"/candidates/{absent.key}", "Candidate One")
    press(page, "Release")
    agree(page, "Release")
    told(page, "is released")
    page.goto(f"/#code={absent.code}")
    expect(page.locator("#report-class")).to_have_text("Middle")
    expect(page.locator("#report h2:visible")).to_have_text(["About this result"])
    expect(page.locator("#review-ask")).to_be_hidden()
    sound(page)
