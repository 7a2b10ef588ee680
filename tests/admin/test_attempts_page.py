"""The coordinator's pages when a colleague, a retake or a late result has changed what they showed."""

import pytest
from playwright.sync_api import expect

from tests.admin.page_steps import (
    PASSWORD,
    agree,
    follow,
    office_with_password,
    press,
    sound,
    staff_page,
    told,
    visit,
)
from tests.admin.test_attempts import Person
from tests.browser import chromium
from tests.clients import CLASSES, STORY, roster_of


@pytest.fixture(scope="module")
def office(tmp_path_factory):
    with office_with_password(tmp_path_factory.mktemp("home")) as office:
        yield office


@pytest.fixture(scope="module")
def page(office):
    with chromium() as browser, staff_page(browser, office) as page:
        page.request.post("/api/v1/sign-in", data={"name": "admin", "password": PASSWORD})
        yield page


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


def test_a_refused_cut_is_kept_on_the_colleagues_classes(office, page):
    person = Person(office)
    visit(page, f"/sittings/{person.sitting}/placement", "Placement")
    person.set_classes(Low="NL", Centre="IL", Top="AL")
    page.get_by_label("Top starts at").press("ArrowLeft")
    press(page, "Save the cuts")
    expect(page.get_by_text("nothing was saved")).to_contain_text("Centre (from IL)")
    press(page, "Save the cuts")
    told(page, "The cuts are saved.")
    stored = office.ok(f"GET /sittings/{person.sitting}")["classes"]
    assert {each["name"]: each["lowest"] for each in stored} == {"Low": "NL", "Centre": "IL", "Top": "IH"}


def test_refused_settings_show_the_colleagues_values_and_keep_what_was_typed(office, page):
    path = f"/sittings/{Person(office).sitting}"
    visit(page, f"{path}/settings", "Settings")
    office.ok(f"PATCH {path}", json={"classes": CLASSES[:1], "hold": True, "name": "Theirs"})
    page.get_by_label("Name of class 3").fill("Upper")
    page.get_by_label("Consent text").fill("A long text.")
    press(page, "Save")
    theirs = "Name of the sitting: Theirs, Put on hold: on, Classes: Low (from NL)"
    expect(page.get_by_text("nothing was saved")).to_contain_text(theirs)
    assert office.ok(f"GET {path}")["consent_text"] is None
    sound(page)
    press(page, "Save")
    told(page, "Saved")
    stored = office.ok(f"GET {path}")
    assert [stored[name] for name in ("name", "hold", "consent_text")] == ["Theirs", True, "A long text."]
    assert [each["name"] for each in stored["classes"]] == ["Low", "Middle", "Upper"]


def test_refused_extra_time_can_be_saved_again_and_an_old_page_erases_no_new_interview(office, page):
    person = Person(office)
    visit(page, f"/candidates/{person.key}", "Candidate One")
    person.do("PATCH", extra_time_s=300)
    page.get_by_label("Extra time").fill("10")
    press(page, "Save")
    expect(page.get_by_text("nothing was saved")).to_contain_text("Extra time (minutes): 5")
    press(page, "Save")
    expect(page.get_by_text("nothing was saved")).to_have_count(0)
    expect(page.locator("[aria-disabled]")).to_have_count(0)
    assert person.do("GET")["extra_time_s"] == 600

    person.rated(5)
    press(page, "Erase this candidate")
    page.get_by_label("I understand").check()
    agree(page, "Erase this candidate")
    expect(page.get_by_role("dialog")).to_contain_text("nothing was done")
    agree(page, "Cancel")
    expect(page.get_by_role("button", name="Allow a retake")).to_be_visible()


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
    press(page, "Move to decide")
    expect(page.get_by_role("dialog")).to_contain_text("Their report still says: IM, Low.")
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


def test_an_old_page_does_not_delete_a_roster_that_it_never_showed(office, page):
    path = f"/sittings/{Person(office).sitting}"
    visit(page, f"{path}/settings", "Settings")
    office.ok(f"POST {path}/candidates", json={"id": "walk-in", "name": "Candidate Two"})
    press(page, "Delete the sitting")
    agree(page, "Delete the sitting")
    expect(page.get_by_role("dialog")).to_contain_text("nothing was done")
    agree(page, "Cancel")
    expect(page.locator("[aria-disabled]")).to_have_count(0)
    press(page, "Delete the sitting")
    expect(page.get_by_role("dialog")).to_contain_text("People on the roster: 3")
    agree(page, "Delete the sitting")
    told(page, "The sitting is deleted.")
    assert office.get(path).status_code == 404
