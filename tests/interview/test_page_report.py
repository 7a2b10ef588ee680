"""The personal part of the report, on a phone and on paper, and its link to practice."""

import re

from playwright.sync_api import expect

from mensetsu.admin.feedback.quotes import MAX_WORDS
from mensetsu.web.levels import load_descriptions
from tests.admin.feedback_cases import TOWN, interviewed
from tests.browser import assert_accessible
from tests.clients import CLASSES
from tests.interview.page_steps import EN, Candidate, open_site


def fullest(report):
    """Return a report with every notice, and with quotes as long as they can be."""
    for point in (*report["feedback"]["well"], *report["feedback"]["practise"]):
        point["quote"]["before"] = "lengthy " * MAX_WORDS
    return report | {"demo": True, "answers": "typed", "review": "answered"}


def test_the_report_is_the_candidates_own_prints_on_one_page_and_leads_to_practice(tmp_path):
    with open_site(tmp_path) as site:
        page, candidate = site.page, Candidate(site, classes=CLASSES)
        site.office.ok("PATCH /branding", json={"name": "<b>Riverside</b> Language Centre"})
        candidate.staff("PATCH", extra_time_s=300, typed_answers=True)
        interviewed(site.office, candidate.sitting.id, "007")
        candidate.release()
        page.set_viewport_size({"width": 360, "height": 600})
        page.goto(candidate.link)
        expect(page.locator("#report-issuer")).to_have_text("Issued by <b>Riverside</b> Language Centre")
        expect(page.locator("#report-bars li")).to_have_count(4)
        expect(page.locator("#report-well li").first).to_contain_text(TOWN)
        expect(page.locator("#report-next u")).to_have_text("am")
        assert page.is_hidden("#report-practise") and EN["report.examples_about"] in page.inner_text("#report")
        assert_accessible(page)
        assert page.evaluate("document.documentElement.scrollWidth") == 360

        page.route("**/reports", lambda route: route.fulfill(json=fullest(route.fetch().json())), times=1)
        page.reload()
        expect(page.locator("#report-demo")).to_be_visible()
        for language in (*sorted(load_descriptions().keys() - {"en"}), "en"):
            page.select_option("#page-language", language)
            expect(page.locator("#report-can-do")).to_have_attribute("lang", language)
            assert bool(page.locator("#report-can-do ruby").count()) == (language == "ja")
            assert len(re.findall(rb"/Type /Page\b", page.pdf(format="A4"))) == 1
        page.locator("#report-next a").first.click()
        expect(page.locator("#grammar")).to_have_value("past-tense")
        assert "#" not in page.url

        unheard = Candidate(site, classes=CLASSES)
        unheard.staff("PUT", "/class", class_name="Top", reason="By the written test.")
        unheard.release()
        page.goto(unheard.link)
        page.click("#notice-report")
        expect(page.locator("#report-class")).to_have_text("Top")
        assert page.is_visible("#report-issuer") and not page.locator("#report :is(.personal, a):visible").count()
