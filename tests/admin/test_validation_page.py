"""The validation page, in a real browser."""

from playwright.sync_api import expect

from mensetsu.admin.accounts.sign_ins import SignIns
from tests.admin.page_steps import MARKUP, PASSWORD, agree, arrived, press, served_office, sound, staff_page, told
from tests.admin.page_text import texts
from tests.admin.validating import failing_groups, filled, passed, rate_blind, set_column
from tests.browser import PHONE, chromium


def test_from_the_checklist_to_a_pass_and_then_a_failure(home):
    with served_office(home) as office, chromium() as browser, staff_page(browser, office) as page:
        SignIns(office.store).set_password("admin", "admin", PASSWORD)
        groups = {each["key"]: "AB"[int(name) % 2] for name, each in office.roster(filled(office)).items()}
        set_column(office, "faculty", {})
        later, _ = office.sitting()
        office.ok(f"POST /sessions/{office.rated(later, '001', 5, version='old')}/ratings", json={"level": "IM"})
        office.store.validations.put(passed("old", levels=["IM"], parts={"judge": "old"}))
        page.goto("/staff/#/validation?language=en")
        page.get_by_label("User name").fill("admin")
        page.get_by_label("Password").fill(PASSWORD)
        press(page, "Sign in")
        arrived(page, "Validation")
        checklist = page.locator(".report > .panel").first
        expect(checklist.get_by_role("row").filter(has_text="Still needed")).to_contain_text(["roster column"])
        expect(checklist).to_contain_text("No examiner rated it blind: 1")
        press(page, "Rate everyone again")
        agree(page, "Rate everyone again")
        told(page, "Started")

        set_column(office, "faculty", groups)
        page.reload()
        press(page, "Lift")
        rate_blind(office, office.rated(later, "002", 5, version=office.ok("GET /validation/en")["version"]), "IM")
        agree(page, "Lift")
        expect(page.get_by_role("dialog")).to_contain_text("The validation has changed")
        agree(page, "Cancel")
        expect(checklist).to_contain_text("71")
        press(page, "Lift")
        agree(page, "Lift")
        expect(page.get_by_text("In force:")).to_be_visible()

        set_column(office, MARKUP, failing_groups(office))
        page.reload()
        expect(page.get_by_text("Not passed")).to_be_visible()
        expect(page.get_by_text("In force:")).to_have_count(0)
        page.set_viewport_size(PHONE)
        page.get_by_label("Page language").select_option("ja")
        expect(page.get_by_role("table", name=texts("ja")["validation.history"])).to_contain_text(f"{MARKUP}「North」")
        sound(page)
