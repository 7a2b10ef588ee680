"""A proctored, booked interview, on the coordinator's, the candidate's and the examiner's pages."""

from playwright.sync_api import expect

from mensetsu.admin.accounts.sign_ins import SignIns
from tests.admin.page_steps import PASSWORD, press, row, sound, told, visit
from tests.browser import assert_accessible
from tests.interview.page_steps import EN, Candidate, open_site, says, wait_for_turn

PASTE = """(words) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", words);
  document.getElementById("typed-answer").dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
}"""
WORDS = "I live in a small town by the sea with my family."


def test_from_opening_a_time_to_the_examiners_view(tmp_path):
    with open_site(tmp_path, permissions=[]) as site:
        page, candidate = (
            site.page,
            Candidate(site, typed_answers=True, questions_as_text=False, time_zone="Asia/Tokyo"),
        )
        SignIns(site.office.store).set_password("admin", "admin", PASSWORD)
        page.request.post("/api/v1/sign-in", data={"name": "admin", "password": PASSWORD})
        visit(staff := page.context.new_page(), f"/sittings/{candidate.sitting.id}/proctoring", "Proctoring")
        staff.get_by_label("Ask for a start code").check()
        staff.get_by_label("Allowed networks").fill("192.0.2.0/24")
        press(staff, "Save")
        expect(staff.get_by_text("candidates will be refused too")).to_be_visible()
        staff.get_by_label("First time").fill("2100-04-01T09:00")
        staff.get_by_label("Number of times").fill("2")
        press(staff, "Open the times")
        told(staff, "Opened 2 times.")

        page.goto(candidate.link)
        page.click("#booking-book")
        expect(page.locator("#booking-own")).to_contain_text("9:00")
        assert_accessible(page)
        page.click("#booking-continue")
        says(page, "#notice-title", EN["network.title"])
        staff.get_by_label("Allowed networks").fill("127.0.0.1")
        press(staff, "Save")
        expect(staff.get_by_text("only from 127.0.0.1/32")).to_be_visible()
        staff.reload()
        expect(row(staff, "007")).to_contain_text("9:00")
        sound(staff)
        start_code = staff.locator("[translate=no]").inner_text()

        page.click("#notice-continue")
        page.click("#booking-continue")
        expect(page.locator("#consent-watched")).to_be_visible()
        for button in ("#consent-agree", "#briefing-next", "#microphone-type", "#start"):
            page.click(button)
        page.fill("#start-code-digits", "1")
        page.click("#start-code-submit")
        says(page, "#start-code-problem", EN["start_code.wrong"])
        page.fill("#start-code-digits", start_code)
        page.click("#start-code-submit")
        wait_for_turn(page, 1)
        page.reload()
        page.click("#resume-continue")
        wait_for_turn(page, 1)
        expect(page.locator("#question")).to_be_empty()
        page.click("#cannot-hear")
        expect(page.locator("#question")).not_to_be_empty()
        page.evaluate("() => { hide(true); const now = Date.now; Date.now = () => now() + 20_000; hide(false); }")
        page.evaluate(PASTE, WORDS)
        page.fill("#typed-answer", WORDS)
        page.click("#done")
        wait_for_turn(page, 2)

        site.office.post(f"/sessions/{candidate.session.id}/finish")
        staff.goto(f"/staff/#/sessions/{candidate.session.id}")
        panel = staff.locator("section").filter(has=staff.get_by_role("heading", name="Who spoke"))
        for words in ("Opened the page again", "Read the question", "Left the page for 20 s", "Pasted 49 characters"):
            expect(panel).to_contain_text(words)
        expect(panel.locator(".badge")).to_have_text(["Pasted"])
