"""What a sitting's terms and its staff do to the test taker's page, from the personal link to the report."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from mensetsu.data.levels import Level
from mensetsu.data.records import Move
from mensetsu.web.levels import load_descriptions
from mensetsu.web.rate_limit import CODES_PER_ADDRESS
from tests.browser import PHONE, assert_accessible
from tests.clients import CLASSES
from tests.interview.page_steps import (
    EN,
    JA,
    NAME,
    Candidate,
    check_microphone,
    consent,
    expect_turn,
    open_site,
    says,
    skip_to_first_question,
    unsent,
)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with open_site(tmp_path_factory.mktemp("sitting"), timezone_id="Europe/Paris") as site:
        yield site


@pytest.fixture
def page(site):
    with site.tab() as page:
        yield page


def printed_pages(page):
    return len(re.findall(rb"/Type /Page\b", page.pdf(format="A4")))


def test_the_report_from_its_release_to_a_persons_review(site, page):
    candidate, advice = Candidate(site, classes=CLASSES, time_zone="Asia/Tokyo"), load_descriptions()
    candidate.staff("PATCH", extra_time_s=300, typed_answers=True)
    session_id = site.office.rated(candidate.sitting.id, "007", 5)
    page.goto(candidate.link)
    says(page, "#notice", EN["unreleased.title"])
    page.click("#notice-continue")
    says(page, "#notice-checked", EN["notice.checked"])
    assert_accessible(page)
    candidate.release()
    page.click("#notice-continue")
    expect(page.locator("#report-level")).to_have_text("Intermediate Mid (IM)")
    shown = page.inner_text("#report")
    words = ["report.unreviewed", "report.source.machine", "report.provisional_about", "report.unofficial"]
    for part in [NAME, "007", "Middle", Level.IM.cefr, "Extra time, Typed answers", *map(EN.get, words)]:
        assert part in shown
    assert EN["report.demo"] not in shown and EN["report.reviewed"] not in shown
    expect(page.locator("#report-can-do li")).to_have_text(list(advice["en"][Level.IM].can_do))

    page.emulate_media(media="print", color_scheme="dark")
    expect(page.locator("#report h1")).to_have_css("color", "rgb(0, 0, 0)")
    on_paper = page.inner_text("body")
    assert site.address in on_paper and EN["report.provisional_about"] in on_paper and candidate.code not in on_paper
    assert not page.locator("button:visible, select:visible, summary:visible").count()
    assert printed_pages(page) == 1
    page.emulate_media(media="null", color_scheme="light")

    page.click("#review-ask summary")
    page.fill("#review-message", "<i>The room was loud.</i>")
    page.set_viewport_size(PHONE)
    page.select_option("#page-language", "ja")
    page.reload()
    with_readings = [re.sub("[《》]", "", line) for line in load_descriptions(furigana=True)["ja"][Level.IM].practise]
    expect(page.locator("#report-practise li")).to_have_text(with_readings)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    page.route("**/review", lambda route: route.fulfill(status=429, json={"detail": "too many"}), times=1)
    page.click("#review-send")
    expect(page.locator("#review-problem")).to_have_text(JA["review.refused"].format(detail="HTTP 429"))
    assert_accessible(page)
    page.click("#review-send")
    says(page, "#review-state:focus", JA["review.requested"])
    assert page.is_hidden("#review-ask")
    rated = site.office.ok(f"POST /sessions/{session_id}/ratings", "examiner", json={"level": "AL"})
    assert [each["text"] for each in rated["comments"]] == ["<i>The room was loud.</i>"]

    candidate.release()
    page.reload()
    says(page, "#report-level", JA["level.AL"])
    shown = page.inner_text("#report")
    assert all(JA[key] in shown for key in ("report.reviewed", "report.source.examiner", "review.answered"))
    assert JA["report.provisional"] not in shown and JA["report.unreviewed"] not in shown
    page.click("#report-close")
    expect(page.locator("#code")).to_be_visible()
    assert page.evaluate("Object.keys(sessionStorage)") == ["mensetsu.language"]


def test_a_retake_offers_the_earlier_report_until_it_is_taken_back(site, page):
    candidate = Candidate(site)
    site.office.rated(candidate.sitting.id, "007", 2)
    candidate.release()
    candidate.staff("POST", "/retake")
    page.route("**/reports", lambda route: route.fulfill(json=route.fetch().json() | {"demo": True}))
    page.goto(candidate.link)
    says(page, "#notice", EN["retake.about"])
    assert_accessible(page)
    page.click("#notice-report")
    expect(page.locator("#report-demo")).to_be_visible()
    assert EN["report.class"] not in page.inner_text("#report")
    candidate.staff("DELETE", "/release")
    page.click("#review-ask summary")
    page.click("#review-send")
    says(page, "#notice", EN["withdrawn.title"])
    page.click("#notice-continue")
    expect(page.locator("#consent")).to_be_visible()


def test_a_link_waits_for_the_window_and_leaves_no_code_in_the_address(site, page):
    own = "Our <b>own</b> terms.\nA second line."
    terms = {"time_zone": "Asia/Tokyo", "opens_at": "2199-04-01T09:00", "consent_text": own, "retention_days": 90}
    candidate, addresses = Candidate(site, **terms), []
    candidate.staff("PATCH", extra_time_s=600)
    page.on("request", lambda request: addresses.append(request.url))
    page.goto(candidate.link)
    expect(page.locator("#waiting-time")).to_have_text(re.compile(r"April 1, 2199.* 9:00\sAM Japan Standard Time"))
    expect(page.locator("#waiting-own-time")).to_have_text(re.compile(r"2:00\sAM Central European"))
    assert page.url == f"{site.address}/"
    assert candidate.code not in str([page.evaluate("navigation.entries().map(({url}) => url)"), addresses[1:]])
    page.reload()
    page.click("#waiting-check")
    page.wait_for_selector("#microphone[data-state=hearing]")
    assert_accessible(page)
    page.click("#microphone-leave")
    page.click("#waiting-check")
    check_microphone(page)
    says(page, "#waiting-heard", EN["waiting.heard"])
    assert page.evaluate("track.readyState") == "ended"
    assert_accessible(page)

    candidate.change_terms(opens_at=(datetime.now(UTC) + timedelta(seconds=0.5)).isoformat())
    says(page, "#consent-retention", "erased 90 days after")
    assert page.inner_text("#consent-own-text") == own
    assert_accessible(page)
    page.click("#consent-agree")
    page.click("#briefing-next")
    says(page, "#briefing-length", "With your extra time, it takes up to about 30 minutes")
    assert_accessible(page)

    candidate.change_terms(opens_at=None, closes_at="2020-04-02T17:00")
    page.click("#start")
    expect(page.locator("#notice-about")).to_have_text(re.compile(r"closed on .*April 2, 2020.* 5:00\sPM Japan"))
    assert not candidate.session
    assert_accessible(page)
    candidate.staff("PATCH", open_until="2199-01-01T00:00")
    page.click("#notice-continue")
    page.click("#consent-refuse")
    says(page, "#entry-problem", EN["consent.refused"])

    page.evaluate("link => (location.href = link)", Candidate(site).link)
    says(page, "#consent-retention", EN["consent.no_retention"])
    assert page.is_hidden("#consent-own") and page.url == f"{site.address}/"


def test_spoken_questions_are_shown_only_without_sound_or_when_the_staff_allow_it(site, page):
    candidate = Candidate(site, questions_as_text=False)
    skip_to_first_question(page, candidate.code)
    assert page.text_content("#question") == "" and page.is_visible("#spoken-only") and page.is_hidden("#switch")
    assert_accessible(page)
    page.route("**/2.wav", lambda route: route.fulfill(body="not a sound"))
    page.click("#slower")
    expect_turn(page, 2)
    says(page, "#problem", EN["problem.no_sound"])
    page.click("#slower")
    page.wait_for_selector("[data-turn='3'][data-state=listening]")
    assert page.text_content("#question") == ""

    candidate.staff("PATCH", questions_as_text=True, typed_answers=True)
    page.click("#repeat")
    expect_turn(page, 3)
    page.click("#switch")
    page.fill("#typed-answer", "I live near the station.")
    page.wait_for_selector("[data-state=listening] #switch")
    assert page.evaluate("track.readyState") == "ended"
    page.click("#switch")
    page.click("#microphone-type")
    page.click("[data-state=listening] #done")
    expect_turn(page, 4)
    assert candidate.session.turns[2].transcript.text == "I live near the station."
    assert candidate.moves == [Move.SLOWER, Move.SLOWER, Move.ANSWER]
    assert_accessible(page)


def start_again_typing(page):
    says(page, "#notice:not([hidden])", EN["restarted.about"])
    page.click("#notice-continue")
    page.click("#consent-agree")
    page.click("#briefing-next")
    page.click("#microphone-type")
    page.click("#start")
    expect_turn(page, 1)


def test_a_reset_a_retake_and_an_erasure_in_mid_interview(site, page):
    candidate = Candidate(site, typed_answers=True)
    skip_to_first_question(page, candidate.code)
    candidate.staff("POST", "/reset")
    page.wait_for_selector("#notice:not([hidden]), #end:not([hidden])")
    assert page.evaluate("track.readyState") == "ended"
    start_again_typing(page)
    expect(page.locator("#problem")).to_be_empty()

    page.fill("#typed-answer", "Too late.")
    site.office.ok(f"POST /sessions/{candidate.session.id}/finish")
    says(page, "#end-note", EN["end.by_staff"])
    says(page, "#fate", EN["fate.kept"])
    assert candidate.session.turns[0].earlier_texts == ("Too late.",)
    candidate.staff("POST", "/retake")
    start_again_typing(page)
    assert page.input_value("#typed-answer") == ""
    assert len(candidate.staff("GET")["attempts"]) == 3

    page.fill("#typed-answer", "Erased.")
    candidate.staff("DELETE")
    says(page, "#entry-problem", EN["entry.erased"])
    assert (unsent(page), page.evaluate("sessionStorage.length")) == (0, 0)


def test_too_many_wrong_codes_are_not_sent_again(site, page):
    """It comes last, since it uses up the wrong codes that this server allows."""
    checks = []
    for number in range(CODES_PER_ADDRESS + 1):
        site.office.client.post("/api/v1/codes/check", json={"code": f"WRONG{number}"})
    page.on("response", lambda reply: reply.url.endswith("/check") and checks.append(reply.status))
    page.goto("/#code=WRONG")
    expect(page.locator("#entry-problem")).to_have_text(re.compile(r"Too many wrong codes.* wait \d+ minutes"))
    assert page.input_value("#code") == "WRONG"
    assert_accessible(page)
    page.fill("#code", Candidate(site).code)
    page.click("#code-submit")
    expect(page.locator("#consent")).to_be_visible()
    assert checks == [429, 200]


def test_the_queue_shows_the_place_and_starts_at_a_press(site, page, monkeypatch):
    monkeypatch.setattr(site.service, "capacity", 0)
    monkeypatch.setattr("mensetsu.interview.api.wait_s", lambda *_: 900)
    candidate = Candidate(site)
    consent(page, candidate.code)
    check_microphone(page)
    page.click("#start")
    says(page, "#queue", EN["queue.next"])
    says(page, "#queue-time", EN["queue.time"].format(minutes=15))
    assert_accessible(page)
    assert not candidate.session.turns
    site.service.capacity = 1_000
    says(page, "#queue", EN["queue.ready"])
    page.click("#queue-start")
    expect_turn(page, 1)
